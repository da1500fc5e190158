//go:build !windows

package window

// declareDensityAware has nothing to do where SDL handles HiDPI displays itself.
func declareDensityAware() {}

//go:build !windows

package window

// prepareDesktop has nothing to do outside Windows.
func prepareDesktop() {}

// freePointer has nothing to do either.
func freePointer() {}

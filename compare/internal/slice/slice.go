// Package slice has what the standard package slices lacks.
package slice

// Filter returns the items that fit, or nil if none does. It leaves the slice as it is.
func Filter[T any](items []T, fits func(T) bool) (found []T) {
	for _, item := range items {
		if fits(item) {
			found = append(found, item)
		}
	}
	return found
}

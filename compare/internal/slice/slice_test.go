package slice

import (
	"slices"
	"testing"
)

func TestFilterKeepsTheOrderAndGivesNilForNone(t *testing.T) {
	numbers := []int{3, 2, 1}
	odd := Filter(numbers, func(number int) bool { return number%2 == 1 })
	none := Filter(numbers, func(int) bool { return false })
	if !slices.Equal(odd, []int{3, 1}) || none != nil || !slices.Equal(numbers, []int{3, 2, 1}) {
		t.Errorf("it gives %v and %#v, and leaves %v", odd, none, numbers)
	}
}

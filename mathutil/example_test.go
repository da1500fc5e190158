package mathutil_test

import (
	"fmt"

	"missile-command/mathutil"
)

// A new position comes from a direction, a speed and a time.
func ExampleDirection() {
	position, target := mathutil.Vector{X: 0, Y: 0}, mathutil.Vector{X: 30, Y: 40}
	const speed, seconds = 20, 0.5
	fmt.Println(position.Add(mathutil.Direction(position, target).Scale(speed * seconds)))
	// Output: {6 8}
}

func ExampleDistance() {
	fmt.Println(mathutil.Distance(mathutil.Vector{X: 1, Y: 1}, mathutil.Vector{X: 4, Y: 5}))
	// Output: 5
}

func ExampleRotation() {
	right, down, up := mathutil.Vector{X: 1}, mathutil.Vector{Y: 1}, mathutil.Vector{Y: -1}
	fmt.Println(mathutil.Rotation(right), mathutil.Rotation(down), mathutil.Rotation(up))
	// Output: 0 90 -90
}

func ExampleMoveTowards() {
	target := mathutil.Vector{X: 10}
	for position := (mathutil.Vector{}); position != target; {
		position = mathutil.MoveTowards(position, target, 4)
		fmt.Println(position)
	}
	// Output:
	// {4 0}
	// {8 0}
	// {10 0}
}

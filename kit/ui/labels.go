package ui

import (
	"slices"

	"missile-command/mathutil"
)

// Overlap reports whether two areas have more than an edge in common.
func Overlap(a, b mathutil.Rect) bool {
	return a.X < b.X+b.Width && b.X < a.X+a.Width && a.Y < b.Y+b.Height && b.Y < a.Y+a.Height
}

// Labels finds places for labels, so that they cover neither each other nor what is reserved.
type Labels struct {
	Area  mathutil.Rect // that they stay inside
	taken []mathutil.Rect
}

// Reserve keeps later labels off an area.
func (l *Labels) Reserve(area mathutil.Rect) { l.taken = append(l.taken, area) }

// inside returns the nearest place for a box inside the area.
func (l *Labels) inside(box mathutil.Rect) mathutil.Rect {
	box.X = max(min(box.X, l.Area.X+l.Area.Width-box.Width), l.Area.X)
	box.Y = max(min(box.Y, l.Area.Y+l.Area.Height-box.Height), l.Area.Y)
	return box
}

// Place reserves the free place that is nearest to box, and at most reach from it. It tries ever wider
// rings: above first, then below, then to the sides. If there is none, it returns box and false.
func (l *Labels) Place(box mathutil.Rect, reach float64) (mathutil.Rect, bool) {
	const ringGap = 8
	for distance := 0.0; distance <= reach; distance += ringGap {
		for _, degrees := range [...]float64{-90, 90, -45, -135, 45, 135, 0, 180} {
			step := mathutil.Heading(degrees).Scale(distance)
			moved := l.inside(mathutil.Rect{X: box.X + step.X, Y: box.Y + step.Y, Width: box.Width, Height: box.Height})
			if !slices.ContainsFunc(l.taken, func(other mathutil.Rect) bool { return Overlap(moved, other) }) {
				l.Reserve(moved)
				return moved, true
			}
		}
	}
	return l.inside(box), false
}

package recording

import (
	"cmp"
	"math"
	"slices"

	"missile-command/compare/internal/drawing"
	"missile-command/mathutil"
)

// Towers returns the boxes of the towers from left to right. A tower's class may draw more than
// itself, such as the ground or the lives, and one object may draw all three.
func (s Screen) Towers() (towers []mathutil.Rect) {
	for _, object := range s.Objects {
		for _, part := range object.Parts {
			box := part.Bounds()
			_, isLine := LineEnds(part)
			isLow := box.Center().Y > horizon*s.Size.Y
			isNarrowShape := part.Kind != drawing.Text && !isLine && box.Width < s.Size.X/4
			if object.Kind == Tower && isNarrowShape && isLow && s.Shows(box) {
				towers = append(towers, box)
			}
		}
	}
	slices.SortFunc(towers, func(a, b mathutil.Rect) int { return cmp.Compare(a.X, b.X) })
	return joinNeighbours(towers)
}

// joinNeighbours takes boxes from left to right, and makes one of those that nearly touch.
func joinNeighbours(boxes []mathutil.Rect) (joined []mathutil.Rect) {
	const gap = 12
	for _, box := range boxes {
		if last := len(joined) - 1; last >= 0 && box.X <= joined[last].X+joined[last].Width+gap {
			joined[last] = union(joined[last], box)
		} else {
			joined = append(joined, box)
		}
	}
	return joined
}

func union(a, b mathutil.Rect) mathutil.Rect {
	left, top := math.Min(a.X, b.X), math.Min(a.Y, b.Y)
	right, bottom := math.Max(a.X+a.Width, b.X+b.Width), math.Max(a.Y+a.Height, b.Y+b.Height)
	return mathutil.Rect{X: left, Y: top, Width: right - left, Height: bottom - top}
}

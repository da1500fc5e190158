// Package drawing holds what a game has drawn: each frame is a list of calls, from which it can be judged or painted.
//
// Products are converted before they are added, as in float64(a*b) + c. That keeps Go from fusing the two steps on
// some processors, so every system gets the same numbers.
package drawing

import "missile-command/mathutil"

// A Call is one figure, drawn at one place.
type Call struct {
	*Figure
	Transform Transform // from the figure's own units to the window's pixels
	Owner     int32     // names the object that the figure belongs to
}

// Bounds is the upright rectangle around the call, in pixels. It takes no account of the clip.
func (c Call) Bounds() mathutil.Rect {
	return c.Transform.ApplyToRect(c.Figure.Bounds)
}

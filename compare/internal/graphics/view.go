package graphics

import (
	"image"
	"math"

	"missile-command/compare/internal/drawing"
	"missile-command/mathutil"
)

// A view takes the game's world to a target's pixels.
type view struct {
	transform drawing.Transform
	clip      clip // of draws
	scissor   clip // of clears
}

// A clip limits painting to an area. The zero value limits nothing.
type clip struct {
	area image.Rectangle
	on   bool
}

// clipTo gives the clip that leaves only an area of a target.
func clipTo(area image.Rectangle, target *surface) clip {
	if target.bounds().In(area) {
		return clip{}
	}
	return clip{area: area.Intersect(target.bounds()), on: true}
}

func (d *Device) setView(r request) {
	target := d.surfaces[r.int(0)]
	if target == nil {
		return
	}
	viewport, scissor := r.record(2, 4).area(0), r.record(3, 4).area(0)
	halfWidth, halfHeight := float32(viewport.Dx())/2, float32(viewport.Dy())/2
	transform := drawing.Transform{
		halfWidth, 0, float32(viewport.Min.X) + halfWidth,
		0, -halfHeight, float32(viewport.Min.Y) + halfHeight,
	}.After(r.matrix(r.uint(1)))
	target.view = view{
		transform: withoutRoundingErrors(transform),
		clip:      clipTo(viewport.Intersect(scissor), target),
		scissor:   clipTo(scissor, target),
	}
}

// withoutRoundingErrors makes the default view exactly the identity, so that a thing at 100 is drawn at 100.
func withoutRoundingErrors(transform drawing.Transform) drawing.Transform {
	for i, value := range transform {
		tolerance := 1e-6
		if isShift := i%3 == 2; isShift {
			tolerance = 1e-3
		}
		if whole := math.Round(float64(value)); math.Abs(float64(value)-whole) < tolerance {
			transform[i] = float32(whole) + 0 // Adding 0 turns -0 into 0.
		}
	}
	return transform
}

// toPixels rounds a rectangle's edges to whole pixels.
func toPixels(rect mathutil.Rect) image.Rectangle {
	round := func(value float64) int {
		if math.IsNaN(value) {
			return 0
		}
		return int(math.Round(min(max(value, -1e9), 1e9)))
	}
	return image.Rect(round(rect.X), round(rect.Y), round(rect.X+rect.Width), round(rect.Y+rect.Height))
}

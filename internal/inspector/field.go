package inspector

import (
	"math"

	"missile-command/internal/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// What an object can have for the inspector to show. All are optional.
type (
	placed   interface{ Position() mathutil.Vector }  // its index is written beside it
	directed interface{ Direction() mathutil.Vector } // an arrow, the vector and its angle
	round    interface{ Radius() float64 }            // a circle
	stateful interface{ StateName() string }          // a word in the list
)

const (
	arrowLength = 54
	labelOffset = 22

	arrowHead scene.Figure = "M 100 50 L 0 95 L 20 50 L 0 5"
)

func drawMaths(target scene.RenderTarget, object scene.SceneObject, index int, view scene.View) {
	body, ok := object.(placed)
	if !ok {
		return
	}
	at := view.Apply(body.Position())
	target.DrawText(art.Note("[#]", at.X+labelOffset, at.Y-labelOffset, art.Ink).WithNumbers(index))
	if mover, ok := object.(directed); ok && mover.Direction() != (mathutil.Vector{}) {
		drawDirection(target, at, mover.Direction())
	}
	if circle, ok := object.(round); ok {
		radius := circle.Radius() * view.Zoom
		scene.Ring{Center: at, Radius: radius, Width: 1, Color: art.Good}.Draw(target)
		target.DrawShape(scene.Bar.Between(at, at.Sub(mathutil.Vector{X: radius}), 1, art.Good))
		label := art.Note("r=#", at.X-radius-4, at.Y, art.Good).WithNumbers(int(math.Round(circle.Radius())))
		label.Align = scene.Right
		target.DrawText(label)
	}
}

func drawDirection(target scene.RenderTarget, at, direction mathutil.Vector) {
	tip, angle := at.Add(direction.Scale(arrowLength)), mathutil.Rotation(direction)
	target.DrawShape(scene.Bar.Between(at, tip, 1.5, art.Good))
	target.DrawShape(arrowHead.At(tip, 5, art.Good).Turned(angle))
	x, y := int(math.Round(100*math.Abs(direction.X))), int(math.Round(100*math.Abs(direction.Y)))
	vector := art.Note(vectorPattern(direction), at.X+labelOffset, at.Y-2, art.Good)
	target.DrawText(vector.WithNumbers(x/100, x%100, y/100, y%100))
	target.DrawText(art.Note("#°", at.X+labelOffset+36, at.Y-labelOffset, art.Good).WithNumbers(int(math.Round(angle))))
}

// vectorPattern holds the signs, which a whole part of zero would lose.
func vectorPattern(direction mathutil.Vector) string {
	switch {
	case direction.X < 0 && direction.Y < 0:
		return "(-#.##, -#.##)"
	case direction.X < 0:
		return "(-#.##, #.##)"
	case direction.Y < 0:
		return "(#.##, -#.##)"
	default:
		return "(#.##, #.##)"
	}
}

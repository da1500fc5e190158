package inspector

import (
	"fmt"

	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// What an object can have for the inspector to show, besides being scene.Placed.
type (
	directed interface{ Direction() mathutil.Vector } // an arrow, the vector and its angle
	round    interface{ Radius() float64 }            // a circle
	stateful interface{ StateName() string }          // a word in the list
)

const (
	arrowLength = 54

	labelGap        = 16 // from an object to the nearest corner of its label
	labelReach      = 64 // how much further a label moves to find room
	objectRoom      = 12 // around an object, which no label covers
	labelLineHeight = 16
	indexWidth      = 38
	vectorWidth     = 126
	maxLabels       = 48

	arrowHead scene.Figure = "M 100 50 L 0 95 L 20 50 L 0 5"
)

// field draws on the objects themselves, and keeps their labels apart.
type field struct {
	scene.RenderTarget
	view   scene.View
	labels ui.Labels
}

func (f *field) drawMaths(object scene.SceneObject, index int) {
	body, ok := object.(scene.Placed)
	if !ok {
		return
	}
	at, direction := f.view.Apply(body.Position()), mathutil.Vector{}
	if mover, ok := object.(directed); ok {
		direction = mover.Direction()
	}
	if circle, ok := object.(round); ok {
		f.drawRadius(at, circle.Radius())
	}
	if direction == (mathutil.Vector{}) {
		f.drawLabel(at, index, indexWidth, 1)
		return
	}
	tip, angle := at.Add(direction.Scale(arrowLength)), mathutil.Rotation(direction)
	f.DrawShape(scene.Bar.Between(at, tip, 1.5, art.Good))
	f.DrawShape(arrowHead.At(tip, 5, art.Good).Turned(angle))
	if start, ok := f.drawLabel(at, index, vectorWidth, 2); ok {
		f.DrawText(art.Note(fmt.Sprintf("%.0f°", angle), start.X+indexWidth, start.Y, art.Good))
		f.DrawText(art.Note(fmt.Sprintf("(%.2f, %.2f)", direction.X, direction.Y), start.X, start.Y+labelLineHeight, art.Good))
	}
}

func (f *field) drawRadius(at mathutil.Vector, radius float64) {
	seen := radius * f.view.Zoom
	scene.Ring{Center: at, Radius: seen, Width: 1, Color: art.Good}.Draw(f)
	f.DrawShape(scene.Bar.Between(at, at.Sub(mathutil.Vector{X: seen}), 1, art.Good))
	label := art.Note(fmt.Sprintf("r=%.0f", radius), at.X-seen-4, at.Y, art.Good).Aligned(scene.Right)
	if _, isFree := f.labels.Place(ui.Bounds(label), 0); isFree {
		f.DrawText(label)
	}
}

// drawLabel writes index on a plate near a point, and returns where its text starts. It reports false if there is no room.
func (f *field) drawLabel(at mathutil.Vector, index int, width, lines float64) (mathutil.Vector, bool) {
	if index >= maxLabels {
		return mathutil.Vector{}, false
	}
	height := lines * labelLineHeight
	plate, found := f.labels.Place(mathutil.Rect{X: at.X + labelGap, Y: at.Y - labelGap - height, Width: width, Height: height}, labelReach)
	start := mathutil.Vector{X: plate.X + 2, Y: plate.Y + labelLineHeight/2}
	if found {
		f.drawPlate(plate, at)
		f.DrawText(art.Note(fmt.Sprintf("[%d]", index), start.X, start.Y, art.Ink))
	}
	return start, found
}

// drawPlate draws a label's plate, with a leader line to what the label is about.
func (f *field) drawPlate(plate mathutil.Rect, about mathutil.Vector) {
	if !plate.Contains(about) {
		f.DrawShape(scene.Bar.Between(plate.Clamp(about), about, 1, art.Muted))
	}
	f.DrawShape(scene.Box.In(plate, art.Deep.Faded(0.85)))
}

// keepClear keeps labels off the objects themselves.
func (f *field) keepClear(objects []scene.SceneObject) {
	for _, object := range objects[:min(len(objects), maxLabels)] {
		if body, ok := object.(scene.Placed); ok {
			at := f.view.Apply(body.Position())
			f.labels.Reserve(mathutil.Rect{X: at.X, Y: at.Y}.Inset(-objectRoom))
		}
	}
}

package inspector

import (
	"fmt"
	"slices"

	"missile-command/kit/art"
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
	area   mathutil.Rect   // that labels stay inside
	labels []mathutil.Rect // the areas that are taken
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
	if f.claim(areaOf(label)) {
		f.DrawText(label)
	}
}

// drawLabel writes index on a plate at the first free corner around a point,
// and returns where its text starts. It reports false if no corner is free.
func (f *field) drawLabel(at mathutil.Vector, index int, width, lines float64) (mathutil.Vector, bool) {
	height := lines * labelLineHeight
	for _, y := range [...]float64{at.Y - labelGap - height, at.Y + labelGap} {
		for _, x := range [...]float64{at.X + labelGap, at.X - labelGap - width} {
			if plate := (mathutil.Rect{X: x, Y: y, Width: width, Height: height}); f.claim(plate) {
				start := mathutil.Vector{X: x + 2, Y: y + labelLineHeight/2}
				f.drawPlate(plate)
				f.DrawText(art.Note(fmt.Sprintf("[%d]", index), start.X, start.Y, art.Ink))
				return start, true
			}
		}
	}
	return mathutil.Vector{}, false
}

func (f *field) drawPlate(area mathutil.Rect) {
	f.DrawShape(scene.Box.In(area, art.Deep.Faded(0.85)))
}

// claim takes area for a label, unless it is off the field or meets another.
func (f *field) claim(area mathutil.Rect) bool {
	if len(f.labels) >= maxLabels || !f.isFree(area) {
		return false
	}
	f.reserve(area)
	return true
}

func (f *field) isFree(area mathutil.Rect) bool {
	return f.inside(area) == area && !slices.ContainsFunc(f.labels, func(taken mathutil.Rect) bool { return meet(area, taken) })
}

func meet(one, other mathutil.Rect) bool {
	return one.X < other.X+other.Width && other.X < one.X+one.Width && one.Y < other.Y+other.Height && other.Y < one.Y+one.Height
}

// inside returns the nearest place for area on the field.
func (f *field) inside(area mathutil.Rect) mathutil.Rect {
	area.X = max(min(area.X, f.area.X+f.area.Width-area.Width), f.area.X)
	area.Y = max(min(area.Y, f.area.Y+f.area.Height-area.Height), f.area.Y)
	return area
}

// reserve keeps later labels off area.
func (f *field) reserve(area mathutil.Rect) { f.labels = append(f.labels, area) }

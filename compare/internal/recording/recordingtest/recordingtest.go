// Package recordingtest gives tests frames to work on, with no compiler: those of a
// real game that have been stored, and those of a small one that a test describes.
package recordingtest

import (
	"image/color"

	"golang.org/x/image/font/gofont/goregular"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/recording"
	"missile-command/mathutil"
)

// Font returns the Go font.
func Font() *drawing.Font {
	font, _ := drawing.ParseFont(goregular.TTF) // it is a sound one
	return font
}

// Canvas is one frame that is being described, in a window of 800 by 600.
type Canvas struct {
	Time   float64
	calls  []drawing.Call
	owners []machine.Owner
	font   *drawing.Font
	texts  map[string]*drawing.Figure
}

// Record returns so many seconds of frames. Objects of the classes "Missile", "Meteorite" and "Tower" are traced.
func Record(seconds float64, draw func(*Canvas)) *recording.Recording {
	const rate = 30
	seen := recording.New(recording.Guide{Play: recording.Marks{}, Kinds: map[string]recording.Kind{
		"Missile": recording.Missile, "Meteorite": recording.Meteorite, "Tower": recording.Tower,
	}})
	font, texts := Font(), map[string]*drawing.Figure{}
	for frame := 1; float64(frame) <= seconds*rate; frame++ {
		canvas := &Canvas{Time: float64(frame) / rate, font: font, texts: texts}
		canvas.add("", 0, &drawing.Figure{Kind: drawing.Clear, Fill: color.NRGBA{A: 255}}, 0, 0)
		draw(canvas)
		size := mathutil.Vector{X: 800, Y: 600}
		seen.Add(machine.Frame{Time: canvas.Time, Size: size, Calls: canvas.calls, Owners: canvas.owners})
	}
	return seen
}

func (c *Canvas) add(class string, object int, figure *drawing.Figure, x, y float64) {
	figure.Blend = drawing.BlendAlpha()
	move := drawing.Transform{1, 0, float32(x), 0, 1, float32(y)}
	c.calls = append(c.calls, drawing.Call{Figure: figure, Transform: move, Owner: int32(len(c.owners))})
	c.owners = append(c.owners, machine.Owner{Class: class, Object: machine.Identity{Address: uint32(object)}})
}

// White is the colour of all that is drawn, but for [Canvas.Box].
func White() color.NRGBA { return color.NRGBA{255, 255, 255, 255} }

// Body draws a square around a point, for a numbered object of a class.
func (c *Canvas) Body(class string, object int, x, y, side float64) {
	box := mathutil.Rect{X: -side / 2, Y: -side / 2, Width: side, Height: side}
	corners := drawing.Corners(box)
	c.add(class, object, &drawing.Figure{Kind: drawing.Shape, Bounds: box, Points: corners[:], Fill: White()}, x, y)
}

// Box draws a rectangle that belongs to no object.
func (c *Canvas) Box(box mathutil.Rect, fill color.NRGBA) {
	own := mathutil.Rect{Width: box.Width, Height: box.Height}
	corners := drawing.Corners(own)
	c.add("", 0, &drawing.Figure{Kind: drawing.Shape, Bounds: own, Points: corners[:], Fill: fill}, box.X, box.Y)
}

// Line draws one for a numbered object of a class.
func (c *Canvas) Line(class string, object int, from, to mathutil.Vector) {
	vertex := func(at mathutil.Vector) drawing.Vertex {
		return drawing.Vertex{X: float32(at.X), Y: float32(at.Y), Color: White()}
	}
	c.add(class, object, &drawing.Figure{
		Kind: drawing.Vertices, Primitive: drawing.Lines, Vertices: []drawing.Vertex{vertex(from), vertex(to)},
		Bounds: drawing.Around([]mathutil.Vector{from, to}),
	}, 0, 0)
}

// Write draws a text of size 24.
func (c *Canvas) Write(text string, x, y float64) {
	if c.texts[text] == nil {
		figure := &drawing.Figure{
			Kind: drawing.Text, String: text, Font: c.font, CharacterSize: 24, Fill: White(),
			LetterSpacing: 1, LineSpacing: 1,
		}
		figure.Bounds, c.texts[text] = figure.Layout().Bounds, figure
	}
	c.add("", 0, c.texts[text], x, y)
}

// Falls draws a numbered meteorite from one time until another. It would land 4 seconds after it came.
func (c *Canvas) Falls(object int, from, until float64) {
	if from <= c.Time && c.Time < until {
		c.Body("Meteorite", object, 100+float64(object%9)*70+(c.Time-from)*5, (c.Time-from)*140, 20)
	}
}

// Package scenetest lets tests see what is drawn, and make up input, without SDL.
package scenetest

import (
	"image"
	"math"
	"strings"
	"testing"

	"missile-command/internal/raster"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Picture is a scene.RenderTarget that takes notes, in canvas units.
type Picture struct {
	Shapes []scene.Shape
	Texts  []scene.Text
	Images []*scene.Image
	views  []scene.View
}

// Look draws drawable and returns the notes. It fails the test if a figure is
// malformed, a position is not a number, or a view was left pushed.
func Look(t testing.TB, drawable scene.Drawable) *Picture {
	t.Helper()
	picture := &Picture{views: []scene.View{{Zoom: 1}}}
	drawable.Draw(picture)
	checked := map[scene.Figure]bool{}
	for _, shape := range picture.Shapes {
		if sum := shape.Center.Length() + shape.Size.Length() + shape.Rotation; math.IsNaN(sum) || math.IsInf(sum, 0) {
			t.Fatalf("a shape is nowhere: %+v", shape)
		}
		if !checked[shape.Figure] {
			if _, err := raster.Sprite(shape.Figure, image.Pt(1, 1)); err != nil {
				t.Fatal(err)
			}
			checked[shape.Figure] = true
		}
	}
	if len(picture.views) != 1 {
		t.Fatal("PushView and PopView do not match")
	}
	return picture
}

// Words returns all the text, a line for each.
func (p *Picture) Words() string {
	var words strings.Builder
	for _, text := range p.Texts {
		words.WriteString(text.String() + "\n")
	}
	return words.String()
}

// Says reports whether some text contains phrase.
func (p *Picture) Says(phrase string) bool {
	return strings.Contains(p.Words(), phrase)
}

// Find returns the position of the topmost text that is exactly label.
func (p *Picture) Find(label string) (position mathutil.Vector, found bool) {
	for _, text := range p.Texts {
		if text.String() == label {
			position, found = text.Position, true
		}
	}
	return position, found
}

// DrawShape notes the shape.
func (p *Picture) DrawShape(shape scene.Shape) {
	shape.Center, shape.Size = p.view().Apply(shape.Center), shape.Size.Scale(p.view().Zoom)
	p.Shapes = append(p.Shapes, shape)
}

// DrawText notes the text.
func (p *Picture) DrawText(text scene.Text) {
	text.Position = p.view().Apply(text.Position)
	p.Texts = append(p.Texts, text)
}

// DrawImage notes the image.
func (p *Picture) DrawImage(picture *scene.Image, _ mathutil.Rect) {
	p.Images = append(p.Images, picture)
}

// PushView applies view to what is noted.
func (p *Picture) PushView(view scene.View) { p.views = append(p.views, p.view().Nest(view)) }

// PopView undoes the last PushView.
func (p *Picture) PopView() { p.views = p.views[:len(p.views)-1] }

// Blend is 1: everything is drawn where the last tick left it.
func (p *Picture) Blend() float64 { return 1 }

func (p *Picture) view() scene.View { return p.views[len(p.views)-1] }

package raster

import (
	"image"

	"missile-command/mathutil"
	"missile-command/scene"
)

// Stamp is a part of a picture, and where and how to draw it.
type Stamp struct {
	Source       image.Rectangle
	Center, Size mathutil.Vector // in pixels
	Rotation     float64
	Color        scene.Color
	Ink          Ink
}

// Ink says how the ink lies in a stamp, so that drawing it can skip work.
type Ink int

// The ways in which ink can lie. All but Colored are grey, and take the stamp's colour.
const (
	Anywhere Ink = iota
	Colored      // anywhere, and it keeps its own colours
	Solid        // every pixel is opaque and white
	Striped      // each row is the same from end to end
	Round        // it fills the ellipse that touches all four sides
	Glowing      // inside that ellipse, and it fades as [glow] says
	Wedge        // inside the triangle from the middle of the left side to the right side
)

// InkOf returns how the ink lies in the [Sprite] of a figure.
func InkOf(figure scene.Figure) Ink {
	switch figure {
	case scene.Box:
		return Solid
	case scene.Bar, scene.Fade:
		return Striped
	case scene.Disc:
		return Round
	case scene.Glow:
		return Glowing
	case scene.Trail:
		return Wedge
	default:
		return Anywhere
	}
}

// MostCorners is the greatest length of an outline.
const MostCorners = 8

// Corner is a corner of a stamp's outline.
type Corner struct {
	At     mathutil.Vector // in the pixels that are drawn on
	Source mathutil.Vector // in the pixels of the picture
}

// AppendOutline appends the corners of a convex outline around the stamp's ink.
func (s *Stamp) AppendOutline(corners []Corner) []Corner {
	// An octagon has a sixth fewer pixels than a square, but more edges to work out.
	const smallestOctagon, near, far = 48, 0.29, 0.71
	shares := []mathutil.Vector{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}}
	if s.Ink == Wedge {
		shares = []mathutil.Vector{{Y: 0.5}, {X: 1}, {X: 1, Y: 1}}
	} else if (s.Ink == Round || s.Ink == Glowing) && min(s.Size.X, s.Size.Y) >= smallestOctagon {
		shares = []mathutil.Vector{{X: near}, {X: far}, {X: 1, Y: near}, {X: 1, Y: far}, {X: far, Y: 1}, {X: near, Y: 1}, {Y: far}, {Y: near}}
	}
	forward, sideways := s.axes()
	for _, share := range shares {
		corners = append(corners, Corner{
			At: s.Center.Add(forward.Scale((share.X - 0.5) * s.Size.X)).Add(sideways.Scale((share.Y - 0.5) * s.Size.Y)),
			Source: mathutil.Vector{
				X: float64(s.Source.Min.X) + share.X*float64(s.Source.Dx()),
				Y: float64(s.Source.Min.Y) + share.Y*float64(s.Source.Dy()),
			},
		})
	}
	return corners
}

// axes returns the directions in which the stamp's rows and columns run.
func (s *Stamp) axes() (forward, sideways mathutil.Vector) {
	forward = mathutil.Heading(s.Rotation)
	return forward, mathutil.Vector{X: -forward.Y, Y: forward.X}
}

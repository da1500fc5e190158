package film

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"missile-command/compare/internal/drawing"
	"missile-command/mathutil"
)

// figure is a [drawing.Figure] in the terms of a canvas.
type figure struct {
	Clear string `json:"clear,omitempty"` // a colour for the whole window
	Parts []part `json:"parts,omitempty"`
	Blend string `json:"blend,omitempty"` // a globalCompositeOperation
	Clip  []int  `json:"clip,omitempty"`  // left, top, width and height, in the window's pixels
}

// part is a path that is filled with a colour, a gradient or a tinted picture.
type part struct {
	Path     int       `json:"path"`
	Color    string    `json:"color"`
	Place    []float64 `json:"place,omitempty"`    // of a letter: x, y and slant
	Spread   float64   `json:"spread,omitempty"`   // the width of a stroke that thickens it
	Hairline bool      `json:"hairline,omitempty"` // it is not filled, but drawn one pixel wide
	Fade     *fade     `json:"fade,omitempty"`
	Texture  *texture  `json:"texture,omitempty"`
}

// fade is a linear gradient from the part's colour to another.
type fade struct {
	Line  [4]float64 `json:"line"`
	Color string     `json:"color"`
}

type texture struct {
	Picture  int        `json:"picture"`
	Matrix   [6]float64 `json:"matrix"` // from the picture's pixels to the figure's units
	Smooth   bool       `json:"smooth,omitempty"`
	Repeated bool       `json:"repeated,omitempty"`
}

func (p *packer) convert(drawn *drawing.Figure) figure {
	converted := figure{Blend: blendMode(drawn.Blend)}
	if clip := drawn.Clip; drawn.Clipped {
		converted.Clip = []int{clip.Min.X, clip.Min.Y, clip.Dx(), clip.Dy()}
	}
	switch drawn.Kind {
	case drawing.Clear:
		converted.Clear, converted.Blend = css(drawn.Fill)[:len("#rrggbb")], ""
	case drawing.Shape, drawing.Sprite:
		converted.Parts = p.shape(drawn)
	case drawing.Text:
		converted.Parts = p.text(drawn)
	case drawing.Vertices:
		converted.Parts = p.primitives(drawn)
	}
	return converted
}

// blendMode knows SFML's named blends. Any other is painted as the usual one.
func blendMode(blend drawing.Blend) string {
	switch mix := blend.Color; {
	case mix.Equation == drawing.Min:
		return "darken"
	case mix.Equation == drawing.Max:
		return "lighten"
	case mix.Equation == drawing.Add && mix.Destination == drawing.One:
		return "lighter"
	case mix.Source == drawing.DestinationColor:
		return "multiply"
	default:
		return ""
	}
}

func (p *packer) shape(drawn *drawing.Figure) []part {
	parts := []part{{Path: p.Paths.add(polygon(drawn.Points)), Color: css(drawn.Fill)}}
	if drawn.Texture != nil {
		inside, rect := drawing.Corners(drawing.Around(drawn.Points)), drawn.TextureRect
		corner := func(index, u, v int) drawing.Vertex {
			at := inside[index]
			return drawing.Vertex{X: float32(at.X), Y: float32(at.Y), U: float32(u), V: float32(v)}
		}
		parts[0].Texture = p.texture(drawn,
			corner(0, rect.Min.X, rect.Min.Y), corner(1, rect.Max.X, rect.Min.Y), corner(2, rect.Max.X, rect.Max.Y))
	}
	if drawn.Thickness != 0 {
		edge := drawing.OutlineEdge(drawn.Points, drawn.Thickness)
		slices.Reverse(edge) // so that what both enclose is a hole
		parts = append(parts, part{Path: p.Paths.add(polygon(drawn.Points) + polygon(edge)), Color: css(drawn.Outline)})
	}
	return parts
}

// texture returns the mapping that takes three vertices' places in the picture to their places in the figure.
func (p *packer) texture(drawn *drawing.Figure, a, b, c drawing.Vertex) *texture {
	u1, v1, u2, v2 := float64(b.U-a.U), float64(b.V-a.V), float64(c.U-a.U), float64(c.V-a.V)
	first, second, area := b.Position().Sub(a.Position()), c.Position().Sub(a.Position()), u1*v2-u2*v1
	if area == 0 {
		return nil
	}
	perU := first.Scale(v2 / area).Sub(second.Scale(v1 / area))
	perV := second.Scale(u1 / area).Sub(first.Scale(u2 / area))
	origin := a.Position().Sub(perU.Scale(float64(a.U))).Sub(perV.Scale(float64(a.V)))
	matrix := [6]float64{perU.X, perU.Y, perV.X, perV.Y, origin.X, origin.Y}
	for index, value := range matrix {
		matrix[index] = rounded(value, 10_000)
	}
	return &texture{p.pictures[drawn.Texture], matrix, drawn.Smooth, drawn.Repeated}
}

func (p *packer) primitives(drawn *drawing.Figure) (parts []part) {
	count, step := drawn.Primitive.Corners(), drawn.Primitive.Corners()
	switch drawn.Primitive {
	case drawing.LineStrip, drawing.TriangleStrip, drawing.TriangleFan:
		step = 1
	}
	const bytesOfAPart = 40
	for index := 0; index+count <= len(drawn.Vertices) && !p.isFull(); index += step {
		corners := slices.Clone(drawn.Vertices[index : index+count])
		if drawn.Primitive == drawing.TriangleFan {
			corners[0] = drawn.Vertices[0]
		}
		parts = append(parts, p.primitive(drawn, corners))
		p.frameBytes += bytesOfAPart // they are counted again in the figure, but one figure must not run away
	}
	return parts
}

func (p *packer) primitive(drawn *drawing.Figure, corners []drawing.Vertex) part {
	var points []mathutil.Vector
	for _, corner := range corners {
		points = append(points, corner.Position())
	}
	if len(points) == 1 {
		points = append(points, points[0].Add(mathutil.Vector{X: 1}))
	}
	made := part{Path: p.Paths.add(polygon(points)), Color: css(corners[0].Color), Hairline: len(corners) < 3}
	if drawn.Texture != nil && !made.Hairline {
		made.Texture = p.texture(drawn, corners[0], corners[1], corners[2])
	} else if from, to := ends(corners); from.Color != to.Color {
		line := [4]float64{float64(from.X), float64(from.Y), float64(to.X), float64(to.Y)}
		for index, value := range line {
			line[index] = rounded(value, 100)
		}
		made.Color, made.Fade = css(from.Color), &fade{line, css(to.Color)}
	}
	return made
}

// ends returns the ends of a linear gradient, which is all that a canvas has. It is exact if two neighbouring corners
// have one colour and the rest another, as in a trail or a sky.
func ends(corners []drawing.Vertex) (from, to drawing.Vertex) {
	from, to = corners[0], corners[len(corners)-1]
	for index, start := range corners {
		next, far := corners[(index+1)%len(corners)], corners[(index+2)%len(corners)]
		side := next.Position().Sub(start.Position()).Normalized()
		if len(corners) > 2 && start.Color == next.Color {
			foot := start.Position().Add(side.Scale(far.Position().Sub(start.Position()).Dot(side)))
			return drawing.Vertex{X: float32(foot.X), Y: float32(foot.Y), Color: start.Color}, far
		}
	}
	return from, to
}

func polygon(points []mathutil.Vector) string {
	if len(points) == 0 {
		return ""
	}
	var path strings.Builder
	path.WriteString("M")
	for _, point := range points {
		path.WriteString(coordinates(point))
	}
	if len(points) > 2 {
		path.WriteString("Z")
	}
	return path.String()
}

func coordinates(point mathutil.Vector) string {
	number := func(value float64) string {
		parts := 100.0
		if math.Abs(value) > 10 {
			parts = 10
		}
		return strconv.FormatFloat(rounded(value, parts), 'f', -1, 64)
	}
	return " " + number(point.X) + " " + number(point.Y)
}

func css(paint color.NRGBA) string {
	return fmt.Sprintf("#%02x%02x%02x%02x", paint.R, paint.G, paint.B, paint.A)
}

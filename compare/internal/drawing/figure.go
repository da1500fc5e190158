package drawing

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"missile-command/mathutil"
)

// A Kind says which of a figure's fields count.
type Kind uint8

// The kinds of figure.
const (
	Clear Kind = iota // the whole target gets the colour Fill
	Shape
	Sprite
	Text
	Vertices
)

// A Figure is how something looks, wherever it is drawn. It is shared between calls, and must not be changed.
type Figure struct {
	Kind   Kind
	Bounds mathutil.Rect // in its own units, with the outline: SFML's getLocalBounds

	Fill      color.NRGBA // a sprite's tint. Vertices have colours of their own
	Outline   color.NRGBA
	Thickness float64
	Points    []mathutil.Vector // a shape's corners, or a sprite's four

	Texture     *Picture        // nil means plain white
	TextureRect image.Rectangle // Max is less than Min where the picture is mirrored
	Smooth      bool
	Repeated    bool

	String        string
	Font          *Font // nil if the game's font was not loaded, and then nothing shows
	CharacterSize int
	Style         Style
	LetterSpacing float64 // 1 is the font's own
	LineSpacing   float64 // 1 is the font's own
	Alignment     Alignment

	Vertices  []Vertex
	Primitive Primitive

	Blend   Blend
	Clipped bool
	Clip    image.Rectangle // if Clipped, the only pixels that are painted
}

// A Vertex is a corner of a primitive.
type Vertex struct {
	X, Y  float32
	Color color.NRGBA
	U, V  float32 // in the texture's pixels
}

// Position is where the vertex is, in its figure's units.
func (v Vertex) Position() mathutil.Vector {
	return mathutil.Vector{X: float64(v.X), Y: float64(v.Y)}
}

// A Primitive says how vertices are joined.
type Primitive uint8

// The primitives, with the numbers that they have in SFML.
const (
	Points Primitive = iota
	Lines
	LineStrip
	Triangles
	TriangleStrip
	TriangleFan
	Quads
)

// Corners is how many vertices one point, line, triangle or quad has.
func (p Primitive) Corners() int {
	switch p {
	case Points:
		return 1
	case Lines, LineStrip:
		return 2
	case Quads:
		return 4
	default:
		return 3
	}
}

// Visible reports whether the figure paints something.
func (f *Figure) Visible() bool {
	if f.Clipped && f.Clip.Empty() {
		return false
	}
	outlined := f.Thickness != 0 && f.shows(f.Outline)
	switch f.Kind {
	case Clear:
		return true
	case Text:
		inked := strings.TrimSpace(f.String) != "" || f.Style&(Underlined|StrikeThrough) != 0 && f.String != ""
		return f.Font != nil && f.CharacterSize > 0 && inked && (f.shows(f.Fill) || outlined)
	case Vertices:
		shows := func(vertex Vertex) bool { return f.shows(vertex.Color) }
		return len(f.Vertices) >= f.Primitive.Corners() && slices.ContainsFunc(f.Vertices, shows)
	default:
		return f.Bounds.Width > 0 && f.Bounds.Height > 0 && (f.shows(f.Fill) || outlined)
	}
}

func (f *Figure) shows(paint color.NRGBA) bool {
	return paint.A > 0 || f.Blend.Color.Source != SourceAlpha
}

// Tint multiplies two colours, as a sprite's colour does with its texture's.
func Tint(a, b color.NRGBA) color.NRGBA {
	times := func(x, y uint8) uint8 { return uint8((uint32(x)*uint32(y) + 127) / 255) }
	return color.NRGBA{R: times(a.R, b.R), G: times(a.G, b.G), B: times(a.B, b.B), A: times(a.A, b.A)}
}

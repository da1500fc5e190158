package paint

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"missile-command/compare/internal/drawing"
	"missile-command/mathutil"
)

var (
	white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	red   = color.NRGBA{R: 255, A: 255}
	blue  = color.NRGBA{B: 255, A: 255}
)

func box(x, y, width, height float64, fill color.NRGBA) *drawing.Figure {
	bounds := mathutil.Rect{X: x, Y: y, Width: width, Height: height}
	corners := drawing.Corners(bounds)
	return &drawing.Figure{
		Kind: drawing.Shape, Points: corners[:], Bounds: bounds, Fill: fill, Blend: drawing.BlendAlpha(),
	}
}

func text(t testing.TB, letters string, size int) *drawing.Figure {
	t.Helper()
	font, err := drawing.ParseFont(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	return &drawing.Figure{
		Kind: drawing.Text, String: letters, Font: font, CharacterSize: size, LetterSpacing: 1, LineSpacing: 1,
		Fill: white, Outline: red, Blend: drawing.BlendAlpha(),
	}
}

func frameOf(width, height int, figures ...*drawing.Figure) *image.RGBA {
	var calls []drawing.Call
	for _, figure := range figures {
		calls = append(calls, drawing.Call{Figure: figure, Transform: drawing.Identity()})
	}
	return Frame(image.Pt(width, height), calls)
}

// sketch writes a frame with a letter for each pixel, and a space between its rows.
func sketch(frame *image.RGBA) string {
	letters := map[color.RGBA]string{
		{A: 255}: ".", color.RGBA(white): "w", color.RGBA(red): "r", color.RGBA(blue): "b",
		{R: 255, B: 255, A: 255}: "m", {R: 128, A: 255}: "h",
	}
	rows := make([]string, frame.Rect.Dy())
	for y := range rows {
		for x := range frame.Rect.Dx() {
			rows[y] += max(letters[frame.RGBAAt(x, y)], "!")
		}
	}
	return strings.Join(rows, " ")
}

func with(figure *drawing.Figure, change func(*drawing.Figure)) *drawing.Figure {
	change(figure)
	return figure
}

func vertices(primitive drawing.Primitive, coordinates ...float32) *drawing.Figure {
	figure := &drawing.Figure{Kind: drawing.Vertices, Primitive: primitive, Blend: drawing.BlendAlpha()}
	for i := 0; i < len(coordinates); i += 2 {
		figure.Vertices = append(figure.Vertices, drawing.Vertex{X: coordinates[i], Y: coordinates[i+1], Color: red})
	}
	return figure
}

func TestFigures(t *testing.T) {
	pixels := image.NewNRGBA(image.Rect(0, 0, 2, 1))
	pixels.SetNRGBA(0, 0, red)
	pixels.SetNRGBA(1, 0, blue)
	textured := func(from, to int, repeated bool) *drawing.Figure {
		return with(box(0, 0, 4, 1, white), func(f *drawing.Figure) {
			f.Texture = drawing.NewPicture("", pixels.Rect.Size(), func() *image.NRGBA { return pixels })
			f.TextureRect, f.Repeated = image.Rectangle{Min: image.Pt(from, 0), Max: image.Pt(to, 1)}, repeated
		})
	}
	outlined := with(box(1, 1, 2, 1, red), func(f *drawing.Figure) { f.Thickness, f.Outline = 1, blue })
	clipped := with(box(0, 0, 4, 3, red), func(f *drawing.Figure) { f.Clipped, f.Clip = true, image.Rect(2, 0, 9, 1) })
	for want, figure := range map[string]*drawing.Figure{
		"bbbb bbbb bbbb": {Kind: drawing.Clear, Fill: blue},
		"hhh. hhh. hhh.": box(0, 0, 3, 3, color.NRGBA{R: 255, A: 128}), // No pixel is painted twice.
		"bbbb brrb bbbb": outlined,
		"..rr .... ....": clipped,
		"rrbb .... ....": textured(0, 2, false),
		"bbrr .... ....": textured(2, 0, false),
		"rbbb .... ....": textured(0, 4, false),
		"rbrb .... ....": textured(0, 4, true),
		"r... .... ...r": vertices(drawing.Points, 0.5, 0.5, 3.5, 2.5),
		".... rrr. ....": vertices(drawing.Lines, 0, 1.5, 3, 1.5, 0, 0),
		"rrr. ...r ...r": vertices(drawing.LineStrip, 0, 0.5, 3.4, 0.6, 3.5, 3),
		"rrr. rr.. r...": vertices(drawing.Triangles, 0, 0, 3.2, 0, 0, 3.2),
		"rr.. rr.. ....": vertices(drawing.TriangleStrip, 0, 0, 2, 0, 0, 2, 2, 2),
		".rr. .rr. ....": vertices(drawing.TriangleFan, 1, 0, 3, 0, 3, 2, 1, 2),
		"..rr ..rr ....": vertices(drawing.Quads, 2, 0, 4, 0, 4, 2, 2, 2),
	} {
		if got := sketch(frameOf(4, 3, figure)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAdditiveBlending(t *testing.T) {
	glow := box(1, 0, 2, 1, blue)
	glow.Blend.Color.Destination = drawing.One
	if got := sketch(frameOf(3, 1, box(0, 0, 2, 1, red), glow)); got != "rmb" {
		t.Errorf("got %s", got)
	}
}

func TestTextIsPaintedWithinItsBounds(t *testing.T) {
	for _, style := range []drawing.Style{0, drawing.Bold} {
		figure := with(text(t, " Hg", 40), func(f *drawing.Figure) { f.Style, f.Thickness = style, 2 })
		frame := frameOf(100, 70, figure)
		var ink image.Rectangle
		for i := range 100 * 70 {
			if frame.RGBAAt(i%100, i/100).R > 100 {
				ink = ink.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%100, i/100)))
			}
		}
		bounds := figure.Layout().Bounds
		if float64(ink.Min.Y) != bounds.Y || float64(ink.Dy()) != bounds.Height ||
			math.Abs(float64(ink.Max.X)-bounds.X-bounds.Width) > 1 {
			t.Errorf("style %d: the ink is at %v, and the bounds are %v", style, ink, bounds)
		}
	}
}

func TestAbsurdCallsDoNoHarm(t *testing.T) {
	for _, number := range []float64{math.NaN(), math.Inf(1), -3e38, 1e9, 1e-40, 0} {
		n := float32(number)
		odd := func(f *drawing.Figure) { f.Thickness, f.LetterSpacing, f.Style = number, number, 255 }
		calls := []drawing.Call{{}}
		for _, figure := range []*drawing.Figure{
			with(box(number, 0, 5, number, red), odd), with(text(t, "Wg\nx", 10_000), odd), text(t, "a", 1),
			vertices(drawing.LineStrip, 0, 0, n, n, -n, 1), vertices(drawing.Triangles, -n, 0, n, 1, 2, n),
		} {
			for _, transform := range []drawing.Transform{drawing.Identity(), {n, 1, 0, -n, n, n}} {
				calls = append(calls, drawing.Call{Figure: figure, Transform: transform})
			}
		}
		calls = append(calls, drawing.Call{Figure: box(0, 0, 1, 1, blue), Transform: drawing.Identity()})
		if got := Frame(image.Pt(40, 30), calls).RGBAAt(0, 0); got != color.RGBA(blue) {
			t.Errorf("%v: the last call gave %v", number, got)
		}
	}
	if got := Frame(image.Pt(1<<30, -5), nil).Rect.Size(); got != image.Pt(maxSide, 0) {
		t.Errorf("the frame's size is %v", got)
	}
}

func TestPaintingStopsWhenItsWorkIsSpent(t *testing.T) {
	figures := make([]*drawing.Figure, 2*maxWork/1_000_000)
	for i := range figures {
		figures[i] = &drawing.Figure{Kind: drawing.Clear, Fill: red}
	}
	if got := frameOf(1000, 1000, append(figures, box(0, 0, 1, 1, blue))...).RGBAAt(0, 0); got != color.RGBA(red) {
		t.Errorf("got %v", got)
	}
}

func BenchmarkFrame(b *testing.B) {
	figures := []*drawing.Figure{{Kind: drawing.Clear, Fill: blue}, text(b, "Score: 1200", 30)}
	for i := range 30 {
		figures = append(figures, box(float64(25*i), float64(19*i), 40, 40, color.NRGBA{R: 255, A: 200}))
	}
	for b.Loop() {
		frameOf(800, 600, figures...)
	}
}

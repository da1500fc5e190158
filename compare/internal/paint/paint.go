// Package paint turns draw calls into pixels, as SFML and a graphics card would.
package paint

import (
	"image"
	"image/color"

	"missile-command/compare/internal/drawing"
	"missile-command/mathutil"
)

const (
	// maxSide is the most pixels that are painted across or down.
	maxSide = 8192
	// maxWork bounds the time for one picture: calls that come after it is spent are left out. Its unit is one pixel of
	// plain colour, and it lets a 1920x1080 frame be covered with textures twenty times.
	maxWork = 340_000_000
)

// Frame paints a window, which starts black and is opaque. It is cut off at 8192 pixels each way.
func Frame(size image.Point, calls []drawing.Call) *image.RGBA {
	pixels := Texture(image.Pt(min(size.X, maxSide), min(size.Y, maxSide)), calls)
	for alpha := 3; alpha < len(pixels.Pix); alpha += 4 {
		pixels.Pix[alpha] = 255
	}
	return &image.RGBA{Pix: pixels.Pix, Stride: pixels.Stride, Rect: pixels.Rect}
}

// Texture paints a render texture, which starts transparent. The caller must limit the size.
func Texture(size image.Point, calls []drawing.Call) *image.NRGBA {
	p := painter{
		canvas:   canvas{pixels: image.NewNRGBA(image.Rect(0, 0, max(size.X, 0), max(size.Y, 0)))},
		textures: map[*drawing.Picture]*image.NRGBA{},
		glyphs:   map[glyphKey]glyphImage{},
	}
	for _, call := range calls {
		if p.work < maxWork && call.Figure != nil && call.Visible() {
			p.paint(call)
		}
	}
	return p.pixels
}

// A painter breaks calls into the points, lines and triangles that its canvas can paint.
type painter struct {
	canvas
	transform drawing.Transform
	textures  map[*drawing.Picture]*image.NRGBA
	glyphs    map[glyphKey]glyphImage
}

func (p *painter) paint(call drawing.Call) {
	p.transform, p.blend, p.clip = call.Transform, call.Blend, p.pixels.Rect
	if call.Clipped {
		p.clip = p.clip.Intersect(call.Clip)
	}
	p.sampler = sampler{pixels: p.texture(call.Texture), smooth: call.Smooth, repeated: call.Repeated}
	switch call.Kind {
	case drawing.Clear:
		p.clear(call.Fill)
	case drawing.Shape, drawing.Sprite:
		p.fill(call.Figure)
		p.outline(call.Figure)
	case drawing.Text:
		p.text(call.Figure)
	case drawing.Vertices:
		p.primitives(call.Primitive, call.Vertices)
	}
}

func (p *painter) texture(picture *drawing.Picture) *image.NRGBA {
	if picture != nil && p.textures[picture] == nil {
		p.textures[picture] = picture.Pixels()
		p.work += picture.Width * picture.Height
	}
	return p.textures[picture]
}

// fill paints a fan of triangles from the middle, which is also how SFML fills a shape that is not convex.
func (p *painter) fill(figure *drawing.Figure) {
	inside, rect := drawing.Around(figure.Points), figure.TextureRect
	at := func(point mathutil.Vector) corner {
		return p.corner(point, figure.Fill, mathutil.Vector{
			X: float64(rect.Min.X) + (point.X-inside.X)/inside.Width*float64(rect.Dx()),
			Y: float64(rect.Min.Y) + (point.Y-inside.Y)/inside.Height*float64(rect.Dy()),
		})
	}
	center := at(inside.Center())
	for i, point := range figure.Points {
		p.triangle(center, at(point), at(figure.Points[(i+1)%len(figure.Points)]))
	}
}

func (p *painter) outline(figure *drawing.Figure) {
	if figure.Thickness == 0 {
		return
	}
	p.sampler = sampler{}
	at := func(point mathutil.Vector) corner { return p.corner(point, figure.Outline, mathutil.Vector{}) }
	inner, outer := figure.Points, drawing.OutlineEdge(figure.Points, figure.Thickness)
	for i := range inner {
		next := (i + 1) % len(inner)
		p.quad(at(outer[i]), at(inner[i]), at(inner[next]), at(outer[next]))
	}
}

func (p *painter) primitives(primitive drawing.Primitive, vertices []drawing.Vertex) {
	at := func(i int) corner {
		vertex := vertices[i]
		return p.corner(vertex.Position(), vertex.Color, mathutil.Vector{X: float64(vertex.U), Y: float64(vertex.V)})
	}
	step := primitive.Corners()
	if primitive == drawing.LineStrip || primitive == drawing.TriangleStrip || primitive == drawing.TriangleFan {
		step = 1
	}
	for i := 0; i+primitive.Corners() <= len(vertices) && p.work < maxWork; i += step {
		switch primitive {
		case drawing.Points:
			p.point(at(i))
		case drawing.Lines, drawing.LineStrip:
			p.line(at(i), at(i+1))
		case drawing.Triangles, drawing.TriangleStrip:
			p.triangle(at(i), at(i+1), at(i+2))
		case drawing.TriangleFan:
			p.triangle(at(0), at(i+1), at(i+2))
		case drawing.Quads:
			p.quad(at(i), at(i+1), at(i+2), at(i+3))
		}
	}
}

func (p *painter) corner(point mathutil.Vector, tint color.NRGBA, texel mathutil.Vector) corner {
	return newCorner(p.transform.Apply(point), tint, texel)
}

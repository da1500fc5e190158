package graphics

import (
	"image"
	"image/color"
	"math"

	"missile-command/compare/internal/drawing"
	"missile-command/mathutil"
)

// About how much memory things take.
const (
	callBytes   = 40
	figureBytes = 700 // with its keys
)

// The number of fields in the structs of host/Graphics.hpp, and in SFML's own.
const (
	placementFields = 6
	shapeFields     = 7
	spriteFields    = 5
	textFields      = 9
	pointFields     = 2
	vertexFields    = 5
	blendFields     = 6
)

// A figureKey holds all that a figure is made from, so that a known figure is found without making it.
type figureKey struct {
	look     [4 * textFields]byte
	elements digest
	texture  *drawing.Picture
	font     *drawing.Font
	base     *drawing.Figure // if it is another figure, shown through a render texture
	clip     clip
	blend    drawing.Blend
	kind     drawing.Kind
	smooth   bool
	repeated bool
}

// A placement is where and how one thing is drawn.
type placement struct {
	target    *surface
	texture   *surface // or nil
	transform drawing.Transform
	blend     drawing.Blend
	owner     int32
}

// target gives the surface that a draw goes to, or nil if the draw is dropped.
func (d *Device) target(id int32) *surface {
	s := d.surfaces[id]
	if s == nil || s.kind == texture || s.kind == window && !d.recording {
		return nil
	}
	return s
}

// placement reads the first argument, and reports whether the draw is recorded.
func (d *Device) placement(r request) (placement, bool) {
	record := r.record(0, placementFields)
	target := d.target(record.int(0))
	if target == nil {
		return placement{}, false
	}
	blend := fields(r.bytes(record.uint(4), 4*blendFields))
	mix := func(i int) drawing.Mix {
		return drawing.Mix{
			Source:      drawing.Factor(blend.uint(i)),
			Destination: drawing.Factor(blend.uint(i + 1)),
			Equation:    drawing.Equation(blend.uint(i + 2)),
		}
	}
	return placement{
		target:    target,
		texture:   d.surfaces[record.int(5)],
		transform: target.view.transform.After(r.matrix(record.uint(2)).After(r.matrix(record.uint(3)))),
		blend:     drawing.Blend{Color: mix(0), Alpha: mix(3)},
		owner:     d.owner(record.uint(1)),
	}, true
}

func (d *Device) keyOf(at placement, kind drawing.Kind, look, elements fields) figureKey {
	key := figureKey{kind: kind, elements: d.library.digest(elements), clip: at.target.view.clip, blend: at.blend}
	copy(key.look[:], look)
	if at.texture != nil {
		key.texture, key.smooth, key.repeated = d.pictureOf(at.texture), at.texture.smooth, at.texture.repeated
		at.target.callsDepth = max(at.target.callsDepth, at.texture.depth)
	}
	return key
}

// figure gives the one figure that has a key. If it is new, describe gives what the key's own fields do not say.
func (d *Device) figure(key figureKey, bytes int, describe func() drawing.Figure) *drawing.Figure {
	figure := d.figures[key]
	if figure == nil {
		d.memory.spend(figureBytes + bytes)
		figure = share(d.library, key, figureBytes+bytes, func() *drawing.Figure {
			made := describe()
			made.Kind, made.Blend, made.Clip, made.Clipped = key.kind, key.blend, key.clip.area, key.clip.on
			made.Texture, made.Smooth, made.Repeated = key.texture, key.smooth, key.repeated
			return &made
		})
		d.figures[key] = figure
	}
	return figure
}

func (d *Device) place(at placement, figure *drawing.Figure) {
	d.add(at.target, drawing.Call{Figure: figure, Transform: at.transform, Owner: at.owner})
}

func (d *Device) clear(r request) {
	if target := d.target(r.int(0)); target != nil {
		d.addClear(target, unpackColor(r.uint(1)), target.view.scissor)
	}
}

func (d *Device) addClear(target *surface, fill color.NRGBA, within clip) {
	key := figureKey{kind: drawing.Clear, clip: within, blend: drawing.BlendNone()}
	copy(key.look[:], []byte{fill.R, fill.G, fill.B, fill.A})
	figure := d.figure(key, 0, func() drawing.Figure { return drawing.Figure{Fill: fill} })
	d.add(target, drawing.Call{Figure: figure, Transform: drawing.Identity()})
}

func (d *Device) finish(r request) {
	if target := d.surfaces[r.int(0)]; target != nil {
		target.finished = true
	}
}

func (d *Device) measureShape(r request) {
	thickness := float64(math.Float32frombits(r.uint(0)))
	r.record(3, 4).setBounds(drawing.ShapeBounds(pointsOf(r.array(1, pointFields)), thickness))
}

func (d *Device) drawShape(r request) {
	at, recorded := d.placement(r)
	if !recorded {
		return
	}
	look, points := r.record(1, shapeFields), r.array(2, pointFields)
	hollow := false
	if at.showsCalls(look.area(3)) {
		if corners := pointsOf(points); isRectangle(corners) {
			d.showCalls(at, look.area(3), drawing.Around(corners), look.color(0))
			if look.float(2) == 0 {
				return
			}
			at.texture, hollow = nil, true
		}
	}
	key := d.keyOf(at, drawing.Shape, look, points)
	if hollow {
		clear(key.look[:4])
	}
	d.place(at, d.figure(key, 2*len(points), func() drawing.Figure {
		corners := pointsOf(points)
		figure := drawing.Figure{
			Points: corners, Bounds: drawing.ShapeBounds(corners, look.float(2)),
			Outline: look.color(1), Thickness: look.float(2), TextureRect: look.area(3),
		}
		if !hollow {
			figure.Fill = look.color(0)
		}
		return figure
	}))
}

func (d *Device) drawSprite(r request) {
	at, recorded := d.placement(r)
	if !recorded {
		return
	}
	look := r.record(1, spriteFields)
	area := look.area(1)
	bounds := rectOf(image.Rectangle{Max: area.Canon().Size()})
	if at.showsCalls(area) {
		d.showCalls(at, area, bounds, look.color(0))
		return
	}
	d.place(at, d.figure(d.keyOf(at, drawing.Sprite, look, nil), 0, func() drawing.Figure {
		corners := drawing.Corners(bounds)
		return drawing.Figure{Points: corners[:], Bounds: bounds, Fill: look.color(0), TextureRect: area}
	}))
}

func (d *Device) drawVertices(r request) {
	at, recorded := d.placement(r)
	if !recorded || r.uint(1) > uint32(drawing.Quads) {
		return
	}
	primitive, data := drawing.Primitive(r.uint(1)), r.array(3, vertexFields)
	key := d.keyOf(at, drawing.Vertices, nil, data)
	key.look[0] = byte(primitive)
	texel := image.Pt(1, 1)
	if normalized := r.bool(2); normalized && at.texture != nil {
		key.look[1], texel = 1, at.texture.size
	}
	d.place(at, d.figure(key, len(data), func() drawing.Figure { return verticesFigure(primitive, data, texel) }))
}

// verticesFigure reads sf::Vertex values, whose texture coordinates are in units of texel.
func verticesFigure(primitive drawing.Primitive, data fields, texel image.Point) drawing.Figure {
	vertices := make([]drawing.Vertex, data.count()/vertexFields)
	positions := make([]mathutil.Vector, len(vertices))
	for i := range vertices {
		vertex := data[4*vertexFields*i:]
		vertices[i] = drawing.Vertex{
			X: vertex.float32(0), Y: vertex.float32(1),
			Color: color.NRGBA{R: vertex[8], G: vertex[9], B: vertex[10], A: vertex[11]},
			U:     vertex.float32(3) * float32(texel.X), V: vertex.float32(4) * float32(texel.Y),
		}
		positions[i] = vertices[i].Position()
	}
	return drawing.Figure{Vertices: vertices, Primitive: primitive, Bounds: drawing.Around(positions)}
}

func pointsOf(data fields) []mathutil.Vector {
	points := make([]mathutil.Vector, data.count()/pointFields)
	for i := range points {
		points[i] = mathutil.Vector{X: data.float(2 * i), Y: data.float(2*i + 1)}
	}
	return points
}

func isRectangle(points []mathutil.Vector) bool {
	return len(points) == 4 && [4]mathutil.Vector(points) == drawing.Corners(drawing.Around(points))
}

func rectOf(area image.Rectangle) mathutil.Rect {
	return mathutil.Rect{
		X: float64(area.Min.X), Y: float64(area.Min.Y), Width: float64(area.Dx()), Height: float64(area.Dy()),
	}
}

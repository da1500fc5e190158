package graphics

import (
	"image"
	"image/color"
	"slices"
	"sync"
	"weak"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/paint"
	"missile-command/mathutil"
)

const (
	// maxShownCalls is the most calls that take a sprite's place. More than that is scenery, such as a map of tiles.
	maxShownCalls = 5000
	// maxDepth is how many pictures may wait within each other to be painted.
	maxDepth = 4
)

// showsCalls reports whether an area of the texture is a render texture's that can be replaced by its calls.
func (p placement) showsCalls(area image.Rectangle) bool {
	from := p.texture
	return from != nil && from.kind == renderTexture && from != p.target && len(from.calls) <= maxShownCalls &&
		(p.blend == drawing.BlendAlpha() || p.blend == drawing.BlendNone()) &&
		!area.Canon().Empty() && (!from.repeated || area.Canon().In(from.bounds()))
}

// showCalls draws the calls of a render texture, so that an area of it fills a rectangle in the placement's units.
func (d *Device) showCalls(at placement, area image.Rectangle, fills mathutil.Rect, tint color.NRGBA) {
	scaleX, scaleY := float32(fills.Width)/float32(area.Dx()), float32(fills.Height)/float32(area.Dy())
	outer := at.transform.
		After(drawing.Transform{scaleX, 0, float32(fills.X), 0, scaleY, float32(fills.Y)}).
		After(drawing.Transform{1, 0, float32(-area.Min.X), 0, 1, float32(-area.Min.Y)})
	for _, call := range at.texture.calls {
		shown := area.Canon().Intersect(at.texture.bounds())
		if call.Clipped {
			shown = shown.Intersect(call.Clip)
		}
		pixels := toPixels(outer.ApplyToRect(rectOf(shown)))
		if at.target.view.clip.on {
			pixels = pixels.Intersect(at.target.view.clip.area)
		}
		within := clipTo(pixels, at.target)
		call.Transform = outer.After(call.Transform)
		if call.Kind == drawing.Clear {
			at.transform = outer
			d.showClear(at, drawing.Tint(call.Fill, tint), shown, within)
			continue
		}
		if toPixels(call.Bounds().Inset(-1)).In(within.area) {
			within = clip{}
		}
		call.Figure = d.restyled(call.Figure, tint, within)
		d.add(at.target, call)
	}
	at.target.callsDepth = max(at.target.callsDepth, at.texture.callsDepth)
}

// showClear draws a render texture's background: as a clear if it hides the whole target, and else as a rectangle.
func (d *Device) showClear(at placement, fill color.NRGBA, area image.Rectangle, within clip) {
	switch {
	case fill.A == 0:
	case fill.A == 255 && !within.on && at.transform.Upright():
		d.addClear(at.target, fill, clip{})
	default:
		key := figureKey{kind: drawing.Shape, clip: at.target.view.clip, blend: drawing.BlendAlpha()}
		fields(key.look[:]).setInts(area.Min.X, area.Min.Y, area.Max.X, area.Max.Y)
		copy(key.look[16:], []byte{fill.R, fill.G, fill.B, fill.A})
		d.place(at, d.figure(key, 0, func() drawing.Figure {
			corners := drawing.Corners(rectOf(area))
			return drawing.Figure{Points: corners[:], Bounds: rectOf(area), Fill: fill}
		}))
	}
}

// restyled gives a figure with its colours tinted, and with another clip.
func (d *Device) restyled(base *drawing.Figure, tint color.NRGBA, within clip) *drawing.Figure {
	if tint == unpackColor(0xFFFFFFFF) && within == (clip{base.Clip, base.Clipped}) {
		return base
	}
	key := figureKey{
		base: base, clip: within, kind: base.Kind, blend: base.Blend,
		texture: base.Texture, smooth: base.Smooth, repeated: base.Repeated,
	}
	copy(key.look[:], []byte{tint.R, tint.G, tint.B, tint.A})
	return d.figure(key, 4*vertexFields*len(base.Vertices), func() drawing.Figure {
		figure := *base
		figure.Fill, figure.Outline = drawing.Tint(base.Fill, tint), drawing.Tint(base.Outline, tint)
		figure.Vertices = slices.Clone(base.Vertices)
		for i, vertex := range figure.Vertices {
			figure.Vertices[i].Color = drawing.Tint(vertex.Color, tint)
		}
		return figure
	})
}

// snapshot gives a target's content as a picture. A game can take one in every frame, so it is painted only when it
// is looked at, and its pixels are kept only while they are in use.
func (d *Device) snapshot(target *surface) (picture *drawing.Picture, depth int) {
	size, calls, opaque := target.size, slices.Clone(target.calls), target.kind == window
	d.memory.spend(figureBytes + len(calls)*callBytes)
	d.pixels.mustHave(size.X * size.Y)

	var mutex sync.Mutex
	var kept weak.Pointer[image.NRGBA]
	pixels := func() *image.NRGBA {
		mutex.Lock()
		defer mutex.Unlock()
		painted := kept.Value()
		if painted == nil {
			painted = paint.Texture(size, calls)
			for alpha := 3; opaque && alpha < len(painted.Pix); alpha += 4 {
				painted.Pix[alpha] = 255
			}
			kept = weak.Make(painted)
		}
		return painted
	}
	if target.callsDepth >= maxDepth {
		return d.pictureOfPixels(pixels()), 0
	}
	return drawing.NewPicture("", size, pixels), target.callsDepth + 1
}

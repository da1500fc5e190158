package graphics

import (
	"image"
	"slices"

	"missile-command/compare/internal/drawing"
)

// The values of host::SurfaceKind.
type surfaceKind uint32

const (
	texture surfaceKind = iota
	renderTexture
	window
)

// maxOldCalls is how many calls of earlier frames a target keeps, if it is not cleared.
const maxOldCalls = 2000

// A surface is a texture, or a target of draws: a render texture or a window.
type surface struct {
	kind             surfaceKind
	size             image.Point
	smooth, repeated bool

	picture *drawing.Picture // its content, or nil if that has changed since it was last asked for
	canvas  *image.NRGBA     // a texture's pixels, once the game has written to them
	depth   int              // how many snapshots lie within each other in the picture

	view       view
	calls      []drawing.Call
	callsDepth int  // the greatest depth of the pictures that the calls show
	elements   int  // drawn in this frame
	finished   bool // the next draw begins a new frame
}

func (s *surface) bounds() image.Rectangle {
	return image.Rectangle{Max: s.size}
}

// forget drops a target's calls.
func (s *surface) forget() {
	s.calls, s.picture, s.callsDepth, s.elements = s.calls[:0], nil, 0, 0
}

// add records a call.
func (d *Device) add(target *surface, call drawing.Call) {
	if call.Kind == drawing.Clear && !call.Clipped || target.finished && hidesAll(call, target.bounds()) {
		target.forget()
	}
	if target.finished {
		target.calls = slices.Delete(target.calls, 0, max(len(target.calls)-maxOldCalls, 0))
		target.finished, target.elements = false, 0
	}
	if len(target.calls) >= maxCalls {
		panic(errCalls)
	}
	if target.elements += len(call.Points) + len(call.Vertices) + len(call.String); target.elements > maxElements {
		panic(errElements)
	}
	room := cap(target.calls)
	target.calls, target.picture = append(target.calls, call), nil
	d.memory.spend((cap(target.calls) - room) * callBytes)
}

// hidesAll reports whether a call is an opaque background, which some games draw in place of clearing.
func hidesAll(call drawing.Call, all image.Rectangle) bool {
	if !isRectangle(call.Points) || !call.Transform.Upright() || call.Clipped {
		return false
	}
	covered := toPixels(call.Transform.ApplyToRect(drawing.Around(call.Points)))
	return all.In(covered) && call.Fill.A == 255 && call.Blend == drawing.BlendAlpha() &&
		(call.Texture == nil || call.Texture.Opaque())
}

func (d *Device) register(s *surface) int32 {
	if len(d.surfaces) >= maxSurfaces {
		panic(errSurfaces)
	}
	id := d.newID()
	d.surfaces[id] = s
	return id
}

// sizeAt reads a width and a height, and reports whether a texture can have them.
func (r request) sizeAt(argument int) (image.Point, bool) {
	width, height := r.uint(argument), r.uint(argument+1)
	size := image.Pt(int(min(width, maxSide)), int(min(height, maxSide)))
	return size, min(width, height) > 0 && max(width, height) <= maxSide
}

func (d *Device) createSurface(r request) {
	kind := surfaceKind(r.uint(0))
	size, fits := r.sizeAt(1)
	if kind > window || kind != window && !fits {
		r.answer(0)
		return
	}
	r.answer(d.register(&surface{kind: kind, size: size, view: view{transform: drawing.Identity()}}))
}

func (d *Device) resizeSurface(r request) {
	if s := d.surfaces[r.int(0)]; s != nil && s.kind == window {
		s.size, _ = r.sizeAt(1)
		s.picture = nil
	}
}

func (d *Device) destroySurface(r request) {
	if s := d.surfaces[r.int(0)]; s != nil {
		d.dropCanvas(s)
		d.memory.refund(cap(s.calls) * callBytes)
		delete(d.surfaces, r.int(0))
	}
}

func (d *Device) setSampling(r request) {
	if s := d.surfaces[r.int(0)]; s != nil {
		s.smooth, s.repeated = r.bool(1), r.bool(2)
	}
}

package window

import (
	"github.com/veandco/go-sdl2/sdl"

	"missile-command/mathutil"
	"missile-command/scene"
)

// A batch is sent off when it has this many vertices, so its memory stays small.
const batchVertices = 3000

// sprite is a part of the atlas, and where and how to draw it.
type sprite struct {
	source       sdl.Rect
	center, size mathutil.Vector // in pixels
	rotation     float64
	color        scene.Color
	// wedge says that all its ink lies in the triangle from the middle of its
	// left side to its right side, so that half of its pixels can be skipped.
	wedge bool
}

// batch draws sprites from one texture. Where it can, it collects them as
// triangles and hands SDL many at a time. An SDL before 2.0.18 cannot take
// triangles, and the software renderer does not smooth them: there each sprite
// is copied by a call of its own, and SDL does the collecting.
//
// Errors from drawing are ignored: they occur while the device is lost, and
// cost one frame.
type batch struct {
	renderer  *sdl.Renderer
	texture   *sdl.Texture
	triangles bool
	vertices  []sdl.Vertex

	// Arguments to C live on the heap, and a frame has thousands of sprites.
	source      sdl.Rect
	destination sdl.FRect
}

func sdlHasTriangles() bool {
	var linked sdl.Version
	sdl.GetVersion(&linked)
	return sdl.VERSIONNUM(int(linked.Major), int(linked.Minor), int(linked.Patch)) >= sdl.VERSIONNUM(2, 0, 18)
}

func (b *batch) add(s sprite) {
	if !b.triangles {
		b.copy(s)
		return
	}
	forward := mathutil.Heading(s.rotation)
	topRight, bottomRight := s.vertex(forward, 1, 0), s.vertex(forward, 1, 1)
	if s.wedge {
		b.vertices = append(b.vertices, s.vertex(forward, 0, 0.5), topRight, bottomRight)
	} else {
		topLeft := s.vertex(forward, 0, 0)
		b.vertices = append(b.vertices, topLeft, topRight, bottomRight, topLeft, bottomRight, s.vertex(forward, 0, 1))
	}
	if len(b.vertices) >= batchVertices {
		b.flush()
	}
}

// vertex returns the point that lies the given shares across and down the sprite.
func (s *sprite) vertex(forward mathutil.Vector, across, down float64) sdl.Vertex {
	sideways := mathutil.Vector{X: -forward.Y, Y: forward.X}
	at := s.center.Add(forward.Scale((across - 0.5) * s.size.X)).Add(sideways.Scale((down - 0.5) * s.size.Y))
	red, green, blue, alpha := s.color.Channels()
	return sdl.Vertex{
		Position: sdl.FPoint{X: float32(at.X), Y: float32(at.Y)},
		Color:    sdl.Color{R: red, G: green, B: blue, A: alpha},
		TexCoord: sdl.FPoint{
			X: (float32(s.source.X) + float32(across)*float32(s.source.W)) / atlasSize,
			Y: (float32(s.source.Y) + float32(down)*float32(s.source.H)) / atlasSize,
		},
	}
}

// flush hands SDL what has been collected. Call it before drawing anything else.
func (b *batch) flush() {
	if len(b.vertices) > 0 {
		_ = b.renderer.RenderGeometry(b.texture, b.vertices, nil)
		b.vertices = b.vertices[:0]
	}
}

func (b *batch) copy(s sprite) {
	red, green, blue, alpha := s.color.Channels()
	_, _ = b.texture.SetColorMod(red, green, blue), b.texture.SetAlphaMod(alpha)
	b.source, b.destination = s.source, around(s.center, s.size)
	if s.rotation == 0 {
		_ = b.renderer.CopyF(b.texture, &b.source, &b.destination)
	} else {
		_ = b.renderer.CopyExF(b.texture, &b.source, &b.destination, s.rotation, nil, sdl.FLIP_NONE)
	}
}

func around(center, size mathutil.Vector) sdl.FRect {
	return sdl.FRect{X: float32(center.X - size.X/2), Y: float32(center.Y - size.Y/2), W: float32(size.X), H: float32(size.Y)}
}

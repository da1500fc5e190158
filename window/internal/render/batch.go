package render

import (
	"math"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/internal/raster"
	"missile-command/mathutil"
)

const (
	// A batch is sent off when it has this many vertices, so its memory stays small.
	batchVertices = 3000
	// A box of this many pixels is worth a call of its own, which reads no texture.
	largeBox = 10_000
)

// batch draws stamps from one texture. Where it can, it collects them as
// triangles and hands SDL many at a time. An SDL before 2.0.18 cannot take
// triangles: there each stamp is copied by a call of its own, and SDL does the
// collecting.
type batch struct {
	renderer  *sdl.Renderer
	texture   *sdl.Texture
	triangles bool
	vertices  []sdl.Vertex
	indices   []int32 // of the vertices, three for each triangle

	// Arguments to C live on the heap, and a frame has thousands of stamps.
	source      sdl.Rect
	destination sdl.FRect
}

func sdlHasTriangles() bool { return SDLIsAtLeast(18) }

func (b *batch) add(stamp raster.Stamp) {
	switch {
	case stamp.Ink == raster.Solid && stamp.Rotation == 0 && stamp.Size.X*stamp.Size.Y >= largeBox:
		b.fill(stamp)
	case b.triangles:
		b.addTriangles(stamp)
	default:
		b.copy(stamp)
	}
}

// addTriangles adds the stamp's outline as a fan of triangles.
func (b *batch) addTriangles(stamp raster.Stamp) {
	red, green, blue, alpha := stamp.Color.Channels()
	first := int32(len(b.vertices))
	for index, corner := range stamp.AppendOutline(make([]raster.Corner, 0, raster.MostCorners)) {
		b.vertices = append(b.vertices, sdl.Vertex{
			Position: sdl.FPoint{X: float32(corner.At.X), Y: float32(corner.At.Y)},
			Color:    sdl.Color{R: red, G: green, B: blue, A: alpha},
			TexCoord: sdl.FPoint{X: float32(corner.Source.X / atlasSize), Y: float32(corner.Source.Y / atlasSize)},
		})
		if last := first + int32(index); index >= 2 {
			b.indices = append(b.indices, first, last-1, last)
		}
	}
	if len(b.vertices) >= batchVertices {
		b.flush()
	}
}

// flush hands SDL what has been collected. Call it before drawing anything else.
func (b *batch) flush() {
	if len(b.vertices) > 0 {
		_ = b.renderer.RenderGeometry(b.texture, b.vertices, b.indices)
		b.vertices, b.indices = b.vertices[:0], b.indices[:0]
	}
}

func (b *batch) fill(stamp raster.Stamp) {
	b.flush()
	mode := sdl.BlendMode(sdl.BLENDMODE_BLEND)
	if uint8(stamp.Color) == math.MaxUint8 {
		mode = sdl.BLENDMODE_NONE
	}
	_, _ = b.renderer.SetDrawBlendMode(mode), b.renderer.SetDrawColor(stamp.Color.Channels())
	b.destination = around(stamp.Center, stamp.Size)
	_ = b.renderer.FillRectF(&b.destination)
}

func (b *batch) copy(stamp raster.Stamp) {
	red, green, blue, alpha := stamp.Color.Channels()
	_, _ = b.texture.SetColorMod(red, green, blue), b.texture.SetAlphaMod(alpha)
	b.source, b.destination = toRect(stamp.Source), around(stamp.Center, stamp.Size)
	if stamp.Rotation == 0 {
		_ = b.renderer.CopyF(b.texture, &b.source, &b.destination)
	} else {
		_ = b.renderer.CopyExF(b.texture, &b.source, &b.destination, stamp.Rotation, nil, sdl.FLIP_NONE)
	}
}

func around(center, size mathutil.Vector) sdl.FRect {
	return sdl.FRect{X: float32(center.X - size.X/2), Y: float32(center.Y - size.Y/2), W: float32(size.X), H: float32(size.Y)}
}

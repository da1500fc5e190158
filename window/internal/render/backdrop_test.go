package render

import (
	"image"
	"testing"

	"missile-command/internal/raster"
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// useGPU makes the window draw as with a graphics card, which SDL's software renderer stands in for.
func useGPU(t *testing.T, w testWindow) *gpuBackend {
	backend, err := newGPUBackend(w.sdl, w.count)
	if err != nil {
		t.Fatal(err)
	}
	w.use(backend)
	return backend.(*gpuBackend)
}

// countingBackend counts the work that a backend is given.
type countingBackend struct {
	backend
	stamps, layers int
	refuses        bool // to make a layer
}

func (c *countingBackend) add(stamp raster.Stamp) {
	c.stamps++
	c.backend.add(stamp)
}

func (c *countingBackend) makeLayer(size image.Point, draw func()) bool {
	c.layers++
	return !c.refuses && c.backend.makeLayer(size, draw)
}

func countWork(w testWindow) *countingBackend {
	counted := &countingBackend{backend: w.painter.backend}
	w.painter.backend = counted
	return counted
}

// onBothBackends runs test in a window of each kind, with half a pixel to a canvas unit.
func onBothBackends(t *testing.T, test func(t *testing.T, w testWindow)) {
	t.Run("CPU", func(t *testing.T) { test(t, open(t)) })
	t.Run("GPU", func(t *testing.T) {
		w := open(t)
		useGPU(t, w).triangles = false
		test(t, w)
	})
}

// forgetful is a wrapper that hides Keep from the window.
type forgetful struct{ scene.RenderTarget }

// town is a frame with everything that a backdrop can depend on.
type town struct {
	shake   mathutil.Vector
	label   string
	color   scene.Color
	picture *scene.Image
}

func newTown() *town {
	red := &image.NRGBA{Pix: []uint8{255, 0, 0, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	return &town{label: "Q", color: art.Good, picture: &scene.Image{Pixels: red}}
}

func (s *town) Draw(target scene.RenderTarget) {
	target.PushView(scene.View{Offset: s.shake, Zoom: 1})
	scene.Keep(ui.WithBlend(target, 1), s.drawGround)
	scene.Keep(target, s.drawSigns)
	target.DrawShape(scene.Box.At(mathutil.Vector{X: 300, Y: 300}, 30, art.Fire))
	target.PopView()
}

func (s *town) drawGround(target scene.RenderTarget) {
	target.DrawShape(scene.Box.In(scene.Canvas().Inset(-art.Overscan), art.Line))
	target.PushView(scene.View{Offset: mathutil.Vector{X: 120}, Zoom: 2})
	scene.Keep(target, func(target scene.RenderTarget) {
		target.DrawShape(scene.Box.At(mathutil.Vector{X: 120, Y: 120}, 60, s.color))
	})
	target.PopView()
}

func (s *town) drawSigns(target scene.RenderTarget) {
	target.DrawText(art.Heading(s.label, 720, 300, 90))
	target.DrawImage(s.picture, mathutil.Rect{X: 840, Y: 120, Width: 120, Height: 120})
}

// expectKept fails unless the next frames, which draw, make and reuse a layer,
// all show what drawing without Keep does.
func expectKept(t *testing.T, w testWindow, drawable scene.Drawable) {
	t.Helper()
	frames := []*image.RGBA{pixels(t, w, drawable.Draw), pixels(t, w, drawable.Draw), pixels(t, w, drawable.Draw)}
	plain := pixels(t, w, func(target scene.RenderTarget) { drawable.Draw(forgetful{target}) })
	for index, frame := range frames {
		if difference := largestDifference(frame, plain); difference > 1 {
			t.Errorf("frame %d differs by %d", index, difference)
		}
	}
	pixels(t, w, drawable.Draw) // so that the next change meets a layer
	pixels(t, w, drawable.Draw)
}

func largestDifference(a, b *image.RGBA) (largest int) {
	for index := range a.Pix {
		if difference := int(a.Pix[index]) - int(b.Pix[index]); index%bytesPerPixel != bytesPerPixel-1 {
			largest = max(largest, difference, -difference)
		}
	}
	return largest
}

func TestAKeptDrawingIsNeverOutOfDate(t *testing.T) {
	onBothBackends(t, func(t *testing.T, w testWindow) {
		place := newTown()
		for _, change := range []func(){
			func() {},
			func() { place.label = "Й" },
			func() { place.color = art.Danger },
			func() { place.picture.Pixels.Pix[1], place.picture.Version = 255, 1 },
			func() { place.shake = mathutil.Vector{X: 12, Y: -8} },
			func() { place.shake = mathutil.Vector{X: -200} },
			func() { place.shake = mathutil.Vector{} },
			func() { w.resize(t, 900, 338) },
			func() { w.resize(t, 300, 500) },
			func() {
				w.painter.backend.makeLayer(image.Pt(999, 999), func() {}) // what a reset does
				w.reset(t)
			},
		} {
			change()
			expectKept(t, w, place)
		}
	})
}

func TestAKeptDrawingIsNotDrawnAgainWhileItShakes(t *testing.T) {
	onBothBackends(t, func(t *testing.T, w testWindow) {
		place, work := newTown(), countWork(w)
		place.shake = mathutil.Vector{X: 12}
		if pixels(t, w, place.Draw); work.layers != 0 {
			t.Error("a single frame made a layer")
		}
		pixels(t, w, place.Draw)
		work.stamps = 0
		const frames = 8
		for frame := range frames {
			place.shake = mathutil.Heading(45 * float64(frame)).Scale(12)
			pixels(t, w, place.Draw)
		}
		if work.layers != 1 || work.stamps != frames {
			t.Errorf("%d layers and %d stamps", work.layers, work.stamps)
		}
	})
}

func TestKeepKeepsTheOrderOfDrawing(t *testing.T) {
	onBothBackends(t, func(t *testing.T, w testWindow) {
		place := newTown()
		expectKept(t, w, drawing(func(target scene.RenderTarget) {
			place.Draw(target)
			scene.Keep(target, place.drawGround)
		}))
		expectKept(t, w, drawing(func(target scene.RenderTarget) {
			scene.Keep(target, place.drawGround)
			target.PushView(scene.View{Zoom: 0.5})
			scene.Keep(target, place.drawSigns)
			target.PopView()
		}))
	})
}

func TestWithoutALayerAKeptDrawingIsDrawn(t *testing.T) {
	w := open(t)
	work := countWork(w)
	work.refuses = true
	if expectKept(t, w, newTown()); work.layers != 2 { // once before the plain frame, and once after
		t.Errorf("it asked for %d layers", work.layers)
	}
}

func TestADrawingThatAlwaysChangesGetsNoLayer(t *testing.T) {
	w, place := open(t), newTown()
	work := countWork(w)
	for _, place.label = range []string{"1", "2", "3", "4"} {
		pixels(t, w, place.Draw)
	}
	if work.layers != 0 {
		t.Errorf("it made %d layers", work.layers)
	}
}

func TestALayerLivesOnlyWhileSomethingIsKept(t *testing.T) {
	w := open(t)
	useGPU(t, w)
	night := art.NewNight(600)
	pixels(t, w, night.Draw)
	if pixels(t, w, night.Draw); w.count.Textures != 2 {
		t.Errorf("%d textures with the night", w.count.Textures)
	}
	if pixels(t, w, sample); w.count.Textures != 1 {
		t.Errorf("%d textures without it", w.count.Textures)
	}
}

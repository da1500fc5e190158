package render

import (
	"bytes"
	"image"
	"log"
	"math"
	"os"
	"runtime"
	"strings"
	"testing"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
	"missile-command/window/internal/resources"
)

type drawing func(scene.RenderTarget)

func (d drawing) Draw(target scene.RenderTarget) { d(target) }

// testWindow is a renderer on SDL's dummy display, which has only the software renderer.
type testWindow struct {
	*Renderer
	handle *sdl.Window
}

// open returns a window with half a pixel to a canvas unit.
func open(t *testing.T) testWindow {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		t.Fatal(err)
	}
	handle, target, err := sdl.CreateWindowAndRenderer(600, 338, 0)
	if err != nil {
		t.Fatal(err)
	}
	w := testWindow{handle: handle}
	if w.Renderer, err = New(target, &resources.Count{}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if w.Close(); *w.count != (resources.Count{}) {
			t.Errorf("left over: %+v", *w.count)
		}
		sdl.Quit()
	})
	w.resize(t, 600, 338)
	return w
}

func (w testWindow) resize(t *testing.T, width, height int32) {
	w.handle.SetSize(width, height)
	sdl.PumpEvents()
	if _, err := w.Fit(); err != nil {
		t.Fatal(err)
	}
}

func (w testWindow) reset(t *testing.T) {
	if err := w.Rebuild(); err != nil {
		t.Fatal(err)
	}
}

// pixels draws a frame and reads it back.
func pixels(t *testing.T, w testWindow, draw drawing) *image.RGBA {
	w.Clear()
	w.Draw(draw, 1)
	return shown(t, w)
}

// shown ends the frame and reads it back.
func shown(t *testing.T, w testWindow) *image.RGBA {
	w.paint()
	width, height, _ := w.sdl.GetOutputSize()
	frame := image.NewRGBA(image.Rect(0, 0, int(width), int(height)))
	if err := w.sdl.ReadPixels(nil, pixelFormat, unsafe.Pointer(&frame.Pix[0]), frame.Stride); err != nil {
		t.Fatal(err)
	}
	w.sdl.Present()
	return frame
}

func sample(target scene.RenderTarget) {
	target.DrawShape(scene.Disc.At(mathutil.Vector{X: 300, Y: 300}, 50, scene.White))
	target.DrawText(scene.Text{Content: "Åsa 😀 漢 7", Position: mathutil.Vector{X: 500, Y: 300}, Size: 40, Color: scene.White})
}

func TestThePictureSurvivesARendererReset(t *testing.T) {
	w := open(t)
	before := pixels(t, w, sample)
	w.painter.backend.store(image.Point{}, image.NewNRGBA(image.Rect(0, 0, atlasSize, atlasSize))) // what a reset does
	if bytes.Equal(pixels(t, w, sample).Pix, before.Pix) {
		t.Fatal("the test destroyed nothing")
	}
	w.reset(t)
	if !bytes.Equal(pixels(t, w, sample).Pix, before.Pix) || w.count.Textures != 1 {
		t.Errorf("the picture differs, with %d textures", w.count.Textures)
	}
}

func TestAnAtlasThatFillsUpMidFrameSpoilsNothing(t *testing.T) {
	w := open(t)
	crowded := pixels(t, w, func(target scene.RenderTarget) {
		sample(target)
		for width := 600.0; width <= 1000; width += 50 {
			for height := 300.0; height <= 1000; height += 50 {
				target.DrawShape(scene.Disc.In(mathutil.Rect{X: -2000, Width: width, Height: height}, scene.White))
			}
		}
	})
	if len(w.painter.atlas.glyphs) != 0 || !bytes.Equal(crowded.Pix, pixels(t, w, sample).Pix) {
		t.Error("the atlas was not emptied, or the picture differs")
	}
}

func TestTrianglesShowWhatCopiesShow(t *testing.T) {
	if !sdlHasTriangles() {
		t.Skip("this SDL is older than 2.0.18")
	}
	w := open(t)
	picture := &scene.Image{Pixels: &image.NRGBA{Pix: []uint8{0, 0, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}}
	draw := func(target scene.RenderTarget) {
		sample(target)
		target.DrawImage(picture, mathutil.Rect{X: 300, Y: 300, Width: 100, Height: 100}) // over a quarter of the disc
		target.DrawShape(scene.Trail.Between(mathutil.Vector{X: 700, Y: 100}, mathutil.Vector{X: 1000, Y: 600}, 120, 0xFF8000FF))
	}
	useGPU(t, w).triangles = false
	copies := pixels(t, w, draw)
	useGPU(t, w)
	different := 0
	for index, value := range pixels(t, w, draw).Pix {
		if math.Abs(float64(value)-float64(copies.Pix[index])) > 100 {
			different++
		}
	}
	if different > 600 { // edges may differ, but the image alone covers 625 pixels of the disc
		t.Errorf("%d values differ", different)
	}
}

func TestAnImageHasATextureOnlyWhileItIsDrawn(t *testing.T) {
	w := open(t)
	useGPU(t, w)
	picture := &scene.Image{Pixels: &image.NRGBA{Pix: []uint8{0, 0, 0, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}}
	draw := func(target scene.RenderTarget) { target.DrawImage(picture, scene.Canvas()) }
	pixels(t, w, draw)
	picture.Pixels.Pix[0], picture.Version = 255, 1
	if red := pixels(t, w, draw).RGBAAt(9, 9).R; red < 250 || w.count.Textures != 2 {
		t.Errorf("red is %d, with %d textures", red, w.count.Textures)
	}
	if pixels(t, w, sample); w.count.Textures != 1 {
		t.Errorf("%d textures are left", w.count.Textures)
	}
}

func TestLongTextShrinksToItsWidth(t *testing.T) {
	w := open(t)
	if style, width := w.painter.fit(scene.Text{Content: strings.Repeat("W", 24), Size: 40, MaxWidth: 300}, 1); width > 300 || width < 250 {
		t.Errorf("%d wide at %+v", width, style)
	}
}

func TestALineThatFitsByMeasureKeepsItsSizeInEveryWindow(t *testing.T) {
	w := open(t)
	text := scene.Text{Content: "Crews put out fires within seconds", Size: 17}
	text.MaxWidth = ui.Width(text)
	for zoom := 0.5; zoom < 2; zoom += 0.05 {
		free, _ := w.painter.fit(text.Within(0), zoom)
		if style, width := w.painter.fit(text, zoom); style.font != free.font || float64(width) > text.MaxWidth*zoom {
			t.Errorf("at a zoom of %.2f it is %d wide, in %+v", zoom, width, style)
		}
	}
}

func drawFaults(target scene.RenderTarget) {
	for _, radius := range []float64{10, 100} {
		target.DrawShape(scene.Figure("M 0 0 L 5").At(scene.Canvas().Center(), radius, scene.White))
	}
	target.DrawImage(&scene.Image{}, scene.Canvas())
}

func TestABadFigureSaysWhyOnce(t *testing.T) {
	var said strings.Builder
	log.SetOutput(&said)
	defer log.SetOutput(os.Stderr)
	if _, err := Capture(drawing(drawFaults), image.Pt(160, 90)); err != nil || strings.Count(said.String(), "L takes 2 numbers, not 1") != 1 {
		t.Errorf("it said %q, %v", &said, err)
	}
}

func TestTheCanvasIsCentredAtEverySize(t *testing.T) {
	w := open(t)
	for _, size := range []image.Point{{800, 450}, {1920, 1080}, {1500, 300}, {400, 900}} {
		w.resize(t, int32(size.X), int32(size.Y))
		x, y := size.X/2+90, size.Y/2-40
		under := w.View().Undo(mathutil.Vector{X: float64(x), Y: float64(y)})
		frame := pixels(t, w, func(target scene.RenderTarget) { target.DrawShape(scene.Box.At(under, 6, scene.White)) })
		if frame.RGBAAt(x, y).R == 0 || frame.RGBAAt(x+12, y).R != 0 || mathutil.Distance(w.View().Apply(scene.Canvas().Center()), mathutil.Vector{X: float64(size.X / 2), Y: float64(size.Y / 2)}) > 1 {
			t.Errorf("at %v the view is %v", size, w.View())
		}
	}
}

func TestALargeBoxCoversWhatWasDrawnBeforeIt(t *testing.T) {
	w := open(t)
	useGPU(t, w)
	covered := pixels(t, w, func(target scene.RenderTarget) {
		sample(target)
		target.DrawShape(scene.Box.In(scene.Canvas(), 0x0000FFFF))
	})
	if color := covered.RGBAAt(150, 150); color.R != 0 || color.B != 255 {
		t.Errorf("the disc's middle is %v", color)
	}
}

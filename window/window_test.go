package window

import (
	"bytes"
	"image"
	"log"
	"math"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/mathutil"
	"missile-command/scene"
)

type drawing func(scene.RenderTarget)

func (d drawing) Draw(target scene.RenderTarget) { d(target) }

// open uses SDL's dummy display, which has only the software renderer.
func open(t *testing.T, audioDriver string) *RenderWindow {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	t.Setenv("SDL_AUDIODRIVER", audioDriver)
	w, err := Open(Options{Size: image.Pt(600, 338), Uncapped: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if w.Close(); w.LiveResources() != 0 {
			t.Errorf("%d resources are left", w.LiveResources())
		}
	})
	events(t, w)
	return w
}

// events pushes SDL events, and returns what the window makes of them.
func events(t *testing.T, w *RenderWindow, pushed ...sdl.Event) (got []scene.Event) {
	for _, event := range pushed {
		if _, err := sdl.PushEvent(event); err != nil {
			t.Fatal(err)
		}
	}
	for event, ok := w.PollEvent(); ok; event, ok = w.PollEvent() {
		got = append(got, event)
	}
	return got
}

// pixels draws a frame and reads it back.
func pixels(t *testing.T, w *RenderWindow, draw drawing) *image.RGBA {
	w.Clear()
	w.Draw(draw, 1)
	return shown(t, w)
}

// shown ends the frame and reads it back.
func shown(t *testing.T, w *RenderWindow) *image.RGBA {
	w.painter.finish()
	width, height, _ := w.painter.renderer.GetOutputSize()
	frame := image.NewRGBA(image.Rect(0, 0, int(width), int(height)))
	if err := w.painter.renderer.ReadPixels(nil, pixelFormat, unsafe.Pointer(&frame.Pix[0]), frame.Stride); err != nil {
		t.Fatal(err)
	}
	w.painter.renderer.Present()
	return frame
}

func sample(target scene.RenderTarget) {
	target.DrawShape(scene.Disc.At(mathutil.Vector{X: 300, Y: 300}, 50, scene.White))
	target.DrawText(scene.Text{Content: "Åsa 😀 漢 7", Position: mathutil.Vector{X: 500, Y: 300}, Size: 40, Color: scene.White})
}

func TestAClickLandsOnWhatIsDrawnUnderItAtEverySize(t *testing.T) {
	w := open(t, "dummy")
	for _, size := range []image.Point{{800, 450}, {1920, 1080}, {1500, 300}, {400, 900}} {
		w.handle.SetSize(int32(size.X), int32(size.Y))
		events(t, w)
		x, y := size.X/2+90, size.Y/2-40
		click := events(t, w, &sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONDOWN, State: sdl.PRESSED, Button: sdl.BUTTON_LEFT, X: int32(x), Y: int32(y)})[0]
		frame := pixels(t, w, func(target scene.RenderTarget) { target.DrawShape(scene.Box.At(click.Position, 6, scene.White)) })
		if frame.RGBAAt(x, y).R == 0 || frame.RGBAAt(x+12, y).R != 0 {
			t.Errorf("at %v the click became %v", size, click.Position)
		}
	}
}

func TestOnAHiDPIDisplayPointsAreNotPixels(t *testing.T) {
	w := open(t, "dummy")
	w.pixelsPerPoint = 2
	w.painter.resize(image.Pt(2400, 1350))
	if got := w.onCanvas(300, 200); got != (mathutil.Vector{X: 300, Y: 200}) {
		t.Errorf("got %v", got)
	}
}

func TestThePictureSurvivesARendererReset(t *testing.T) {
	w := open(t, "dummy")
	before := pixels(t, w, sample)
	w.painter.easel.store(image.Point{}, image.NewNRGBA(image.Rect(0, 0, atlasSize, atlasSize))) // what a reset does
	if bytes.Equal(pixels(t, w, sample).Pix, before.Pix) {
		t.Fatal("the test destroyed nothing")
	}
	events(t, w, &sdl.RenderEvent{Type: sdl.RENDER_DEVICE_RESET})
	if !bytes.Equal(pixels(t, w, sample).Pix, before.Pix) || w.LiveTextures() != 1 {
		t.Errorf("the picture differs, with %d textures", w.LiveTextures())
	}
}

func TestAnAtlasThatFillsUpMidFrameSpoilsNothing(t *testing.T) {
	w := open(t, "dummy")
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
	w := open(t, "dummy")
	picture := &scene.Image{Pixels: &image.NRGBA{Pix: []uint8{0, 0, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}}
	draw := func(target scene.RenderTarget) {
		sample(target)
		target.DrawImage(picture, mathutil.Rect{X: 300, Y: 300, Width: 100, Height: 100}) // over a quarter of the disc
		target.DrawShape(scene.Trail.Between(mathutil.Vector{X: 700, Y: 100}, mathutil.Vector{X: 1000, Y: 600}, 120, 0xFF8000FF))
	}
	useCard(t, w).triangles = false
	copies := pixels(t, w, draw)
	useCard(t, w)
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
	w := open(t, "dummy")
	useCard(t, w)
	picture := &scene.Image{Pixels: &image.NRGBA{Pix: []uint8{0, 0, 0, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}}
	draw := func(target scene.RenderTarget) { target.DrawImage(picture, scene.Canvas()) }
	pixels(t, w, draw)
	picture.Pixels.Pix[0], picture.Version = 255, 1
	if red := pixels(t, w, draw).RGBAAt(9, 9).R; red < 250 || w.LiveTextures() != 2 {
		t.Errorf("red is %d, with %d textures", red, w.LiveTextures())
	}
	if pixels(t, w, sample); w.LiveTextures() != 1 {
		t.Errorf("%d textures are left", w.LiveTextures())
	}
}

func TestLongTextShrinksToItsWidth(t *testing.T) {
	w := open(t, "dummy")
	if style, width := w.painter.fit(scene.Text{Content: strings.Repeat("W", 24), Size: 40, MaxWidth: 300}, 1); width > 300 || width < 250 {
		t.Errorf("%d wide at %+v", width, style)
	}
}

func TestGamepadEvents(t *testing.T) {
	w := open(t, "dummy")
	got := events(t, w,
		&sdl.ControllerDeviceEvent{Type: sdl.CONTROLLERDEVICEADDED, Which: 99}, // gone again already
		&sdl.ControllerButtonEvent{Type: sdl.CONTROLLERBUTTONDOWN, Button: sdl.CONTROLLER_BUTTON_A, State: sdl.PRESSED},
		&sdl.ControllerAxisEvent{Type: sdl.CONTROLLERAXISMOTION, Axis: sdl.CONTROLLER_AXIS_LEFTX, Value: 2000}, // a wobble
		&sdl.ControllerAxisEvent{Type: sdl.CONTROLLERAXISMOTION, Axis: sdl.CONTROLLER_AXIS_LEFTX, Value: math.MinInt16},
		&sdl.ControllerDeviceEvent{Type: sdl.CONTROLLERDEVICEREMOVED, Which: 99},
	)
	want := []scene.Event{{Kind: scene.KeyPressed, Key: scene.PadA}, {Kind: scene.StickMoved, Position: mathutil.Vector{X: -1}}, {Kind: scene.FocusLost}}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestAMinimisedWindowIsNotVisible(t *testing.T) {
	w := open(t, "dummy")
	for _, step := range []uint8{sdl.WINDOWEVENT_MINIMIZED, sdl.WINDOWEVENT_RESTORED} {
		if events(t, w, &sdl.WindowEvent{Type: sdl.WINDOWEVENT, Event: step}); w.IsVisible() != (step == sdl.WINDOWEVENT_RESTORED) {
			t.Errorf("visible %t after event %d", w.IsVisible(), step)
		}
	}
}

func TestTheFrameCapHoldsWithoutVsync(t *testing.T) {
	for _, hertz := range []int{30, 60, 144} {
		var frameCap pacer
		frameCap.setRate(hertz)
		start, frames := time.Unix(1, 0), 0
		for now := start; now.Sub(start) < time.Second; frames++ {
			frameCap.begin(now)
			now = now.Add(time.Millisecond)
			now = now.Add(frameCap.finish(now))
		}
		if frames < hertz || frames > hertz+3 {
			t.Errorf("%d frames at %d Hz", frames, hertz)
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

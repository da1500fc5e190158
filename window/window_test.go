package window

import (
	"image"
	"math"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/kit/sound"
	"missile-command/mathutil"
	"missile-command/scene"
)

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

func TestAClickLandsOnWhatIsDrawnUnderItAtEverySize(t *testing.T) {
	w := open(t, "dummy")
	for _, size := range []image.Point{{800, 450}, {1920, 1080}, {1500, 300}, {400, 900}} {
		w.handle.SetSize(int32(size.X), int32(size.Y))
		events(t, w)
		x, y := size.X/2+90, size.Y/2-40
		click := events(t, w, &sdl.MouseButtonEvent{Type: sdl.MOUSEBUTTONDOWN, State: sdl.PRESSED, Button: sdl.BUTTON_LEFT, X: int32(x), Y: int32(y)})[0]
		if w.renderer.View().Apply(click.Position).Sub(mathutil.Vector{X: float64(x), Y: float64(y)}).Length() > 0.01 || w.PixelSize().X != size.X && w.PixelSize().Y != size.Y {
			t.Errorf("at %v the click became %v", size, click.Position)
		}
	}
}

func TestOnAHiDPIDisplayPointsAreNotPixels(t *testing.T) {
	w := open(t, "dummy")
	w.handle.SetSize(2400, 1350)
	events(t, w)
	w.pixelsPerPoint = 2
	if got := w.onCanvas(300, 200); got != (mathutil.Vector{X: 300, Y: 200}) {
		t.Errorf("got %v", got)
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

func TestARendererResetMakesNewTextures(t *testing.T) {
	w := open(t, "dummy")
	w.Clear()
	w.Display()
	if events(t, w, &sdl.RenderEvent{Type: sdl.RENDER_DEVICE_RESET}); w.LiveTextures() != 0 {
		t.Error("the old frame's texture is still there")
	}
}

func TestWithNoSoundDeviceTheWindowIsSilent(t *testing.T) {
	w := open(t, "none-such")
	w.SetVolume(1)
	w.SetMusicVolume(1)
	w.SetMusic(sound.Music{Theme: sound.MenuTheme})
	w.PlayPanned(sound.Blast, 1)
	if w.Play(sound.Blast); w.mixer != nil {
		t.Error("there is a device")
	}
}

package window

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/scene"
	"missile-command/window/internal/render"
)

var errNoDisplay = errors.New("no display to open a window on (run it on a desktop, or use -headless)")

// startVideo starts SDL, and refuses the invisible drivers that SDL falls
// back on when there is no display, unless the user asked for one.
func startVideo() error {
	chosen := os.Getenv("SDL_VIDEODRIVER") != ""
	if !chosen && runtime.GOOS == "linux" && os.Getenv("WAYLAND_DISPLAY") == "" {
		if os.Getenv("DISPLAY") == "" {
			return errNoDisplay
		}
		// SDL's other Linux drivers print complaints of their own when X11 fails.
		sdl.SetHint("SDL_VIDEODRIVER", "x11")
	}
	sdl.SetHint(sdl.HINT_NO_SIGNAL_HANDLERS, "1")
	sdl.SetHint(sdl.HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0")
	sdl.SetHint("SDL_VIDEO_WAYLAND_EMULATE_MOUSE_WARP", "0") // or going to full screen with a hidden pointer doubles its moves
	prepareDesktop()
	if err := sdl.Init(sdl.INIT_VIDEO); err != nil {
		return fmt.Errorf("%w: %w", errNoDisplay, err)
	}
	driver, _ := sdl.GetCurrentVideoDriver()
	if !chosen && (driver == "offscreen" || driver == "dummy") {
		sdl.Quit()
		return errNoDisplay
	}
	return nil
}

// fittingSize returns the size of a new window: the canvas's, but enlarged on
// a large desktop and reduced on a small one.
func fittingSize() image.Point {
	const least, most = 0.55, 0.92 // of the largest window that would fit
	scale := 1.0
	if desktop, err := sdl.GetDisplayUsableBounds(0); err == nil {
		full := min(float64(desktop.W)/scene.Width, float64(desktop.H)/scene.Height)
		scale = min(max(scale, least*full), most*full)
	}
	return image.Pt(int(scale*scene.Width), int(scale*scene.Height))
}

// refreshRate returns the rate in hertz of the window's display, or 0 if unknown.
func refreshRate(handle *sdl.Window) int {
	display, err := handle.GetDisplayIndex()
	if err != nil {
		return 0
	}
	mode, err := sdl.GetCurrentDisplayMode(display)
	if err != nil {
		return 0
	}
	return int(mode.RefreshRate)
}

func setIcon(handle *sdl.Window, icon *image.NRGBA) {
	if icon == nil {
		return
	}
	surface, err := render.NewSurface(icon.Rect.Size())
	if err != nil {
		return // a window works without an icon
	}
	defer surface.Free()
	copy(surface.Pixels(), icon.Pix)
	handle.SetIcon(surface)
}

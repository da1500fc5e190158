package window

import (
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/scene"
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

// createRenderer prefers the graphics card, and falls back on SDL's software renderer.
func createRenderer(handle *sdl.Window, vsync bool) (*sdl.Renderer, error) {
	flags := uint32(sdl.RENDERER_ACCELERATED)
	if vsync {
		flags |= sdl.RENDERER_PRESENTVSYNC
	}
	sdl.SetHint("SDL_RENDER_BATCHING", "1")
	return chooseRenderer(handle, flags)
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
	surface, err := newSurface(icon.Rect.Size())
	if err != nil {
		return // a window works without an icon
	}
	defer surface.Free()
	copy(surface.Pixels(), icon.Pix)
	handle.SetIcon(surface)
}

// pixelFormat lays out a pixel as Go's image package does, on a little-endian machine.
const pixelFormat = sdl.PIXELFORMAT_ABGR8888

const bytesPerPixel = 4

func newSurface(size image.Point) (*sdl.Surface, error) {
	return sdl.CreateRGBSurfaceWithFormat(0, int32(size.X), int32(size.Y), 8*bytesPerPixel, pixelFormat)
}

// upload copies pixels into the texture, with their top left corner at corner.
func upload(texture *sdl.Texture, corner image.Point, pixels *image.NRGBA) {
	area := toRect(image.Rectangle{Min: corner, Max: corner.Add(pixels.Rect.Size())})
	// It fails only while the device is lost, and the reset then uploads again.
	_ = texture.Update(&area, unsafe.Pointer(&pixels.Pix[0]), pixels.Stride)
}

func toRect(area image.Rectangle) sdl.Rect {
	return sdl.Rect{X: int32(area.Min.X), Y: int32(area.Min.Y), W: int32(area.Dx()), H: int32(area.Dy())}
}

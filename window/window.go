// Package window is the counterpart of sf::RenderWindow, sf::Font and
// sf::Sound, and the only folder that calls SDL.
//
// SDL must be called from the main goroutine. What it allocates is not
// garbage-collected: defer [RenderWindow.Close].
package window

import (
	"cmp"
	"fmt"
	"image"

	"missile-command/window/internal/audio"
	"missile-command/window/internal/render"
	"missile-command/window/internal/resources"

	"github.com/veandco/go-sdl2/sdl"
)

// Options say how to open a window.
type Options struct {
	Title      string
	Size       image.Point     // zero for a size that suits the desktop
	Place      image.Rectangle // on the desktop; used if Size is zero, and moved to fit its screen
	Mappings   string          // a file of further gamepads, in the form of SDL's gamecontrollerdb.txt
	Icon       *image.NRGBA    // may be nil
	Fullscreen bool
	Maximized  bool // used if Size is zero
	Uncapped   bool // draw as fast as possible, for benchmarks
	Silent     bool // do not open a sound device
}

// RenderWindow is a window that shows the canvas, scaled with its shape kept.
type RenderWindow struct {
	handle    *sdl.Window
	renderer  *render.Renderer
	mixer     *audio.Mixer
	gamepads  gamepads
	keyboard  keyboard
	wheel     wheel
	mode      Mode
	placement placement
	pacer     pacer
	resources resources.Count
	open      bool
	hidden    bool
	unfocused bool
	owesTicks bool // of a long rest
	// pixelsPerPoint is above 1 on a HiDPI display, where the mouse is still
	// reported in points.
	pixelsPerPoint float64
}

// Open opens a window. It fails if there is no display, but not if there is
// no sound device or no graphics card.
func Open(options Options) (*RenderWindow, error) {
	if err := startVideo(); err != nil {
		return nil, err
	}
	w := &RenderWindow{open: true, mode: Mode{Typing: true, Playing: true}, pacer: pacer{uncapped: options.Uncapped}}
	if err := w.create(options); err != nil {
		w.Close()
		return nil, fmt.Errorf("cannot open a window: %w", err)
	}
	w.gamepads = newGamepads(&w.resources, options.Mappings)
	w.keyboard.readLayout()
	if !options.Silent {
		w.mixer = audio.Open(&w.resources)
	}
	w.measure()
	return w, nil
}

func (w *RenderWindow) create(options Options) error {
	corner, size := image.Pt(sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED), cmp.Or(options.Size, fittingSize())
	asBefore, place := options.Size == image.Point{}, fitted(options.Place, displays(sdl.GetDisplayUsableBounds))
	if asBefore && !place.Empty() {
		corner, size = place.Min, place.Size()
	}
	handle, err := sdl.CreateWindow(options.Title, int32(corner.X), int32(corner.Y),
		int32(size.X), int32(size.Y), sdl.WINDOW_HIDDEN|sdl.WINDOW_RESIZABLE|sdl.WINDOW_ALLOW_HIGHDPI)
	if err != nil {
		return err
	}
	w.handle = handle
	w.resources.Others++
	target, err := render.ForWindow(handle, !options.Uncapped)
	if err != nil {
		return err
	}
	if w.renderer, err = render.New(target, &w.resources); err != nil {
		return err
	}
	setIcon(handle, options.Icon)
	handle.SetMinimumSize(int32(min(size.X, smallestWidth)), int32(min(size.Y, smallestHeight)))
	handle.Show()
	if corner == place.Min {
		// X11 has put the frame there, so the window would creep with every run.
		sdl.PumpEvents() // from which SDL learns the size of the frame
		handle.SetPosition(int32(corner.X), int32(corner.Y))
	}
	w.notePlace()
	w.placement.settled = cmp.Or(place, w.placement.settled)
	if asBefore && options.Maximized {
		handle.Maximize()
		w.placement.maximized = true
	}
	w.SetFullscreen(options.Fullscreen)
	return nil
}

// Close frees everything that the window holds. It may be called twice.
func (w *RenderWindow) Close() {
	w.mixer.Close()
	w.gamepads.close()
	if w.renderer != nil {
		w.renderer.Close()
	}
	if w.handle != nil {
		_ = w.handle.Destroy() // nothing can be done about a failure
		w.resources.Others--
	}
	w.open, w.mixer, w.renderer, w.handle = false, nil, nil, nil
	sdl.Quit()
}

// IsOpen reports whether the user has not yet asked to close the window.
func (w *RenderWindow) IsOpen() bool { return w.open }

// IsVisible reports whether drawing is worth while: false when minimised.
func (w *RenderWindow) IsVisible() bool { return !w.hidden }

// HasFocus reports whether this is the window that the user is working in.
func (w *RenderWindow) HasFocus() bool { return !w.hidden && !w.unfocused }

// PixelSize returns the size of the canvas in the display's pixels.
func (w *RenderWindow) PixelSize() image.Point {
	return w.renderer.CanvasSize()
}

// SetFullscreen fills the desktop, or goes back to a window.
func (w *RenderWindow) SetFullscreen(on bool) {
	var flags uint32
	if on {
		flags = sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	_ = w.handle.SetFullscreen(flags) // where it is refused, the window stays as it is
}

// measure reads the window's size and its display's rate. Call it when they change.
func (w *RenderWindow) measure() {
	points, _ := w.handle.GetSize()
	pixels, err := w.renderer.Fit()
	if err != nil || points == 0 {
		return
	}
	w.pixelsPerPoint = float64(pixels.X) / float64(points)
	w.pacer.setRate(refreshRate(w.handle))
}

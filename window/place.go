package window

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

const (
	smallestWidth, smallestHeight = 400, 225
	titleBarHeight                = 40 // generous, since SDL cannot tell before the window is shown
	// A desktop resizes a window first, and says that it is maximised a moment later.
	// So a place counts only once the window has stayed there for this long.
	settleTime = 500 * time.Millisecond
)

// placement follows where a window stands while it is an ordinary one.
type placement struct {
	settled   image.Rectangle
	latest    image.Rectangle // empty while the window is not ordinary
	since     time.Time
	maximized bool
}

// note takes the window's place, or an empty one while it is minimised, maximised or full screen.
func (p *placement) note(place image.Rectangle, now time.Time) {
	if place == p.latest {
		return
	}
	if !p.latest.Empty() && now.Sub(p.since) >= settleTime {
		p.settled = p.latest
	}
	p.latest, p.since = place, now
}

// Place returns where on the desktop the window stands, or last stood before it
// was minimised, maximised or made full screen.
func (w *RenderWindow) Place() image.Rectangle {
	return cmp.Or(w.placement.latest, w.placement.settled)
}

// IsMaximized reports whether the window is maximised, or was before it was minimised or made full screen.
func (w *RenderWindow) IsMaximized() bool { return w.placement.maximized }

func (w *RenderWindow) notePlace() {
	x, y := w.handle.GetPosition()
	width, height := w.handle.GetSize()
	place, flags := image.Rect(int(x), int(y), int(x+width), int(y+height)), w.handle.GetFlags()
	// SDL does not know of the desktop's own full screen.
	fillsDisplay := slices.ContainsFunc(displays(sdl.GetDisplayBounds), func(display image.Rectangle) bool { return display.In(place) })
	if flags&(sdl.WINDOW_FULLSCREEN|sdl.WINDOW_MINIMIZED) == 0 {
		w.placement.maximized = flags&sdl.WINDOW_MAXIMIZED != 0
	}
	if fillsDisplay || flags&(sdl.WINDOW_FULLSCREEN|sdl.WINDOW_MAXIMIZED|sdl.WINDOW_MINIMIZED) != 0 {
		place = image.Rectangle{}
	}
	w.placement.note(place, time.Now())
	w.placement.settled = cmp.Or(w.placement.settled, place)
}

// displays returns the bounds of each display, or its usable bounds.
func displays(boundsOf func(display int) (sdl.Rect, error)) (all []image.Rectangle) {
	count, _ := sdl.GetNumVideoDisplays() // none, if it fails
	for display := range count {
		if bounds, err := boundsOf(display); err == nil {
			all = append(all, image.Rect(int(bounds.X), int(bounds.Y), int(bounds.X+bounds.W), int(bounds.Y+bounds.H)))
		}
	}
	return all
}

// fitted moves a remembered place onto the display that holds its middle, with room for a title
// bar. It returns an empty place if that display is gone, or the window would be too small to use.
func fitted(place image.Rectangle, displays []image.Rectangle) image.Rectangle {
	index := slices.IndexFunc(displays, place.Min.Add(place.Size().Div(2)).In)
	if index < 0 || place.Dx() < smallestWidth || place.Dy() < smallestHeight {
		return image.Rectangle{}
	}
	room := displays[index]
	if place.In(room) && place.Min.Y > room.Min.Y {
		return place
	}
	room.Min.Y += titleBarHeight
	size := image.Pt(min(place.Dx(), room.Dx()), min(place.Dy(), room.Dy()))
	corner := image.Pt(min(max(place.Min.X, room.Min.X), room.Max.X-size.X), min(max(place.Min.Y, room.Min.Y), room.Max.Y-size.Y))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

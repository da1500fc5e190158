package window

import (
	"image"
	"testing"
	"time"
)

func TestARememberedPlaceIsMovedOntoItsDisplay(t *testing.T) {
	displays := []image.Rectangle{image.Rect(0, 0, 1920, 1080), image.Rect(-1000, 0, 0, 800)}
	for place, want := range map[image.Rectangle]image.Rectangle{
		image.Rect(30, 50, 830, 500):     image.Rect(30, 50, 830, 500),
		image.Rect(1131, 50, 1931, 500):  image.Rect(1120, 50, 1920, 500), // over the edge
		image.Rect(-1011, 50, -211, 500): image.Rect(-1000, 50, -200, 500),
		image.Rect(0, 0, 1920, 1080):     image.Rect(0, titleBarHeight, 1920, 1080), // with no title bar
		image.Rect(30, 50, 35, 55):       {},
		image.Rect(9000, 50, 9800, 500):  {},
	} {
		if got := fitted(place, displays); got != want {
			t.Errorf("%v becomes %v", place, got)
		}
	}
}

func TestTheResizeThatComesBeforeMaximisingIsNotRemembered(t *testing.T) {
	w, now, own := &RenderWindow{}, time.Now(), image.Rect(30, 50, 830, 500)
	w.placement.note(own, now)
	w.placement.note(image.Rect(0, 20, 1920, 1079), now.Add(time.Minute))
	w.placement.note(image.Rectangle{}, now.Add(time.Minute+time.Millisecond))
	if w.Place() != own {
		t.Errorf("the place is %v", w.Place())
	}
}

package effects

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	wakeTicks = 40
	wakeWidth = 1.3 // field units
)

// wakes lets the trails of the latest warheads to be shot down fade, instead of vanishing.
type wakes struct {
	trails [8]wake
	next   int
}

type wake struct {
	from, to  mathutil.Vector
	ticksLeft int
}

func (w *wakes) add(from, to mathutil.Vector) {
	w.trails[w.next] = wake{from, to, wakeTicks}
	w.next = (w.next + 1) % len(w.trails)
}

func (w *wakes) update() {
	for index := range w.trails {
		w.trails[index].ticksLeft = max(w.trails[index].ticksLeft-1, 0)
	}
}

func (w *wakes) draw(target scene.RenderTarget, color scene.Color) {
	for _, trail := range w.trails {
		if trail.ticksLeft > 0 {
			target.DrawShape(scene.Trail.Between(trail.from, trail.to, wakeWidth, color.Faded(float64(trail.ticksLeft)/wakeTicks)))
		}
	}
}

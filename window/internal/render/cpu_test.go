package render

import (
	"math"
	"testing"

	"missile-command/mathutil"
	"missile-command/scene"
)

func TestARingIsSmoothWithoutAGraphicsCard(t *testing.T) {
	const radius, width = 100, 3 // pixels
	center := mathutil.Vector{X: 300, Y: 170}
	ring := scene.Ring{Center: center.Scale(2), Radius: 2 * radius, Width: 2 * width, Color: scene.White}
	frame := pixels(t, open(t), ring.Draw)
	worst := 0.0
	for y := range frame.Rect.Dy() {
		for x := range frame.Rect.Dx() {
			distance := mathutil.Distance(center, mathutil.Vector{X: float64(x) + 0.5, Y: float64(y) + 0.5})
			covered := min(max(width/2.0+0.5-math.Abs(distance-radius), 0), 1)
			worst = max(worst, math.Abs(float64(frame.RGBAAt(x, y).R)/255-covered))
		}
	}
	if worst > 0.3 {
		t.Errorf("a pixel is %.2f away from a true circle's", worst)
	}
}

func TestSeveralDrawsMakeOneFrame(t *testing.T) {
	w, place := open(t), newTown()
	for range 3 {
		frame := pixels(t, w, func(scene.RenderTarget) {
			w.Draw(place, 1)
			w.Draw(drawing(sample), 1)
		})
		if disc, image := frame.RGBAAt(150, 150), frame.RGBAAt(450, 90); disc.B != 255 || image.R != 255 || image.B != 0 {
			t.Errorf("the disc is %v and the image %v", disc, image)
		}
	}
}

func TestOnlyClearClears(t *testing.T) {
	onBothBackends(t, func(t *testing.T, w testWindow) {
		pixels(t, w, func(scene.RenderTarget) {})
		w.Draw(drawing(sample), 1)
		w.Display()
		w.Display()
		if disc := shown(t, w).RGBAAt(150, 150); disc.R < 250 {
			t.Errorf("without Clear the disc is %v", disc)
		}
		w.Draw(drawing(sample), 1)
		if disc := pixels(t, w, func(scene.RenderTarget) {}).RGBAAt(150, 150); disc.R != 0 {
			t.Errorf("after Clear the disc is %v", disc)
		}
	})
}

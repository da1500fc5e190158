package screens

import (
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// For this long nothing is taken as an answer, so that a double click on Continue is not.
const doubleClickTicks = scene.TicksPerSecond / 3

// waiting shows a continued game standing still, until the player has had a look.
// The press that ends the wait does not reach the game.
type waiting struct {
	game  *Playing
	ticks int
}

func (w *waiting) HandleEvent(event scene.Event) scene.Screen {
	isPress := event.Kind == scene.KeyPressed || event.Kind == scene.MousePressed
	switch {
	case isPress && w.game.pausesOn(event):
		return w.game.HandleEvent(event)
	case !isPress || event.Presses(scene.WheelUp, scene.WheelDown) || w.ticks < doubleClickTicks:
		return w
	default:
		return w.game
	}
}

func (w *waiting) Update(float64) scene.Screen {
	w.ticks = min(w.ticks+1, doubleClickTicks)
	return w
}

func (w *waiting) Still() bool { return w.ticks == doubleClickTicks }

func (w *waiting) Draw(target scene.RenderTarget) {
	const veil, words = 0.35, "Your game is waiting. Click or press a key to go on."
	w.game.drawGame(ui.WithBlend(target, 1))
	target.DrawShape(scene.Box.In(scene.Canvas(), art.Deep.Faded(veil)))
	strip := mathutil.Rect{Width: scene.Width, Height: hintHeight}
	target.DrawShape(scene.Box.In(strip, art.Deep))
	art.DrawFrame(target, strip, 2, art.Warm)
	target.DrawText(art.Strong(words, scene.Width/2, strip.Center().Y, art.Warm).Sized(22).Aligned(scene.Centered))
}

// IsWaiting reports whether a screen is that of a continued game which waits for the player.
func IsWaiting(screen scene.Screen) bool {
	_, is := screen.(*waiting)
	return is
}

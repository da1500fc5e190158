package window

import (
	"missile-command/scene"
)

// A pause this long, in milliseconds, ends a gesture. A trackpad's events come
// closer together, and the separate clicks of a mouse's wheel further apart.
const gesturePause = 80

// wheel turns the many events of one swipe into one step.
type wheel struct {
	lastTime uint32
	stepped  scene.Key // in this gesture, or ""
}

func (w *wheel) key(milliseconds uint32, amount int32) scene.Key {
	if milliseconds-w.lastTime >= gesturePause {
		w.stepped = ""
	}
	w.lastTime = milliseconds
	key := scene.WheelUp
	if amount < 0 {
		key = scene.WheelDown
	}
	if amount == 0 || key == w.stepped {
		return ""
	}
	w.stepped = key
	return key
}

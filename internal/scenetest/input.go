package scenetest

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

// Click returns a press of the left mouse button.
func Click(at mathutil.Vector) scene.Event {
	return scene.Event{Kind: scene.MousePressed, Key: scene.MouseLeft, Position: at}
}

// Move returns a move of the mouse.
func Move(to mathutil.Vector) scene.Event {
	return scene.Event{Kind: scene.MouseMoved, Position: to}
}

// Press returns a press of a key or of a gamepad's button.
func Press(key scene.Key) scene.Event {
	return scene.Event{Kind: scene.KeyPressed, Key: key}
}

// Release returns the release of a key or of a gamepad's button.
func Release(key scene.Key) scene.Event {
	return scene.Event{Kind: scene.KeyReleased, Key: key}
}

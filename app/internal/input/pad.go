package input

import (
	"math"
	"strings"

	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	// The gap between these keeps a trembling stick from pressing twice.
	stickPressed  = 0.6
	stickReleased = 0.4

	firstRepeatTicks = 22
	repeatTicks      = 6
)

// Pad makes a gamepad's directions behave as a keyboard's: the stick presses
// keys, and a held direction repeats. The zero value is at rest.
type Pad struct {
	held      scene.Key
	waitTicks int
}

// HandleEvent watches the gamepad, and returns a key press if event is the
// stick being pushed to a new side.
func (p *Pad) HandleEvent(event scene.Event) (scene.Event, bool) {
	switch {
	case event.Kind == scene.StickMoved:
		return p.followStick(event.Position)
	case event.Presses(scene.PadUp, scene.PadDown, scene.PadLeft, scene.PadRight):
		p.held, p.waitTicks = event.Key, firstRepeatTicks
	case event.Kind == scene.FocusLost, event.Kind == scene.KeyReleased && event.Key == p.held:
		p.held = ""
	}
	return scene.Event{}, false
}

// Update returns a repeat of the held direction, when one is due.
func (p *Pad) Update() (scene.Event, bool) {
	p.waitTicks--
	if p.held == "" || p.waitTicks > 0 {
		return scene.Event{}, false
	}
	p.waitTicks = repeatTicks
	return scene.Event{Kind: scene.KeyRepeated, Key: p.held}, true
}

func (p *Pad) followStick(stick mathutil.Vector) (scene.Event, bool) {
	if stick.Length() < stickReleased && strings.HasPrefix(string(p.held), "stick-") {
		p.held = ""
	}
	if stick.Length() < stickPressed || sideOf(stick) == p.held {
		return scene.Event{}, false
	}
	p.held, p.waitTicks = sideOf(stick), firstRepeatTicks
	return scene.Event{Kind: scene.KeyPressed, Key: p.held}, true
}

func sideOf(stick mathutil.Vector) scene.Key {
	switch {
	case -stick.Y >= math.Abs(stick.X):
		return scene.StickUp
	case stick.Y >= math.Abs(stick.X):
		return scene.StickDown
	case stick.X < 0:
		return scene.StickLeft
	default:
		return scene.StickRight
	}
}

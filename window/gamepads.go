package window

import (
	"fmt"
	"math"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/mathutil"
	"missile-command/scene"
	"missile-command/window/internal/resources"
)

// A stick at rest wobbles by up to this share of its reach.
const deadZone = 0.2

// gamepads opens every controller that is plugged in, at any time, and treats
// them all as one.
type gamepads struct {
	count    *resources.Count
	open     map[sdl.JoystickID]*sdl.GameController
	stick    mathutil.Vector
	reported mathutil.Vector
}

func newGamepads(count *resources.Count, mappings string) gamepads {
	if mappings != "" {
		sdl.SetHint("SDL_GAMECONTROLLERCONFIG_FILE", mappings) // a missing file adds none
	}
	// SDL announces the pads that are already there as if just plugged in.
	// If this fails it announces none, and the other controls still work.
	_ = sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER)
	return gamepads{count: count, open: map[sdl.JoystickID]*sdl.GameController{}}
}

// unmappedNotice tells of a pad that SDL can see but not use.
func unmappedNotice(device int) scene.Event {
	if device >= sdl.NumJoysticks() || sdl.IsGameController(device) {
		return scene.Event{}
	}
	const advice = "The buttons of the gamepad %q are not known. To use it, put its mapping in gamecontrollerdb.txt in the data folder."
	return scene.Event{Kind: scene.Notice, Text: fmt.Sprintf(advice, sdl.JoystickNameForIndex(device))}
}

// deviceEvent reports a pad that was pulled out as lost focus, so the game
// pauses and forgets what was held.
func (g *gamepads) deviceEvent(what uint32, which sdl.JoystickID) scene.Event {
	switch what {
	case sdl.CONTROLLERDEVICEADDED:
		if pad := sdl.GameControllerOpen(int(which)); pad != nil {
			id := pad.Joystick().InstanceID()
			g.remove(id) // a pad can be announced twice
			g.open[id] = pad
			g.count.Others++
		}
	case sdl.CONTROLLERDEVICEREMOVED:
		g.remove(which)
		g.stick, g.reported = mathutil.Vector{}, mathutil.Vector{}
		return scene.Event{Kind: scene.FocusLost}
	}
	return scene.Event{}
}

func (g *gamepads) axisEvent(axis uint8, value int16) scene.Event {
	switch axis {
	case sdl.CONTROLLER_AXIS_LEFTX:
		g.stick.X = float64(value) / math.MaxInt16
	case sdl.CONTROLLER_AXIS_LEFTY:
		g.stick.Y = float64(value) / math.MaxInt16
	}
	reach := min(max(g.stick.Length()-deadZone, 0)/(1-deadZone), 1)
	stick := g.stick.Normalized().Scale(reach)
	if stick == g.reported {
		return scene.Event{}
	}
	g.reported = stick
	return scene.Event{Kind: scene.StickMoved, Position: stick}
}

func (g *gamepads) remove(id sdl.JoystickID) {
	if pad, ok := g.open[id]; ok {
		pad.Close()
		delete(g.open, id)
		g.count.Others--
	}
}

func (g *gamepads) close() {
	for id := range g.open {
		g.remove(id)
	}
}

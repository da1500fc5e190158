package window

import (
	"github.com/veandco/go-sdl2/sdl"

	"missile-command/scene"
)

// Each function here returns "" for a key that no game uses.

func mouseKey(button uint8) scene.Key {
	return map[uint8]scene.Key{sdl.BUTTON_LEFT: scene.MouseLeft, sdl.BUTTON_MIDDLE: scene.MouseMiddle, sdl.BUTTON_RIGHT: scene.MouseRight}[button]
}

func gamepadKey(button uint8) scene.Key {
	return map[uint8]scene.Key{
		sdl.CONTROLLER_BUTTON_A:             scene.PadA,
		sdl.CONTROLLER_BUTTON_B:             scene.PadB,
		sdl.CONTROLLER_BUTTON_X:             scene.PadX,
		sdl.CONTROLLER_BUTTON_Y:             scene.PadY,
		sdl.CONTROLLER_BUTTON_BACK:          scene.PadBack,
		sdl.CONTROLLER_BUTTON_START:         scene.PadStart,
		sdl.CONTROLLER_BUTTON_LEFTSHOULDER:  scene.PadLeftShoulder,
		sdl.CONTROLLER_BUTTON_RIGHTSHOULDER: scene.PadRightShoulder,
		sdl.CONTROLLER_BUTTON_DPAD_UP:       scene.PadUp,
		sdl.CONTROLLER_BUTTON_DPAD_DOWN:     scene.PadDown,
		sdl.CONTROLLER_BUTTON_DPAD_LEFT:     scene.PadLeft,
		sdl.CONTROLLER_BUTTON_DPAD_RIGHT:    scene.PadRight,
	}[button]
}

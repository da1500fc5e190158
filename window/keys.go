package window

import (
	"cmp"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/scene"
)

// Each function here returns "" for a key that no game uses.

func keyboardKey(key sdl.Keysym) scene.Key {
	named := map[sdl.Keycode]scene.Key{
		sdl.K_UP: scene.KeyUp, sdl.K_DOWN: scene.KeyDown, sdl.K_LEFT: scene.KeyLeft, sdl.K_RIGHT: scene.KeyRight,
		sdl.K_SPACE: scene.KeySpace, sdl.K_RETURN: scene.KeyEnter, sdl.K_KP_ENTER: scene.KeyEnter, sdl.K_ESCAPE: scene.KeyEscape,
		sdl.K_TAB: scene.KeyTab, sdl.K_BACKSPACE: scene.KeyBackspace, sdl.K_F3: scene.KeyF3, sdl.K_F11: scene.KeyF11,
	}
	return cmp.Or(named[key.Sym], characterKey(key))
}

func characterKey(key sdl.Keysym) scene.Key {
	const digitRow = "1234567890"
	switch {
	case key.Scancode >= sdl.SCANCODE_1 && key.Scancode <= sdl.SCANCODE_0:
		// By place, because a French keyboard types its digits with Shift.
		index := key.Scancode - sdl.SCANCODE_1
		return scene.Key(digitRow[index : index+1])
	case key.Sym > ' ' && key.Sym <= '~':
		return scene.Key([]byte{byte(key.Sym)})
	default:
		return ""
	}
}

func mouseKey(button uint8) scene.Key {
	return map[uint8]scene.Key{sdl.BUTTON_LEFT: scene.MouseLeft, sdl.BUTTON_RIGHT: scene.MouseRight}[button]
}

func wheelKey(amount int32) scene.Key {
	switch {
	case amount > 0:
		return scene.WheelUp
	case amount < 0:
		return scene.WheelDown
	default:
		return ""
	}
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

package window

import (
	"github.com/veandco/go-sdl2/sdl"

	"missile-command/scene"
)

// Each function here returns "" for a key that no game uses.

func keyboardKey(key sdl.Keysym) scene.Key {
	switch key.Sym {
	case sdl.K_UP:
		return scene.KeyUp
	case sdl.K_DOWN:
		return scene.KeyDown
	case sdl.K_LEFT:
		return scene.KeyLeft
	case sdl.K_RIGHT:
		return scene.KeyRight
	case sdl.K_SPACE:
		return scene.KeySpace
	case sdl.K_RETURN, sdl.K_KP_ENTER:
		return scene.KeyEnter
	case sdl.K_ESCAPE:
		return scene.KeyEscape
	case sdl.K_TAB:
		return scene.KeyTab
	case sdl.K_BACKSPACE:
		return scene.KeyBackspace
	case sdl.K_F3:
		return scene.KeyF3
	case sdl.K_F11:
		return scene.KeyF11
	default:
		return characterKey(key)
	}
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
	switch button {
	case sdl.BUTTON_LEFT:
		return scene.MouseLeft
	case sdl.BUTTON_RIGHT:
		return scene.MouseRight
	default:
		return ""
	}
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
	keys := [...]scene.Key{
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
	}
	if int(button) >= len(keys) {
		return ""
	}
	return keys[button]
}

package scene

import (
	"slices"

	"missile-command/mathutil"
)

// Event is one piece of input, like sf::Event. Kind says which fields are set.
type Event struct {
	Kind     EventKind
	Key      Key
	Position mathutil.Vector
	Text     string
}

// EventKind says what happened.
type EventKind int

// The kinds of event. The mouse's Position is in canvas units.
const (
	MouseMoved    EventKind = iota + 1 // Position
	MousePressed                       // Key and Position
	KeyPressed                         // Key, of the keyboard, the gamepad or the wheel
	KeyRepeated                        // Key, which is being held
	KeyReleased                        // Key
	TextEntered                        // Text
	StickMoved                         // Position, from -1 to 1 on each axis
	FocusLost                          // keys that are held may never be released
	Exposed                            // the picture must be drawn again
	MouseReleased                      // Key and Position; it never reaches a game
	Notice                             // Text, which the player should be shown
	Commanded                          // Key, a character, and Position; a game's own order, which no device sends
)

// Key names a key or a button. A key that types an ASCII character is named
// by that character in lower case: Key("a"), Key("1"), Key("."). The digits and
// W, A, S and D go by their places on an English keyboard, in any layout.
type Key string

// The keys and buttons that have no character.
const (
	MouseLeft   Key = "mouse-left"
	MouseRight  Key = "mouse-right"
	MouseMiddle Key = "mouse-middle" // it reaches a game's assistant, but not the game
	WheelUp     Key = "wheel-up"
	WheelDown   Key = "wheel-down"

	KeyUp        Key = "up"
	KeyDown      Key = "down"
	KeyLeft      Key = "left"
	KeyRight     Key = "right"
	KeySpace     Key = "space"
	KeyEnter     Key = "enter"
	KeyEscape    Key = "escape"
	KeyTab       Key = "tab"
	KeyBackspace Key = "backspace"
	KeyF3        Key = "f3"
	KeyF11       Key = "f11"

	// A player can put an action on these, but they never reach a game as themselves.
	KeyShift Key = "shift"
	KeyCtrl  Key = "ctrl"
)

// Presses reports whether the event is a press of one of the keys or buttons.
func (e Event) Presses(keys ...Key) bool {
	return (e.Kind == KeyPressed || e.Kind == MousePressed) && slices.Contains(keys, e.Key)
}

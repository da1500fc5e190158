package replay

import (
	"slices"
	"unicode"

	"missile-command/mathutil"
	"missile-command/scene"
)

// Input is an event that reached the game after Tick ticks. It is half the size
// of a scene.Event, because a file may hold millions.
type Input struct {
	Tick     int
	position mathutil.Vector
	kind     uint8
	key      uint8 // a character, or firstNamedKey plus an index in namedKeys
}

const firstNamedKey = 128

// namedKeys returns the keys that a replay can hold besides characters, and
// then those that it holds as part of another input.
func namedKeys() [28]scene.Key {
	return [...]scene.Key{
		scene.WheelUp, scene.WheelDown, scene.KeyUp, scene.KeyDown, scene.KeyLeft, scene.KeyRight,
		scene.KeySpace, scene.KeyEnter, scene.KeyEscape, scene.KeyTab, scene.KeyBackspace,
		scene.PadUp, scene.PadDown, scene.PadLeft, scene.PadRight, scene.PadA, scene.PadB, scene.PadX, scene.PadY,
		scene.PadLeftShoulder, scene.PadRightShoulder,
		scene.StickUp, scene.StickDown, scene.StickLeft, scene.StickRight,
		scene.MouseLeft, scene.MouseRight, "",
	}
}

func isKey(key scene.Key) bool {
	if len(key) == 1 {
		// A file's letter case does not matter, and "#" starts a comment there.
		return key[0] > ' ' && key[0] <= '~' && !unicode.IsUpper(rune(key[0])) && key != "#"
	}
	named := namedKeys()
	return slices.Contains(named[:slices.Index(named[:], scene.MouseLeft)], key)
}

// inputOf packs an event that [Storable] has returned.
func inputOf(tick int, event scene.Event) Input {
	named := namedKeys()
	input := Input{Tick: tick, position: event.Position, kind: uint8(event.Kind), key: uint8(firstNamedKey + slices.Index(named[:], event.Key))}
	if len(event.Key) == 1 {
		input.key = event.Key[0]
	}
	return input
}

// Event returns the input as the game gets it.
func (i Input) Event() scene.Event {
	event := scene.Event{Kind: scene.EventKind(i.kind), Position: i.position, Key: scene.Key(rune(i.key))}
	if i.key >= firstNamedKey {
		event.Key = namedKeys()[i.key-firstNamedKey]
	}
	return event
}

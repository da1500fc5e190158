// Package hooks is what our own games can tell the program beyond package play. Each hook is an
// optional interface, as io.WriterTo is. They are internal, so that they can still change.
package hooks

import (
	"missile-command/kit/medals"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Saved is a play.Effects that can describe its game's save.
type Saved interface {
	// Progress says where the game stands, for Continue: "night 6, hard, 504,825".
	Progress() string
	// Unsaved names what the save leaves out just now, such as "this night", or is "".
	Unsaved() string
}

// Inventory is a play.Game that lists what the player has, on both sides of the pause menu.
type Inventory interface {
	DrawInventory(target scene.RenderTarget, left, right mathutil.Rect)
}

// Awarder is a play.Game that awards medals.
type Awarder interface {
	// SetRecord tells it what earlier runs have earned, or with nil that this run earns
	// nothing. Only its assistant and its look may depend on that.
	SetRecord(record *medals.Record)
	// Result returns what this run has earned so far.
	Result() medals.Result
}

// Medals is the poster of a game whose modes, but for the classic one, award medals.
type Medals interface {
	// MedalsPage returns a picture of a record, which leaves the canvas free below y = 600.
	MedalsPage(record medals.Record) scene.Drawable
}

// Animated is a poster that has a moving version, for the main menu.
type Animated interface {
	Animation(groundLevel float64) Animation
}

// Animation is a picture that moves in front of one that does not.
type Animation interface {
	DrawScenery(target scene.RenderTarget)
	scene.Drawable
	Update(seconds float64)
}

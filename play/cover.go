package play

import (
	"missile-command/kit/medals"
	"missile-command/scene"
)

// Cover is how the menus show a game.
type Cover struct {
	Tagline string // what the game is, in up to 90 characters
	// Poster returns a still picture of the game. The first game's is behind the menus.
	Poster func() scene.Drawable
	// Animation returns a moving picture for the main menu. Only the first game's is used.
	Animation func(groundLevel float64) Animation
	Featured  bool // it comes before the others on the main menu, which has room for six games
	Briefed   bool // it opens with a page that says how to begin
	// MedalsPage returns a picture of what has been earned (see [Medals]).
	// It must leave the canvas free below y = 600.
	MedalsPage func(record medals.Record) scene.Drawable
}

// Animation is a picture that moves in front of scenery that does not.
type Animation interface {
	DrawScenery(target scene.RenderTarget)
	scene.Drawable
	Update(seconds float64)
}

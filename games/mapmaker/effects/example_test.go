package effects_test

import (
	"fmt"

	"missile-command/games/mapmaker"
	"missile-command/games/mapmaker/effects"
	"missile-command/kit/stage"
	"missile-command/scene"
)

// Placing an element throws sparks on the stage.
func Example() {
	sparks := stage.NewSilent()
	game := mapmaker.NewGame(1, effects.New(sparks).Hear)
	fmt.Println("placed:", game.Placed(), "still:", sparks.Still())
	game.HandleEvent(scene.Event{Kind: scene.KeyPressed, Key: scene.KeyEnter})
	fmt.Println("placed:", game.Placed(), "still:", sparks.Still())
	// Output:
	// placed: 0 still: true
	// placed: 1 still: false
}

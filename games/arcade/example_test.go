package arcade_test

import (
	"fmt"

	"missile-command/games/arcade"
	"missile-command/scene"
)

// A battle needs no window: it takes events, and advances a tick at a time.
func Example() {
	battle := arcade.NewBattle(1, nil)
	aim := battle.View().Apply(arcade.At(128, 150))
	battle.HandleEvent(scene.Event{Kind: scene.MousePressed, Key: scene.MouseLeft, Position: aim})
	for range 2*scene.TicksPerSecond + 1 {
		battle.Update(scene.Step)
	}
	fmt.Println("missiles:", battle.Missiles())
	fmt.Println("blasts:", scene.Count[*arcade.Blast](battle.Scene()))
	fmt.Println("enemies:", scene.Count[arcade.Enemy](battle.Scene()))
	// Output:
	// missiles: 29
	// blasts: 1
	// enemies: 4
}

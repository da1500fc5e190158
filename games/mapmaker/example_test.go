package mapmaker_test

import (
	"fmt"

	"missile-command/games/mapmaker"
)

// A map is an array, and a mission is a function of it.
func Example() {
	var board mapmaker.Board
	board[0] = mapmaker.Line{mapmaker.Forest, mapmaker.Forest, mapmaker.Forest, mapmaker.Water, mapmaker.Farm}
	for _, mission := range mapmaker.Missions() {
		if points := mission.Score(board); points > 0 {
			fmt.Println(mission.Name, points)
		}
	}
	// Output:
	// edge-of-the-forest 3
	// sleepy-valley 4
	// watering-potatoes 2
	// tree-line 2
}

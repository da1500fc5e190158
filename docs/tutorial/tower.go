package main

import "missile-command/games/missilecommand"

func addFourthTower(battle *missilecommand.Battle) {
	// TODO: add a tower that stands on the ground, away from the other three.
	_ = battle // delete this line when you use battle
}

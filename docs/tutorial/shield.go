package main

import "missile-command/games/missilecommand"

// TODO: write the type Shield, with Update, Alive and Draw.

func addShield(battle *missilecommand.Battle) {
	// TODO: add a shield to the scene.
	_ = battle // delete this line when you use battle
}

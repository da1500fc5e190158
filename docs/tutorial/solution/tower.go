package main

import (
	"missile-command/games/missilecommand"
	"missile-command/mathutil"
	"missile-command/objects"
)

func addFourthTower(battle *missilecommand.Battle) {
	position := mathutil.Vector{X: 400, Y: missilecommand.GroundLevel - objects.TowerHeight}
	battle.Scene().Add(objects.NewTower(position))
}

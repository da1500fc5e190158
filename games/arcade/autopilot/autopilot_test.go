package autopilot_test

import (
	"slices"
	"testing"

	"missile-command/games/arcade"
	"missile-command/games/arcade/autopilot"
	"missile-command/scene"
)

func TestThePilotReachesWaveSevenInTheMedian(t *testing.T) {
	var waves []int
	for seed := uint64(1); seed <= 20; seed++ {
		battle := arcade.NewBattle(seed, arcade.Options{}, nil)
		for pilot := autopilot.New(battle, seed); !battle.Over() && battle.Wave() < 100; battle.Update(scene.Step) {
			if event, ok := pilot.Next(); ok {
				battle.HandleEvent(event)
			}
		}
		waves = append(waves, battle.Wave())
	}
	slices.Sort(waves)
	t.Log("waves reached:", waves)
	if waves[9] < 7 {
		t.Error("the median is under 7")
	}
}

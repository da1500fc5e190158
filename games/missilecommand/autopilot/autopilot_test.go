package autopilot_test

import (
	"slices"
	"testing"

	"missile-command/games/missilecommand"
	"missile-command/games/missilecommand/autopilot"
	"missile-command/scene"
)

const ticksPerMinute = 60 * scene.TicksPerSecond

// season plays seeds 1 to games, and returns the rounds reached and the
// minutes lasted, each in rising order.
func season(t *testing.T, skill autopilot.Skill, games uint64) (rounds []int, minutes []float64) {
	for seed := uint64(1); seed <= games; seed++ {
		battle := missilecommand.NewBattle(seed, missilecommand.Extras{Towers: true, Rounds: true}, nil)
		pilot, ticks := autopilot.New(battle, skill, seed), 0
		for ; !battle.Over(); ticks++ {
			if event, ok := pilot.Next(); ok {
				battle.HandleEvent(event)
			}
			if battle.Update(scene.Step); ticks > 60*ticksPerMinute {
				t.Fatalf("seed %d never ends", seed)
			}
		}
		rounds, minutes = append(rounds, battle.Round()), append(minutes, float64(ticks)/ticksPerMinute)
	}
	slices.Sort(rounds)
	slices.Sort(minutes)
	t.Logf("rounds %d to %d, median %d; minutes %.1f to %.1f, median %.1f",
		rounds[0], rounds[games-1], rounds[(games-1)/2], minutes[0], minutes[games-1], minutes[(games-1)/2])
	return rounds, minutes
}

func TestTheAutopilotReachesRoundSevenAndEveryGameEnds(t *testing.T) {
	if rounds, _ := season(t, autopilot.Expert(), 20); rounds[9] < 7 {
		t.Errorf("rounds reached: %v", rounds)
	}
}

func TestAHumanWinsRoundOneAndLastsAFewMinutes(t *testing.T) {
	rounds, minutes := season(t, autopilot.Human(), 100)
	if rounds[2] == 1 || minutes[49] < 2 || minutes[49] > 6 {
		t.Errorf("rounds %v, median minutes %.1f", rounds, minutes[49])
	}
}

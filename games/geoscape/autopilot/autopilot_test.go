package autopilot

import (
	"testing"

	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
	"missile-command/scene"
)

// wins plays the seeds 1 to 20 to their ends.
func wins(t *testing.T, piloted bool) (won int) {
	t.Helper()
	for seed := uint64(1); seed <= 20; seed++ {
		campaign := screen.New(war.New(world.Generate(seed), war.ClassicRules()), nil)
		pilot := New(campaign)
		for ticks := 0; !campaign.Over(); ticks++ {
			if ticks == 100_000 {
				t.Fatalf("seed %d does not end", seed)
			}
			if piloted {
				if event, ok := pilot.Next(); ok {
					campaign.HandleEvent(event)
				}
			}
			campaign.Update(scene.Step)
		}
		if campaign.War().Won() {
			won++
		}
	}
	t.Logf("won %d of 20", won)
	return won
}

func TestDoingNothingAlwaysLoses(t *testing.T) {
	t.Parallel()
	if won := wins(t, false); won != 0 {
		t.Errorf("doing nothing won %d of 20", won)
	}
}

func TestPilotWinsMostButNotAll(t *testing.T) {
	t.Parallel()
	if won := wins(t, true); won < 15 || won > 19 {
		t.Errorf("the pilot won %d of 20, want 15 to 19", won)
	}
}

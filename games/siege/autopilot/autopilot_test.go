package autopilot

import (
	"testing"

	"missile-command/games/siege"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// The balance itself is measured in tuning_test.go, which takes minutes.
func TestTheAutopilotWinsOnNormalInAboutAQuarterOfAnHour(t *testing.T) {
	const sieges, ticksPerMinute = 3, 3600
	wins := 0
	for seed := range uint64(sieges) {
		if played := playOut(siege.NewBattle(siege.NewRun(seed+1, play.Normal), nil), Expert()); played.Run.Won() {
			wins++
			minutes := played.ticks / ticksPerMinute
			if minutes < 12 || minutes > 17 || len(played.Run.Upgrades) != siege.LastNight-1 {
				t.Errorf("seed %d took %d minutes, with %v", seed+1, minutes, played.Run.Upgrades)
			}
		}
	}
	if wins < sieges-1 {
		t.Errorf("it won %d of %d", wins, sieges)
	}
}

func TestClickingWithoutAimingLoses(t *testing.T) {
	for seed := range uint64(6) {
		battle := siege.NewBattle(siege.NewRun(seed, play.Normal), nil)
		for tick := 0; !battle.Over(); tick++ {
			if battle.Phase() == siege.Choosing && battle.PhaseTicks() > readingTicks {
				battle.HandleEvent(scenetest.Press(siege.CardKeys[0]))
			} else if battle.Phase() == siege.Fighting && tick%12 == 0 {
				battle.HandleEvent(scenetest.Click(mathutil.Vector{X: float64(tick / 12 * 445 % scene.Width), Y: 200 + 50*float64(seed)}))
			}
			battle.Update(scene.Step)
		}
		if battle.Run.Nights >= siege.NightsPerAct {
			t.Errorf("seed %d held %d nights", seed, battle.Run.Nights)
		}
	}
}

func TestTheAutopilotWinsMostCampaignsInAboutTwelveMinutesWithDifferentUpgrades(t *testing.T) {
	const campaigns, ticksPerMinute = 8, 3600
	var results []result
	for seed := range uint64(campaigns) {
		if played := playOut(siege.NewBattle(siege.NewCampaign(seed+1, play.Normal), nil), Expert()); played.Run.Won() {
			if results = append(results, played); played.ticks < 10*ticksPerMinute || played.ticks > 14*ticksPerMinute {
				t.Errorf("seed %d took %d ticks", seed+1, played.ticks)
			}
		}
	}
	if len(results) <= campaigns/2 || sharedUpgrades(results) >= 0.45 {
		t.Errorf("it won %d, which share %.2f of their upgrades", len(results), sharedUpgrades(results))
	}
}

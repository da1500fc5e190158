package autopilot

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"testing"

	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/research"
	"missile-command/games/geoscape/world"
	"missile-command/play"
	"missile-command/scene"
)

var seeds = flag.Int("seeds", 0, "measure the balance of the war mode with this many wars at each difficulty")

// playWar plays a war with no effects, and returns it with the minutes that it took.
func playWar(t *testing.T, seed uint64, difficulty play.Difficulty, isPiloted bool) (*screen.Campaign, float64) {
	campaign := screen.New(war.New(world.Generate(seed), war.ModeRules(difficulty)), nil)
	pilot, ticks := New(campaign), 0
	for ; !campaign.Over(); ticks++ {
		if ticks == 200_000 {
			t.Fatalf("seed %d does not end", seed)
		}
		if isPiloted {
			event, acts := pilot.Next()
			if acts {
				campaign.HandleEvent(event)
			}
		}
		campaign.Update(scene.Step)
	}
	return campaign, float64(ticks) * scene.Step / 60
}

// couldAffordAll reports whether the supplies that are left would pay for every project that is left.
func couldAffordAll(t *testing.T, campaign *screen.Campaign) bool {
	var saved struct{ War struct{ Lab research.Lab } }
	state, err := campaign.War().State()
	if err := cmp.Or(err, json.Unmarshal(state, &saved)); err != nil || len(saved.War.Lab.Done) == 0 {
		t.Fatalf("no research is saved: %v", err)
	}
	lab := saved.War.Lab
	for _, entry := range research.Catalogue() {
		if !lab.Has(entry.Project) && entry.Project != lab.Current {
			lab.Supplies -= lab.Price()
			lab.Done = append(lab.Done, entry.Project)
		}
	}
	return lab.Supplies >= 0
}

func TestThePilotWinsMostWarsButNotAllAndAffordsOnlySomeResearch(t *testing.T) {
	t.Parallel()
	wins := 0
	for seed := range uint64(20) {
		campaign, minutes := playWar(t, seed+1, play.Normal, true)
		if defences := campaign.War().Attacks.Defences; campaign.War().Won() {
			if wins++; minutes < 10 || minutes > 20 || defences < 2 || couldAffordAll(t, campaign) {
				t.Errorf("seed %d took %.0f minutes, with %d defences", seed+1, minutes, defences)
			}
		}
	}
	if wins < 12 || wins > 18 {
		t.Errorf("it won %d of 20, want 12 to 18", wins)
	}
}

func TestDoingNothingLosesEvenAnEasyWar(t *testing.T) {
	t.Parallel()
	for seed := range uint64(5) {
		if campaign, _ := playWar(t, seed+1, play.Easy, false); campaign.War().Won() {
			t.Errorf("seed %d is won", seed+1)
		}
	}
}

func TestWarRates(t *testing.T) {
	if *seeds == 0 {
		t.Skip("a measurement: give -seeds to run it")
	}
	for _, difficulty := range []play.Difficulty{play.Easy, play.Normal, play.Hard} {
		wins, minutes := 0, 0.0
		for seed := range uint64(*seeds) {
			campaign, took := playWar(t, seed+1, difficulty, true)
			if campaign.War().Won() {
				wins, minutes = wins+1, minutes+took
			}
		}
		fmt.Printf("%s: won %d of %d, in %.1f minutes\n", difficulty, wins, *seeds, minutes/float64(wins))
	}
}

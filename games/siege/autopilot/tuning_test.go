package autopilot

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"missile-command/games/siege"
	"missile-command/play"
	"missile-command/scene"
)

var seeds = flag.Int("seeds", 0, "measure the balance of Siege with this many sieges of each kind")

var campaign = flag.Bool("campaign", false, "measure the campaign, and not the classic rules")

// result is a finished siege.
type result struct {
	*siege.Battle
	ticks int
}

// playOut plays a siege on the bare rules.
func playOut(battle *siege.Battle, skill Skill) result {
	played := result{Battle: battle}
	for pilot := New(battle, skill, battle.Run.Seed); !played.Over(); played.ticks++ {
		if event, ok := pilot.Next(); ok {
			played.HandleEvent(event)
		}
		played.Update(scene.Step)
	}
	return played
}

func playMany(t *testing.T, difficulty play.Difficulty, skill Skill) []result {
	if *seeds == 0 {
		t.Skip("a measurement: give -seeds to run it")
	}
	var results []result
	newRun := siege.NewRun
	if *campaign {
		newRun = siege.NewCampaign
	}
	for seed := range uint64(*seeds) {
		results = append(results, playOut(siege.NewBattle(newRun(seed+1, difficulty), nil), skill))
	}
	return results
}

func TestWinRates(t *testing.T) {
	for name, skill := range map[string]Skill{"person": Human(), "autopilot": Expert()} {
		for _, difficulty := range []play.Difficulty{play.Easy, play.Normal, play.Hard} {
			t.Run(name+"/"+difficulty.String(), func(t *testing.T) {
				var lostIn [siege.LastNight]int
				wins, ticks := 0, 0
				for _, played := range playMany(t, difficulty, skill) {
					if played.Run.Won() {
						wins, ticks = wins+1, ticks+played.ticks
					} else {
						lostIn[played.Run.Nights]++
					}
				}
				minutes := float64(ticks) * scene.Step / 60 / float64(max(wins, 1))
				fmt.Printf("%s on %s: won %d of %d, in %.1f minutes; lost in each night: %v\n", name, difficulty, wins, *seeds, minutes, lostIn)
			})
		}
	}
}

// Only the first picks count. Later ones are made only by runs that are going
// well, which would flatter every upgrade.
func TestWinRatesOfUpgrades(t *testing.T) {
	const earlyPicks = 5
	results := playMany(t, play.Normal, Human())
	row := func(name string, counts func(result) bool) {
		runs, wins := 0, 0
		for _, played := range results {
			if counts(played) {
				if runs++; played.Run.Won() {
					wins++
				}
			}
		}
		fmt.Printf("| %s | %d | %.0f%% |\n", name, runs, 100*float64(wins)/float64(runs))
	}
	row("Any", func(result) bool { return true })
	for _, card := range siege.Cards {
		row(card.Name, func(played result) bool {
			return slices.Contains(played.Run.Upgrades[:min(earlyPicks, len(played.Run.Upgrades))], card.Upgrade)
		})
	}
	if !*campaign {
		return
	}
	for _, battery := range siege.Batteries {
		row(battery.Name, func(played result) bool { return played.Run.BatteryKind().ID == battery.ID })
	}
	for _, medal := range siege.Medals {
		row(medal.Title, func(played result) bool { return slices.Contains(played.Run.Campaign.Medals, medal.ID) })
	}
	fmt.Printf("Two wins share %.0f%% of their upgrades\n", 100*sharedUpgrades(results))
}

// sharedUpgrades returns the share of one win's upgrades that another has too, on average.
func sharedUpgrades(results []result) float64 {
	wins := slices.DeleteFunc(slices.Clone(results), func(played result) bool { return !played.Run.Won() })
	shared, all := 0, 0
	for index, one := range wins {
		for _, other := range wins[:index] {
			all += len(one.Run.Owned())
			isMissing := func(upgrade siege.Upgrade) bool { return !other.Run.Has(upgrade) }
			shared += len(slices.DeleteFunc(one.Run.Owned(), isMissing))
		}
	}
	return float64(shared) / float64(all)
}

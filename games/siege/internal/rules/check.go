package rules

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
)

// checkFields names a field that is missing, and so would pass for zero.
func checkFields(data []byte) error {
	var fields map[string]*json.RawMessage
	if err := json.Unmarshal(data, &fields); err != nil {
		return err
	}
	for _, name := range []string{"seed", "difficulty", "nights", "endless", "score", "multiplier", "kills", "bestChain", "city", "upgrades"} {
		if fields[name] == nil {
			return fmt.Errorf("%s is missing", name)
		}
	}
	return nil
}

// check names the first field that no siege can have saved.
func (r *Run) check() error {
	const mostNights = 1000
	if _, known := levels[r.Difficulty]; !known {
		return fmt.Errorf("difficulty is %q, not easy, normal or hard", r.Difficulty)
	}
	if r.Endless && !r.Won() {
		return fmt.Errorf("endless is true, but nights is only %d", r.Nights)
	}
	if !r.Endless && r.Nights > LastNight {
		return fmt.Errorf("nights is %d, but endless is false", r.Nights)
	}
	return cmp.Or(
		checkRange("nights", r.Nights, 0, mostNights),
		checkRange("score", r.Score, 0, math.MaxInt/2),
		checkRange("multiplier", r.Multiplier, 1, highestMultiplier),
		checkRange("kills", r.Kills, 0, r.Score),
		checkRange("bestChain", r.BestChain, 0, r.Kills),
		r.checkCity(),
		r.checkUpgrades(),
	)
}

func checkRange(field string, value, lowest, highest int) error {
	if value < lowest || value > highest {
		return fmt.Errorf("%s is %d, not from %d to %d", field, value, lowest, highest)
	}
	return nil
}

func (r *Run) checkCity() error {
	if len(r.City) != len(Districts) {
		return fmt.Errorf("city has %d districts, not %d", len(r.City), len(Districts))
	}
	for _, condition := range r.City {
		if condition != Lit && condition != Burning && condition != Dark {
			return fmt.Errorf("city has a district that is %q, not lit, burning or dark", condition)
		}
	}
	if r.Standing() == 0 {
		return errors.New("city has no district standing")
	}
	return nil
}

func (r *Run) checkUpgrades() error {
	for index, upgrade := range r.Upgrades {
		if upgrade.Card().Upgrade == "" {
			return fmt.Errorf("upgrades has %q, which is no upgrade", upgrade)
		}
		if slices.Contains(r.Upgrades[:index], upgrade) {
			return fmt.Errorf("upgrades has %q twice", upgrade)
		}
	}
	earned := r.upgradesEarned() // the last may be still to choose
	return checkRange("the number of upgrades", len(r.Upgrades), max(earned-1, 0), earned)
}

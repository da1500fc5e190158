package siege

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
)

// checkDifficulty goes before the decoder, which would not name the field, and would accept capital letters.
func checkDifficulty(data []byte) error {
	var saved struct {
		Name *string `json:"difficulty"`
	}
	if err := json.Unmarshal(data, &saved); err != nil || saved.Name == nil {
		return err
	}
	for difficulty := range levels {
		if difficulty.String() == *saved.Name {
			return nil
		}
	}
	return fmt.Errorf("difficulty is %q, not easy, normal or hard", *saved.Name)
}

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
	if fields["campaign"] == nil {
		return nil
	}
	var campaign map[string]json.RawMessage
	if err := json.Unmarshal(*fields["campaign"], &campaign); err != nil {
		return err
	}
	for _, name := range []string{"battery", "challenge", "route", "rerolls", "deals", "hits", "wasHit", "medals"} {
		if campaign[name] == nil {
			return fmt.Errorf("campaign.%s is missing", name)
		}
	}
	return nil
}

// check names the first field that no siege can have saved.
func (r *Run) check() error {
	const mostNights = 1000
	if r.Endless && !r.Won() {
		return fmt.Errorf("endless is true, but nights is only %d", r.Nights)
	}
	if !r.Endless && r.Nights > LastNight {
		return fmt.Errorf("nights is %d, but endless is false", r.Nights)
	}
	err := cmp.Or(
		checkRange("nights", r.Nights, 0, mostNights),
		checkRange("score", r.Score, 0, math.MaxInt/2),
		checkRange("multiplier", r.Multiplier, 1, highestMultiplier),
		checkRange("kills", r.Kills, 0, r.Score),
		checkRange("bestChain", r.BestChain, 0, r.Kills),
		r.checkCity(),
		r.checkCampaign(),
	)
	if err != nil {
		return err
	}
	return r.checkUpgrades() // which needs a sound route
}

func (r *Run) checkCampaign() error {
	const mostCounted = 1_000_000
	campaign := r.Campaign
	if campaign == nil {
		return nil
	}
	if r.BatteryKind().ID != campaign.Battery && (campaign.Battery != "" || r.Nights > 0) {
		return fmt.Errorf("battery is %q, which is no battery", campaign.Battery)
	}
	if r.HeadStart() < 0 {
		return fmt.Errorf("headStart is %q, which is no head start", campaign.HeadStart)
	}
	for _, side := range campaign.Route {
		if side != 0 && side != 1 {
			return fmt.Errorf("route has %d, not 0 or 1", side)
		}
	}
	for _, name := range campaign.Medals {
		if MedalNamed(name).ID == "" {
			return fmt.Errorf("medals has %q, which is no medal", name)
		}
	}
	return cmp.Or(
		checkRange("the length of route", len(campaign.Route), max(r.Nights-1, 0), r.Nights),
		checkRange("challenge", campaign.Challenge, 0, LastChallenge),
		checkRange("rerolls", campaign.Rerolls, 0, firstRerolls+rewardRerolls*r.Nights),
		checkRange("deals", campaign.Deals, 0, mostCounted),
		checkRange("hits", campaign.Hits, 0, mostCounted),
		checkRange("bests.multiplier", campaign.Bests.Multiplier, 0, highestMultiplier),
		checkRange("bests.beams", campaign.Bests.Beams, 0, mostCounted),
		checkRange("bests.dark", campaign.Bests.Dark, 0, len(Districts)),
		checkRange("bests.shots", campaign.Bests.Shots, 0, mostCounted),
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
	for _, upgrade := range r.Upgrades {
		if upgrade.Card().Upgrade == "" {
			return fmt.Errorf("upgrades has %q, which is no upgrade", upgrade)
		}
		if level := r.Level(upgrade); level > r.mode().levels {
			return fmt.Errorf("upgrades has %q %d times", upgrade, level)
		}
	}
	earned, unchosen := r.upgradesEarned(), 1 // the last dawn's may be still to choose
	if r.Campaign != nil {
		unchosen = 2
		if r.Campaign.HeadStart != "" {
			earned = max(earned, 1)
		}
	}
	return cmp.Or(
		checkRange("the number of upgrades", len(r.Upgrades), max(earned-unchosen, 0), earned),
		checkRange("the number of different upgrades", len(r.Owned()), 0, r.mode().slots),
	)
}

package rules

import (
	"fmt"
	"slices"
)

// Medal asks for a way of playing the campaign. All are judged at dawn, and some at once too.
type Medal struct {
	ID, Title, Text string
	isEarned        func(b *Battle) bool
}

// These two unlock a battery each.
const (
	firstBossMedal = "first-light"
	chainMedal     = "fireworks"
)

const (
	medalChain     = 25
	thriftyShots   = 40
	medalBeams     = 3
	specialistMost = 4
)

// Medals are all twelve.
var Medals = []Medal{
	{firstBossMedal, "First light", "Beat a boss. Unlocks railguns.", func(b *Battle) bool { return b.Nights >= NightsPerAct }},
	{chainMedal, "Fireworks", "Get 25 kills from one shot. Unlocks mortars.", func(b *Battle) bool { return b.BestChain >= medalChain }},
	{"sunrise", "Sunrise", "Win. Unlocks the challenges.", (*Battle).Won},
	{"untouched", "Untouched", "Beat the last boss with no hit on the city.", func(b *Battle) bool {
		return b.phase == Dawn && b.Nights == LastNight && !b.Campaign.WasHit
	}},
	{"thrifty", "Thrifty", "Hold night 5 or later with 40 shots or fewer.", func(b *Battle) bool {
		return b.phase == Dawn && b.night.Number > NightsPerAct && b.battery.shots <= thriftyShots
	}},
	{"top-gear", "Top gear", "Raise the multiplier to 20.", func(b *Battle) bool { return b.Multiplier == highestMultiplier }},
	{"beam-breaker", "Beam breaker", "Stop three beams in one night.", func(b *Battle) bool { return b.raid.beamsStopped >= medalBeams }},
	{"last-stand", "Last stand", "Hold a night with one district left.", func(b *Battle) bool { return b.phase == Dawn && b.Standing() == 1 }},
	{"matchmaker", "Matchmaker", "Have two pairs of upgrades that combine.", func(b *Battle) bool {
		return len(slices.DeleteFunc(slices.Clone(Pairs), func(pair Pair) bool { return !b.Has(pair.First, pair.Second) })) >= 2
	}},
	{"storm-chaser", "Storm chaser", "Hold wind, fog, a shower and an elite in one run.", func(b *Battle) bool {
		held := b.plan()[:b.Nights]
		isMissing := func(weather Weather) bool {
			return !slices.ContainsFunc(held, func(night Night) bool { return night.Weather == weather })
		}
		return !slices.ContainsFunc([]Weather{Wind, Fog, Shower, Elite}, isMissing)
	}},
	{"specialist", "Specialist", "Beat the second boss with four different upgrades or fewer.", func(b *Battle) bool {
		return b.Nights >= 2*NightsPerAct && len(b.Owned()) <= specialistMost
	}},
	{"bright-city", "Bright city", "Win with all six districts standing.", func(b *Battle) bool {
		return b.phase == Dawn && b.Nights == LastNight && b.Standing() == len(Districts)
	}},
}

// WinMedal returns the name under which a record holds a win of a challenge.
func WinMedal(challenge int) string { return fmt.Sprintf("challenge-%d", challenge) }

func (b *Battle) awardMedals() {
	if b.Campaign == nil {
		return
	}
	for _, medal := range Medals {
		if !slices.Contains(b.Campaign.Medals, medal.ID) && medal.isEarned(b) {
			b.Campaign.Medals = append(b.Campaign.Medals, medal.ID)
			b.report(Happening{Kind: Awarded, Name: medal.ID})
		}
	}
}

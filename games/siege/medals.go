package siege

import (
	"fmt"
	"slices"
)

// Medal asks for a way of playing the campaign. All are judged at dawn, and some at once too.
type Medal struct {
	ID, Title, Text string
	isEarned        func(f feats) bool
}

// feats is all that a medal is judged by.
type feats struct {
	*Run
	beamsStopped int  // tonight
	isDawn       bool // a night has just been held, and nothing is repaired yet
	shots        int  // in that night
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
	{firstBossMedal, "First light", "Beat a boss. Unlocks railguns.", func(f feats) bool {
		return f.Nights >= NightsPerAct
	}},
	{chainMedal, "Fireworks", "Get 25 kills from one shot. Unlocks mortars.", func(f feats) bool {
		return f.BestChain >= medalChain
	}},
	{"sunrise", "Sunrise", "Win. Unlocks the challenges.", feats.Won},
	{"untouched", "Untouched", "Beat the last boss with no hit on the city.", func(f feats) bool {
		return f.isDawn && f.Nights == LastNight && !f.Campaign.WasHit
	}},
	{"thrifty", "Thrifty", "Hold night 5 or later with 40 shots or fewer.", func(f feats) bool {
		return f.isDawn && f.Nights > NightsPerAct && f.shots <= thriftyShots
	}},
	{"top-gear", "Top gear", "Raise the multiplier to 20.", func(f feats) bool {
		return f.Multiplier == highestMultiplier
	}},
	{"beam-breaker", "Beam breaker", "Stop three beams in one night.", func(f feats) bool {
		return f.beamsStopped >= medalBeams
	}},
	{"last-stand", "Last stand", "Hold a night with one district left.", func(f feats) bool {
		return f.isDawn && f.Standing() == 1
	}},
	{"matchmaker", "Matchmaker", "Have two pairs of upgrades that combine.", func(f feats) bool {
		isIncomplete := func(pair upgradePair) bool { return !f.Has(pair.first, pair.second) }
		return len(slices.DeleteFunc(slices.Clone(upgradePairs), isIncomplete)) >= 2
	}},
	{"storm-chaser", "Storm chaser", "Hold wind, fog, a shower and an elite in one run.", func(f feats) bool {
		held := f.plan()[:f.Nights]
		isMissing := func(weather Weather) bool {
			return !slices.ContainsFunc(held, func(night Night) bool { return night.Weather == weather })
		}
		return !slices.ContainsFunc([]Weather{Wind, Fog, Shower, Elite}, isMissing)
	}},
	{"specialist", "Specialist", "Beat the second boss with four different upgrades or fewer.", func(f feats) bool {
		return f.Nights >= 2*NightsPerAct && len(f.Owned()) <= specialistMost
	}},
	{"bright-city", "Bright city", "Win with all six districts standing.", func(f feats) bool {
		return f.isDawn && f.Nights == LastNight && f.Standing() == len(Districts)
	}},
}

// WinMedal returns the name under which a record holds a win of a challenge.
func WinMedal(challenge int) string { return fmt.Sprintf("challenge-%d", challenge) }

// judge awards a campaign's medals.
type judge struct {
	*environment
	beamsStopped int
}

func (j *judge) countStoppedBeam() {
	j.beamsStopped++
	j.award()
}

// award gives the medals that need not wait for dawn.
func (j *judge) award() { j.awardFor(feats{Run: j.run, beamsStopped: j.beamsStopped}) }

// awardAtDawn judges a night that was held with so many shots.
func (j *judge) awardAtDawn(shots int) {
	j.awardFor(feats{Run: j.run, beamsStopped: j.beamsStopped, isDawn: true, shots: shots})
}

func (j *judge) awardFor(done feats) {
	campaign := j.run.Campaign
	if campaign == nil {
		return
	}
	for _, medal := range Medals {
		if !slices.Contains(campaign.Medals, medal.ID) && medal.isEarned(done) {
			campaign.Medals = append(campaign.Medals, medal.ID)
			j.report(Happening{Kind: Awarded, Name: medal.ID})
		}
	}
}

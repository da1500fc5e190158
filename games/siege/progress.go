package siege

import (
	"cmp"
	"fmt"
	"slices"
)

// Progress is how near a run has come to a medal. It is zero if there is nothing to count.
type Progress struct {
	Share float64 // from 0, and below 1
	Words string  // such as "19 of 25 kills from one shot"
}

// Progress returns how near a campaign has come to the medal, which it has not earned.
func (m Medal) Progress(run *Run) Progress { return m.progress(run) }

// Bests are the figures of a campaign that only [Medal.Progress] needs.
type Bests struct {
	Multiplier int `json:"multiplier"`
	Beams      int `json:"beams"` // stopped in one night
	Dark       int `json:"dark"`  // districts, when a night was held
	Shots      int `json:"shots"` // the fewest with which night 5 or later was held; 0 until then
}

func (b *Bests) note(done feats) {
	b.Beams = max(b.Beams, done.beamsStopped)
	if !done.isDawn {
		return
	}
	b.Dark = max(b.Dark, len(Districts)-done.Standing())
	if done.Nights > NightsPerAct {
		b.Shots = min(cmp.Or(b.Shots, done.shots), done.shots)
	}
}

// counted is zero for a full count: a run that has that, and not the medal, has missed its chance.
func counted(done, needed int, unit string) Progress {
	if done >= needed {
		return Progress{}
	}
	return Progress{Share: float64(done) / float64(needed), Words: fmt.Sprintf("%d of %d %s", done, needed, unit)}
}

func (r *Run) towardsNight(number int) Progress { return counted(r.Nights, number, "nights held") }

func (r *Run) towardsTopGear() Progress {
	return counted(max(r.Campaign.Bests.Multiplier, r.Multiplier), highestMultiplier, "on the multiplier")
}

func (r *Run) towardsThrifty() Progress {
	shots := r.Campaign.Bests.Shots
	if shots <= thriftyShots {
		return Progress{}
	}
	return Progress{Share: thriftyShots / float64(shots), Words: fmt.Sprintf("%d shots at best", shots)}
}

func (r *Run) towardsSpecialist() Progress {
	if len(r.Owned()) > specialistMost || r.Nights < NightsPerAct { // so early, every run has few upgrades
		return Progress{}
	}
	return r.towardsNight(2 * NightsPerAct)
}

// pairs counts the player's upgrades that combine.
func (r *Run) pairs() (count int) {
	for _, pair := range upgradePairs {
		if r.Has(pair.first, pair.second) {
			count++
		}
	}
	return count
}

// weathersHeld counts the conditions, other than a clear sky, in which a night has been held.
func (r *Run) weathersHeld() (count int) {
	held := r.plan()[:r.Nights]
	for _, weather := range [medalWeathers]Weather{Wind, Fog, Shower, Elite} {
		if slices.ContainsFunc(held, func(night Night) bool { return night.Weather == weather }) {
			count++
		}
	}
	return count
}

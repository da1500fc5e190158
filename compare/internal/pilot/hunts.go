package pilot

import (
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/recording"
)

// This file has the games in which meteorites are shot down.

// Two meteorites that are so many pixels apart are within any blast between them.
const closePair = 36

// hunts returns experiments that each fill in one of the trials' hunts.
func (p *pilot) hunts() (experiments []func()) {
	plans := []struct {
		rounds int
		how    tactics
	}{
		{4, tactics{holdsLast: true}},                  // which shows whether a round waits for its last meteorite
		{2, tactics{holdsLast: true, sparesOne: true}}, // and goes on after one has landed
		{1, tactics{}}, // and ends sooner when they are gone sooner
	}
	if p.gunnery.speed == 0 {
		return nil
	}
	p.trials.Hunts = make([]*recording.Recording, len(plans))
	for index, plan := range plans {
		plan.how.pairGap = closePair
		experiments = append(experiments, func() { p.trials.Hunts[index] = p.huntRounds(index+1, plan.rounds, plan.how) })
	}
	return experiments
}

func (p *pilot) huntRounds(seed, rounds int, how tactics) *recording.Recording {
	const seconds, afterwards = 220, 3
	mostWithoutRounds := 10 + 6*rounds
	seen, _ := p.inGame("shooting meteorites down", seed, func(r *run) {
		hunter := p.newHunter(r, how)
		hunter.hunt(seconds, func() bool {
			won := observe.CountRounds(r.seen)
			return won >= rounds || won == 0 && len(r.seen.Tracks(recording.Meteorite)) > mostWithoutRounds && r.seen.Calm() < 1
		})
		hunter.hunt(afterwards, func() bool { return false })
	})
	return seen
}

// huntPairs measures the blast, and then plays until two meteorites have been within reach of one.
func (p *pilot) huntPairs() {
	const mostHunts, seconds = 4, 60
	for index := 0; index < mostHunts && p.gunnery.speed > 0; index++ {
		how := tactics{makesPairs: true, pairGap: closePair}
		if index == 0 {
			how.misses = []float64{22, 40, 70, 130, 300}
		}
		var known observe.Blasts
		seen, goOn := p.inGame("shooting at pairs of meteorites", 4+index, func(r *run) {
			hunter := p.newHunter(r, how)
			hunter.hunt(seconds, func() bool {
				known = observe.BlastsIn(append(slices.Clip(p.trials.Pairs), r.seen), p.gunnery.ground)
				hunter.pairGap = max(closePair, 1.5*known.Reach)
				return len(hunter.misses) == 0 && known.ShowsPairs()
			})
		})
		if keep(&p.trials.Pairs, seen); !goOn || known.ShowsPairs() || known.Kills == 0 {
			return
		}
	}
}

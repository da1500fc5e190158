package pilot

import (
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/recording"
)

// This file has the games in which meteorites are shot down.

// Two meteorites that are so many pixels apart are within any blast between them.
const closePair = 36

func (p *pilot) huntRounds(seed, rounds int, how tactics) (*recording.Recording, bool) {
	const seconds, mostWithoutRounds, afterwards = 200, 40, 3
	if p.gunnery.speed == 0 {
		return nil, false
	}
	return p.inGame("shooting meteorites down", seed, func(r *run) {
		hunter := p.newHunter(r, how)
		hunter.hunt(seconds, func() bool {
			won := observe.CountRounds(r.seen)
			return won >= rounds || won == 0 && len(r.seen.Tracks(recording.Meteorite)) > mostWithoutRounds
		})
		hunter.hunt(afterwards, func() bool { return false })
	})
}

// eagerHunt plays as well as it can.
func (p *pilot) eagerHunt() {
	const rounds = 4
	p.eager, _ = p.huntRounds(1, rounds, tactics{pairGap: closePair})
}

// lazyHunt shows whether a round waits for its last meteorite, and goes on after one has landed.
func (p *pilot) lazyHunt() {
	const rounds = 2
	p.lazy, _ = p.huntRounds(2, rounds, tactics{holdsLast: true, sparesOne: true, pairGap: closePair})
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
		seen, goOn := p.inGame("shooting at pairs of meteorites", 3+index, func(r *run) {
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

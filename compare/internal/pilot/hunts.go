package pilot

import (
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/recording"
	"missile-command/mathutil"
)

// This file has the games in which meteorites are shot down.

// Two meteorites that are so many pixels apart are within any blast between them.
const closePair = 36

// hunts returns experiments that each fill in one of the trials' hunts.
func (p *pilot) hunts() (experiments []func()) {
	first := p.firstMeteorite()
	plans := []struct {
		seed, rounds int
		how          tactics
	}{
		{1, 4, tactics{holdsLast: true}},                  // whether a round waits for its last meteorite
		{2, 2, tactics{holdsLast: true, sparesOne: true}}, // and goes on after one has landed
		{3, 1, tactics{}},                                 // and ends sooner when they are gone sooner
		{1, 1, tactics{holdsLast: true, foresees: first}}, // and does not end just because the sky is clear
	}
	if p.gunnery.speed == 0 {
		return nil
	} else if first == nil {
		plans = plans[:len(plans)-1]
	}
	p.trials.Hunts = make([]*recording.Recording, len(plans))
	for index, plan := range plans {
		plan.how.pairGap = closePair
		experiments = append(experiments, func() {
			p.trials.Hunts[index] = p.huntRounds(plan.seed, plan.rounds, plan.how)
		})
	}
	return experiments
}

// firstMeteorite returns the one that begins every game with seed 1, or nil.
func (p *pilot) firstMeteorite() *recording.Track {
	if len(p.trials.Idle) == 0 || len(p.trials.Idle[0].Tracks(recording.Meteorite)) == 0 {
		return nil
	}
	return p.trials.Idle[0].Tracks(recording.Meteorite)[0]
}

// ambush fires ahead of time, so that a known meteorite is gone before the next one comes.
func (h *hunter) ambush(foreseen *recording.Track) {
	const high, plainlySeen = 0.05, 0.5
	for _, sample := range foreseen.Samples {
		tower := h.chosenOf(h.readyTowers(), sample.At)
		wait := sample.Time - mathutil.Distance(h.towers[tower], sample.At)/h.speed - step - h.now()
		if wait >= 0 && sample.At.Y > high*h.Frame.Size.Y && sample.Time > foreseen.First().Time+plainlySeen {
			h.playFor(wait)
			h.shootAt(aim{tower: tower, at: sample.At})
			return
		}
	}
}

func (p *pilot) huntRounds(seed, rounds int, how tactics) *recording.Recording {
	const seconds, afterwards = 220, 3
	mostWithoutRounds := 10 + 6*rounds
	name := "shooting meteorites down"
	if how.foresees != nil { // the name orders two runs that have one seed
		name = "shooting the first meteorite down at once"
	}
	seen, _ := p.inGame(name, seed, func(r *run) {
		hunter := p.newHunter(r, how)
		if how.foresees != nil && len(hunter.towers) > 0 {
			hunter.ambush(how.foresees)
		}
		hunter.hunt(seconds, func() bool {
			won := observe.CountRounds(r.seen)
			hasSeenMany := len(r.seen.Tracks(recording.Meteorite)) > mostWithoutRounds
			return won >= rounds || won == 0 && hasSeenMany && r.seen.Calm() < 1
		})
		hunter.hunt(afterwards, func() bool { return false })
	})
	return seen
}

// landLate lets the first meteorite land, clears the sky, and then holds its fire.
// Those that land then may be of another round, or objects that have been used before.
func (p *pilot) landLate() {
	const seed, seconds, mostMeteorites = 8, 60, 10
	if !p.finale.comes || p.gunnery.speed == 0 {
		return
	}
	seen, _ := p.inGame("letting meteorites land later in a game", seed, func(r *run) {
		hunter := p.newHunter(r, tactics{sparesOne: true, pairGap: closePair})
		for end := r.now() + seconds; r.now() < end && !r.hasEnded(); {
			count := len(r.seen.Tracks(recording.Meteorite))
			if count > mostMeteorites || count > 1 && len(r.seen.Flying(recording.Meteorite)) == 0 {
				break
			}
			if !hunter.fire() {
				r.step()
			}
		}
		r.holdFire()
	})
	keep(&p.trials.Late, seen)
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
		keep(&p.trials.Pairs, seen)
		if !goOn || known.ShowsPairs() || known.Kills == 0 {
			return
		}
	}
}

// makePair gives one meteorite the place and speed that another had a moment ago, and returns whether it tried.
func (h *hunter) makePair(targets []*recording.Track) bool {
	const lowest, behind, betweenPairs = 0.33, 8, 2.5
	first := slices.IndexFunc(targets, func(track *recording.Track) bool {
		return track.Last().At.Y < lowest*h.Frame.Size.Y && len(track.Samples) > 4
	})
	if first < 0 || len(targets) < 2 || h.now() < h.pairedAt+betweenPairs {
		return false
	}
	leader, follower := targets[first], targets[(first+1)%len(targets)]
	h.pairedAt, h.isAltered = h.now(), true
	h.Copy(leader.Object)
	h.wait(min(max(behind/leader.Velocity().Length(), step), recording.LongestReaction))
	if !follower.Flies(h.now()-step) || follower.Class != leader.Class {
		return true
	}
	pasted := h.now()
	h.Paste(follower.Object)
	h.wait(6 * step)
	if follower.Flies(h.now() - step) { // the game keeps its place in some other way
		h.makesPairs, h.awaitsPair = false, true
		return true
	}
	follower.Kind = recording.Other // its track has not ended in a kill
	moved := recording.Input{Time: pasted, Name: recording.MovedMeteorite, At: leader.At(pasted)}
	h.seen.Inputs = append(h.seen.Inputs, moved)
	return true
}

package pilot

import (
	"math"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/recording"
)

// This file has the games in which nothing is fired.

// In seconds of the game's time.
const (
	longestGame   = 120
	longestFinale = 8  // for a Game Over that passes by itself
	longestCalm   = 12 // between two meteorites
)

// finale is how a game ends, as the first one that was watched has shown.
type finale struct {
	comes     bool
	passes    bool // it leads on by itself
	landings  int  // before it
	isUnknown bool // nothing marks it, but that the meteorites stop
}

// watchAtBestRate watches a game. One with no frame limit may need the thousands of
// frames a second that its author's computer draws, and is then played at such a rate.
func (p *pilot) watchAtBestRate() {
	const enoughLandings, slowestFall = 3, 20 // in pixels a second
	best, goOn := p.watch(1)
	for _, rate := range []int{1000, 4000} {
		if !goOn || p.trials.HasFrameLimit {
			break
		}
		speed, landings := recording.Speed(best.Tracks(recording.Meteorite)), observe.CountLandings(best)
		if (best.HasEnded() || landings >= enoughLandings) && speed > slowestFall {
			break
		}
		before := p.trials.Rate
		p.trials.Rate = rate
		faster, _ := p.watch(1)
		isNoBetter := faster == nil ||
			observe.CountLandings(faster) <= landings && recording.Speed(faster.Tracks(recording.Meteorite)) < 2*speed
		if isNoBetter {
			p.trials.Rate = before
			break
		}
		best = faster
	}
	keep(&p.trials.Idle, best)
	if best != nil {
		p.learnFinale(best)
	}
}

func (p *pilot) watchAgain() {
	for _, seed := range []int{2, 3} {
		seen, goOn := p.watch(seed)
		keep(&p.trials.Idle, seen)
		if !goOn || !p.finale.comes {
			return
		}
	}
}

func (p *pilot) watch(seed int) (*recording.Recording, bool) {
	return p.inGame("a game in which nothing was fired", seed, func(r *run) {
		if r.holdFire(); r.hasEnded() {
			r.wait(longestFinale)
		}
	})
}

// holdFire watches until the game ends, or it is plain that it will not.
func (r *run) holdFire() {
	const mostLandings, fewestLandings = 12, 3
	for end := r.now() + longestGame; r.now() < end && !r.hasEnded(); r.playFor(1) {
		landings := observe.CountLandings(r.seen)
		if landings >= mostLandings {
			return
		}
		if landings >= fewestLandings {
			r.endIfCalm()
		} else if !r.answerPrompt() {
			return
		}
	}
}

// endIfCalm takes a game whose meteorites have stopped for good to be over.
func (r *run) endIfCalm() {
	if calm := r.seen.Calm(); calm > longestCalm && !r.hasEnded() {
		r.seen.End = r.now() - calm + step
	}
}

// answerPrompt does what a calm screen asks for, since the next round may wait for a key.
// It returns false when the calm has lasted so long that no more will come.
func (r *run) answerPrompt() bool {
	const patience = 5
	calm := r.seen.Calm()
	if calm < patience {
		return true
	}
	known := recording.MarksOf(r.seen.At(r.now() - calm - 1))
	for _, text := range textsOn(r.lastScreens(blinking)) {
		if len(recording.Marks{{Name: text.Words}}.Without(known)) == 0 {
			continue
		}
		for _, action := range append(offeredBy(text, r.inputs), pressing("Enter")) {
			r.do(action)
			if r.waitFor(settling, func() bool { return !r.screen().Shown(text.String) }) {
				r.awaitAttack()
				return r.seen.Calm() < 2*longestCalm
			}
		}
	}
	return calm < longestCalm
}

func (p *pilot) learnFinale(seen *recording.Recording) {
	if !seen.HasEnded() {
		return
	}
	guide := &p.trials.Guide
	guide.Play = append(guide.Play, recording.MarksOf(seen.Play()...).Without(guide.Play)...)
	after := seen.AfterEnd()
	if first := seen.Between(seen.End+settling/2, math.Inf(1)); len(first) > 0 {
		guide.End = recording.MarksOf(first[0]).Without(guide.Play)
	}
	p.finale = finale{
		comes: true, landings: observe.CountLandings(seen),
		passes:    seen.Exited || guide.MenuOn(seen.Last()) >= 0,
		isUnknown: len(after) > 0 && len(guide.End) == 0,
	}
}

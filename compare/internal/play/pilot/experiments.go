package pilot

import (
	"math/rand/v2"
	"slices"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/play/frames"
	"missile-command/mathutil"
)

// In seconds of the game's time.
const (
	longestGame   = 90
	usualCooldown = 1.2
)

// watch fires nothing, until the game has been over for a while. At a high frame rate the probe may
// miss a Game Over that is drawn only once. Then the same game is watched again, with a close look at its end.
func (p *pilot) watch() frames.Recording {
	recording := p.watchClosely(0)
	if missed := slices.IndexFunc(recording.Frames, func(frame frames.Frame) bool { return frame.Still && frame.Texts == nil && frame.Objects == nil }); missed > 0 {
		return p.watchClosely(recording.Frames[missed-1].Time)
	}
	return recording
}

func (p *pilot) watchClosely(from float64) (recording frames.Recording) {
	p.inGame("a game in which nothing was fired", 1, func(r *run) {
		r.closeLook = from
		if r.waitFor(longestGame, r.hasEnded) {
			r.wait(0.2)
			p.photograph(r, frames.PictureOfGameOver)
			r.wait(frames.LongestInterlude)
		}
		recording = r.recording
	})
	return recording
}

// shootWhenReady clicks until a missile flies, since the length of the cooldown is not known.
func (r *run) shootWhenReady(at mathutil.Vector) bool {
	for end := r.Frame.Time + frames.LongestCooldown; r.isPlaying() && r.Frame.Time < end; r.wait(usualCooldown) {
		if r.shoot(at) {
			return true
		}
	}
	return false
}

// singleShots fires above each tower, and into the corners. A game that is lost meanwhile is followed by another.
func (p *pilot) singleShots() {
	const mostGames, lingering = 3, 3
	first := p.trials.Watch.At(0)
	targets := []mathutil.Vector{{X: 0.08 * first.Size.X, Y: 0.2 * first.Size.Y}, {X: 0.9 * first.Size.X, Y: 0.3 * first.Size.Y}, {X: 0.4 * first.Size.X, Y: 0.15 * first.Size.Y}}
	for _, tower := range first.Towers()[:min(len(first.Towers()), 4)] {
		targets = append(targets, mathutil.Vector{X: tower.X + 0.03*first.Size.X, Y: 0.45 * first.Size.Y})
	}
	for seed := 1; seed <= mostGames && len(targets) > 0; seed++ {
		p.inGame("single shots", seed, func(r *run) {
			r.awaitAttack()
			for r.wait(settling); len(targets) > 0 && r.isPlaying(); r.wait(usualCooldown) {
				if r.shootWhenReady(targets[0]) && len(p.trials.Shots)+len(r.recording.Clicks) == 1 {
					r.wait(0.3)
					p.photograph(r, frames.PictureOfPlay)
				}
				r.awaitArrival()
				if r.isPlaying() {
					targets = targets[1:]
				}
			}
			r.wait(lingering)
			p.trials.Shots = append(p.trials.Shots, r.recording)
		})
	}
	for _, recording := range p.trials.Shots {
		p.missileSpeed = max(p.missileSpeed, frames.Speed(recording.Flights().Missiles))
	}
}

// burst clicks as fast as it can above the left tower, and again when every cooldown should be over.
func (p *pilot) burst() {
	const quiet = 2.5
	p.inGame("fast clicks", 1, func(r *run) {
		left := r.Frame.Towers()[0]
		r.awaitAttack()
		for index := range frames.BurstClicks {
			r.click(mathutil.Vector{X: left.X + float64(4*index), Y: r.at(0, 0.15).Y})
		}
		p.photograph(r, frames.PictureOfBurst)
		r.wait(quiet)
		r.shootWhenReady(r.at(0.5, 0.2))
		r.wait(2 * frames.LongestReaction)
		p.trials.Burst = r.recording
	})
}

func (p *pilot) resized() {
	p.inGame("a shot in a smaller window", 1, func(r *run) {
		smaller := r.at(0.7, 0.7)
		r.Send(machine.Event{Kind: machine.Resized, X: int32(smaller.X), Y: int32(smaller.Y)})
		r.wait(0.2)
		r.record()
		r.awaitAttack()
		r.shootWhenReady(r.at(0.75, 0.4))
		r.awaitArrival()
		p.trials.Resized = r.recording
	})
}

// paces plays the same few seconds at each frame rate.
func (p *pilot) paces() {
	const seconds = 12
	for _, rate := range frames.PaceRates() {
		p.inGame("another frame rate", 1, func(r *run) {
			r.rate = rate
			r.wait(seconds / 4)
			r.shoot(r.at(0.05, 0.05))
			r.wait(seconds * 3 / 4)
			p.trials.Paces = append(p.trials.Paces, r.recording)
		})
	}
}

// wild clicks on the towers, at the edges and at random, and closes the window with missiles in the air.
func (p *pilot) wild() {
	const randomClicks = 40
	p.inGame(frames.DuringWild, 1, func(r *run) {
		towers := r.Frame.Towers()
		r.awaitAttack()
		for _, tower := range towers {
			r.click(tower)
		}
		r.wait(usualCooldown)
		for _, edge := range []mathutil.Vector{{}, r.at(1, 0), r.at(0, 1), r.at(1, 1), {X: towers[0].X, Y: r.Frame.Size.Y - 1}} {
			r.click(mathutil.Rect{Width: r.Frame.Size.X - 1, Height: r.Frame.Size.Y - 1}.Clamp(edge))
			r.wait(usualCooldown / float64(len(towers)))
		}
		random := rand.New(rand.NewPCG(1, 1))
		for index := 0; index < randomClicks && r.isPlaying(); index++ {
			r.click(r.at(random.Float64(), random.Float64()))
		}
		r.closeWindow()
		p.trials.Wild = r.recording
	})
}

// hunts plays for a few rounds: first eagerly, then letting each meteorite fall far, and then until it has hit pairs.
func (p *pilot) hunts() {
	const mostHunts, fewestHunts, seconds, enoughRounds, enoughPairs = 6, 3, 100, 4, 3
	const firstGap, widening = 36, 22 // in pixels. In a sky with few meteorites, close pairs are rare.
	pairs := 0
	for seed := 1; seed <= mostHunts && (seed <= fewestHunts || pairs < enoughPairs); seed++ {
		p.inGame("shooting meteorites down", seed, func(r *run) {
			hunter, round, rounds := p.newHunter(r), 0, 0
			if seed == 2 {
				hunter.highest = lazyAim
			} else if seed > 2 {
				hunter.pairGap = float64(firstGap + (seed-fewestHunts)*widening)
			}
			hunter.hunt(seconds, func() bool {
				if counter, found := frames.Labelled([]frames.Frame{r.Frame}, frames.RoundWords); found && counter.Samples[0].Value > round {
					round, rounds = counter.Samples[0].Value, rounds+1
					if rounds == 2 && seed == 1 {
						p.photograph(r, frames.PictureOfNewRound)
					}
				}
				return rounds > enoughRounds && hunter.pairGap == 0 || hunter.pairs >= enoughPairs && rounds > 2
			})
			r.awaitArrival()
			r.wait(1)
			p.trials.Hunts, pairs = append(p.trials.Hunts, r.recording), pairs+hunter.pairs
		})
	}
}

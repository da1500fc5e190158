package pilot

import (
	"math/rand/v2"
	"slices"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/recording"
	"missile-command/mathutil"
)

// This file has the experiments that fire at the empty sky.

// In seconds of the game's time.
const (
	usualCooldown   = 1.3
	longestCooldown = 6
)

// shootWhenReady clicks until a missile flies, since the length of the cooldown is not known.
func (r *run) shootWhenReady(at mathutil.Vector) {
	for end := r.now() + longestCooldown; !r.hasEnded() && r.now() < end; r.playFor(usualCooldown) {
		if r.shoot(at) != nil {
			return
		}
	}
}

func (p *pilot) singleShots() {
	p.trials.Shots = p.shootAllOver(p.fireButton())
	if p.trials.RightButton {
		p.trials.Ignored = p.shootAllOver(leftButton)
	}
}

func (p *pilot) fireButton() int32 {
	if p.trials.RightButton {
		return rightButton
	}
	return leftButton
}

// shootAllOver fires three shots in each game, each far from the one before, so that its nearest tower is ready.
func (p *pilot) shootAllOver(button int32) (games []*recording.Recording) {
	const lingering = 3.5 // to see whether a missile vanishes
	for index, targets := range [][]mathutil.Vector{
		{{X: 0.9, Y: 0.3}, {X: 0.08, Y: 0.2}, {X: 0.48, Y: 0.45}},
		{{X: 0.53, Y: 0.15}, {X: 0.78, Y: 0.5}, {X: 0.2, Y: 0.4}},
		{{X: 0.27, Y: 0.25}, {X: 0.95, Y: 0.12}, {X: 0.6, Y: 0.35}},
	} {
		seen, goOn := p.inGame("single shots", index+1, func(r *run) {
			r.fireWith = button
			r.awaitAttack()
			for _, target := range targets {
				r.playFor(usualCooldown)
				r.shootWhenReady(r.screen().Share(target.X, target.Y))
				r.waitFor(usualCooldown, func() bool { return len(r.seen.Flying(recording.Missile)) == 0 })
			}
			r.awaitArrival()
			r.playFor(lingering)
		})
		keep(&games, seen)
		if !goOn {
			break
		}
	}
	return games
}

// retryOvershoots gives a game with no frame limit the short steps that it has on its author's computer.
func (p *pilot) retryOvershoots() {
	const quickRate = 500
	if p.trials.HasFrameLimit || p.trials.Rate >= quickRate || observe.CountOvershoots(p.trials.Shots) == 0 {
		return
	}
	before := p.trials.Rate
	p.trials.Rate = quickRate
	quick := p.shootAllOver(p.fireButton())
	isSameGame := len(quick) > 0 && recording.Speed(quick[0].Tracks(recording.Missile)) <
		2*recording.Speed(p.trials.Shots[0].Tracks(recording.Missile))
	if isSameGame && observe.CountOvershoots(quick) == 0 {
		p.trials.Shots = quick
	} else {
		p.trials.Rate = before
	}
}

// volleys clicks ten times a second at one place until a tower has fired again, and then waits for any late shot.
func (p *pilot) volleys() {
	const quiet, fewestClicks = 2.5, 16
	for index, across := range []float64{0.06, 0.94, 0.6} {
		seen, goOn := p.inGame("fast clicks", index+1, func(r *run) {
			r.awaitAttack()
			r.playFor(usualCooldown)
			at := r.screen().Share(across, 0.35)
			for end := r.now() + longestCooldown + 1; !r.hasEnded() && r.now() < end; {
				r.clickWith(r.fireWith, at)
				if len(r.seen.Inputs) >= fewestClicks && hasFiredAgain(r.seen) {
					break
				}
			}
			r.clickWith(r.fireWith, at)
			r.playFor(quiet)
		})
		keep(&p.trials.Volleys, seen)
		if !goOn {
			return
		}
	}
}

func hasFiredAgain(seen *recording.Recording) bool {
	const samePlace = 60
	missiles := seen.Tracks(recording.Missile)
	return len(missiles) > 1 && slices.ContainsFunc(missiles[1:], func(missile *recording.Track) bool {
		return mathutil.Distance(missile.First().At, missiles[0].First().At) < samePlace
	})
}

func (p *pilot) resized() {
	p.trials.Resized, _ = p.inGame("a shot in a smaller window", 1, func(r *run) {
		smaller := r.screen().Share(0.7, 0.7)
		r.Send(machine.Event{Kind: machine.Resized, X: int32(smaller.X), Y: int32(smaller.Y)})
		r.wait(0.2)
		r.record()
		r.awaitAttack()
		r.shootWhenReady(r.screen().Share(0.75, 0.4))
		r.awaitArrival()
		r.playFor(settling)
	})
}

// paces plays the same few seconds at each frame rate.
func (p *pilot) paces() {
	const seconds = 1.5
	for _, rate := range recording.PaceRates() {
		seen, _ := p.inGame("another frame rate", 1, func(r *run) {
			r.awaitAttack()
			r.playFor(usualCooldown)
			r.rate = rate // at which a game that counts frames is soon lost
			r.record()
			r.shoot(r.screen().Share(0.05, 0.05))
			r.playFor(seconds)
			r.rate = p.trials.Rate
		})
		keep(&p.trials.Paces, seen)
	}
}

// wildClicks clicks on the towers, at the edges and at random, and closes the window with missiles in the air.
func (p *pilot) wildClicks() {
	const randomClicks = 30
	p.trials.Wild, _ = p.inGame("wild clicks, and closing the window in the middle of a game", 1, func(r *run) {
		r.awaitAttack()
		screen := r.screen()
		inside := mathutil.Rect{Width: screen.Size.X - 1, Height: screen.Size.Y - 1}
		corners := []mathutil.Vector{{}, screen.Share(1, 0), screen.Share(0, 1), screen.Share(1, 1)}
		for _, at := range slices.Concat(p.gunnery.towers, corners) {
			r.clickWith(r.fireWith, inside.Clamp(at))
			r.playFor(p.gunnery.cooldown / float64(max(len(p.gunnery.towers), 1)))
		}
		random := rand.New(rand.NewPCG(1, 1))
		for index := 0; index < randomClicks && !r.hasEnded(); index++ {
			r.clickWith(r.fireWith, screen.Share(random.Float64(), random.Float64()))
		}
	})
}

package pilot

import (
	"cmp"
	"math"
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/recording"
	"missile-command/mathutil"
)

// tactics is how a hunter plays. With none, it shoots every meteorite as soon as it can.
type tactics struct {
	holdsLast  bool      // it leaves the last meteorite in the sky for as long as it dares
	sparesOne  bool      // it lets the first one land
	quota      int       // if not 0, the kills after which it stops
	misses     []float64 // it aims its first shots so many pixels wide, to see how far a blast reaches
	awaitsPair bool      // it holds its fire for two that will come close
	makesPairs bool      // it puts one meteorite just behind another
	pairGap    float64   // two that are this close get one missile, between them

	foresees *recording.Track // the first meteorite, as it came in a game with the same seed
}

// hunter shoots meteorites down. It sees only what a player sees.
type hunter struct {
	*run
	gunnery
	tactics
	firedAt  map[int]float64              // by tower
	dueAt    map[*recording.Track]float64 // when a missile will have had its chance at each meteorite
	tries    map[*recording.Track]int
	pairedAt float64
}

func (p *pilot) newHunter(r *run, how tactics) *hunter {
	return &hunter{
		run: r, gunnery: p.gunnery, tactics: how,
		firedAt: map[int]float64{}, dueAt: map[*recording.Track]float64{}, tries: map[*recording.Track]int{},
	}
}

// hunt plays until the game or the time is over, or done is true. It asks that every few seconds.
func (h *hunter) hunt(seconds float64, done func() bool) {
	const betweenLooks = 2
	for end := h.now() + seconds; h.now() < end && !h.hasEnded() && !done() && h.answerPrompt(); {
		for next := h.now() + betweenLooks; h.now() < next && !h.hasEnded(); {
			if !h.fire() {
				h.step()
			}
		}
	}
}

// hasMetQuota counts the meteorites that have been shot down, and those that a missile is on its way to.
func (h *hunter) hasMetQuota() bool {
	if h.quota == 0 {
		return false
	}
	hits := 0
	for _, track := range h.seen.Tracks(recording.Meteorite) {
		isGone := track.Last().Time < h.now()-2*step
		if isGone && observe.EndsInSky(track, h.ground, h.Frame.Size) || !isGone && h.now() < h.dueAt[track] {
			hits++
		}
	}
	return hits >= h.quota
}

// aim is a shot that would hit.
type aim struct {
	tower   int
	at      mathutil.Vector
	arrival float64
	targets []*recording.Track
}

// fire shoots at the most urgent meteorite that can be hit now, and returns whether it clicked.
func (h *hunter) fire() bool {
	ready := h.readyTowers()
	if len(ready) == 0 || h.speed == 0 {
		return false
	}
	targets := h.targets()
	if len(targets) == 0 || h.hasMetQuota() {
		return false
	}
	if h.makesPairs && len(h.misses) == 0 && h.makePair(targets) {
		return true
	}
	for _, target := range targets {
		shot, can := h.intercept(target, ready)
		if can && h.adjust(&shot, targets) {
			h.shootAt(shot)
			return true
		}
	}
	return false
}

func (h *hunter) readyTowers() (ready []int) {
	for tower := range h.towers {
		if fired, hasFired := h.firedAt[tower]; !hasFired || h.now()-fired >= h.cooldown {
			ready = append(ready, tower)
		}
	}
	return ready
}

// targets returns the meteorites that no missile is on its way to, the first to land first.
func (h *hunter) targets() []*recording.Track {
	targets := slices.DeleteFunc(h.seen.Flying(recording.Meteorite), func(track *recording.Track) bool {
		return h.dueAt[track] > h.now() || h.sparesOne && track == h.seen.Tracks(recording.Meteorite)[0]
	})
	slices.SortStableFunc(targets, func(a, b *recording.Track) int { return cmp.Compare(h.timeLeft(a), h.timeLeft(b)) })
	return targets
}

// timeLeft returns the seconds until a meteorite lands, or leaves by a side.
func (h *hunter) timeLeft(track *recording.Track) float64 {
	at, velocity := track.Last().At, track.Velocity()
	left := (h.ground - at.Y) / max(velocity.Y, 1)
	if velocity.X > 0 {
		return min(left, (h.Frame.Size.X-at.X)/velocity.X)
	} else if velocity.X < 0 {
		return min(left, at.X/-velocity.X)
	}
	return left
}

// intercept returns where and when a missile would meet the target, from the tower that would fire it.
func (h *hunter) intercept(target *recording.Track, ready []int) (shot aim, can bool) {
	const highest, clearOfGround = 0.06, 30
	sky := mathutil.Rect{Y: highest * h.Frame.Size.Y, Width: h.Frame.Size.X - 1}
	sky.Height = h.ground - clearOfGround - sky.Y
	for _, tower := range ready {
		at, meets := mathutil.Intercept(h.towers[tower], h.speed, target.At(h.now()+step), target.Velocity())
		if meets && sky.Contains(at) && h.chosenOf(ready, at) == tower {
			arrival := h.now() + step + mathutil.Distance(h.towers[tower], at)/h.speed
			return aim{tower: tower, at: at, arrival: arrival, targets: []*recording.Track{target}}, true
		}
	}
	return aim{}, false
}

// adjust applies the tactics to a shot, and returns false if it should wait.
func (h *hunter) adjust(shot *aim, targets []*recording.Track) bool {
	const margin = 1.6 // seconds that leave room for a second shot
	target := shot.targets[0]
	canWait := h.timeLeft(target)-(shot.arrival-h.now()) > margin && h.tries[target] == 0
	partner, when := h.partner(*shot, targets)
	switch {
	case partner != nil && when == shot.arrival:
		shot.at, shot.targets = mathutil.Lerp(shot.at, partner.At(when), 0.5), append(shot.targets, partner)
	case canWait && (partner != nil || h.wantsMoreTargets(len(targets))):
		return false
	case h.tries[target]%2 == 1: // the game may measure from a shape's corner
		shot.at = shot.at.Sub(mathutil.Vector{X: target.Size / 2, Y: target.Size / 2})
	case canWait && len(h.misses) > 0:
		shot.at.X += math.Copysign(h.misses[0], h.Frame.Size.X/2-shot.at.X)
		h.misses = h.misses[1:]
	}
	return true
}

// wantsMoreTargets reports whether the tactics say to hold fire with so few meteorites in the sky.
func (h *hunter) wantsMoreTargets(count int) bool {
	needsSecond := h.makesPairs && len(h.misses) == 0
	return h.awaitsPair && count < 3 || count == 1 && (needsSecond || h.holdsLast)
}

// partner returns a meteorite that is close to the shot's target at its arrival
// or, for a hunter that awaits pairs, soon after.
func (h *hunter) partner(shot aim, others []*recording.Track) (*recording.Track, float64) {
	const timeStep, furthestAhead, lastMoment = 0.1, 5, 0.8
	target, latest := shot.targets[0], shot.arrival
	if h.awaitsPair {
		latest = max(latest, min(shot.arrival+furthestAhead, h.now()+h.timeLeft(target)-lastMoment))
	}
	for when := shot.arrival; when <= latest; when += timeStep {
		for _, other := range others {
			if other != target && mathutil.Distance(target.At(when), other.At(when)) < h.pairGap {
				return other, when
			}
		}
	}
	return nil, 0
}

func (h *hunter) shootAt(shot aim) {
	const longestBlast, retryAfter = 0.5, 0.3
	clicked := h.now()
	missile := h.shoot(shot.at.Sub(h.drift))
	if missile == nil {
		h.firedAt[shot.tower] = h.now() + retryAfter - h.cooldown
		return
	}
	h.point(h.screen().Share(0.5, 0.99)) // a player's mouse moves on, and the blast must not follow it
	h.firedAt[recording.Nearest(h.towers, missile.First().At)] = clicked
	for _, target := range shot.targets {
		h.dueAt[target] = shot.arrival + longestBlast
		h.tries[target]++
	}
}

package pilot

import (
	"math"
	"slices"

	"missile-command/compare/internal/play/frames"
	"missile-command/mathutil"
)

// Where the hunter shoots, as shares of the window's height. Lower than this, a kill could be taken for a landing.
const (
	highestAim = 0.12
	lazyAim    = 0.45
	lowestAim  = 0.68
)

// A deliberate miss by so many pixels shows how far a blast reaches.
const wideAim = 30

// hunter shoots meteorites down. It sees only what a player sees.
type hunter struct {
	*run
	speed    float64 // of a missile
	cooldown float64
	highest  float64 // no meteorite is shot above this share of the height
	pairGap  float64 // if not 0, it waits for two meteorites to come this close, and sometimes aims wide
	quota    int     // the kills after which it stops

	pairs   int                       // that it has shot at
	firedAt map[int]float64           // by tower
	dueAt   map[*frames.Track]float64 // when a missile reaches each meteorite
	tries   map[*frames.Track]int
}

func (p *pilot) newHunter(r *run) *hunter {
	return &hunter{
		run: r, speed: p.missileSpeed, cooldown: 1.1, highest: highestAim, quota: math.MaxInt,
		firedAt: map[int]float64{}, dueAt: map[*frames.Track]float64{}, tries: map[*frames.Track]int{},
	}
}

// hunt plays until done is true, or the game or the time is over.
func (h *hunter) hunt(seconds float64, done func() bool) {
	const longestCalm = 10
	lastAttack := h.Frame.Time
	for end := h.Frame.Time + seconds; h.Frame.Time < end && !h.hasEnded() && !done(); {
		if len(h.tracker.Flying(frames.Meteorite)) > 0 {
			lastAttack = h.Frame.Time
		} else if h.Frame.Time-lastAttack > longestCalm { // the next round may wait for a key
			h.do(pressing("Space", "Enter"))
			lastAttack = h.Frame.Time
		}
		if !h.fire() {
			h.step()
		}
	}
}

// hits counts the meteorites that have been shot down, or that a missile is on its way to.
func (h *hunter) hits() (count int) {
	for track, due := range h.dueAt {
		if h.Frame.Time < due || track.Last().Time < due {
			count++
		}
	}
	return count
}

// fire shoots at the lowest meteorite that can be hit now, and returns whether it clicked.
func (h *hunter) fire() bool {
	targets := slices.DeleteFunc(h.tracker.Flying(frames.Meteorite), func(track *frames.Track) bool { return h.dueAt[track] > h.Frame.Time })
	slices.SortStableFunc(targets, func(a, b *frames.Track) int { return int(b.Last().At.Y - a.Last().At.Y) })
	for _, target := range targets {
		tower, aim, arrival, can := h.intercept(target)
		if !can || h.hits() >= h.quota {
			continue
		}
		hit := []*frames.Track{target}
		switch partner, when := h.partner(target, targets, arrival); {
		case partner != nil && when > arrival:
			continue
		case partner != nil:
			aim, hit = mathutil.Lerp(aim, partner.At(arrival), 0.5), append(hit, partner)
		case h.tries[target]%2 == 1: // the game may measure from a sprite's corner
			aim = aim.Sub(mathutil.Vector{X: target.Size / 3, Y: target.Size / 3})
		case h.pairGap > 0 && len(h.tries)%3 == 1 && aim.Y < lazyAim*h.Frame.Size.Y && h.tries[target] == 0:
			aim.X += wideAim
		}
		h.shootAt(aim, tower, arrival, hit)
		return true
	}
	return false
}

func (h *hunter) shootAt(aim mathutil.Vector, tower int, arrival float64, targets []*frames.Track) {
	const longestBlast, slowerBy = 0.6, 1.3
	h.firedAt[tower] = h.Frame.Time
	if !h.shoot(aim) {
		h.cooldown = min(h.cooldown*slowerBy, frames.LongestCooldown)
		return
	}
	h.pairs += len(targets) - 1
	for _, target := range targets {
		h.dueAt[target] = arrival + longestBlast
		h.tries[target]++
	}
}

// intercept returns where and when a missile would meet the target. The nearest tower that is ready should fire it.
func (h *hunter) intercept(target *frames.Track) (tower int, aim mathutil.Vector, arrival float64, can bool) {
	shortest := math.Inf(1)
	for index, place := range h.Frame.Towers() {
		meeting, meets := mathutil.Intercept(place, h.speed, target.At(h.Frame.Time), target.Velocity())
		fired, hasFired := h.firedAt[index]
		if distance := mathutil.Distance(place, meeting); meets && distance < shortest && (!hasFired || h.Frame.Time-fired > h.cooldown) {
			tower, aim, shortest = index, meeting, distance
		}
	}
	sky := mathutil.Rect{Y: h.highest * h.Frame.Size.Y, Width: h.Frame.Size.X, Height: (lowestAim - h.highest) * h.Frame.Size.Y}
	return tower, aim, h.Frame.Time + shortest/h.speed, !math.IsInf(shortest, 1) && sky.Contains(aim)
}

// partner returns a meteorite that comes close to the target at a time from earliest on, while both can still be shot.
func (h *hunter) partner(target *frames.Track, others []*frames.Track, earliest float64) (*frames.Track, float64) {
	const furthestAhead, timeStep, lowestPair = 4, 0.1, 0.55
	for when := earliest; h.pairGap > 0 && when < earliest+furthestAhead && target.At(when).Y < lowestPair*h.Frame.Size.Y; when += timeStep {
		for _, other := range others {
			if other != target && mathutil.Distance(target.At(when), other.At(when)) < h.pairGap {
				return other, when
			}
		}
	}
	return nil, 0
}

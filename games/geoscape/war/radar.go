package war

import (
	"cmp"
	"slices"

	"missile-command/mathutil"
)

const (
	bareRange     = 75
	rangePerRadar = 20

	lossPercent = 12 // the chance, in each sweep, to lose a saucer that is out of range
	hiddenShare = 3  // what the ground hides is found this many times less often
)

// RadarRange returns how far a base with so many radars sees.
func RadarRange(radars int) float64 { return float64(bareRange + rangePerRadar*radars) }

// cover reports whether place is in the range of some base.
func (b *Bases) cover(place mathutil.Vector) bool {
	return slices.ContainsFunc(b.List, func(base *Base) bool { return base.Covers(place) })
}

// Reaching returns the oldest base that has an item, and place in its range. It is nil if there is none.
func (b *Bases) Reaching(place mathutil.Vector, item Item) *Base {
	for _, base := range b.List {
		if base.Covers(place) && base.Owned(item) > 0 {
			return base
		}
	}
	return nil
}

// NearestRadar returns the base whose range place lies deepest in, or least far
// outside. There must be a base.
func (b *Bases) NearestRadar(place mathutil.Vector) *Base {
	beyond := func(base *Base) float64 { return mathutil.Distance(base.Site, place) - base.Radius() }
	return slices.MinFunc(b.List, func(first, second *Base) int { return cmp.Compare(beyond(first), beyond(second)) })
}

// sweepRadars gives every base a chance to find each saucer in its range, and
// each saucer outside all ranges a chance to slip away.
func (b *Bases) sweepRadars(dice *dice) {
	for saucer := range b.units.Saucers() {
		for _, base := range b.List {
			if !saucer.Detected && b.finds(base, saucer, dice) {
				saucer.Detected = true
				b.news.report(Happening{Kind: Detected, Position: saucer.position})
			}
		}
		if saucer.Detected && !b.cover(saucer.position) && dice.chance(lossPercent) {
			saucer.Detected = false
		}
	}
}

func (b *Bases) finds(base *Base, saucer *Saucer, dice *dice) bool {
	return base.Covers(saucer.position) &&
		dice.chance(b.upgrades.DetectionPercent(base)) &&
		(!b.ground.Hides(saucer) || dice.chance(100/hiddenShare))
}

package siege

import (
	"math/rand/v2"
	"slices"
)

// Has reports whether the player has all of the upgrades.
func (r *Run) Has(wanted ...Upgrade) bool {
	return !slices.ContainsFunc(wanted, func(upgrade Upgrade) bool { return !slices.Contains(r.Upgrades, upgrade) })
}

// Level returns how often the player has taken an upgrade.
func (r *Run) Level(upgrade Upgrade) (level int) {
	for _, taken := range r.Upgrades {
		if taken == upgrade {
			level++
		}
	}
	return level
}

// Owned returns each of the player's upgrades once.
func (r *Run) Owned() (owned []Upgrade) {
	for _, upgrade := range r.Upgrades {
		if !slices.Contains(owned, upgrade) {
			owned = append(owned, upgrade)
		}
	}
	return owned
}

// byLevel is a number that an upgrade changes: its value without the upgrade, and then at each level.
type byLevel struct {
	upgrade Upgrade
	values  [topLevel + 1]float64
}

func scale(upgrade Upgrade, values ...float64) byLevel {
	return byLevel{upgrade, [topLevel + 1]float64(values)}
}

func (r *Run) value(number byLevel) float64 { return number.values[r.Level(number.upgrade)] }

// upgradesEarned is one for each night and for each such reward, for as long as there is room.
func (r *Run) upgradesEarned() int {
	earned := r.Nights
	if r.Campaign != nil {
		earned = upgradesFrom(r.plan()[:r.Nights])
	}
	return min(earned, r.mode().slots*r.mode().levels)
}

func upgradesFrom(held []Night) int {
	earned := len(held)
	for _, night := range held {
		if night.Reward == ExtraUpgrade {
			earned++
		}
	}
	return earned
}

// deck returns the upgrades that the player has room for. If one can go up a level, the first card does that.
// What is saved decides the shuffle, so leaving and resuming deals the same cards.
func (r *Run) deck() []Upgrade {
	shuffle, isFull := uint64(r.Nights), len(r.Owned()) == r.mode().slots
	if r.Campaign != nil {
		shuffle += uint64(r.Campaign.Deals) << 32
	}
	var deck []Upgrade
	for _, index := range rand.New(rand.NewPCG(shuffle, ^r.Seed)).Perm(len(Cards)) {
		if level := r.Level(Cards[index].Upgrade); level < r.mode().levels && (level > 0 || !isFull) {
			deck = append(deck, Cards[index].Upgrade)
		}
	}
	if owned := slices.IndexFunc(deck, func(upgrade Upgrade) bool { return r.Has(upgrade) }); owned > 0 {
		deck[0], deck[owned] = deck[owned], deck[0]
	}
	return deck
}

func (r *Run) deal() []Upgrade {
	deck := r.deck()
	return deck[:min(len(deck), offerSize)]
}

func (r *Run) take(upgrade Upgrade) {
	r.Upgrades = append(r.Upgrades, upgrade)
	if r.Campaign != nil {
		r.Campaign.Deals++
	}
}

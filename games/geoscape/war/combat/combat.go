// Package combat is the war's kinds of saucer, and the fight between one and an interceptor.
package combat

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sort"
)

// Class is a kind of saucer. A saved game holds its number.
type Class int

// The classes. The classic rules have only raiders.
const (
	Raider    Class = 0
	Scout     Class = 1
	Destroyer Class = 2
)

// Saucer is what sets one class apart.
type Saucer struct {
	Name, Purpose string
	Speed         float64 // map units in a second of the war
	Hull          int
	Raids         int // how many raids' worth of funding one landing cuts
	Supplies      int // in its wreck

	dodgePercent             int
	hitPercent, heavyPercent int // of its shots hit; of those, so many do double damage
}

// Saucer returns the numbers of a class.
func (c Class) Saucer() Saucer {
	switch c {
	case Scout:
		return Saucer{
			Name: "Scout", Purpose: "It is looking for your bases.",
			Speed: 7.5, Hull: 1, Supplies: 1, dodgePercent: 25,
		}
	case Destroyer:
		return Saucer{
			Name: "Destroyer", Purpose: "Its raid does double harm.",
			Speed: 3.5, Hull: 5, Raids: 2, Supplies: 4, hitPercent: 45, heavyPercent: 35,
		}
	default:
		return Saucer{
			Name: "Raider", Purpose: "It lands, and cuts a country's funding.",
			Speed: 5, Hull: 2, Raids: 1, Supplies: 2, dodgePercent: 5, hitPercent: 28, heavyPercent: 15,
		}
	}
}

// Ammunition is how many shots an interceptor takes into a fight.
const Ammunition = 6

// Fight is an interceptor against a saucer. In each round the interceptor fires, and then the saucer.
type Fight struct {
	Class              Class
	Hull               int // that the saucer has left
	Armour, Shots      int // that the interceptor has left
	HitPercent, Damage int // of the interceptor's weapon
}

// Outcome is how a fight stands.
type Outcome int

// The outcomes.
const (
	Undecided Outcome = iota
	Won
	BrokenOff // the interceptor has no shots left, or the next hit would destroy it
	Lost
)

// Outcome returns how the fight stands.
func (f Fight) Outcome() Outcome {
	switch {
	case f.Hull <= 0:
		return Won
	case f.Armour <= 0:
		return Lost
	case f.Armour == 1 || f.Shots <= 0:
		return BrokenOff
	default:
		return Undecided
	}
}

// Round returns the fight after one more round. Chance reports true so many times in a hundred.
func (f Fight) Round(chance func(percent int) bool) Fight {
	saucer := f.Class.Saucer()
	f.Shots--
	if chance(f.HitPercent - saucer.dodgePercent) {
		f.Hull -= f.Damage
	}
	if f.Hull > 0 && chance(saucer.hitPercent) {
		f.Armour--
		if chance(saucer.heavyPercent) {
			f.Armour--
		}
	}
	return f
}

// Odds are the chances of a fight's outcomes, from 0 to 1.
type Odds [Lost + 1]float64

// Odds follows every way in which the rounds can go.
func (f Fight) Odds() (odds Odds) {
	for open := (map[Fight]float64{f: 1}); len(open) > 0; {
		next := map[Fight]float64{}
		// In order, so that the sums always round alike.
		for _, fight := range slices.SortedFunc(maps.Keys(open), compare) {
			if outcome := fight.Outcome(); outcome != Undecided {
				odds[outcome] += open[fight]
			} else {
				fight.branch(open[fight], next)
			}
		}
		open = next
	}
	return odds
}

func compare(a, b Fight) int {
	return cmp.Or(cmp.Compare(a.Hull, b.Hull), cmp.Compare(a.Armour, b.Armour))
}

// branch adds to next each fight that can follow, with its chance. It plays the round
// once for each way in which three dice can fall, so the odds cannot differ from the rules.
func (f Fight) branch(weight float64, next map[Fight]float64) {
	const dice = 3
	for falls := range 1 << dice {
		share, unrolled := weight, dice
		after := f.Round(func(percent int) bool {
			unrolled--
			isHit := falls>>unrolled&1 == 1
			if !isHit {
				percent = 100 - percent
			}
			share *= float64(percent) / 100
			return isHit
		})
		next[after] += share / float64(int(1)<<unrolled) // a die that was not rolled has given this fight twice
	}
}

func (o Odds) String() string {
	verdicts := []string{"Almost no chance", "A poor chance", "An even chance", "A good chance", "An almost sure win"}
	verdict := verdicts[sort.SearchFloat64s([]float64{0.1, 0.4, 0.6, 0.9}, o[Won])]
	risk := "It will come home."
	if o[Lost] > 0 {
		risk = fmt.Sprintf("It is lost in about 1 of %.0f such fights.", 1/o[Lost])
	}
	if o[Lost] > 0 && o[Lost] < 0.01 {
		risk = "It is hardly ever lost."
	}
	return fmt.Sprintf("%s: an interceptor wins %.0f times in 100. %s", verdict, 100*o[Won], risk)
}

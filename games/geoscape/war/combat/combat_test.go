package combat

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

func fresh(class Class) Fight {
	return Fight{Class: class, Hull: class.Saucer().Hull, Armour: 3, Shots: Ammunition, HitPercent: 65, Damage: 1}
}

// round plays a round with dice that fall as given, and returns the chances that were asked for too.
func round(fight Fight, falls ...bool) (after Fight, asked []int) {
	after = fight.Round(func(percent int) bool {
		asked = append(asked, percent)
		return len(asked) <= len(falls) && falls[len(asked)-1]
	})
	return after, asked
}

func TestEachClassHasItsNumbers(t *testing.T) {
	for class, want := range map[Class]string{
		Raider:    "Raider: speed 5, hull 2, raids 1, supplies 2",
		Scout:     "Scout: speed 7.5, hull 1, raids 0, supplies 1",
		Destroyer: "Destroyer: speed 3.5, hull 5, raids 2, supplies 4",
	} {
		const form = "%s: speed %g, hull %d, raids %d, supplies %d"
		kind := class.Saucer()
		if got := fmt.Sprintf(form, kind.Name, kind.Speed, kind.Hull, kind.Raids, kind.Supplies); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEachClassDodgesAndShootsWithItsOwnChances(t *testing.T) {
	for class, want := range map[Class][]int{Raider: {60, 28, 15}, Scout: {40, 0, 0}, Destroyer: {65, 45, 35}} {
		if _, asked := round(fresh(class), false, true); !slices.Equal(asked, want) {
			t.Errorf("%s: the chances are %v, want %v", class.Saucer().Name, asked, want)
		}
	}
}

func TestAMissCostsOnlyAShot(t *testing.T) {
	want := fresh(Raider)
	want.Shots = 5
	if after, _ := round(fresh(Raider)); after != want {
		t.Errorf("got %+v", after)
	}
}

func TestAHitTakesTheWeaponsDamageFromTheHull(t *testing.T) {
	fight := fresh(Destroyer)
	fight.Damage = 2
	if after, _ := round(fight, true); after.Hull != 3 {
		t.Errorf("the hull is %d", after.Hull)
	}
}

func TestASaucersHitTakesOneArmourAndAHeavyHitTwo(t *testing.T) {
	for isHeavy, want := range map[bool]int{false: 2, true: 1} {
		if after, _ := round(fresh(Raider), false, true, isHeavy); after.Armour != want {
			t.Errorf("heavy %t leaves %d", isHeavy, after.Armour)
		}
	}
}

func TestASaucerThatIsShotDownDoesNotFireBack(t *testing.T) {
	fight := fresh(Raider)
	fight.Hull = 1
	if after, asked := round(fight, true, true, true); after.Armour != fight.Armour || len(asked) != 1 {
		t.Errorf("%d dice were rolled, and left %+v", len(asked), after)
	}
}

func TestHowAFightEnds(t *testing.T) {
	for name, test := range map[string]struct {
		hull, armour, shots int
		want                Outcome
	}{
		"it goes on while all have some left": {1, 2, 1, Undecided},
		"no hull is a win":                    {0, 2, 1, Won},
		"the last shot can win":               {-1, 1, 0, Won},
		"no armour is a loss":                 {1, 0, 1, Lost},
		"the last round can be a loss":        {1, 0, 0, Lost},
		"the last armour breaks off":          {1, 1, 1, BrokenOff},
		"no shots break off":                  {1, 2, 0, BrokenOff},
	} {
		if got := (Fight{Hull: test.hull, Armour: test.armour, Shots: test.shots}).Outcome(); got != test.want {
			t.Errorf("%s: got %d, want %d", name, got, test.want)
		}
	}
}

func TestOddsAreThoseWorkedOutByHand(t *testing.T) {
	escape := math.Pow(0.6, 6) // a scout never fires, and six shots must miss it
	loss := 0.4 * 0.28 * 0.15  // the last shot misses, and the raider hits heavily
	lastRound := Fight{Class: Raider, Hull: 1, Armour: 2, Shots: 1, HitPercent: 65, Damage: 1}
	for fight, want := range map[Fight]Odds{
		fresh(Scout): {Won: 1 - escape, BrokenOff: escape},
		lastRound:    {Won: 0.6, BrokenOff: 0.4 - loss, Lost: loss},
	} {
		for outcome, got := range fight.Odds() {
			if math.Abs(got-want[outcome]) > 1e-12 {
				t.Errorf("%+v: outcome %d has %g, want %g", fight, outcome, got, want[outcome])
			}
		}
	}
}

func TestOddsArePutInWords(t *testing.T) {
	for odds, want := range map[Odds]string{
		{Won: 0.05, Lost: 0.5}: "Almost no chance: an interceptor wins 5 times in 100. " +
			"It is lost in about 1 of 2 such fights.",
		{Won: 0.3, Lost: 0.01}: "A poor chance: an interceptor wins 30 times in 100. " +
			"It is lost in about 1 of 100 such fights.",
		{Won: 0.5, Lost: 0.009}: "An even chance: an interceptor wins 50 times in 100. It is hardly ever lost.",
		{Won: 0.8}:              "A good chance: an interceptor wins 80 times in 100. It will come home.",
		{Won: 0.95}:             "An almost sure win: an interceptor wins 95 times in 100. It will come home.",
	} {
		if got := odds.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

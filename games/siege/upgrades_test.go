package siege

import (
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/scene"
)

// A trial reports whether something good came about.
type trial func(r *firingRange) bool

// kills returns the trial of one shot at (600, 300), with rocks at the given x on that level.
func kills(xs ...float64) trial {
	return func(r *firingRange) bool {
		for _, x := range xs {
			r.rockAt(x, 300)
		}
		r.wait(0.1)
		r.shoot(600, 300)
		return r.tonight.sky.isClear()
	}
}

// killsLater is the trial of a rock that appears some seconds after the shot.
func killsLater(seconds, x, y float64) trial {
	return func(r *firingRange) bool {
		r.HandleEvent(scenetest.Click(at(600, 300)))
		r.wait(seconds)
		rock := r.rockAt(x, y)
		r.wait(1.5)
		return !rock.Alive()
	}
}

func afterShots(shots int, then trial) trial {
	return func(r *firingRange) bool {
		for range shots {
			r.shoot(100, 100)
		}
		return then(r)
	}
}

func breaksArmour(shots int) trial {
	return func(r *firingRange) bool {
		r.Scene().Add(&Ironclad{r.hang(ironclads, at(600, 300))})
		for range shots {
			r.shoot(600, 300)
		}
		return r.tonight.sky.isClear()
	}
}

func stopsHits(hits int) trial {
	return func(r *firingRange) bool {
		for range hits {
			r.drop(rocks, 80)
		}
		return r.Run.City[0] == Lit
	}
}

var trials = map[Upgrade]trial{
	fork:      kills(510, 690),
	warhead:   kills(666),
	lance:     func(r *firingRange) bool { r.rockAt(600, 470); return kills()(r) },
	seeker:    kills(670, 770),
	capacitor: afterShots(int(capacitorShots.values[1])-1, kills(700)),
	overdrive: func(r *firingRange) bool { r.Run.Multiplier = 10; return kills(666)(r) },
	afterburn: killsLater(1.4, 600, 300),
	echo:      breaksArmour(2),
	gravity:   kills(685),
	frost:     func(r *firingRange) bool { rock := r.rockAt(685, 300); r.shoot(600, 300); return rock.pace() < 1 },
	volatile:  kills(640, 700),
	lightning: kills(600, 750, 900),
	mines:     killsLater(4, 615, 300),
	wingman: func(r *firingRange) bool {
		r.rockAt(840, 420)
		r.wait(droneSeconds.values[1] + 1)
		return r.tonight.sky.isClear()
	},
	salvage: func(r *firingRange) bool {
		r.Powers.left[Giant] = 1
		r.wait(powerSeconds + 1)
		return r.Powers.Left(Giant) > 0
	},
	aegis:     stopsHits(int(aegisCharges.values[1])),
	vengeance: func(r *firingRange) bool { r.rockAt(150, 420); r.drop(rocks, 80); return r.tonight.sky.isClear() },
	builders: func(r *firingRange) bool {
		r.drop(rocks, 80)
		r.wait(crewSeconds.values[1] + 1)
		return r.Run.City[0] == Lit
	},
}

func TestEachUpgradeDoesWhatItsCardSays(t *testing.T) {
	for _, card := range Cards {
		try := trials[card.Upgrade]
		if with, without := try(newRange(card.Upgrade)), try(newRange()); !with || without {
			t.Errorf("%s: %t with it, and %t without", card.Name, with, without)
		}
	}
}

func TestEachPairDoesMoreThanEitherUpgrade(t *testing.T) {
	pairTrials := map[Upgrade]trial{
		mines:     killsLater(4, 700, 300),
		frost:     breaksArmour(1),
		lightning: afterShots(int(capacitorShots.values[1])-1, kills(760)),
		lance:     killsLater(0.3, 600, 425),
		wingman:   func(r *firingRange) bool { return scene.Count[*Drone](r.Scene()) == 2 },
		aegis:     stopsHits(int(aegisCharges.values[1]) + 1),
	}
	for _, pair := range upgradePairs {
		try := pairTrials[pair.first]
		if !try(newRange(pair.first, pair.second)) || try(newRange(pair.first)) || try(newRange(pair.second)) {
			t.Errorf("%s with %s: %s", pair.first, pair.second, pair.Text)
		}
	}
}

func TestEveryUpgradeShowsOnATower(t *testing.T) {
	r := newRange()
	for _, card := range Cards {
		r.Run.Upgrades = append(r.Run.Upgrades, card.Upgrade)
	}
	drawn := map[scene.Figure]bool{}
	for _, shape := range scenetest.Look(t, r).Shapes {
		drawn[shape.Figure] = true
	}
	for _, card := range Cards {
		if !drawn[card.Icon] {
			t.Errorf("%s does not", card.Name)
		}
	}
}

func TestOnlyTheNewestMinesStay(t *testing.T) {
	r := newRange(mines)
	for x := 100.0; x <= 500; x += 100 {
		r.shoot(x, 200)
	}
	oldest := scene.Nearest(r.Scene(), at(0, 200), func(*Mine) bool { return true })
	if count := scene.Count[*Mine](r.Scene()); count != int(mostMines.values[1]) || oldest.Position().X != 300 {
		t.Errorf("%d mines, from %v", count, oldest.Position())
	}
}

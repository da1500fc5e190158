package arcade_test

import (
	"math/rand/v2"
	"testing"

	"missile-command/games/arcade"
	"missile-command/games/arcade/autopilot"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

// hands returns the input for one tick, if there is any.
type hands func() (scene.Event, bool)

func idle(*arcade.Battle, uint64) hands {
	return func() (scene.Event, bool) { return scene.Event{}, false }
}

func piloted(battle *arcade.Battle, seed uint64) hands { return autopilot.New(battle, seed).Next }

// flailing is two players who press everything.
func flailing(_ *arcade.Battle, seed uint64) hands {
	random := rand.New(rand.NewPCG(seed, 2))
	keys := []scene.Key{"1", "2", "3", "j", scene.KeySpace, scene.KeyUp, scene.KeyLeft, scene.PadDown, scene.PadRight, scene.PadRightShoulder}
	return func() (scene.Event, bool) {
		key := keys[random.IntN(len(keys))]
		click := scenetest.Click(mathutil.Vector{X: random.Float64() * scene.Width, Y: random.Float64() * scene.Height})
		return []scene.Event{click, scenetest.Press(key), scenetest.Release(key)}[random.IntN(3)], random.IntN(9) == 0
	}
}

// referee checks a battle from outside, against its own copy of the numbers.
type referee struct {
	*testing.T
	battle *arcade.Battle
	aloft  map[arcade.Weapon]bool // after the last tick

	wave, ticks, cities int // the cities that stood as the wave began
	warheads, bombs     int // launched in this wave
}

func (r *referee) checkTick() {
	sky := r.battle.Scene()
	for what, excess := range map[string]int{
		"weapons":     scene.Count[arcade.Weapon](sky) - 8,
		"smart bombs": scene.Count[*arcade.SmartBomb](sky) - 3,
		"shots":       scene.Count[*arcade.Shot](sky) - 8,
		"fliers":      scene.Count[*arcade.Bomber](sky) + scene.Count[*arcade.Satellite](sky) - min(r.wave-1, 1),
		"cities lost": r.cities - r.battle.Cities() - 3,
		"ticks":       r.ticks - 90*scene.TicksPerSecond,
	} {
		if excess > 0 {
			r.Fatalf("wave %d has %d too many %s", r.wave, excess, what)
		}
	}
	r.checkLaunches()
	if r.ticks++; r.battle.Wave() != r.wave || r.battle.Over() {
		r.checkCount()
		r.wave, r.ticks, r.cities, r.warheads, r.bombs = r.battle.Wave(), 0, r.battle.Cities(), 0, 0
	}
}

func (r *referee) checkLaunches() {
	before, launched, most, highest := r.aloft, 0, 4, 0.0
	r.aloft = map[arcade.Weapon]bool{}
	for weapon := range scene.All[arcade.Weapon](r.battle.Scene()) {
		r.aloft[weapon] = true
		at := weapon.Position()
		if !(mathutil.Rect{Width: 256, Height: 231}).Contains(at) {
			r.Fatalf("wave %d has a weapon off the field, at %v", r.wave, at)
		}
		if before[weapon] {
			highest = max(highest, 231-at.Y)
			continue
		}
		if launched++; 231-at.Y != 222 {
			most = 3
		}
		if _, smart := weapon.(*arcade.SmartBomb); smart {
			r.bombs++
		} else {
			r.warheads++
		}
	}
	if launched > most || launched > 0 && highest > float64(max(180, 202-2*r.wave)) {
		r.Fatalf("wave %d launched %d at once, with a weapon at height %v", r.wave, launched, highest)
	}
}

func (r *referee) checkCount() {
	column := min(r.wave, 19) - 1
	warheads := []int{12, 15, 18, 12, 16, 14, 17, 10, 13, 16, 19, 12, 14, 16, 18, 14, 16, 18, 20}[column]
	bombs := []int{0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 7, 7}[column]
	if r.warheads != warheads || r.bombs != bombs {
		r.Fatalf("wave %d had %d warheads and %d bombs, want %d and %d", r.wave, r.warheads, r.bombs, warheads, bombs)
	}
}

func step(battle *arcade.Battle, next hands) {
	if event, ok := next(); ok {
		battle.HandleEvent(event)
	}
	battle.Update(scene.Step)
}

// Each seed starts at another wave, and is played to its end.
func TestEveryWaveKeepsTheLimits(t *testing.T) {
	for name, player := range map[string]func(*arcade.Battle, uint64) hands{"idle": idle, "piloted": piloted, "flailing": flailing} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(60) {
				battle := arcade.NewBattle(seed, arcade.Options{}, nil)
				battle.SkipTo(1 + int(seed)%20)
				judge := referee{T: t, battle: battle, wave: battle.Wave(), cities: battle.Cities()}
				for next := player(battle, seed); !battle.Over(); judge.checkTick() {
					if step(battle, next); battle.Wave() > 100 {
						t.Fatalf("seed %d does not end", seed)
					}
				}
				if battle.Cities() != 0 {
					t.Fatalf("seed %d ended with %d cities", seed, battle.Cities())
				}
			}
		})
	}
}

func TestNeitherDrawingNorListeningChangesABattle(t *testing.T) {
	heard := map[arcade.HappeningKind]bool{}
	plain := arcade.NewBattle(3, arcade.Options{}, nil)
	watched := arcade.NewBattle(3, arcade.Options{}, func(h arcade.Happening) { heard[h.Kind] = true })
	plainHands, watchedHands := piloted(plain, 3), piloted(watched, 3)
	for tick := 0; !plain.Over(); tick++ {
		step(plain, plainHands)
		step(watched, watchedHands)
		if tick%50 == 0 {
			scenetest.Look(t, watched)
		}
	}
	if got, want := scenetest.Look(t, watched).Words(), scenetest.Look(t, plain).Words(); got != want || !watched.Over() {
		t.Errorf("the watched battle ended as\n%s\nand the other as\n%s", got, want)
	}
	for _, kind := range []arcade.HappeningKind{arcade.Released, arcade.Sighted, arcade.CityRebuilt, arcade.Ended} {
		if !heard[kind] {
			t.Errorf("a whole game had no happening of kind %d", kind)
		}
	}
}

func TestWarheadsSplitFromWaveOne(t *testing.T) {
	splits := 0
	for seed := range uint64(20) {
		battle := arcade.NewBattle(seed, arcade.Options{}, func(happening arcade.Happening) {
			if happening.Kind == arcade.Released {
				splits++
			}
		})
		for next := flailing(battle, seed); battle.Wave() == 1; {
			step(battle, next)
		}
	}
	if splits == 0 {
		t.Error("no warhead split in twenty first waves")
	}
}

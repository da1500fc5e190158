// Package wartest stages wars for the tests of the screen and the assistant.
// Unlike the game, it writes the war's fields.
package wartest

import (
	"math"
	"slices"
	"sync"
	"testing"

	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/research"
	"missile-command/games/geoscape/world"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// World returns the world of seed 1. It is made once, as nothing changes a world.
var World = sync.OnceValue(func() *world.World { return world.Generate(1) })

// Home returns a capital with land all around it.
func Home() mathutil.Vector { return war.PlaceOf(World().Countries[5].Capital()) }

// East returns a place at a distance east of [Home].
func East(distance float64) mathutil.Vector { return Home().Add(mathutil.Vector{X: distance}) }

// AtSea returns a place on the map that is far from land.
func AtSea() mathutil.Vector { return mathutil.Vector{X: 30, Y: 30} }

// War is a war with the means to stage things in it.
type War struct {
	*war.War
}

// Begun returns a war whose first base has just been built at [Home].
func Begun(rules war.Rules) War {
	w := War{war.New(World(), rules)}
	w.Build(Home())
	return w
}

// Quiet returns a classic war in which no saucer arrives, and no craft launches by itself.
func Quiet() War { return Begun(war.ClassicRules()).quiet() }

// QuietMode is [Quiet] in the war mode, with some projects done.
func QuietMode(done ...research.Project) War {
	w := Begun(war.ModeRules(play.Normal)).quiet()
	w.Lab.Done = done
	return w
}

func (w War) quiet() War {
	w.Aliens.ArrivalTicks = math.MaxInt32
	w.SetManual(true)
	return w
}

// Busy returns a classic war that is some days old, and has several full bases.
func Busy() War {
	w := Begun(war.ClassicRules())
	for _, country := range []int{4, 9} {
		w.Treasury.Funds += war.BasePrice
		w.Build(war.PlaceOf(World().Countries[country].Capital()))
	}
	for _, base := range w.Bases.List {
		w.Give(base, war.Radar, war.Radar, war.Hangar, war.Hangar, war.Hangar)
		w.Give(base, war.Interceptor, war.Interceptor, war.Lander)
	}
	w.Run(9 * war.DayTicks)
	return w
}

// BusyMode returns a war of the war mode on its fifteenth day, with money and supplies to spend.
func BusyMode() War {
	w := Begun(war.ModeRules(play.Normal))
	w.Lab.Done, w.Lab.Supplies = []research.Project{research.Guidance}, 300
	w.Treasury.Funds, w.Clock.Ticks = 3000, 14*war.DayTicks
	return w
}

// FirstBase returns the base at [Home].
func (w War) FirstBase() *war.Base { return w.Bases.List[0] }

// Give gives items to a base, for nothing. It must have room for them.
func (w War) Give(base *war.Base, items ...war.Item) {
	for _, item := range items {
		w.Treasury.Funds += item.Price()
		w.Buy(base, item)
	}
}

// SaucerAt adds a detected saucer. If it flies, it flies west.
func (w War) SaucerAt(place mathutil.Vector, state war.SaucerState) *war.Saucer {
	west := mathutil.Vector{X: 30, Y: place.Y}
	saucer := &war.Saucer{Body: war.BodyAt(place), State: state, Detected: true, Waypoint: west}
	w.Units.List = append(w.Units.List, saucer)
	return saucer
}

// CraftOf returns the first base's first craft of a kind, and adds one if there is none.
func (w War) CraftOf(kind war.Item) *war.Craft {
	base := w.FirstBase()
	if base.Owned(kind) == 0 {
		w.Give(base, war.Hangar, kind)
	}
	return base.Fleet[slices.IndexFunc(base.Fleet, func(craft *war.Craft) bool { return craft.Kind == kind })]
}

// Run runs so many of the war's own ticks, whatever its pace.
func (w War) Run(ticks int) {
	pace := w.Pace
	w.SetPace(war.Slow)
	for range ticks {
		w.Update(scene.Step)
	}
	w.SetPace(pace)
}

// State returns the save of a war.
func State(t testing.TB, w *war.War) []byte {
	t.Helper()
	state, err := w.State()
	if err != nil {
		t.Fatal(err)
	}
	return state
}

// Resumed returns a twin of a war, made from its save.
func Resumed(t testing.TB, w *war.War) War {
	t.Helper()
	twin, err := war.Resume(State(t, w))
	if err != nil {
		t.Fatalf("at tick %d: %v", w.Clock.Ticks, err)
	}
	return War{twin}
}

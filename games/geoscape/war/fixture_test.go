package war

import (
	"sync"
	"testing"

	"missile-command/games/geoscape/war/combat"
	"missile-command/games/geoscape/war/research"
	"missile-command/games/geoscape/world"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// testWorld is made once, as nothing changes a world.
var testWorld = sync.OnceValue(func() *world.World { return world.Generate(1) })

// home is a capital with land all around it.
func home() mathutil.Vector { return PlaceOf(testWorld().Countries[5].Capital()) }

func east(distance float64) mathutil.Vector { return home().Add(mathutil.Vector{X: distance}) }

func atSea() mathutil.Vector { return mathutil.Vector{X: 30, Y: 30} }

// begun returns a war whose first base has just been built at home.
func begun(rules Rules) *War {
	w := New(testWorld(), rules)
	w.Build(home())
	return w
}

// quiet returns a classic war in which no saucer arrives and no craft launches unless the test says so.
func quiet() *War {
	w := begun(ClassicRules())
	w.Aliens.ArrivalTicks, w.Dispatcher.Manual = ClassicDays*DayTicks, true
	return w
}

// quietMode is quiet in the war mode, with some projects done.
func quietMode(done ...research.Project) *War {
	w := begun(ModeRules(play.Normal))
	w.Aliens.ArrivalTicks, w.Dispatcher.Manual, w.Lab.Done = 1<<30, true, done
	return w
}

// busy returns a war that is some days old, and has several full bases.
func busy() *War {
	w := begun(ClassicRules())
	for _, country := range []int{4, 9} {
		w.Bases.add(PlaceOf(testWorld().Countries[country].Capital()))
	}
	for _, base := range w.Bases.List {
		for _, item := range []Item{Radar, Radar, Hangar, Hangar, Hangar, Interceptor, Interceptor, Lander} {
			w.Bases.equip(base, item)
		}
	}
	w.run(9 * DayTicks)
	return w
}

// underAttack lets a scout reach the base, and waits for the question.
func underAttack(done ...research.Project) *War {
	w := quietMode(done...)
	w.Clock.Ticks = w.Attacks.AttackTick
	w.firstBase().Radars, w.firstBase().Hangars = 3, 4
	w.Bases.equip(w.firstBase(), Interceptor)
	scout := w.saucerAt(east(5), Flying)
	scout.Class, scout.Waypoint = combat.Scout, home()
	for w.Attacks.Current == nil {
		w.Update(scene.Step)
	}
	w.Aliens.ArrivalTicks = DayTicks // a wait that a save can hold
	return w
}

func (w *War) firstBase() *Base { return w.Bases.List[0] }

// saucerAt adds a detected saucer. If it flies, it flies west.
func (w *War) saucerAt(place mathutil.Vector, state SaucerState) *Saucer {
	saucer := &Saucer{Body: BodyAt(place), State: state, Detected: true, Waypoint: mathutil.Vector{X: 30, Y: place.Y}}
	w.Units.add(saucer)
	return saucer
}

// craftOf returns the first craft of a kind, and adds one if there is none.
func (w *War) craftOf(kind Item) *Craft {
	for craft := range w.Units.Craft() {
		if craft.Kind == kind {
			return craft
		}
	}
	w.Bases.equip(w.firstBase(), Hangar)
	w.Bases.equip(w.firstBase(), kind)
	return w.craftOf(kind)
}

// run runs so many of the war's own ticks, unless it ends.
func (w *War) run(ticks int) {
	for ; ticks > 0 && !w.Over(); ticks-- {
		w.tick(scene.Step)
	}
}

// next runs the war until a state changes, which must be to want, and returns how many ticks that took.
func next[State comparable](t *testing.T, w *War, state *State, want State) int {
	t.Helper()
	from, ticks := *state, 0
	for ; *state == from && ticks < 3*DayTicks; ticks++ {
		w.run(1)
	}
	if *state != want {
		t.Fatalf("after %d ticks %v became %v, want %v", ticks, from, *state, want)
	}
	return ticks
}

func stateOf(t *testing.T, w *War) []byte {
	t.Helper()
	state, err := w.State()
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func resumed(t *testing.T, w *War) *War {
	t.Helper()
	twin, err := Resume(stateOf(t, w))
	if err != nil {
		t.Fatalf("at tick %d: %v", w.Clock.Ticks, err)
	}
	return twin
}

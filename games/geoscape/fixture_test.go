package geoscape

import (
	"sync"
	"testing"

	"missile-command/games/geoscape/world"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

// testWorld is made once, as nothing changes a world.
var testWorld = sync.OnceValue(func() *world.World { return world.Generate(1) })

// home is a capital with land all around it.
func home() mathutil.Vector { return PlaceOf(testWorld().Countries[5].Capital()) }

func east(distance float64) mathutil.Vector { return home().Add(mathutil.Vector{X: distance}) }

func atSea() mathutil.Vector { return mathutil.Vector{X: 30, Y: 30} }

// begun returns a campaign whose first base has just been placed at home.
func begun() *Campaign {
	c := &Campaign{war: newWar(testWorld(), nil), pace: normal}
	c.show(Finished)
	c.HandleEvent(scenetest.Click(home()))
	return c
}

// quiet returns a begun campaign in which no saucer arrives and no craft
// launches unless the test says so.
func quiet() (*Campaign, *War) {
	c := begun()
	c.war.arrivalTicks, c.war.manual = Days*dayTicks, true
	return c, c.war
}

func (w *War) firstBase() *Base { return w.nearestRadar(home()) }

// saucerAt adds a detected saucer. If it flies, it flies west.
func (w *War) saucerAt(place mathutil.Vector, state saucerState) *Saucer {
	saucer := &Saucer{body: bodyAt(place), war: w, state: state, detected: true, waypoint: mathutil.Vector{X: 30, Y: place.Y}}
	w.scene.Add(saucer)
	return saucer
}

// craftOf returns the first craft of a kind, and adds one if there is none.
func (w *War) craftOf(kind Item) *Craft {
	for craft := range scene.All[*Craft](&w.scene) {
		if craft.kind == kind {
			return craft
		}
	}
	w.firstBase().add(Hangar)
	w.firstBase().add(kind)
	return w.craftOf(kind)
}

func (w *War) run(ticks int) {
	for range ticks {
		w.update(scene.Step)
	}
}

func (c *Campaign) run(ticks int) {
	for range ticks {
		c.Update(scene.Step)
	}
}

// next runs the war until machine changes state, which must be to want, and
// returns how many ticks that took.
func (w *War) next(t *testing.T, machine interface{ StateName() string }, want string) int {
	t.Helper()
	from, ticks := machine.StateName(), 0
	for ; machine.StateName() == from && ticks < 3*dayTicks; ticks++ {
		w.update(scene.Step)
	}
	if machine.StateName() != want {
		t.Fatalf("after %d ticks %s became %s, want %s", ticks, from, machine.StateName(), want)
	}
	return ticks
}

// clickOn clicks the text that is on the screen.
func (c *Campaign) clickOn(t *testing.T, label string) {
	t.Helper()
	picture := scenetest.Look(t, c)
	place, found := picture.Find(label)
	if !found {
		t.Fatalf("no %q among\n%s", label, picture.Words())
	}
	c.HandleEvent(scenetest.Click(place))
}

// busy returns a campaign some days into a war with several full bases.
func busy() *Campaign {
	c := begun()
	for _, country := range []int{4, 9} {
		c.war.addBase(PlaceOf(testWorld().Countries[country].Capital()))
	}
	for base := range scene.All[*Base](c.Scene()) {
		for _, item := range []Item{Radar, Radar, Hangar, Hangar, Hangar, Interceptor, Interceptor, Lander} {
			base.add(item)
		}
	}
	c.war.run(9 * dayTicks)
	return c
}

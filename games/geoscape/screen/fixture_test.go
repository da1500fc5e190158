package screen

import (
	"math/rand/v2"
	"testing"

	"missile-command/games/geoscape/internal/wartest"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/research"
	"missile-command/games/geoscape/world"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

func quiet() (*Campaign, wartest.War) {
	w := wartest.Quiet()
	return New(w.War, nil), w
}

func quietMode(done ...research.Project) (*Campaign, wartest.War) {
	w := wartest.QuietMode(done...)
	return New(w.War, nil), w
}

func begun() *Campaign { return New(wartest.Begun(war.ClassicRules()).War, nil) }

func fresh(seed uint64) *Campaign { return New(war.New(world.Generate(seed), war.ClassicRules()), nil) }

func resumed(t *testing.T, c *Campaign) *Campaign {
	t.Helper()
	return New(wartest.Resumed(t, c.war).War, nil)
}

func (c *Campaign) run(ticks int) {
	for range ticks {
		c.Update(scene.Step)
	}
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

// randomEvent is often a click on something, so that every screen is reached.
func randomEvent(c *Campaign, random *rand.Rand) scene.Event {
	places := []mathutil.Vector{{X: 1300*random.Float64() - 50, Y: 775*random.Float64() - 50}}
	switch random.IntN(4) {
	case 0:
		keys := []scene.Key{"4", "4", "b", "l", "h", scene.KeyEscape, scene.PadX, scene.PadB}
		return scenetest.Press(keys[random.IntN(len(keys))])
	case 1:
		for _, button := range c.Buttons() {
			places = append(places, button.Area.Center())
		}
	case 2:
		for object := range scene.All[interface{ Position() mathutil.Vector }](c.Scene()) {
			places = append(places, object.Position())
		}
	}
	return scenetest.Click(places[random.IntN(len(places))])
}

package screen

import (
	"testing"

	"missile-command/games/geoscape/internal/wartest"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
	"missile-command/internal/scenetest"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

func TestOutlyingLandsAreNamed(t *testing.T) {
	planet := world.Generate(741691)
	var outlying []string
	for _, name := range findNames(planet) {
		if name.outlying {
			outlying = append(outlying, planet.Countries[name.country].Name)
		}
	}
	if len(outlying) != 2 || outlying[0] != "Fenand" || outlying[1] != "Corenora" {
		t.Errorf("the southern continent is named %v", outlying)
	}
}

func TestNamesKeepClearOfAllThatStandsStill(t *testing.T) {
	for seed := range uint64(10) {
		w := war.New(world.Generate(seed), war.ClassicRules())
		c := New(w, nil)
		c.show(Finished)
		w.Treasury.Funds = 9999
		for name := range c.LabelAreas() {
			w.Build(name.Center())
		}
		taken := []mathutil.Rect{Banner(), Footer()}
		for _, base := range w.Bases.List {
			taken = append(taken, squareAround(base.Site, baseRoom))
		}
		for _, nation := range w.Nations.List {
			taken = append(taken, squareAround(warningPlace(nation.Country, w.Bases.List), capitalRoom))
		}
		for name := range c.LabelAreas() {
			for _, other := range taken {
				if ui.Overlap(name, other) {
					t.Errorf("seed %d: the name at %v lies on %v", seed, name, other)
				}
			}
			taken = append(taken, name)
		}
		if len(w.Bases.List) < 3 || !scenetest.Look(t, c).Says("CHARLIE") {
			t.Errorf("seed %d: the third of %d bases is not named", seed, len(w.Bases.List))
		}
	}
}

// burial is a scene.RenderTarget that notes whether a shape is drawn on a text.
type burial struct {
	scenetest.Blank
	content  string
	area     mathutil.Rect
	isBuried bool
}

func (b *burial) DrawText(text scene.Text) {
	if text.Content == b.content && war.MapArea().Contains(text.Position) {
		b.area = ui.Bounds(text)
	}
}

func (b *burial) DrawShape(shape scene.Shape) {
	b.isBuried = b.isBuried || b.area.Width > 0 && b.area.Contains(shape.Center)
}

func TestNoIconIsDrawnOverAName(t *testing.T) {
	c, w := quiet()
	name := &burial{content: w.Nations.At(wartest.Home()).Name}
	c.Draw(name)
	w.SaucerAt(name.area.Center(), war.Landed)
	name.area = mathutil.Rect{}
	if c.Draw(name); name.isBuried || name.area.Width == 0 {
		t.Errorf("%+v", name)
	}
}

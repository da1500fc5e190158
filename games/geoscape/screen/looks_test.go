package screen

import (
	"slices"
	"strings"
	"testing"

	"missile-command/games/geoscape/internal/wartest"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/combat"
	"missile-command/games/geoscape/world"
	"missile-command/internal/scenetest"
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

func TestNoTwoCountriesLookAlike(t *testing.T) {
	const leastGap = 55
	for _, planet := range []*world.World{
		world.Generate(741691), {Countries: make([]world.Country, world.MostCountries)},
	} {
		colors := Colors(planet)
		for index, color := range colors {
			for _, other := range colors[:index] {
				if colorGap(color, other) < leastGap*leastGap {
					t.Errorf("%08X is like %08X", color, other)
				}
			}
		}
	}
}

func TestPointingAtLandOrAtTheListPicksACountry(t *testing.T) {
	c, _ := quiet()
	for place, want := range map[mathutil.Vector]int{
		wartest.Home(): 5, c.panel.nationRow(2).Center(): 2, wartest.AtSea(): -1,
	} {
		c.HandleEvent(scenetest.Move(place))
		if got, ok := c.PointedCountry(); ok != (want >= 0) || ok && got != want {
			t.Errorf("at %v: %d, %t", place, got, ok)
		}
	}
}

func TestPlanGrowsWithEachPurchase(t *testing.T) {
	_, w := quiet()
	base := w.FirstBase()
	plan := ui.Still(func(target scene.RenderTarget) { drawPlan(target, base) })
	shapes := func() int { return len(scenetest.Look(t, plan).Shapes) }
	for _, item := range []war.Item{
		war.Radar, war.Radar, war.Radar, war.Hangar, war.Hangar, war.Hangar, war.Hangar,
		war.Interceptor, war.Bomber, war.Lander,
	} {
		before := shapes()
		if w.Give(base, item); shapes() <= before {
			t.Errorf("%s number %d does not show", item, base.Owned(item))
		}
	}
}

func TestScoreAddsUp(t *testing.T) {
	_, w := quiet()
	w.Clock.Ticks = 9*war.DayTicks + 5
	w.Sorties.Tally, w.Sorties.Captured = war.Tally{ShotDown: 3, Bombed: 4, Salvaged: 2}, 1
	if lost := Outcome(w.War); lost.Score != 900+70+40+60 || !scenetest.Look(t, lost.Summary).Says("1070") {
		t.Errorf("day 10 gives %d", lost.Score)
	}
	w.Clock.Ticks, w.Nations.List = war.ClassicDays*war.DayTicks, w.Nations.List[:8]
	w.Nations.List[0].Support, w.Nations.List[1].Support = 0, 0
	if won := Outcome(w.War); !won.Won || won.Score != 3000+170+2250 {
		t.Errorf("a win with 6 of 8 countries gives %d", won.Score)
	}
}

func legendOf(t *testing.T, w *war.War) *scenetest.Picture {
	return scenetest.Look(t, ui.Still(func(target scene.RenderTarget) { DrawLegend(target, w) }))
}

func TestLegendFitsItsPlaces(t *testing.T) {
	for _, sight := range Legend() {
		shapes := scenetest.Look(t, sight.Picture).Shapes
		if len(shapes) == 0 {
			t.Errorf("%q has no picture", sight.Line)
		}
		for _, shape := range shapes {
			if !(mathutil.Rect{X: -36, Y: -24, Width: 72, Height: 48}).Contains(shape.Center) {
				t.Errorf("%q draws at %v", sight.Line, shape.Center)
			}
		}
	}
	c, w := quietMode()
	for _, text := range legendOf(t, w.War).Texts {
		area := ui.Bounds(text)
		if !LegendPlate().Contains(mathutil.Vector{X: area.X + area.Width, Y: area.Y + area.Height}) {
			t.Errorf("%q leaves the legend", text.Content)
		}
	}
	for _, button := range c.Buttons() {
		if ui.Overlap(button.Area, LegendPlate()) {
			t.Errorf("the legend covers %q", button.Label)
		}
	}
}

func TestTheLegendHasEveryFigureOfTheMap(t *testing.T) {
	w := wartest.BusyMode()
	known := legendOf(t, w.War).Shapes
	for range 100 {
		w.Run(war.DayTicks / 20)
		onMap := ui.Still(func(target scene.RenderTarget) {
			drawWarnings(target, w.War)
			for unit := range w.Units.All() {
				spriteOf(unit).Draw(target)
			}
		})
		for _, shape := range scenetest.Look(t, onMap).Shapes {
			isSame := func(other scene.Shape) bool { return other.Figure == shape.Figure }
			if shape.Figure != scene.Trail && !slices.ContainsFunc(known, isSame) { // which is a craft's wake
				t.Fatalf("the legend lacks %q", shape.Figure)
			}
		}
		w.Defend(false)
		w.EndAttack()
	}
}

func TestUndetectedSaucersShowOnlyInTheInspector(t *testing.T) {
	c, w := quiet()
	shows := func(drawable scene.Drawable, figure scene.Figure, color scene.Color) bool {
		for _, shape := range scenetest.Look(t, drawable).Shapes {
			if shape.Figure == figure && shape.Color>>8 == color>>8 {
				return true
			}
		}
		return false
	}
	raider, _ := saucerLook(combat.Raider)
	saucer := w.SaucerAt(wartest.East(50), war.Flying)
	if !shows(c, raider, art.Danger) || !shows(c, scene.Bar, art.Danger) {
		t.Error("a detected saucer is not red, with a line")
	}
	saucer.Detected = false
	if shows(c, raider, art.Deep) || shows(c, scene.Bar, art.Danger) || !shows(Notes{c}, raider, art.Muted) {
		t.Error("an undetected saucer is not hidden, or not in the inspector")
	}
	if c.HandleEvent(scenetest.Click(saucer.Position())); c.mode != Watching {
		t.Error("a click found the hidden saucer")
	}
	if w.SaucerAt(wartest.East(30), war.Crashed); !shows(c, scene.Disc, art.Fire) {
		t.Error("a wreck is no orange disc")
	}
}

func TestAdviceOnACountryAtRiskKnowsWhatCanStopARaid(t *testing.T) {
	_, w := quiet()
	expect := func(nation *war.Nation, want string) {
		if got := riskAdvice(w.War, nation); !strings.HasPrefix(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	far := &w.Nations.List[0]
	expect(w.Nations.At(wartest.Home()), "Cities in bomber range: ")
	expect(far, "No radar covers its cities.")
	w.Build(war.PlaceOf(far.Capital()))
	expect(far, "Base Bravo needs a bomber.")
}

func TestTheSceneHoldsEachLivingUnitInOrder(t *testing.T) {
	w := wartest.Busy()
	c := New(w.War, nil)
	for range 40 {
		w.Run(war.DayTicks / 10)
		var want []scene.SceneObject
		for unit := range w.Units.All() {
			want = append(want, spriteOf(unit))
		}
		if got := slices.Collect(scene.All[scene.SceneObject](c.Scene())); !slices.Equal(got, want) {
			t.Fatalf("at tick %d it holds %v, want %v", w.Clock.Ticks, got, want)
		}
	}
}

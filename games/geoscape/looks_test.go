package geoscape

import (
	"testing"

	"missile-command/games/geoscape/world"
	"missile-command/internal/scenetest"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

func TestNoTwoCountriesLookAlike(t *testing.T) {
	const leastGap = 55
	for _, planet := range []*world.World{world.Generate(741691), {Countries: make([]world.Country, world.MostCountries)}} {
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
	c, w := quiet()
	for place, want := range map[mathutil.Vector]int{home(): 5, w.nationRow(2).Center(): 2, atSea(): -1} {
		c.HandleEvent(scenetest.Move(place))
		if got, ok := c.PointedCountry(); ok != (want >= 0) || ok && got != want {
			t.Errorf("at %v: %d, %t", place, got, ok)
		}
	}
}

func TestPlanGrowsWithEachPurchase(t *testing.T) {
	_, w := quiet()
	base := w.firstBase()
	shapes := func() int { return len(scenetest.Look(t, ui.Still(base.drawPlan)).Shapes) }
	for _, item := range []Item{Radar, Radar, Radar, Hangar, Hangar, Hangar, Hangar, Interceptor, Bomber, Lander} {
		before := shapes()
		if base.add(item); shapes() <= before {
			t.Errorf("%s number %d does not show", item, base.Owned(item))
		}
	}
}

func TestScoreAddsUp(t *testing.T) {
	_, w := quiet()
	w.ticks, w.tally, w.captured = 9*dayTicks+5, Tally{ShotDown: 3, Bombed: 4, Salvaged: 2}, 1
	if lost := w.Outcome(); lost.Score != 900+70+40+60 || !scenetest.Look(t, lost.Summary).Says("1070") {
		t.Errorf("day 10 gives %d", lost.Score)
	}
	w.ticks, w.nations = Days*dayTicks, w.nations[:8]
	w.nations[0].support, w.nations[1].support = 0, 0
	if won := w.Outcome(); !won.Won || won.Score != 3000+170+2250 {
		t.Errorf("a win with 6 of 8 countries gives %d", won.Score)
	}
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
	for _, text := range scenetest.Look(t, ui.Still(drawLegend)).Texts {
		if text.Position.Y+text.Size/2 > scene.Height {
			t.Errorf("%q is below the screen", text)
		}
	}
}

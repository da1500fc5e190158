package effects

import (
	"testing"

	"missile-command/games/geoscape/assistant"
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
	"missile-command/internal/scenetest"
	"missile-command/kit/stage"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

func finished(seed uint64, on *stage.Stage) (*screen.Campaign, *Effects) {
	campaign, effects := fresh(seed, on)
	campaign.HandleEvent(scenetest.Press(scene.PadB))
	effects.tick()
	return campaign, effects
}

func TestPoliticalViewAndHighlightFollowTheBorders(t *testing.T) {
	campaign, effects := finished(741691, nil)
	planet, never := campaign.War().Nations.World, func() bool { return false }
	assistant.New(campaign, never, never).Translate(scenetest.Press("v"))
	for index, color := range screen.Colors(planet) {
		capital := planet.Countries[index].Capital()
		campaign.HandleEvent(scenetest.Move(war.PlaceOf(capital)))
		effects.tick()
		images := scenetest.Look(t, effects).Images
		got, want := paintAt(images[0].Pixels, capital.X*pixelsPerCell+2, capital.Y*pixelsPerCell+2), paintOf(color)
		if off := got.times(want.green / got.green).plus(want.times(-1)); off.red*off.red+off.blue*off.blue > 50 {
			t.Errorf("country %d is %v, want a shade of %v", index, got, want)
		}
		if len(images) != 2 {
			t.Fatalf("country %d is not lit", index)
		}
		for other, country := range planet.Countries {
			offset := war.PlaceOf(country.Capital()).Sub(mathutil.Vector{X: effects.lit.area.X, Y: effects.lit.area.Y})
			pixel := offset.Scale(world.Width * pixelsPerCell / war.MapArea().Width)
			if lit := images[1].Pixels.NRGBAAt(int(pixel.X), int(pixel.Y)).A > 0; lit != (other == index) {
				t.Errorf("pointing at %d: %d is lit: %t", index, other, lit)
			}
		}
	}
}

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

func TestNamesKeepClearOfBasesAndOfEachOther(t *testing.T) {
	for seed := range uint64(10) {
		planet := world.Generate(seed)
		names := newLabels(planet).names
		var bases []mathutil.Vector
		for _, name := range names[len(names)-6:] {
			bases = append(bases, name.box.Center())
		}
		placeNames(planet, names, bases)
		for index, name := range names {
			for _, base := range bases {
				if ui.Overlap(name.box, squareAround(base, baseRoom)) {
					t.Errorf("seed %d: name %d covers a base", seed, index)
				}
			}
			for _, other := range names[:index] {
				if ui.Overlap(name.box, other.box) {
					t.Errorf("seed %d: name %d covers another", seed, index)
				}
			}
		}
	}
}

func TestANewBaseMovesANameAndNothingFloatsOverThePanels(t *testing.T) {
	over := &stage.Stage{}
	campaign, effects := finished(1, over)
	name := campaign.War().Nations.List[5].Name
	before, _ := scenetest.Look(t, effects).Find(name)
	campaign.HandleEvent(scenetest.Click(war.PlaceOf(campaign.War().Nations.List[5].Capital())))
	effects.handle(war.Happening{Kind: war.Salvaged, Position: before})
	effects.tick()
	behind := scenetest.Look(t, effects)
	if after, _ := behind.Find(name); after == before {
		t.Error("the name stayed under the base")
	}
	if !behind.Says("+$40") || !over.Still() {
		t.Error("the amount or a flash is drawn over the game, and not behind it")
	}
}

func TestPosterIsAMapWithABattle(t *testing.T) {
	if poster := scenetest.Look(t, Poster()); len(poster.Images) != 1 || len(poster.Shapes) < 20 {
		t.Errorf("it has %d images and %d shapes", len(poster.Images), len(poster.Shapes))
	}
}

func TestNoNameLiesUnderTheBanner(t *testing.T) {
	for seed := range uint64(8) {
		for _, name := range newLabels(world.Generate(seed + 1)).names {
			if ui.Overlap(name.box, screen.Banner()) {
				t.Errorf("seed %d has a name at %v", seed+1, name.box)
			}
		}
	}
}

package effects

import (
	"slices"
	"testing"

	"missile-command/games/geoscape/assistant"
	"missile-command/games/geoscape/internal/wartest"
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
	"missile-command/internal/scenetest"
	"missile-command/kit/sound"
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

func TestWordsFloatClearOfTheNamesAndNotOverThePanels(t *testing.T) {
	for index := range 10 {
		over := &stage.Stage{}
		campaign := screen.New(wartest.Quiet().War, nil)
		effects := &Effects{campaign: campaign, stage: over, onMap: &stage.Stage{}, quietUntil: map[sound.Effect]int{}}
		name := slices.Collect(campaign.LabelAreas())[index]
		effects.handle(war.Happening{Kind: war.Salvaged, Position: name.Center()})
		if !scenetest.Look(t, effects.onMap).Says("+$40") || !over.Still() {
			t.Fatal("the amount or a flash is drawn over the game, and not behind it")
		}
		for ; !effects.onMap.Still(); effects.onMap.Update() {
			for _, words := range scenetest.Look(t, effects.onMap).Texts {
				covers := func(name mathutil.Rect) bool { return ui.Overlap(name, ui.Bounds(words)) }
				if slices.ContainsFunc(slices.Collect(campaign.LabelAreas()), covers) {
					t.Fatalf("the words from name %d lie on a name at %v", index, words.Position)
				}
			}
		}
	}
}

func TestPosterIsAMapWithABattle(t *testing.T) {
	if poster := scenetest.Look(t, Poster()); len(poster.Images) != 1 || len(poster.Shapes) < 20 {
		t.Errorf("it has %d images and %d shapes", len(poster.Images), len(poster.Shapes))
	}
}

package app

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"missile-command/games"
	"missile-command/internal/scenetest"
	"missile-command/kit/sound"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

func TestPickupGoesFromTheMenuToItsResult(t *testing.T) {
	p := open(t, "-seed", "1")
	p.choose("Pickup", "How to play")
	p.expect("PICKUP", "Bring all 12 fragments to the lab", "Scout is", "Choose a rover", "Drop")
	p.choose("Back", "Start")
	p.expect("0 / 12 DELIVERED", "7500 points")
	p.wait(scene.TicksPerSecond)
	p.expect("7400 points")
	played := p.run()
	p.waitForEnd()
	_, seconds, _ := strings.Cut(played.Status.Facts(), "seconds=")
	p.expect("All delivered", fmt.Sprintf("12 fragments in %s seconds", seconds))
	if chimes := p.window.played[sound.Chime]; chimes != 12 {
		t.Errorf("%d deliveries were heard", chimes)
	}
}

func TestPickupsAutopilotBeatsTheHelpersAlone(t *testing.T) {
	for seed := range 30 {
		var ticks [2]int
		for index, autoplay := range []string{"-autoplay=true", "-autoplay=false"} {
			line, _, err := command(t, "-headless", "-play", "pickup", "-seed", fmt.Sprint(seed), "-ticks", "9000", autoplay)
			if _, scanErr := fmt.Sscanf(line, "game=pickup seed=%d ticks=%d over=true", new(int), &ticks[index]); err != nil || scanErr != nil {
				t.Fatalf("%s%v", line, err)
			}
		}
		if 3*ticks[0] > 2*ticks[1] {
			t.Errorf("seed %d: %d ticks with a player, and %d without", seed, ticks[0], ticks[1])
		}
	}
}

func TestTheSmallGamesSightsStandStillInTheirPlaces(t *testing.T) {
	room := mathutil.Rect{X: -36, Y: -24, Width: 72, Height: 48}
	for _, game := range []play.Definition{games.Arcade(), games.Pickup(), games.Mapmaker()} {
		for _, sight := range game.Instructions.Legend {
			shapes := scenetest.Look(t, sight.Picture).Shapes
			if len(shapes) == 0 || slices.ContainsFunc(shapes, func(shape scene.Shape) bool { return !room.Contains(shape.Center) }) {
				t.Errorf("%q is drawn as %+v", sight.Line, shapes)
			}
			expectStill(t, sight.Line, sight.Picture)
		}
	}
}

// expectStill fails if a picture depends on where a frame lies between two ticks.
func expectStill(t *testing.T, name string, picture scene.Drawable) {
	t.Helper()
	early := scenetest.Look(t, ui.Still(func(target scene.RenderTarget) { picture.Draw(ui.WithBlend(target, 0)) }))
	if !slices.Equal(early.Shapes, scenetest.Look(t, picture).Shapes) {
		t.Errorf("%q trembles", name)
	}
}

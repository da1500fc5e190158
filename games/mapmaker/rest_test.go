package mapmaker

import (
	"slices"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/scene"
)

func TestTheGameRestsWhileThePlayerThinks(t *testing.T) {
	g := NewGame(1, nil, nil)
	if clickOn(g, 5, 7); g.Still() {
		t.Fatal("it rests while a piece is drying")
	}
	for range dryingTicks {
		g.Update(scene.Step)
	}
	before := scenetest.Look(t, g)
	g.Update(scene.Step)
	if after := scenetest.Look(t, g); !g.Still() || !slices.Equal(before.Shapes, after.Shapes) || before.Words() != after.Words() {
		t.Errorf("still=%t, or the picture changed", g.Still())
	}
}

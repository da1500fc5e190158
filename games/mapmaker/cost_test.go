package mapmaker

import (
	"math/rand/v2"
	"slices"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/scene"
)

func TestTheGameRestsWhileThePlayerThinks(t *testing.T) {
	g := NewGame(1, nil)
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

func TestAFrameAllocatesNothing(t *testing.T) {
	for seed := range uint64(20) {
		g := halfPlayed(seed)
		if allocations := testing.AllocsPerRun(10, func() { frame(g) }); allocations != 0 {
			t.Fatalf("with %v a frame allocates %g times", g.missionNames(), allocations)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	g := halfPlayed(1)
	for b.Loop() {
		frame(g)
	}
}

func halfPlayed(seed uint64) *Game {
	g, random := NewGame(seed, nil), rand.New(rand.NewPCG(seed, 3))
	for range 9 {
		g.place(anyMove(g, random))
	}
	return g
}

// frame turns the element too, so that the preview is worked out again.
func frame(g *Game) {
	g.HandleEvent(scenetest.Press("r"))
	g.Update(scene.Step)
	g.Draw(scenetest.Blank{})
}

package pickup

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

func anyEvent(random *rand.Rand) scene.Event {
	keys := []scene.Key{
		scene.KeyUp, scene.KeyDown, scene.KeyLeft, scene.KeyRight, scene.KeySpace, scene.KeyTab,
		scene.PadA, scene.PadY, scene.PadLeftShoulder, scene.PadRightShoulder, "1", "2", "3", "4", "h",
	}
	key := keys[random.IntN(len(keys))]
	point := mathutil.Vector{X: 1600*random.Float64() - 200, Y: 1000*random.Float64() - 150}
	events := []scene.Event{
		scenetest.Press(key), scenetest.Press(key), scenetest.Release(key), scenetest.Click(point), scenetest.Move(point),
		{Kind: scene.MousePressed, Key: scene.MouseRight, Position: point},
		{Kind: scene.StickMoved, Position: mathutil.Heading(point.X).Scale(random.Float64())},
		{Kind: scene.FocusLost},
	}
	return events[random.IntN(len(events))]
}

// underAnyInput plays seeded games of random input, from a flood to a trickle,
// and checks the property after every event and every tick.
func underAnyInput(t *testing.T, property func(*Game) error) {
	t.Helper()
	seen := map[HappeningKind]int{}
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 9))
		g := NewGame(seed, nil, func(happening Happening) { seen[happening.Kind]++ })
		for step := range 4000 {
			if random.Uint64N(seed+2) == 0 {
				g.HandleEvent(anyEvent(random))
			} else {
				g.Update(scene.Step)
			}
			if err := property(g); err != nil {
				t.Fatalf("seed %d, step %d: %v", seed, step, err)
			}
		}
	}
	if min(seen[PickedUp], seen[Dropped], seen[Delivered]) < 50 {
		t.Errorf("too little happened to show anything: %v", seen)
	}
}

func TestOwnersAndCargoAlwaysAgree(t *testing.T) {
	underAnyInput(t, func(g *Game) error {
		for _, collector := range g.collectors {
			for index, target := range g.targets {
				// A second carrier of one target would fail this too: it is not the owner.
				if (collector.cargo == target) != (target.Owner() == collector) {
					return fmt.Errorf("%s and target %d, which is %s, disagree", collector.model.Name, index, target.StateName())
				}
			}
			if (collector.State() == Carrying) != (collector.cargo != nil) {
				return fmt.Errorf("%s is %s with cargo %v", collector.model.Name, collector.StateName(), collector.cargo)
			}
		}
		return nil
	})
}

func TestNoTargetIsEverLost(t *testing.T) {
	underAnyInput(t, func(g *Game) error {
		accounted := g.Delivered()
		for target := range scene.All[*Target](g.Scene()) {
			if !Field().Contains(target.position) || (target.delivered && target.Owner() != nil) {
				return fmt.Errorf("a target is astray: %+v", target)
			}
			if !target.delivered {
				accounted++
			}
			if target.Loose() && mathutil.Distance(roadway().Clamp(target.rest), target.rest) > collectorRadius+targetRadius {
				return fmt.Errorf("no collector can reach %v", target.rest)
			}
		}
		if accounted != TargetCount || scene.Count[*Target](g.Scene()) != TargetCount {
			return fmt.Errorf("%d targets are accounted for", accounted)
		}
		return nil
	})
}

func TestCollectorsNeverJump(t *testing.T) {
	last := map[*Collector]mathutil.Vector{}
	underAnyInput(t, func(g *Game) error {
		for _, collector := range g.collectors {
			before, known := last[collector]
			step := mathutil.Distance(before, collector.position)
			if known && step > collector.model.EmptySpeed*scene.Step+0.001 || !roadway().Contains(collector.position) {
				return fmt.Errorf("%s went from %v to %v", collector.model.Name, before, collector.position)
			}
			last[collector] = collector.position
		}
		return nil
	})
}

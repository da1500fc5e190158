package scene_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

// actor does something in every update.
type actor struct {
	spark
	act func()
}

func (a *actor) Update(float64) { a.act() }

func TestAnObjectAddedDuringAnUpdateWaitsForTheNext(t *testing.T) {
	var world scene.Scene
	child := &spark{ticksLeft: 10}
	parent := &actor{spark: spark{ticksLeft: 1}}
	parent.act = func() {
		world.Add(child)
		parent.ticksLeft = 0
	}
	world.Add(parent)
	for _, want := range []int{10, 9} {
		if world.Update(scene.Step); child.ticksLeft != want {
			t.Fatalf("the child has %d ticks left, want %d", child.ticksLeft, want)
		}
	}
}

func TestTheDeadAreNeitherUpdatedDrawnNorListed(t *testing.T) {
	var world scene.Scene
	victim := &spark{ticksLeft: 10}
	world.Add(&actor{spark{1}, func() { victim.ticksLeft = 0 }})
	world.Add(victim)
	world.Update(scene.Step)
	world.Add(&spark{}) // dead, but not yet swept
	if victim.ticksLeft != 0 || scene.Count[*spark](&world) != 0 || len(scenetest.Look(t, &world).Shapes) != 1 {
		t.Errorf("a dead object took part: %+v", victim)
	}
}

func TestSweepingKeepsTheOrder(t *testing.T) {
	var world scene.Scene
	for _, ticks := range []int{1, 8, 1, 1, 3, 6, 1} {
		world.Add(&spark{ticks})
	}
	world.Update(scene.Step)
	var left []int
	for spark := range scene.All[*spark](&world) {
		left = append(left, spark.ticksLeft)
	}
	if !slices.Equal(left, []int{7, 2, 5}) {
		t.Errorf("left: %v", left)
	}
}

func TestSpawnNeverReusesAnObjectThatIsStillInTheScene(t *testing.T) {
	var world scene.Scene
	first := scene.Spawn(&world, spark{1})
	first.ticksLeft = 0
	if scene.Spawn(&world, spark{5}) == first {
		t.Fatal("reused before it was swept")
	}
	world.Update(scene.Step)
	if scene.Spawn(&world, spark{5}) != first || world.Reused(reflect.TypeOf(first)) != 1 || scene.Count[*spark](&world) != 2 {
		t.Error("not reused exactly once after it was swept")
	}
}

func TestSpeedIsTheSameAtAnyFrameRate(t *testing.T) {
	const seconds = 60
	for _, hertz := range []time.Duration{10, 30, 60, 144, 5000} {
		var clock scene.Clock
		start, steps := time.Unix(1, 0), 0
		clock.Steps(start)
		for frame := range hertz * seconds {
			steps += clock.Steps(start.Add((frame + 1) * time.Second / hertz))
			if blend := clock.Blend(); blend < 0 || blend >= 1 {
				t.Fatalf("blend %v at %d Hz", blend, hertz)
			}
		}
		if steps != seconds*scene.TicksPerSecond {
			t.Errorf("%d ticks in a minute at %d Hz", steps, hertz)
		}
	}
}

func TestAStallOfTenSecondsIsOneTick(t *testing.T) {
	var clock scene.Clock
	clock.Steps(time.Unix(1, 0))
	if steps := clock.Steps(time.Unix(11, 0)); steps != 1 {
		t.Errorf("%d ticks", steps)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	if got := (scene.Text{Content: "#1 %d ##"}).String(); got != "#1 %d ##" {
		t.Errorf("shown as %q", got)
	}
}

func TestViewsNestAndUndo(t *testing.T) {
	outer := scene.View{Offset: mathutil.Vector{X: 10}, Zoom: 2}
	inner := scene.View{Offset: mathutil.Vector{Y: 3}, Zoom: 4}
	point, both := mathutil.Vector{X: 1, Y: 1}, outer.Nest(inner)
	if seen := both.Apply(point); seen != (mathutil.Vector{X: 18, Y: 14}) || both.Undo(seen) != point {
		t.Errorf("seen at %v", seen)
	}
}

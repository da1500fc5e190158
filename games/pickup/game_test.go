package pickup

import (
	"fmt"
	"slices"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

// quietGame returns a game whose helpers are parked.
func quietGame() *Game {
	g := NewGame(1, nil, nil)
	g.HandleEvent(scenetest.Press("h"))
	return g
}

func run(g *Game, ticks int) {
	for range ticks {
		g.Update(scene.Step)
	}
}

func put(target *Target, at mathutil.Vector) {
	*target = *NewTarget(target.look, at)
}

// load puts a target on the active collector, and nudges that to pick it up.
func load(t *testing.T, g *Game, target *Target) {
	t.Helper()
	put(target, g.Active().position)
	hold(g, scene.KeyLeft, 1)
	if target.Owner() != g.Active() {
		t.Fatalf("%s did not pick up the target under it", g.Active().model.Name)
	}
}

func hold(g *Game, key scene.Key, ticks int) {
	g.HandleEvent(scenetest.Press(key))
	run(g, ticks)
	g.HandleEvent(scenetest.Release(key))
}

func shows(picture *scenetest.Picture, look Look, at mathutil.Vector) bool {
	return slices.ContainsFunc(picture.Shapes, func(shape scene.Shape) bool {
		return shape.Figure == look.Figure && shape.Color == look.Color && mathutil.Distance(shape.Center, at) < 0.001
	})
}

func TestTargetsDifferInLookAndPlace(t *testing.T) {
	for seed := range uint64(50) {
		targets := NewGame(seed, nil, nil).targets
		if len(targets) < 10 {
			t.Fatalf("there are only %d targets", len(targets))
		}
		for index, a := range targets {
			for _, b := range targets[:index] {
				if a.look.Figure == b.look.Figure || a.look.Color == b.look.Color || mathutil.Distance(a.position, b.position) < 2*targetRadius {
					t.Fatalf("seed %d: %+v is too like %+v", seed, a, b)
				}
			}
		}
	}
}

func TestCollectorsDifferInLookAndPlace(t *testing.T) {
	collectors := NewGame(1, nil, nil).collectors
	if len(collectors) < 2 {
		t.Fatalf("there are only %d collectors", len(collectors))
	}
	for index, a := range collectors {
		for _, b := range collectors[:index] {
			first, second := a.model.Look, b.model.Look
			if first.Figure == second.Figure || first.Color == second.Color || mathutil.Distance(a.position, b.position) < 2*collectorRadius {
				t.Errorf("%s is too like %s", a.model.Name, b.model.Name)
			}
		}
	}
}

func TestEachStateHasItsOwnLook(t *testing.T) {
	g := quietGame()
	expect := func(state State, figures ...scene.Figure) {
		t.Helper()
		if g.Active().State() != state {
			t.Fatalf("the state is %s, want number %d", g.Active().StateName(), state)
		}
		shapes := scenetest.Look(t, g.Active()).Shapes
		for _, figure := range []scene.Figure{idleFigure, movingFigure, beamFigure, carryingFigure, clawsFigure} {
			drawn := slices.ContainsFunc(shapes, func(shape scene.Shape) bool { return shape.Figure == figure })
			if drawn != slices.Contains(figures, figure) {
				t.Errorf("when %s, drawn is %t for %q", g.Active().StateName(), drawn, figure)
			}
		}
	}
	expect(Idle, idleFigure)
	hold(g, scene.KeyUp, 1)
	expect(Moving, movingFigure, beamFigure)
	load(t, g, g.targets[0])
	run(g, 5)
	expect(Carrying, carryingFigure, clawsFigure)
	g.HandleEvent(scenetest.Press(scene.KeySpace))
	expect(Idle, idleFigure)
}

func TestEverythingIsDrawnEveryFrame(t *testing.T) {
	g := NewGame(2, nil, nil)
	for tick := 0; !g.Over(); tick++ {
		g.Update(scene.Step)
		if tick%25 != 0 && !g.Over() {
			continue
		}
		picture := scenetest.Look(t, g)
		for index, target := range g.targets {
			if !shows(picture, target.look, target.position) {
				t.Fatalf("tick %d: target %d, %s, is not drawn", tick, index, target.StateName())
			}
		}
		for _, collector := range g.collectors {
			if !shows(picture, collector.model.Look, collector.position) {
				t.Fatalf("tick %d: %s is not drawn", tick, collector.model.Name)
			}
		}
	}
}

func TestOnlyAMovingEmptyCollectorPicksUpALooseTarget(t *testing.T) {
	g := quietGame()
	first, second, scout := g.targets[0], g.targets[1], g.Active()
	put(first, scout.position)
	put(second, scout.position)
	if run(g, 10); !first.Loose() {
		t.Fatal("a standing collector picked up")
	}
	if hold(g, scene.KeyUp, 3); first.Owner() != scout || !second.Loose() {
		t.Fatalf("the targets are %s and %s, want only the first picked up", first.StateName(), second.StateName())
	}
	put(second, mathutil.Vector{X: 50, Y: 300})
	g.HandleEvent(scenetest.Press("2"))
	if hold(g, scene.KeyUp, 40); g.Active().position.Y > first.position.Y || first.Owner() != scout || g.Active().cargo != nil {
		t.Errorf("after another drove over it, the target is %s", first.StateName())
	}
}

func TestATargetOutOfReachStays(t *testing.T) {
	for gap, want := range map[float64]bool{-1: false, 1: true} {
		g := quietGame()
		put(g.targets[0], g.Active().position.Add(mathutil.Vector{X: -30, Y: -(collectorRadius + targetRadius + gap)}))
		if hold(g, scene.KeyLeft, 12); g.targets[0].Loose() != want {
			t.Errorf("passed with a gap of %g, the target is %s", gap, g.targets[0].StateName())
		}
	}
}

func TestDropIsNearbyInsideTheFieldAndNotSnatchedBack(t *testing.T) {
	drops := []scene.Event{scenetest.Press(scene.KeySpace), scenetest.Press(scene.PadA), {Kind: scene.MousePressed, Key: scene.MouseRight}}
	for _, drop := range drops {
		for _, start := range []mathutil.Vector{{X: 900, Y: 300}, {X: roadway().X + roadway().Width, Y: roadway().Y}} {
			g := quietGame()
			scout, target := g.Active(), g.targets[0]
			scout.position = start
			load(t, g, target)
			g.HandleEvent(drop)
			if !Field().Inset(targetRadius).Contains(target.rest) || mathutil.Distance(target.rest, scout.position) > 2*collectorRadius {
				t.Errorf("%s dropped from %v to %v", drop.Key, scout.position, target.rest)
			}
			for range 4 {
				hold(g, scene.KeyRight, 4)
				hold(g, scene.KeyLeft, 3)
			}
			if !target.Loose() {
				t.Errorf("%s: it was snatched back", drop.Key)
			}
			hold(g, scene.KeyLeft, 15)
			run(g, shunTicks)
			g.HandleEvent(scenetest.Click(target.position))
			if run(g, 30); target.Owner() != scout {
				t.Errorf("%s: on coming back later, the target is still %s", drop.Key, target.StateName())
			}
		}
	}
}

func TestEveryDeviceSteers(t *testing.T) {
	for _, event := range []scene.Event{
		scenetest.Press(scene.KeyLeft), scenetest.Press("a"), scenetest.Press(scene.PadLeft),
		{Kind: scene.StickMoved, Position: mathutil.Vector{X: -1}},
		scenetest.Click(mathutil.Vector{X: 10, Y: NewGame(1, nil, nil).Active().position.Y}),
	} {
		g := quietGame()
		want := g.Active().position.Sub(mathutil.Vector{X: g.Active().model.EmptySpeed / 10})
		g.HandleEvent(event)
		if run(g, scene.TicksPerSecond/10); mathutil.Distance(g.Active().position, want) > 0.001 {
			t.Errorf("%+v drove to %v, want %v", event, g.Active().position, want)
		}
	}
}

func TestEveryDeviceChoosesACollector(t *testing.T) {
	for event, want := range map[scene.Event]int{
		scenetest.Press(scene.KeyTab):                                1,
		scenetest.Press("3"):                                         2,
		scenetest.Press(scene.PadRightShoulder):                      1,
		scenetest.Press(scene.PadLeftShoulder):                       2,
		scenetest.Click(collectorButton(2).Area.Center()):            2,
		scenetest.Click(NewGame(1, nil, nil).collectors[1].position): 1,
	} {
		g := quietGame()
		g.HandleEvent(event)
		if g.active != want {
			t.Errorf("%+v chose %d, want %d", event, g.active, want)
		}
		load(t, g, g.targets[0])
	}
}

func TestHelpersWorkByThemselvesUntilParked(t *testing.T) {
	for _, park := range []scene.Event{scenetest.Press("h"), scenetest.Press(scene.PadY), scenetest.Click(helpersButton().Area.Center())} {
		g := NewGame(3, nil, nil)
		run(g, 15*scene.TicksPerSecond)
		if g.Delivered() == 0 || g.Active().position != g.Active().home {
			t.Fatalf("%d delivered, and the player's collector is at %v", g.Delivered(), g.Active().position)
		}
		g.HandleEvent(park)
		run(g, 1)
		for _, collector := range g.collectors {
			if collector.position != collector.previous {
				t.Errorf("%s still moves after %+v", collector.model.Name, park)
			}
		}
	}
}

func TestTheClockStopsAtTheLastDelivery(t *testing.T) {
	tick, last := 0, 0
	g := NewGame(4, nil, func(happening Happening) {
		if happening.Kind == Delivered {
			last = tick
		}
	})
	for !g.Over() && tick < 10_000 {
		tick++
		g.Update(scene.Step)
	}
	before := fmt.Sprint(*g.Active())
	hold(g, scene.KeyLeft, 60)
	if !g.Over() || g.Delivered() != TargetCount || g.Tenths() != last/6 || fmt.Sprint(*g.Active()) != before {
		t.Errorf("over=%t with %d delivered in %d tenths; the last came at tick %d", g.Over(), g.Delivered(), g.Tenths(), last)
	}
	for seconds, want := range map[int]int{40: 3500, 75: 0, 200: 0} {
		if g.ticks = seconds * scene.TicksPerSecond; g.Score() != want {
			t.Errorf("%d seconds score %d, want %d", seconds, g.Score(), want)
		}
	}
}

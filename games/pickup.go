package games

import (
	"fmt"
	"math"

	"missile-command/games/pickup"
	"missile-command/games/pickup/autopilot"
	"missile-command/games/pickup/effects"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// Pickup describes the game of rovers.
func Pickup() play.Definition {
	return play.Definition{
		Name: "pickup",
		Instructions: menu.Instructions{
			Title:  "Pickup",
			Legend: pickup.Legend(),
			Rules: []string{
				fmt.Sprintf("Bring all %d fragments to the lab, as fast as you can. Every second under %d earns %d points.",
					pickup.TargetCount, pickup.ParSeconds, pickup.PointsPerSecond),
				"Change rover often. If you drop a fragment, another rover can pick it up.",
			},
			Controls: []menu.Control{
				{Action: "Drive", Mouse: "Click the ground", Keyboard: "Arrows or {wasd}", Gamepad: "Left stick or D-pad"},
				{Action: "Choose a rover", Mouse: "Click it, or its button", Keyboard: "{tab}, or {1}, {2}, {3}", Gamepad: "LB and RB"},
				{Action: "Drop", Mouse: "{mouse-right}", Keyboard: "{space} or Enter", Gamepad: "A"},
				{Action: "Park or start the helpers", Mouse: "Click Helpers", Keyboard: "{h}", Gamepad: "Y"},
			},
		},
		Hint:      "Bring every fragment to the lab   ·   Click or use the arrows to drive   ·   {tab} changes rover   ·   {space} drops   ·   Esc pauses",
		Tagline:   "A race against the clock. Drive three rovers, and bring twelve fragments to the lab.",
		Poster:    pickupPoster,
		BestAt:    mathutil.Vector{X: 914, Y: 660}, // under the points
		Briefed:   true,
		ScoreFile: "pickup-scores.txt",
		New:       newPickup,
	}
}

func newPickup(setup play.Setup) play.Match {
	game, dressing := effects.Dress(setup.Seed, setup.Stage)
	game.Names = setup.Names
	seconds := func() float64 { return float64(game.Tenths()) / 10 }
	return play.Match{
		Game:    game,
		Pilot:   autopilot.New(game),
		Effects: dressing,
		Notes:   effects.Notes{Game: game},
		Field:   pickup.Field(),
		Facts: func() string {
			return fmt.Sprintf("score=%d delivered=%d seconds=%.1f", game.Score(), game.Delivered(), seconds())
		},
		Outcome: func() menu.Outcome {
			return menu.Outcome{Title: "All delivered", Won: true, Score: game.Score(), Lines: []string{
				fmt.Sprintf("%d fragments in %.1f seconds", game.Delivered(), seconds()),
				fmt.Sprintf("Final score: %d", game.Score()),
			}}
		},
	}
}

func pickupPoster() scene.Drawable {
	const seed, ticks = 1, 600
	return posterAfter(ticks, newPickup, play.Setup{Seed: seed})
}

// posterAfter lets the autopilot play a new match, and returns its last moment.
func posterAfter(ticks int, newMatch func(play.Setup) play.Match, setup play.Setup) scene.Drawable {
	setup.Stage = &stage.Stage{}
	match := newMatch(setup)
	for range ticks {
		if event, ok := match.Pilot.Next(); ok {
			match.Game.HandleEvent(event)
		}
		match.Game.Update(scene.Step)
		match.Effects.Update()
		setup.Stage.Update()
	}
	return posterLayers{match.Effects, match.Game, setup.Stage}
}

// posterLayers are the parts of a stopped game, from back to front.
type posterLayers []scene.Drawable

func (layers posterLayers) Draw(target scene.RenderTarget) {
	cropped := &croppedTarget{RenderTarget: target, views: []scene.View{{Zoom: 1}}}
	for _, layer := range layers {
		layer.Draw(cropped)
	}
}

// croppedTarget keeps shapes inside the canvas. Scenery reaches past it, which
// the edge of the window hides, but a small picture has no such edge.
type croppedTarget struct {
	scene.RenderTarget
	views []scene.View // each with all before it applied
}

// Blend is always 1, so that a stopped game does not tremble between two ticks.
func (*croppedTarget) Blend() float64 { return 1 }

func (t *croppedTarget) PushView(view scene.View) {
	t.views = append(t.views, t.views[len(t.views)-1].Nest(view))
	t.RenderTarget.PushView(view)
}

func (t *croppedTarget) PopView() {
	t.views = t.views[:len(t.views)-1]
	t.RenderTarget.PopView()
}

// DrawShape cuts an upright rectangle to fit, and leaves out any other shape that does not.
func (t *croppedTarget) DrawShape(shape scene.Shape) {
	view, turn := t.views[len(t.views)-1], mathutil.Heading(shape.Rotation)
	corner := view.Undo(mathutil.Vector{})
	canvas := mathutil.Rect{X: corner.X, Y: corner.Y, Width: scene.Width / view.Zoom, Height: scene.Height / view.Zoom}
	reach := mathutil.Vector{
		X: math.Abs(shape.Size.X*turn.X) + math.Abs(shape.Size.Y*turn.Y),
		Y: math.Abs(shape.Size.X*turn.Y) + math.Abs(shape.Size.Y*turn.X),
	}.Scale(0.5)
	first, last := shape.Center.Sub(reach), shape.Center.Add(reach)
	from, to := canvas.Clamp(first), canvas.Clamp(last)
	switch {
	case from == first && to == last:
		t.RenderTarget.DrawShape(shape)
	case shape.Rotation == 0 && (shape.Figure == scene.Box || shape.Figure == scene.Fade) && from.X < to.X && from.Y < to.Y:
		shape.Center, shape.Size = mathutil.Lerp(from, to, 0.5), to.Sub(from)
		t.RenderTarget.DrawShape(shape)
	}
}

// Package effects gives a game of Pickup its scenery, dust, sparks and
// sound. It only watches the game, so it cannot change the outcome.
package effects

import (
	"cmp"
	"fmt"

	"missile-command/games/pickup"
	"missile-command/kit/art"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/scene"
)

const ticksPerDust = 3

// Effects is everything around a game that the rules do not need.
type Effects struct {
	game   *pickup.Game
	stage  *stage.Stage
	ground *ground
	ticks  int
}

// New returns effects that are seen and heard on the stage, which may be nil.
func New(on *stage.Stage) *Effects {
	return &Effects{stage: cmp.Or(on, &stage.Stage{})}
}

// Watch names the game that the effects belong to. Call it before the first Update or Draw.
func (e *Effects) Watch(game *pickup.Game) { e.game, e.ground = game, newGround(game.Scene()) }

// Handle answers a happening with sound and sparks. It is the game's listener.
func (e *Effects) Handle(happening pickup.Happening) {
	at, color := happening.Position, happening.Look.Color
	switch happening.Kind {
	case pickup.PickedUp:
		e.stage.PlayAt(sound.Select, at)
		e.stage.Sparks(at, 14, 150, color)
	case pickup.Dropped:
		e.stage.PlayAt(sound.Thud, at)
	case pickup.Delivered:
		e.stage.PlayAt(sound.Chime, at)
		e.stage.Mark("delivered", color)
		e.stage.Flash(pickup.LabPosition(), 130, color.Faded(0.7))
		e.stage.Sparks(at, 28, 240, color)
		e.stage.Float(pickup.LabPosition().Sub(mathutil.Vector{Y: 106}), art.Ink, fmt.Sprintf("%d of %d", e.game.Delivered(), pickup.TargetCount))
	case pickup.Refused:
		e.stage.PlayAt(sound.Refused, at)
	case pickup.Switched:
		e.stage.Play(sound.Move)
		e.stage.Flash(e.game.Active().Position(), 80, art.Accent.Faded(0.6))
	}
}

// Update lets the rovers raise dust as they drive.
func (e *Effects) Update() {
	e.ticks++
	if e.ticks%ticksPerDust != 0 {
		return
	}
	for rover := range scene.All[*pickup.Collector](e.game.Scene()) {
		if direction := rover.Direction(); direction.Length() > 0 {
			e.stage.Ember(rover.Position().Sub(direction.Scale(rover.Radius())), art.Muted.Faded(0.6))
		}
	}
}

// Draw draws what lies behind the game.
func (e *Effects) Draw(canvas scene.RenderTarget) {
	scene.Keep(canvas, e.ground.Draw)
}

// Notes draws, for the inspector, the links that only this game has.
type Notes struct {
	Game *pickup.Game
}

// Draw joins each collector to where it is heading.
func (n Notes) Draw(canvas scene.RenderTarget) {
	if n.Game == nil {
		return
	}
	for rover := range scene.All[*pickup.Collector](n.Game.Scene()) {
		canvas.DrawShape(scene.Bar.Between(rover.Position(), rover.Destination(), 1.2, art.Warm.Faded(0.7)))
	}
}

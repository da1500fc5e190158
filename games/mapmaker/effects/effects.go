// Package effects gives a game of Mapmaker its scenery, sparks and sound.
// It only watches the game, so it cannot change the outcome.
package effects

import (
	"cmp"
	"fmt"

	"missile-command/games/mapmaker"
	"missile-command/kit/art"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The sky is magnified until its moon, which would shine through the missions,
// is off the canvas.
const skyZoom = 1.25

// Effects is everything around a game that the rules do not need.
type Effects struct {
	stage *stage.Stage
	sky   *art.Night
}

// New returns effects that are seen and heard on the stage, which may be nil.
func New(on *stage.Stage) *Effects {
	return &Effects{stage: cmp.Or(on, &stage.Stage{}), sky: art.NewSky(scene.Height / skyZoom)}
}

// Handle answers a happening with sound and sparks. It is the game's listener.
func (e *Effects) Handle(happening mapmaker.Happening) {
	switch happening.Kind {
	case mapmaker.Handled:
		e.stage.Play(sound.Move)
	case mapmaker.Placed:
		e.stage.PlayAt(sound.Thud, happening.Position)
		e.stage.Mark("piece placed", happening.Color)
		e.stage.Sparks(happening.Position, 24, 230, happening.Color)
		if happening.Points > 0 {
			e.stage.PlayAt(sound.Chime, happening.Position)
			e.stage.Float(happening.Position.Sub(mathutil.Vector{Y: 24}), art.Ink, fmt.Sprintf("+%d", happening.Points))
		}
	case mapmaker.Refused:
		e.stage.Play(sound.Refused)
	case mapmaker.Shrunk:
		e.stage.Play(sound.Alert)
	case mapmaker.SeasonEnded:
		e.stage.Play(sound.Round)
		e.stage.Mark("end of a season", art.Warm)
		e.stage.Flash(happening.Position, 170, art.Warm.Faded(0.6))
		e.stage.Sparks(happening.Position, 60, 340, art.Warm)
	}
}

// Update does nothing: the sky stands still, so that the game can rest.
func (e *Effects) Update() {}

// Draw draws what lies behind the game.
func (e *Effects) Draw(target scene.RenderTarget) {
	scene.Keep(target, e.drawSky)
}

func (e *Effects) drawSky(target scene.RenderTarget) {
	target.PushView(scene.View{Zoom: skyZoom})
	e.sky.Draw(target)
	target.PopView()
}

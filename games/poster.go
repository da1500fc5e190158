package games

import (
	"missile-command/kit/stage"
	"missile-command/play"
	"missile-command/scene"
)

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
	for _, layer := range layers {
		layer.Draw(target)
	}
}

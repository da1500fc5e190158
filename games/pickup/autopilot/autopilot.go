// Package autopilot plays Pickup as a person does: it chooses a rover with
// Tab, and clicks where that should go.
package autopilot

import (
	"missile-command/games/pickup"
	"missile-command/mathutil"
	"missile-command/scene"
)

const reactionTicks = 12

// Pilot plays one game.
type Pilot struct {
	game      *pickup.Game
	waitTicks int
	carried   bool // the active rover had cargo when the pilot last looked
}

// New returns a pilot for game.
func New(game *pickup.Game) *Pilot {
	return &Pilot{game: game, waitTicks: reactionTicks}
}

// Next returns the pilot's input for this tick, if it has any. It takes the
// next rover after each delivery, and whenever its own has nothing to do.
func (p *Pilot) Next() (scene.Event, bool) {
	p.waitTicks--
	if p.waitTicks > 0 {
		return scene.Event{}, false
	}
	p.waitTicks = reactionTicks
	rover := p.game.Active()
	carrying := rover.State() == pickup.Carrying
	delivered := p.carried && !carrying
	p.carried = carrying
	if carrying {
		return p.sendTo(pickup.LabPosition())
	}
	if target := scene.Nearest(p.game.Scene(), rover.Position(), (*pickup.Target).Loose); target != nil && !delivered {
		return p.sendTo(target.Position())
	}
	return scene.Event{Kind: scene.KeyPressed, Key: scene.KeyTab}, true
}

// sendTo clicks on goal, unless the rover is already on its way there.
func (p *Pilot) sendTo(goal mathutil.Vector) (scene.Event, bool) {
	const nearEnough = 1
	click := scene.Event{Kind: scene.MousePressed, Key: scene.MouseLeft, Position: goal}
	return click, mathutil.Distance(p.game.Active().Destination(), goal) > nearEnough
}

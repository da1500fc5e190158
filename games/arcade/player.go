package arcade

import (
	"missile-command/internal/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Player is one crosshair, and the devices that move it.
type Player struct {
	pointer       *controls.Pointer // works on the canvas
	view          scene.View
	aim, previous mathutil.Vector // on the field
	color         scene.Color
}

func newPlayer(view scene.View, aim mathutil.Vector, color scene.Color) *Player {
	player := &Player{pointer: controls.NewPointer(), view: view, color: color}
	player.moveTo(view.Apply(aim))
	player.previous = player.aim
	return player
}

// Aim returns the point of the field that the crosshair is on.
func (p *Player) Aim() mathutil.Vector { return p.aim }

// Color returns the colour of the player's crosshair and shots.
func (p *Player) Color() scene.Color { return p.color }

// handleEvent follows the mouse or the steering, and reports whether event is
// a click, or a key that stands for one.
func (p *Player) handleEvent(event scene.Event) (clicked bool) {
	event, _ = p.pointer.Translate(event)
	if event.Kind == scene.MouseMoved || event.Kind == scene.MousePressed {
		p.moveTo(event.Position)
		p.previous = p.aim
	}
	return event.Presses(scene.MouseLeft)
}

func (p *Player) update() {
	p.previous = p.aim
	if move, moved := p.pointer.Update(); moved {
		p.moveTo(move.Position)
	}
}

// moveTo aims as near to a point of the canvas as the sky allows. The pointer
// is put there too, or it would run on unseen past the edge.
func (p *Player) moveTo(point mathutil.Vector) {
	p.aim = Sky().Clamp(p.view.Undo(point))
	p.pointer.MoveTo(p.view.Apply(p.aim))
}

// seenAt returns where on the canvas to draw the crosshair in target's frame.
func (p *Player) seenAt(target scene.RenderTarget) mathutil.Vector {
	return p.view.Apply(mathutil.Lerp(p.previous, p.aim, target.Blend()))
}

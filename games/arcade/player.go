package arcade

import (
	"missile-command/kit/controls"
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
	sky := Sky()
	corner := view.Apply(mathutil.Vector{X: sky.X, Y: sky.Y})
	reach := mathutil.Rect{X: corner.X, Y: corner.Y, Width: sky.Width * view.Zoom, Height: sky.Height * view.Zoom}
	return &Player{pointer: controls.NewPointer(view.Apply(aim), reach), view: view, aim: aim, previous: aim, color: color}
}

// Aim returns the point of the field that the crosshair is on.
func (p *Player) Aim() mathutil.Vector { return p.aim }

// Color returns the colour of the player's crosshair and shots.
func (p *Player) Color() scene.Color { return p.color }

// handleEvent follows the mouse or the steering, and reports whether event is
// a click, or a key that stands for one.
func (p *Player) handleEvent(event scene.Event) (clicked bool) {
	event, _ = p.pointer.Translate(event)
	if controls.FromMouse(event) {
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

// moveTo aims as near to a point of the canvas as the sky allows.
func (p *Player) moveTo(point mathutil.Vector) {
	p.aim = Sky().Clamp(p.view.Undo(point))
}

// seenAt returns where on the canvas to draw the crosshair in target's frame.
func (p *Player) seenAt(target scene.RenderTarget) mathutil.Vector {
	return p.view.Apply(mathutil.Lerp(p.previous, p.aim, target.Blend()))
}

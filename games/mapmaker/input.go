package mapmaker

import (
	"image"

	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// HandleEvent moves, turns, mirrors or places the element in hand.
func (g *Game) HandleEvent(event scene.Event) {
	if g.yearIsOver() {
		return
	}
	pose := g.hand.move.Pose
	switch step := controls.Step(event); {
	case event.Kind == scene.MouseMoved:
		g.point(event.Position)
	case event.Presses(scene.MouseLeft):
		g.click(event.Position)
	case step != image.Point{}:
		g.cursor = g.hand.move.plus(Cell{Row: step.Y, Column: step.X})
		g.preview()
		g.report(Happening{Kind: Handled})
	case event.Presses("r", "e", scene.WheelDown, scene.PadX, scene.PadRightShoulder):
		g.pose(pose.turned(1))
	case event.Presses("q", scene.WheelUp, scene.PadLeftShoulder):
		g.pose(pose.turned(-1))
	case event.Presses("f", scene.MouseRight, scene.PadY):
		g.pose(pose.mirrored())
	case controls.Confirms(event):
		g.confirm()
	}
}

// point follows the mouse. Off the map it takes the nearest cell, so that the
// outcome never depends on the way by which the mouse came.
func (g *Game) point(position mathutil.Vector) {
	g.mouse, g.cursor = position, cellAt(position)
	g.preview()
}

func (g *Game) click(position mathutil.Vector) {
	g.point(position)
	switch pose := g.hand.move.Pose; {
	case rotateButton().Contains(position):
		g.pose(pose.turned(1))
	case mirrorButton().Contains(position):
		g.pose(pose.mirrored())
	case mapArea().Contains(position):
		g.confirm()
	}
}

func (g *Game) pose(pose Pose) {
	g.hand.move.Pose = pose
	g.preview()
	g.report(Happening{Kind: Handled})
}

func (g *Game) confirm() {
	if !g.place(g.hand.move) {
		g.report(Happening{Kind: Refused})
	}
}

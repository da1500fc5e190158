package mapmaker

import (
	"image"

	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// HandleEvent moves, turns, mirrors or places the element in hand, or lights
// the cells of a mission.
func (g *Game) HandleEvent(event scene.Event) {
	g.moveSpotlight(event)
	if g.yearIsOver() {
		return
	}
	if event.Kind == scene.MouseMoved || event.Presses(scene.MouseLeft) {
		g.point(event.Position)
	}
	pose := g.hand.move.Pose
	switch step := controls.Step(event); {
	case step != image.Point{}:
		g.cursor = g.hand.move.plus(Cell{Row: step.Y, Column: step.X})
		g.preview()
		g.report(Happening{Kind: Handled})
	case rotateButton().PressedBy(event):
		g.pose(pose.turned(1))
	case event.Presses("q", scene.WheelUp, scene.PadLeftShoulder):
		g.pose(pose.turned(-1))
	case mirrorButton().PressedBy(event):
		g.pose(pose.mirrored())
	case controls.Confirms(event), controls.Button{Area: mapArea()}.PressedBy(event):
		g.confirm()
	}
}

// point follows the mouse. Off the map it takes the nearest cell, so that the
// outcome never depends on the way by which the mouse came.
func (g *Game) point(position mathutil.Vector) {
	g.mouse, g.cursor = position, cellAt(position)
	g.preview()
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

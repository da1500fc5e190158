package pickup

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	labRadius   = 88
	shelfRadius = 66 // of the ring of sockets
)

// lab is where targets are delivered. It has a socket for each.
type lab struct {
	stored int
}

// LabPosition returns the middle of the lab.
func LabPosition() mathutil.Vector {
	return mathutil.Vector{X: 1086, Y: Field().Center().Y}
}

// reaches reports whether a collector at position is near enough to be unloaded.
func (l *lab) reaches(position mathutil.Vector) bool {
	return mathutil.Distance(LabPosition(), position) <= labRadius+collectorRadius
}

// store sends a target that nobody owns to the next free socket, for good.
func (l *lab) store(target *Target) {
	target.delivered, target.rest = true, socket(l.stored)
	l.stored++
}

// socket returns the place of a delivered target, counted clockwise from the top.
func socket(index int) mathutil.Vector {
	const top = -90
	return LabPosition().Add(mathutil.Heading(top + 360*float64(index)/TargetCount).Scale(shelfRadius))
}

// Draw draws the lab and its sockets.
func (l *lab) Draw(canvas scene.RenderTarget) {
	scene.Keep(canvas, drawLab)
}

// drawLab draws what never changes.
func drawLab(canvas scene.RenderTarget) {
	center := LabPosition()
	canvas.DrawShape(scene.Glow.At(center, 2*labRadius, art.Accent.Faded(0.4)))
	canvas.DrawShape(scene.Disc.At(center, labRadius, art.Accent))
	canvas.DrawShape(scene.Disc.At(center, labRadius-2.5, art.Deep))
	for index := range TargetCount {
		canvas.DrawShape(scene.Disc.At(socket(index), targetRadius+1, art.Line.Faded(0.6)))
	}
	canvas.DrawShape(scene.Disc.At(center, shelfRadius-24, art.Accent.Faded(0.18)))
	canvas.DrawText(art.Heading("LAB", center.X, center.Y, 22))
}

// Update does nothing: the lab stands still.
func (l *lab) Update(float64) {}

// Alive is always true: nothing destroys the lab.
func (l *lab) Alive() bool { return true }

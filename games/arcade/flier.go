package arcade

import (
	"math"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const (
	flierRadius    = 6
	flierPoints    = 100
	bomberSpeed    = 20 // units a second
	satelliteSpeed = 30

	// A flier drops warheads only between these.
	leftmostDrop  = 48
	rightmostDrop = 207
)

const (
	bomberFigure scene.Figure = "M 100 50 Q 92 44 76 44 L 66 44 L 36 8 L 27 8 L 42 44 L 20 45 L 8 30 L 2 30 L 7 50" +
		" L 2 70 L 8 70 L 20 55 L 42 56 L 27 92 L 36 92 L 66 56 L 76 56 Q 92 56 100 50"
	cockpitFigure scene.Figure = "M 92 50 Q 84 46 74 47 L 74 53 Q 84 54 92 50"
	panelsFigure  scene.Figure = "M 0 34 L 13 34 L 13 66 L 0 66 M 16 34 L 29 34 L 29 66 L 16 66 M 29 48 L 71 48 L 71 52 L 29 52" +
		" M 71 34 L 84 34 L 84 66 L 71 66 M 87 34 L 100 34 L 100 66 L 87 66"
	hullFigure scene.Figure = "O 50 50 15 M 48 18 L 52 18 L 52 36 L 48 36 O 50 16 4 M 36 80 Q 50 54 64 80"
)

// flier is an [Enemy] that crosses the sky and drops warheads.
type flier interface {
	Enemy
	wantsToDrop() bool
	reload()
}

// crossing is the state and the code that all fliers share.
type crossing struct {
	objects.Flight
	volleyGap  float64
	lastVolley float64 // the x at which it dropped one, or else entered
	color      scene.Color
}

// newCrossing returns a level flight that begins and ends just out of sight.
func newCrossing(height, speed float64, leftwards bool, w wave) crossing {
	from, to := At(-flierRadius, height), At(FieldWidth+flierRadius, height)
	if leftwards {
		from, to = to, from
	}
	return crossing{Flight: objects.NewFlight(from, to, speed), volleyGap: w.volleyGap(), lastVolley: from.X, color: w.scheme().Enemy}
}

// HitRadius returns how near a blast must come.
func (c *crossing) HitRadius() float64 { return flierRadius }

// Impact does no harm: a flier that arrives has got away.
func (c *crossing) Impact(objects.Battlefield) { c.Destroy() }

func (c *crossing) points() int { return flierPoints }

func (c *crossing) wantsToDrop() bool {
	x := c.Position().X
	return leftmostDrop <= x && x <= rightmostDrop && math.Abs(x-c.lastVolley) >= c.volleyGap
}

func (c *crossing) reload() { c.lastVolley = c.Position().X }

// Bomber is the slower flier.
type Bomber struct {
	crossing
}

// Draw draws a swept-wing plane and its vapour trail.
func (b *Bomber) Draw(target scene.RenderTarget) {
	const radius, trailLength, trailWidth = flierRadius + 2, 40, 2
	center, rotation := b.SeenAt(target), mathutil.Rotation(b.Direction())
	b.DrawTrail(target, trailLength, trailWidth, art.Ink.Faded(0.4))
	target.DrawShape(scene.Glow.At(center, 2*radius, b.color.Faded(0.3)))
	target.DrawShape(bomberFigure.At(center, radius, b.color).Turned(rotation))
	target.DrawShape(cockpitFigure.At(center, radius, art.Deep).Turned(rotation))
}

// Satellite is the faster flier.
type Satellite struct {
	crossing
}

// Draw draws a hull between two solar panels, slowly rolling as it goes.
func (s *Satellite) Draw(target scene.RenderTarget) {
	const radius, degreesPerUnit = flierRadius + 2, 1.2
	center := s.SeenAt(target)
	rotation := degreesPerUnit * center.X
	target.DrawShape(scene.Glow.At(center, 2*radius, s.color.Faded(0.3)))
	target.DrawShape(panelsFigure.At(center, radius, s.color).Turned(rotation))
	target.DrawShape(hullFigure.At(center, radius, art.Ink).Turned(rotation))
}

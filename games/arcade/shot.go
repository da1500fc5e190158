package arcade

import (
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const (
	shotRadius      = 2.4
	shotTrailLength = 110
	shotTrailWidth  = 1.6
	crossArm        = 2
	crossWidth      = 0.7
)

// Shot is the course's Missile at this field's scale, in its player's colour.
// It flies and explodes just as that does.
type Shot struct {
	objects.Missile
	color scene.Color
}

// Draw draws the shot, and a cross where it will explode.
func (s *Shot) Draw(target scene.RenderTarget) {
	for _, arm := range [...]mathutil.Vector{{X: crossArm, Y: crossArm}, {X: crossArm, Y: -crossArm}} {
		target.DrawShape(scene.Bar.Between(s.Destination().Sub(arm), s.Destination().Add(arm), crossWidth, s.color))
	}
	s.DrawTrail(target, shotTrailLength, shotTrailWidth, s.color)
	const upright = -90 // the rotation at which the figure is drawn
	body := rocketFigure.At(s.SeenAt(target), shotRadius, scene.White)
	target.DrawShape(body.Turned(mathutil.Rotation(s.Direction()) - upright))
}

package screen

import (
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/combat"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	wreckRadius   = 7
	rescuerRadius = 12

	rescuerFigure scene.Figure = "M 50 2 L 94 26 L 94 74 L 50 98 L 6 74 L 6 26 O 50 50 -24 O 50 50 11"
)

// saucerLook returns the outline and the size of a class of saucer.
func saucerLook(class combat.Class) (figure scene.Figure, radius float64) {
	switch class {
	case combat.Scout:
		return "M 50 8 L 100 78 L 50 62 L 0 78", 9
	case combat.Destroyer:
		return "M 0 50 L 14 30 L 34 30 L 40 10 L 60 10 L 66 30 L 86 30 L 100 50 L 86 68 L 70 68 L 64 88" +
			" L 36 88 L 30 68 L 14 68 O 50 50 -10", 15
	default:
		return "M 0 58 Q 8 44 28 40 Q 32 18 50 18 Q 68 18 72 40 Q 92 44 100 58 Q 86 78 50 78 Q 14 78 0 58" +
			" O 26 59 -5 O 50 63 -5 O 74 59 -5", 11
	}
}

// Draw draws the saucer if it is detected.
func (s *saucerSprite) Draw(target scene.RenderTarget) {
	if !s.Detected {
		return
	}
	at := s.Between(target.Blend())
	if s.State == war.Crashed {
		target.DrawShape(scene.Glow.At(at, 3*wreckRadius, art.Fire.Faded(0.7)))
		drawAlienMarker(target, scene.Disc.At(at, wreckRadius, art.Fire))
		return
	}
	_, radius := saucerLook(s.Class)
	target.DrawShape(scene.Glow.At(at, radius+13, art.Danger.Faded(0.9)))
	drawHull(target, (*war.Saucer)(s), art.Danger)
}

func drawHull(target scene.RenderTarget, saucer *war.Saucer, color scene.Color) {
	at := saucer.Between(target.Blend())
	if saucer.State == war.Landed {
		drawGauge(target, at, float64(saucer.StateTicks)/war.RaidTicks, art.Ink)
	}
	figure, radius := saucerLook(saucer.Class)
	drawAlienMarker(target, figure.At(at, radius, color))
	if saucer.State != war.Crashed && saucer.HasFought() {
		drawPips(target, at.Sub(mathutil.Vector{Y: radius + 10}), saucer.Hull(), saucer.Class.Saucer().Hull, art.Warm)
	}
}

// Draw draws the ship while it is in range of a radar.
func (r *rescuerSprite) Draw(target scene.RenderTarget) {
	if !(*war.Rescuer)(r).Detected() {
		return
	}
	at := r.Between(target.Blend())
	if r.State == war.Lifting {
		drawGauge(target, at, float64(r.StateTicks)/war.LiftTicks, AlienColor)
	}
	drawRescuer(target, at)
}

func drawRescuer(target scene.RenderTarget, at mathutil.Vector) {
	target.DrawShape(scene.Glow.At(at, 3*rescuerRadius, AlienColor.Faded(0.4)))
	drawMarker(target, rescuerFigure.At(at, rescuerRadius, AlienColor))
}

// Notes shows, for the inspector, what the player cannot see.
type Notes struct {
	Campaign *Campaign
}

// Draw draws the aliens that no radar has found, and where each saucer is going.
func (n Notes) Draw(target scene.RenderTarget) {
	if n.Campaign.mode == Attacked {
		return
	}
	units := n.Campaign.war.Units
	for saucer := range units.Saucers() {
		if saucer.State == war.Flying {
			from := saucer.Between(target.Blend())
			target.DrawShape(scene.Bar.Between(from, saucer.Waypoint, 1, art.Muted.Faded(0.35)))
			target.DrawShape(scene.Disc.At(saucer.Waypoint, 2.5, art.Muted))
		}
		if !saucer.Detected {
			drawHull(target, saucer, art.Muted)
		}
	}
	for rescuer := range units.Rescuers() {
		drawMarker(target, rescuerFigure.At(rescuer.Between(target.Blend()), rescuerRadius, AlienColor))
	}
}

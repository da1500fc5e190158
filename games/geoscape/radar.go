package geoscape

import (
	"cmp"
	"slices"

	"missile-command/games/geoscape/internal/research"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	bareRange     = 75
	rangePerRadar = 20

	// The chances in each sweep, in percent.
	detectionPerRadar = 3
	lossPercent       = 12
)

// RadarRange returns how far a base with so many radars sees.
func RadarRange(radars int) float64 { return float64(bareRange + rangePerRadar*radars) }

// Radius returns the range of the base's radars.
func (b *Base) Radius() float64 { return RadarRange(b.radars) }

func (b *Base) detectionPercent() int {
	return ifKnown(b.war, research.Signals, detectionPerRadar, detectionPerRadar+1) * b.radars
}

func (b *Base) covers(place mathutil.Vector) bool {
	return mathutil.Distance(b.position, place) <= b.Radius()
}

// sweepRadars gives every base a chance to find each saucer in its range, and
// each saucer outside all ranges a chance to slip away.
func (w *War) sweepRadars() {
	for saucer := range scene.All[*Saucer](&w.scene) {
		covered := false
		for base := range scene.All[*Base](&w.scene) {
			if !base.covers(saucer.position) {
				continue
			}
			covered = true
			if !saucer.detected && w.chance(base.detectionPercent()) && (!saucer.isHidden() || w.chance(100/hiddenShare)) {
				saucer.detected = true
				w.report(Happening{Kind: Detected, Position: saucer.position})
			}
		}
		if !covered && saucer.detected && w.chance(lossPercent) {
			saucer.detected = false
		}
	}
}

// nearestRadar returns the base whose range place lies deepest in, or least far
// outside. The war begins with a base, so there always is one.
func (w *War) nearestRadar(place mathutil.Vector) *Base {
	beyond := func(base *Base) float64 { return mathutil.Distance(base.position, place) - base.Radius() }
	return slices.MinFunc(w.bases(), func(a, b *Base) int { return cmp.Compare(beyond(a), beyond(b)) })
}

// drawRadars draws each base's range, and a line to each detected saucer.
func (w *War) drawRadars(target scene.RenderTarget) {
	for base := range scene.All[*Base](&w.scene) {
		drawRange(target, base.position, base.Radius(), art.Accent)
	}
	for saucer := range scene.All[*Saucer](&w.scene) {
		if saucer.detected {
			target.DrawShape(scene.Bar.Between(w.nearestRadar(saucer.position).position, saucer.seenAt(target), 1.8, art.Danger.Faded(0.85)))
		}
	}
}

func drawRange(target scene.RenderTarget, center mathutil.Vector, radius float64, color scene.Color) {
	scene.Ring{Center: center, Radius: radius, Width: 1.2, Color: color.Faded(0.55)}.Draw(target)
}

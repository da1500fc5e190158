package geoscape

import (
	"fmt"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	// One raid on an unharmed nation leaves it just this much, which is no alarm yet.
	safeSupport = 2 * supportPerRaid

	warningFigure scene.Figure = "M 50 4 L 100 92 L 0 92 M 44 32 L 46 66 L 54 66 L 56 32 O 50 78 -6"
)

// atRisk reports whether one or two more raids would make the nation collapse.
func (n *Nation) atRisk() bool { return !n.Collapsed() && n.support < safeSupport }

func (w *War) warning(nation *Nation) string {
	danger := "two more raids"
	if nation.support <= supportPerRaid {
		danger = "one more raid"
	} else if w.conflict != nil {
		danger = "two raids, or a destroyer,"
	}
	return fmt.Sprintf("%s is at risk: %s can make it collapse.", nation.Name, danger)
}

// mostAtRisk returns the nation that is nearest to collapse, or nil if none is at risk.
func (w *War) mostAtRisk() *Nation {
	var weakest *Nation
	for index := range w.nations {
		if nation := &w.nations[index]; nation.atRisk() && (weakest == nil || nation.support < weakest.support) {
			weakest = nation
		}
	}
	return weakest
}

// drawWarnings marks the capital of each nation at risk, or the place beside it
// if a base stands there.
func (w *War) drawWarnings(target scene.RenderTarget) {
	const baseSide = 26
	for index := range w.nations {
		if nation := &w.nations[index]; nation.atRisk() {
			at := PlaceOf(nation.Capital())
			if base := scene.Nearest(&w.scene, at, func(base *Base) bool { return mathutil.Distance(at, base.position) < baseSide }); base != nil {
				at = base.position.Add(mathutil.Vector{X: baseSide})
			}
			target.DrawShape(scene.Glow.At(at, 28, art.Danger.Faded(0.7)))
			drawWarning(target, at, 9)
		}
	}
}

func drawWarning(target scene.RenderTarget, at mathutil.Vector, radius float64) {
	target.DrawShape(scene.Disc.At(at.Add(mathutil.Vector{Y: radius / 5}), radius*2/3, art.Deep)) // shows through the "!"
	drawMarker(target, warningFigure.At(at, radius, art.Warm))
}

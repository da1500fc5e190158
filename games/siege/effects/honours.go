package effects

import (
	"missile-command/games/siege"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// This file draws what medals add to the scenery. It stands still, so it is kept and costs no time.

// drawSearchlights gives each district that is lit a beam.
func drawSearchlights(target scene.RenderTarget, city []siege.Condition) {
	const length, width = 430, 46
	const light scene.Color = 0xCFE4FF40
	for index, lean := range [len(siege.Districts)]float64{16, -12, 20, -20, 12, -16} {
		if city[index] == siege.Lit {
			foot := siege.Districts[index].Roof()
			tip := foot.Add(mathutil.Heading(lean - 90).Scale(length))
			size := mathutil.Vector{X: width, Y: length}
			beam := scene.Shape{Figure: scene.Fade, Center: mathutil.Lerp(foot, tip, 0.5), Size: size, Color: light}
			target.DrawShape(beam.Turned(lean))
			beam.Size.X /= 3
			target.DrawShape(beam.Turned(lean))
		}
	}
}

// drawBanners flies a banner on each side of each tower.
func drawBanners(target scene.RenderTarget, turrets []*siege.Turret) {
	const banner scene.Figure = "M 0 0 L 100 0 L 100 100 L 50 76 L 0 100 S 45 M 50 16 L 76 38 L 50 60 L 24 38"
	const top = siege.GroundLevel - 104
	for _, turret := range turrets {
		for _, side := range [...]float64{-34, 34} {
			x := turret.Position().X + side
			pole := mathutil.Rect{X: x - 1, Y: top - 6, Width: 2, Height: siege.GroundLevel - top + 6}
			target.DrawShape(scene.Box.In(pole, art.Muted))
			target.DrawShape(banner.In(mathutil.Rect{X: x - 9, Y: top, Width: 18, Height: 32}, art.Warm))
		}
	}
}

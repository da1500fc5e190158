package screen

import (
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/combat"
	"missile-command/games/geoscape/war/research"
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// This file has a picture for each research project. Each lies within 150 units of (0, 0).

const (
	paperColor scene.Color = 0x0D1B3EFF
	rockColor  scene.Color = 0x2B3868FF
	pineColor  scene.Color = 0x2F8F6AFF

	missileFigure scene.Figure = "M 100 50 Q 90 41 72 41 L 26 41 L 10 26 L 2 26 L 8 44 L 8 56 L 2 74 L 10 74" +
		" L 26 59 L 72 59 Q 90 59 100 50 S 55 M 64 41 L 71 41 L 71 59 L 64 59"
	hexagonFigure scene.Figure = "M 50 0 L 93 25 L 93 75 L 50 100 L 7 75 L 7 25"
	peakFigure    scene.Figure = "M 0 100 L 30 36 L 38 48 L 56 0 L 100 100"
	pineFigure    scene.Figure = "M 50 0 L 72 40 L 60 40 L 84 86 L 55 86 L 55 100 L 45 100 L 45 86 L 16 86" +
		" L 40 40 L 28 40"
)

func point(x, y float64) mathutil.Vector { return mathutil.Vector{X: x, Y: y} }

// drawBlueprint draws a project's picture on squared paper.
func drawBlueprint(target scene.RenderTarget, frame mathutil.Rect, project research.Project) {
	const pitch = 25
	target.DrawShape(scene.Box.In(frame, paperColor))
	for offset := float64(pitch); offset < frame.Width; offset += pitch {
		color := art.Accent.Faded(0.08)
		down := mathutil.Rect{X: frame.X + offset, Y: frame.Y, Width: 1, Height: frame.Height}
		across := mathutil.Rect{X: frame.X, Y: frame.Y + offset, Width: frame.Width, Height: 1}
		target.DrawShape(scene.Box.In(down, color))
		target.DrawShape(scene.Box.In(across, color))
	}
	ui.Through(scene.View{Offset: frame.Center(), Zoom: 1}, pictureOf(project)).Draw(target)
	art.DrawFrame(target, frame, 1, art.Accent.Faded(0.5))
}

// pictureOf returns the function that draws a project's picture, or nil if it has none.
func pictureOf(project research.Project) func(scene.RenderTarget) {
	return map[research.Project]func(scene.RenderTarget){
		research.Guidance: drawGuidance,
		research.Plasma:   drawPlasma,
		research.Alloys:   drawAlloys,
		research.Loaders:  drawLoaders,
		research.Sensors:  drawSensors,
		research.Hover:    drawHover,
		research.Signals:  drawSignals,
		research.Orbit:    drawOrbit,
	}[project]
}

func drawRaider(target scene.RenderTarget, at mathutil.Vector, radius float64) {
	figure, _ := saucerLook(combat.Raider)
	target.DrawShape(scene.Glow.At(at, 1.8*radius, art.Danger.Faded(0.5)))
	target.DrawShape(figure.At(at, radius, art.Danger))
}

// drawWaves draws arcs that spread from a point in a direction, and fade.
func drawWaves(target scene.RenderTarget, from mathutil.Vector, degrees, sweep, reach float64, color scene.Color) {
	const waves = 4
	for wave := 1.0; wave <= waves; wave++ {
		ring := scene.Ring{Center: from, Radius: reach * wave / waves, Width: 2, Color: color.Faded(1 - wave/(waves+1))}
		ring.DrawArc(target, degrees-sweep/2, sweep)
	}
}

func drawGuidance(target scene.RenderTarget) {
	saucer, missile := point(72, -74), point(-28, 40)
	drawWaves(target, saucer, 131, 70, 130, art.Danger)
	drawRaider(target, saucer, 38)
	ui.Through(scene.View{Offset: saucer, Zoom: 2.3}, func(target scene.RenderTarget) {
		drawSelection(target, mathutil.Vector{})
	}).Draw(target)
	target.DrawShape(scene.Trail.Between(point(-118, 140), point(-60, 76), 34, art.Fire))
	target.DrawShape(scene.Glow.At(point(-64, 81), 30, art.Warm))
	target.DrawShape(missileFigure.At(missile, 58, art.Ink).Turned(mathutil.Rotation(saucer.Sub(missile))))
}

func drawPlasma(target scene.RenderTarget) {
	const coils = 12
	core := mathutil.Vector{}
	target.DrawShape(scene.Glow.At(core, 145, AlienColor))
	for coil := range coils {
		degrees := 360 * float64(coil) / coils
		outwards := mathutil.Heading(degrees)
		target.DrawShape(scene.Trail.Between(outwards.Scale(float64(70+24*(coil%2))), core, 26, art.Ink))
		target.DrawShape(scene.Bar.Between(outwards.Scale(98), outwards.Scale(128), 20, art.Accent))
	}
	scene.Ring{Center: core, Radius: 113, Width: 8, Color: rockColor}.Draw(target)
	target.DrawShape(scene.Glow.At(core, 70, scene.White))
	target.DrawShape(scene.Disc.At(core, 24, scene.White))
}

func drawAlloys(target scene.RenderTarget) {
	const across, down, reach = 38, 33, 120
	for row := -3; row <= 3; row++ {
		for column := -4; column <= 4; column++ {
			at := point(across*(float64(column)+float64(row&1)/2), down*float64(row))
			if at.Length() < reach {
				target.DrawShape(hexagonFigure.At(at, 20, AlienColor.Faded(0.15+0.6*at.Length()/reach)))
			}
		}
	}
	figure, color := craftLook(war.Interceptor)
	drawMarker(target, figure.At(mathutil.Vector{}, 76, color).Turned(-90))
}

func drawLoaders(target scene.RenderTarget) {
	const chambers, radius = 6, 70
	drum := point(-28, 34)
	target.DrawShape(scene.Disc.At(drum, radius+32, rockColor))
	for chamber := range chambers {
		at := drum.Add(mathutil.Heading(360 * float64(chamber) / chambers).Scale(radius))
		target.DrawShape(scene.Disc.At(at, 26, art.Deep))
		target.DrawShape(missileFigure.At(at, 20, art.Warm).Turned(-90))
	}
	target.DrawShape(hexagonFigure.At(drum, 26, AlienColor))
	scene.Ring{Center: drum, Radius: radius + 42, Width: 3, Color: art.Accent}.DrawArc(target, -170, 100)
	joints := []mathutil.Vector{point(122, 136), point(126, -36), point(66, -88)}
	target.DrawShape(missileFigure.At(point(40, -112), 50, art.Warm).Turned(180))
	for index, joint := range joints[1:] {
		target.DrawShape(scene.Bar.Between(joints[index], joint, 14, AlienColor))
	}
	for _, joint := range joints {
		drawMarker(target, scene.Disc.At(joint, 11, art.Ink))
	}
}

func drawSensors(target scene.RenderTarget) {
	const ground = 10
	saucer := point(46, ground-18)
	target.DrawShape(peakFigure.In(mathutil.Rect{X: -20, Y: ground - 130, Width: 168, Height: 130}, rockColor))
	drawRaider(target, saucer, 36)
	for _, x := range [...]float64{-38, -6, 92, 122} {
		target.DrawShape(pineFigure.At(point(x, ground-28), 28, pineColor))
	}
	target.DrawShape(scene.Box.In(mathutil.Rect{X: -150, Y: ground, Width: 300, Height: 140}, art.Deep.Faded(0.7)))
	target.DrawShape(scene.Bar.Between(point(46, ground), point(46, 46), 5, art.Danger))
	drawWaves(target, point(46, 46), 150, 90, 96, art.Warm)
	target.DrawShape(scene.Bar.Between(point(-104, ground), point(-104, 78), 4, art.Accent))
	target.DrawShape(scene.Glow.At(point(-104, 78), 34, art.Accent))
	target.DrawShape(scene.Disc.At(point(-104, 78), 8, art.Ink))
	target.DrawShape(radarFigure.At(point(-100, ground-28), 28, art.Accent))
}

func drawHover(target scene.RenderTarget) {
	target.DrawShape(peakFigure.In(mathutil.Rect{X: -150, Y: 50, Width: 190, Height: 100}, rockColor))
	target.DrawShape(peakFigure.In(mathutil.Rect{X: -10, Y: 74, Width: 160, Height: 76}, rockColor))
	for _, x := range [...]float64{-122, -10, 22, 124} {
		target.DrawShape(pineFigure.At(point(x, 128), 22, pineColor))
	}
	for _, y := range [...]float64{-92, -58, -24} {
		target.DrawShape(scene.Trail.Between(point(-142, y), point(-34, y), 9, art.Accent))
	}
	drawWaves(target, point(22, -26), 90, 80, 100, AlienColor)
	figure, color := craftLook(war.Lander)
	target.DrawShape(scene.Glow.At(point(26, -46), 100, color.Faded(0.35)))
	drawMarker(target, figure.In(mathutil.Rect{X: -50, Y: -100, Width: 156, Height: 84}, color))
}

func drawSignals(target scene.RenderTarget) {
	voice := point(26, -104)
	target.DrawShape(scene.Glow.At(voice, 44, AlienColor))
	drawWaves(target, voice, 92, 84, 170, AlienColor)
	target.DrawText(art.Strong("?", voice.X, voice.Y, art.Ink).Sized(40).Aligned(scene.Centered))
	for _, saucer := range [...]mathutil.Vector{point(-78, -22), point(24, 40), point(104, 4)} {
		target.DrawShape(scene.Bar.Between(voice.Add(point(0, 22)), saucer, 1.5, AlienColor.Faded(0.5)))
		drawRaider(target, saucer, 22)
	}
	target.DrawShape(radarFigure.At(point(-86, 100), 44, art.Accent))
}

func drawOrbit(target scene.RenderTarget) {
	const land scene.Figure = "M 22 24 Q 40 8 56 22 Q 48 36 56 48 Q 42 66 30 50 Q 12 44 22 24" +
		" M 62 56 Q 80 44 88 58 Q 80 82 64 82 Q 68 68 62 56"
	planet, ship := point(-52, 62), point(34, -66)
	scene.Ring{Center: planet, Radius: 154, Width: 2, Color: AlienColor.Faded(0.6)}.DrawArc(target, -126, 158)
	target.DrawShape(scene.Glow.At(planet, 88, art.Accent))
	target.DrawShape(scene.Disc.At(planet, 62, 0x1D4A7CFF))
	target.DrawShape(land.At(planet, 62, pineColor))
	target.DrawShape(scene.Disc.At(point(104, -108), 30, art.Muted))
	target.DrawShape(scene.Trail.Between(point(-34, 26), point(18, -42), 9, art.Warm))
	drawMarker(target, scene.Shape{Figure: shipFigure, Center: ship, Size: point(200, 68), Color: AlienColor})
	target.DrawShape(scene.Glow.At(ship, 32, art.Good))
	target.DrawShape(scene.Disc.At(ship, 8, scene.White))
}

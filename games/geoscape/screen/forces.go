package screen

import (
	"missile-command/games/geoscape/war"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// BaseRadius is the size of a base on the map.
const BaseRadius = 11

const (
	craftRadius = 9
	wakeLength  = 26

	baseFigure  scene.Figure = "M 50 0 L 100 38 L 81 96 L 19 96 L 0 38 O 50 54 -27 O 50 54 14"
	radarFigure scene.Figure = "M 10 14 L 82 72 Q 50 96 22 74 Q -2 48 10 14 M 42 40 L 68 14 L 74 20 L 48 46" +
		" O 76 12 10 M 30 76 L 46 80 L 62 100 L 16 100"
	hangarFigure scene.Figure = "M 0 88 L 0 56 Q 8 14 50 14 Q 92 14 100 56 L 100 88 L 76 88 L 76 52 L 24 52 L 24 88"
)

// craftLook returns the outline and the colour of a kind of craft.
func craftLook(kind war.Item) (scene.Figure, scene.Color) {
	switch kind {
	case war.Interceptor:
		return "M 100 50 L 46 62 L 8 96 L 20 58 L 4 50 L 20 42 L 8 4 L 46 38", art.Accent
	case war.Bomber:
		return "M 100 50 L 88 60 L 68 60 L 56 100 L 38 100 L 40 60 L 20 58 L 10 76 L 0 76 L 4 50" +
			" L 0 24 L 10 24 L 20 42 L 40 40 L 38 0 L 56 0 L 68 40 L 88 40", art.Ink
	default:
		return "M 0 6 L 44 6 L 52 22 Q 100 22 100 50 Q 100 78 52 78 L 44 94 L 0 94 L 12 70 L 12 30" +
			" O 62 50 -14", art.Good
	}
}

// Draw draws the base, with a dot above it for each radar and a square below it
// for each hangar. A square is lit while its craft is ready.
func (b *baseSprite) Draw(target scene.RenderTarget) {
	const lampRadius, lampGap, radarGap = 2.2, 7, 30

	drawMarker(target, baseFigure.At(b.Site, BaseRadius, art.Accent))
	for radar := range b.Radars {
		side := mathutil.Heading(-90 + radarGap*(float64(radar)-float64(b.Radars-1)/2))
		drawMarker(target, scene.Disc.At(b.Site.Add(side.Scale(BaseRadius+5)), lampRadius, art.Accent))
	}
	lamp := b.Site.Add(mathutil.Vector{X: -lampGap * float64(b.Hangars-1) / 2, Y: BaseRadius + lampGap})
	for hangar := range b.Hangars {
		color := art.Line
		if hangar < len(b.Fleet) && b.Fleet[hangar].State == war.Ready {
			_, color = craftLook(b.Fleet[hangar].Kind)
		}
		drawMarker(target, scene.Box.At(lamp, lampRadius, color))
		lamp.X += lampGap
	}
}

// Draw draws the craft while it is out of its hangar.
func (c *craftSprite) Draw(target scene.RenderTarget) {
	craft := (*war.Craft)(c)
	if craft.AtHome() {
		return
	}
	at := c.Between(target.Blend())
	figure, color := craftLook(c.Kind)
	switch c.State {
	case war.Salvaging:
		drawGauge(target, c.Target.Position(), float64(c.StateTicks)/float64(craft.WorkTicks()), color)
	case war.Capturing: // outside the ring of the raid, which it races
		ring := scene.Ring{Center: c.Target.Position(), Radius: gaugeRadius + 6, Width: 3, Color: color}
		ring.DrawArc(target, -90, 360*float64(c.StateTicks)/float64(craft.WorkTicks()))
	case war.Fighting:
		armour := craft.FullArmour()
		drawPips(target, at.Add(mathutil.Vector{Y: craftRadius + 8}), armour-c.Damage, armour, color)
	case war.Pursuing:
		target.DrawShape(scene.Trail.Between(at.Sub(c.Direction().Scale(wakeLength)), at, 5, color.Faded(0.8)))
	}
	drawMarker(target, figure.At(at, craftRadius, color).Turned(mathutil.Rotation(c.Direction())))
}

// DrawRanges draws the range of each base, and a glow under it. They seldom change, so they are part of the scenery.
func DrawRanges(target scene.RenderTarget, bases []*war.Base) {
	for _, base := range bases {
		target.DrawShape(scene.Disc.At(base.Site, base.Radius(), art.Accent.Faded(0.06)))
		target.DrawShape(scene.Glow.At(base.Site, 3*BaseRadius, art.Accent.Faded(0.4)))
		drawRange(target, base.Site, base.Radius(), art.Accent)
	}
}

// drawTracks draws a line to each detected saucer from the radar that follows it.
func drawTracks(target scene.RenderTarget, bases *war.Bases, units *war.Units) {
	for saucer := range units.Saucers() {
		if saucer.Detected {
			drawTrack(target, bases.NearestRadar(saucer.Position()).Site, saucer.Between(target.Blend()))
		}
	}
}

func drawTrack(target scene.RenderTarget, from, to mathutil.Vector) {
	target.DrawShape(scene.Bar.Between(from, to, 1.8, art.Danger.Faded(0.85)))
}

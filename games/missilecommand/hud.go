package missilecommand

import (
	"fmt"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// The HUD is written on the ground, where it hides no meteorite.
const (
	hudLine      = (GroundLevel + scene.Height) / 2.0
	hudMargin    = 28
	heartsLeft   = 112
	heartSpacing = 32
	heartRadius  = 12
	bannerLine   = 250
	fadeTicks    = 20

	heartFigure scene.Figure = "M 50 26 Q 62 2 82 8 Q 104 18 96 46 Q 88 66 50 96 Q 12 66 4 46 Q -4 18 18 8 Q 38 2 50 26"
)

func (b *Battle) drawHUD(target scene.RenderTarget) {
	b.drawLives(target)
	if b.extras.Score {
		score := fmt.Sprintf("SCORE  %d", b.score)
		target.DrawText(art.Heading(score, scene.Width-hudMargin, hudLine, 22).Aligned(scene.Right))
	}
	if b.extras.Rounds {
		progress := fmt.Sprintf("ROUND %d   ·   %d LEFT", b.Round(), b.meteoritesLeft())
		target.DrawText(art.Caption(progress, scene.Width/2, hudLine))
		b.drawAnnouncement(target)
	}
	if !b.Over() {
		art.DrawCrosshair(target, b.cursor, b.crosshairColor())
	}
}

func (b *Battle) drawLives(target scene.RenderTarget) {
	target.DrawText(art.Caption("LIVES", hudMargin, hudLine).Aligned(scene.Left))
	for life := range startingLives {
		color := art.Danger
		if life >= b.lives {
			color = art.Line
		}
		center := mathutil.Vector{X: heartsLeft + heartSpacing*float64(life), Y: hudLine}
		target.DrawShape(heartFigure.At(center, heartRadius, color))
	}
}

func (b *Battle) drawAnnouncement(target scene.RenderTarget) {
	if b.storm.holdTicks == 0 {
		return
	}
	title, detail := fmt.Sprintf("ROUND %d", b.Round()), fmt.Sprintf("%d METEORITES INCOMING", b.storm.total())
	opacity := float64(b.storm.holdTicks) / fadeTicks
	target.DrawText(art.Heading(title, scene.Width/2, bannerLine, 64).Colored(art.Ink.Faded(opacity)))
	target.DrawText(art.Caption(detail, scene.Width/2, bannerLine+56).Colored(art.Warm.Faded(opacity)))
}

// crosshairColor tells the player, without looking down, whether a shot is ready.
func (b *Battle) crosshairColor() scene.Color {
	if b.TowerFor(b.cursor) == nil {
		return art.Warm.Faded(0.6)
	}
	return art.Accent
}

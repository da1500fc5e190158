package arcade

import (
	"fmt"
	"math"
	"strconv"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	middle     = scene.Width / 2
	bannerLine = 210
	fadeTicks  = 20
)

// drawBanner writes across the field what the phase has to say.
func (b *Battle) drawBanner(target scene.RenderTarget) {
	switch {
	case b.phase == opening:
		b.drawOpening(target)
	case b.phase == fighting && b.Missiles() == 0:
		target.DrawText(art.Heading("OUT OF MISSILES", middle, bannerLine, 26).Colored(art.Danger))
	case b.phase == counting:
		b.drawBonus(target)
	case b.phase == ending:
		b.drawEnding(target)
	}
}

func (b *Battle) drawOpening(target scene.RenderTarget) {
	current, opacity := b.attack.wave, float64(b.waitTicks)/fadeTicks
	title, worth := fmt.Sprintf("WAVE %d", current), fmt.Sprintf("POINTS × %d", current.multiplier())
	target.DrawText(art.Heading(title, middle, bannerLine, 64).Colored(art.Ink.Faded(opacity)))
	target.DrawText(art.Heading(worth, middle, bannerLine+56, 22).Colored(art.Warm.Faded(opacity)))
	target.DrawText(art.Caption(current.advice(), middle, bannerLine+150).Colored(art.Ink.Faded(opacity)))
}

// advice tells what is new in the wave, if anything.
func (w wave) advice() string {
	switch {
	case w == firstFlierWave:
		return "BOMBERS AND SATELLITES DROP WARHEADS"
	case w == firstClimbingWave:
		return "SMART BOMBS CAN NOW CLIMB"
	case w.smartBombs() > 0 && (w-1).smartBombs() == 0:
		return "SMART BOMBS DODGE: HIT THEM DEAD ON"
	default:
		return "DEFEND THE CITIES"
	}
}

func (b *Battle) drawBonus(target scene.RenderTarget) {
	const top, missilesLine, citiesLine, newsLine = 120, 232, 296, 364
	const iconsLeft, rocketPitch, cityPitch = 526, 12, 60
	art.DrawPanel(target, mathutil.Rect{X: middle - 300, Y: top, Width: 600, Height: 280})
	target.DrawText(art.Heading(fmt.Sprintf("WAVE %d BONUS", b.Wave()), middle, top+46, 30))

	b.drawSubtotal(target, "MISSILES", missilesLine, b.bonus.missiles*missileBonus)
	for index := range b.bonus.missiles {
		target.DrawShape(rocketFigure.At(mathutil.Vector{X: iconsLeft + rocketPitch*float64(index), Y: missilesLine}, 8, art.Accent))
	}
	b.drawSubtotal(target, "CITIES", citiesLine, b.bonus.cities*cityBonus)
	for index := range b.bonus.cities {
		drawSkyline(target, mathutil.Vector{X: iconsLeft + 18 + cityPitch*float64(index), Y: citiesLine - 10}, 24)
	}
	if b.bonus.rebuilt > 0 {
		target.DrawText(art.Heading(fmt.Sprintf("CITIES REBUILT: %d", b.bonus.rebuilt), middle, newsLine, 22).Colored(art.Good))
	}
}

func (b *Battle) drawSubtotal(target scene.RenderTarget, name string, y float64, points int) {
	const nameLeft, pointsRight = 322, 500
	target.DrawText(label(name, nameLeft, y))
	subtotal := art.Heading(strconv.Itoa(points*b.attack.wave.multiplier()), pointsRight, y, 26)
	target.DrawText(subtotal.Aligned(scene.Right).Colored(art.Warm))
}

// drawEnding draws one last blast, as large as the field, with the words in it.
func (b *Battle) drawEnding(target scene.RenderTarget) {
	const largest, wordsFrom = 290, 0.6 // the words show once it is this large
	size := math.Sin(math.Pi * (float64(b.waitTicks) - target.Blend()) / endingTicks)
	center := mathutil.Vector{X: middle, Y: 300}
	target.DrawShape(scene.Glow.At(center, 1.7*largest*size, art.Fire.Faded(0.8)))
	target.DrawShape(scene.Disc.At(center, largest*size, art.Danger.Faded(0.6)))
	target.DrawShape(scene.Glow.At(center, largest*size, art.Warm))
	target.DrawText(art.Heading("THE END", center.X, center.Y, 72).Colored(art.Deep.Faded(6 * (size - wordsFrom))))
}

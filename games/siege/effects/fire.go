package effects

import (
	"iter"
	"math"

	"missile-command/games/siege"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Blasts are drawn as opaque discs, which cost far less than blended ones. Each layer is drawn
// for all of them before the next, so that blasts which touch melt into one shape.

const (
	layers       = 4
	largestBall  = 200 // a larger blast is only an outline: filling it would hide the sky
	flashSeconds = 0.14
	fireballLife = 34 // ticks
	hotChain     = 6  // kills, from which a chain's fire changes its colours
	wildChain    = 15
)

// palette is the colours of a blast's layers, from the outside in.
type palette [layers]scene.Color

// firePalette returns the colours of a chain's fire, which burns hotter as the chain grows.
func firePalette(kills int) palette {
	switch {
	case kills >= wildChain:
		return palette{0xE0287AFF, 0xFFC428FF, 0xFFF6A0FF, scene.White}
	case kills >= hotChain:
		return palette{0xA0165AFF, 0xFF4E5EFF, 0xFFC070FF, scene.White}
	default:
		return palette{0x9C2418FF, 0xF06A1EFF, 0xFFC23CFF, 0xFFF8DCFF}
	}
}

// ball is one blast as it looks now.
type ball struct {
	center  mathutil.Vector
	radius  float64
	age     float64 // in seconds
	spent   float64 // the share of its life that has passed
	color   scene.Color
	kills   int // of its chain, when it went off
	billows bool
	isSmall bool // it has no smoke and no white core
}

func ballOf(blast *siege.Blast) ball {
	// The many blasts of a swarm or a long chain make billows enough between them.
	const smallestAlone, smallestInChain = 30, 65
	full := blast.FullRadius()
	return ball{
		center: blast.Position(), radius: blast.Radius(), age: blast.Age(), spent: blast.Spent(),
		color: blast.Color(), kills: blast.Kills(),
		isSmall: full <= smallestAlone,
		billows: full > smallestInChain || full > smallestAlone && blast.Kills() < hotChain,
	}
}

// fireball is a blast that is only for show.
type fireball struct {
	center mathutil.Vector
	radius float64
	born   int // it may lie in the future
}

// balls returns the enemies' blasts and the fireballs, or else the player's own blasts.
func (e *Effects) balls(areFire bool) iter.Seq[ball] {
	return func(yield func(ball) bool) {
		for blast := range scene.All[*siege.Blast](e.battle.Scene()) {
			if blast.IsFire() != areFire || blast.Radius() <= 0 || blast.FullRadius() > largestBall {
				continue
			}
			if !yield(ballOf(blast)) {
				return
			}
		}
		for _, fire := range e.fireballs {
			spent := float64(e.ticks-fire.born) / fireballLife
			radius := fire.radius * min(math.Sqrt(max(4*spent, 0)), 1, 3*(1-spent))
			shown := ball{center: fire.center, radius: radius, spent: spent, billows: true}
			if areFire && radius > 0 && !yield(shown) {
				return
			}
		}
	}
}

// drawBlasts draws all blasts, and a boss's body where the player's own cannot hide it.
// Under reduced motion they are plain, with no flash and nothing that billows.
func (e *Effects) drawBlasts(target scene.RenderTarget) {
	if e.stage.Calm() || e.battle.Over() {
		e.battle.DrawBoss(target)
		e.battle.DrawBlasts(target)
		return
	}
	for layer := range layers {
		for bubble := range e.balls(false) {
			bubble.drawBubble(target, layer)
		}
	}
	if e.unlocks.Has(siege.StormChaser) {
		for bubble := range e.balls(false) {
			bubble.drawCrackle(target)
		}
	}
	e.battle.DrawBoss(target)
	for layer := range layers {
		for fire := range e.balls(true) {
			fire.drawFire(target, layer)
		}
	}
	for blast := range scene.All[*siege.Blast](e.battle.Scene()) {
		if blast.FullRadius() > largestBall {
			blast.Draw(target)
		} else {
			blast.DrawPull(target)
		}
	}
}

// drawBubble draws a layer of the player's blast. Its bright rim is just where it stops hurting,
// and its inside is dark, so that an enemy in it stands out.
func (b ball) drawBubble(target scene.RenderTarget, layer int) {
	const depth scene.Color = 0x0A1446FF
	flash, heat := max(1-b.age/flashSeconds, 0), 1-b.spent
	switch layer {
	case 0:
		target.DrawShape(scene.Disc.At(b.center, b.radius, mix(b.color, scene.White, 0.85*heat)))
	case 1:
		color := mix(mix(depth, b.color, 0.35+0.5*heat), scene.White, 0.8*flash)
		target.DrawShape(scene.Disc.At(b.center, b.radius-2.5, color))
	case 2: // the light runs out from the middle, and leaves the rim glowing
		hollow := (b.radius - 5) * (0.92 - 0.16*heat) * (1 - flash)
		target.DrawShape(scene.Disc.At(b.center, hollow, mix(depth, b.color, 0.1+0.22*heat)))
	default:
		b.drawStar(target)
	}
}

// drawStar draws the light in the middle of the player's blast, which dies down in its first moments.
func (b ball) drawStar(target scene.RenderTarget) {
	const seconds, largest = 0.6, 56
	left := 1 - b.age/seconds
	if left <= 0 {
		return
	}
	size, light := min(b.radius, largest)*left, mix(b.color, scene.White, 0.7)
	for _, reach := range [...]mathutil.Vector{{X: 4.4 * size, Y: 0.3 * size}, {X: 0.3 * size, Y: 2.6 * size}} {
		target.DrawShape(scene.Shape{Figure: scene.Glow, Center: b.center, Size: reach, Color: light})
	}
	target.DrawShape(scene.Disc.At(b.center, 0.4*size, scene.White))
}

// drawCrackle draws the lightning that a medal puts inside the player's blasts.
func (b ball) drawCrackle(target scene.RenderTarget) {
	const bolts, jumpsPerSecond = 3, 9
	for bolt := range bolts {
		angle := goldenAngle*math.Floor(b.age*jumpsPerSecond) + 360.0/bolts*float64(bolt)
		from := b.center
		for step, swerve := range [...]float64{22, -16, 0} {
			to := b.center.Add(mathutil.Heading(angle + swerve).Scale(b.radius * float64(step+1) / 3))
			target.DrawShape(scene.Bar.Between(from, to, 2, art.Ink))
			from = to
		}
	}
}

// drawFire draws a layer of an enemy's blast. The hot layers burn out first, and the
// billows around it roll outwards.
func (b ball) drawFire(target scene.RenderTarget, layer int) {
	const smoke scene.Color = 0x2A1830FF
	const mostBillows, smallestDisc = 5, 3
	sizes := [layers]float64{1, 0.84 - 0.6*b.spent*b.spent, 0.68 - 0.75*b.spent, 0.56 - 1.5*b.spent}
	radius, color := b.radius*sizes[layer], firePalette(b.kills)[layer]
	if radius < smallestDisc || b.isSmall && (layer == 0 || layer == layers-1) {
		return
	}
	if layer == 0 {
		color = mix(color, smoke, b.spent*b.spent)
	}
	center := b.center.Sub(mathutil.Vector{Y: 0.06 * b.radius * b.spent * float64(layer)}) // heat rises
	if layer >= 2 || !b.billows {
		target.DrawShape(scene.Disc.At(center, radius, color))
		return
	}
	target.DrawShape(scene.Disc.At(center, 0.8*radius, color))
	for billow := 0.0; billow < mostBillows-2*float64(layer); billow++ {
		// The blast's place stands in for chance, so that no two are alike.
		angle := 7*b.center.X + goldenAngle*billow
		size := 0.3 + 0.2*math.Abs(math.Sin(b.center.Y+2.3*billow))
		out := mathutil.Heading(angle).Scale(radius * (0.96 - size + 0.22*b.spent))
		target.DrawShape(scene.Disc.At(center.Add(out), radius*size, color))
	}
}

// mix returns the opaque colour that lies a share of the way from one to another.
func mix(from, to scene.Color, share float64) scene.Color {
	mixed := scene.Color(0xFF)
	for shift := 8; shift < 32; shift += 8 {
		low, high := float64(uint8(from>>shift)), float64(uint8(to>>shift))
		mixed |= scene.Color(low+(high-low)*share) << shift
	}
	return mixed
}

package effects

import (
	"fmt"
	"strings"

	"missile-command/games/siege"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	middle         = scene.Width / 2
	hudLine        = 656
	lastBlastTicks = 30 // a title waits for the blast that ended the night
)

// drawOverlay draws what lies in front of the battle.
func (e *Effects) drawOverlay(target scene.RenderTarget) {
	e.drawStatus(target)
	switch e.battle.Phase() {
	case siege.Fighting:
		e.drawPowers(target)
		e.drawNightTitle(target)
		e.drawBossHealth(target)
		e.drawSights(target)
	case siege.Dawn:
		standing := e.battle.Run.Standing()
		line := fmt.Sprintf("%d of %d districts stand   ·   +%d", standing, len(siege.Districts), e.dawnBonus)
		e.drawVerdict(target, "THE CITY HOLDS", line, art.Good)
	case siege.Choosing:
		e.drawOffer(target)
	case siege.Arming:
		e.drawArming(target)
	case siege.Routing:
		e.drawRoute(target)
	case siege.Ending:
		e.drawEnding(target)
	case siege.Falling:
		e.drawVerdict(target, "THE LAST LIGHT GOES OUT", "", art.Danger)
	case siege.Finished:
		return
	}
	e.drawNewMedal(target)
	art.DrawCrosshair(target, e.battle.Cursor(), art.Accent)
}

// drawVerdict says how the night has ended.
func (e *Effects) drawVerdict(target scene.RenderTarget, title, below string, color scene.Color) {
	delay := lastBlastTicks
	if e.battle.Night().Boss != nil && e.battle.Phase() == siege.Dawn {
		delay = burstTicks
	}
	drawTitle(target, fmt.Sprintf("NIGHT %d", e.battle.Night().Number), title, below, color, e.fadeIn(delay))
}

// fadeIn rises from 0 to 1, starting some ticks after the phase did.
func (e *Effects) fadeIn(delay int) float64 {
	const ticks = 20
	return min(max(float64(e.battle.PhaseTicks()-delay)/ticks, 0), 1)
}

func (e *Effects) drawStatus(target scene.RenderTarget) {
	const swellTicks = 16
	if e.battle.Phase() == siege.Arming {
		return
	}
	night := fmt.Sprintf("NIGHT %d", e.battle.Night().Number)
	if !e.battle.Run.Endless {
		night += fmt.Sprintf(" / %d", siege.LastNight)
	}
	target.DrawText(art.Strong(night, 20, hudLine, art.Ink))
	bar := mathutil.Rect{X: 170, Y: hudLine - 3, Width: 130, Height: 6}
	art.DrawBar(target, bar, e.battle.Raid.Progress(), art.Accent)

	multiplier := art.Heading(fmt.Sprintf("×%d", e.battle.Run.Multiplier), 960, hudLine, 26).Colored(art.Warm)
	if e.battle.Run.Multiplier == 1 {
		multiplier.Color = art.Muted
	} else if e.ticks < e.raiseTick+swellTicks {
		multiplier = multiplier.Sized(34).Colored(scene.White)
	}
	target.DrawText(multiplier)
	score := art.Strong(fmt.Sprint(e.battle.Run.Score), scene.Width-20, hudLine, art.Ink)
	target.DrawText(score.Sized(26).Aligned(scene.Right))
}

// drawPowers shows the time that is left of each power-up: at the foot of the
// screen, and as a ring around the crosshair, where the player is looking.
func (e *Effects) drawPowers(target scene.RenderTarget) {
	x, radius := 345.0, 23.0
	for power := range siege.PowerCount {
		if left, emblem := e.battle.Powers.Left(power), power.Emblem(); left > 0 {
			emblem.DrawBadge(target, mathutil.Vector{X: x + 14, Y: hudLine}, 15)
			target.DrawText(art.Small(emblem.Name, x+34, hudLine-7, emblem.Color))
			art.DrawBar(target, mathutil.Rect{X: x + 34, Y: hudLine + 5, Width: 90, Height: 6}, left, emblem.Color)
			ring := scene.Ring{Center: e.battle.Cursor(), Radius: radius, Width: 2.5, Color: emblem.Color}
			ring.DrawArc(target, -90, 360*left)
			x, radius = x+140, radius+5
		}
	}
}

// drawSights shows how wide the next blast will be, and a lamp for each tower.
func (e *Effects) drawSights(target scene.RenderTarget) {
	cursor, radius := e.battle.Cursor(), e.battle.Battery.BlastRadius()
	reach := scene.Ring{Center: cursor, Radius: radius, Width: 1.2, Color: art.Accent.Faded(0.4)}
	for start := 25.0; start < 360; start += 90 {
		reach.DrawArc(target, start, 40)
	}
	for index, turret := range e.battle.Battery.Turrets() {
		color := art.Muted.Faded(0.3)
		if turret.Ready() {
			color = art.Accent
		} else if turret.KnockedOut() {
			color = art.Danger
		}
		target.DrawShape(scene.Disc.At(cursor.Add(mathutil.Vector{X: 9 * float64(index-1), Y: 32}), 2.8, color))
	}
}

func (e *Effects) drawNightTitle(target scene.RenderTarget) {
	const fadeSeconds = 0.4
	night, clock := e.battle.Night(), e.battle.Clock()
	if clock >= siege.TitleSeconds {
		return
	}
	act := fmt.Sprintf("Act %d: %s", night.Act()+1, acts[night.Act()].name)
	if e.battle.Run.Endless {
		act = "The siege without end"
	}
	if night.Weather != siege.Clear {
		name, text := night.Weather.Describe()
		act = name + ". " + text
	}
	color := art.Ink
	if night.Boss != nil {
		color = art.Danger
	}
	opacity := min(clock, siege.TitleSeconds-clock) / fadeSeconds
	drawTitle(target, fmt.Sprintf("NIGHT %d", night.Number), strings.ToUpper(night.Name), act, color, opacity)
}

func drawTitle(target scene.RenderTarget, above, title, below string, color scene.Color, opacity float64) {
	target.DrawText(art.Heading(above, middle, 170, 22).Colored(art.Muted.Faded(opacity)))
	target.DrawText(art.Heading(title, middle, 224, 56).Colored(color.Faded(opacity)))
	target.DrawText(art.Body(below, middle, 278).Sized(21).Colored(art.Ink.Faded(opacity)).Aligned(scene.Centered))
}

func (e *Effects) drawBossHealth(target scene.RenderTarget) {
	const width, gap = 150, 6
	boss := e.battle.Raid.Boss()
	if boss == nil {
		return
	}
	target.DrawText(art.Heading(strings.ToUpper(e.battle.Night().Name), middle, 16, 15))
	for phase := 0.0; phase < siege.BossPhases; phase++ {
		area := mathutil.Rect{X: middle + (width+gap)*(phase-siege.BossPhases/2.0), Y: 30, Width: width, Height: 8}
		art.DrawBar(target, area, min(max(boss.Health()*siege.BossPhases-phase, 0), 1), art.Danger)
	}
	e.drawBossAdvice(target, boss)
}

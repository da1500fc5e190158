// Package effects dresses a siege with scenery, sparks, sound and words. It
// only watches the battle, so it cannot change the outcome.
package effects

import (
	"cmp"
	"math"

	"missile-command/games/siege"
	"missile-command/games/siege/unlocks"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/scene"
)

const hurtTicks = 40

// Effects is everything around a battle that the rules do not need. Make it with [New].
type Effects struct {
	battle *siege.Battle
	stage  *stage.Stage // for sound, shake and marks
	names  controls.Names

	unlocks *unlocks.Unlocks

	sparks      *stage.Stage // its own, so that the enemies can be drawn over them
	ticks       int
	blastTick   int // when a kill was last heard
	raiseTick   int // when the multiplier last rose
	hurtUntil   int // the tick until which a hit on the city is shown
	medalTicks  int // for which the first of newMedals has been shown
	taughtNight int // the night whose lessons were shown before the game was continued
	newMedals   []siege.Medal
	dawnBonus   int
	windShift   float64
	shards      []shard
	shockwaves  []shockwave
	fireballs   []fireball
	burst       bossBurst
}

// New goes on with a run, in a battle that is seen and heard on the stage. The stage may be nil.
func New(run *siege.Run, opened *unlocks.Unlocks, on *stage.Stage, names controls.Names) (*siege.Battle, *Effects) {
	e := newEffects(opened, cmp.Or(on, &stage.Stage{}), names)
	e.battle = siege.NewBattle(run, e.handle)
	return e.battle, e
}

func newEffects(opened *unlocks.Unlocks, on *stage.Stage, names controls.Names) *Effects {
	return &Effects{stage: on, names: names, unlocks: opened, sparks: stage.New(nil, on.Calm)}
}

// Still reports whether the picture only changes with input.
func (e *Effects) Still() bool {
	phase := e.battle.Phase()
	return phase.IsChoice() && phase != siege.Ending && !e.battle.Choice.Guarded() &&
		e.sparks.Still() && len(e.newMedals) == 0
}

// Update keeps up what goes on for a while: embers, a boss's death, fireworks.
func (e *Effects) Update() {
	const emberTicks, rocketTicks = 12, 14
	e.ticks++
	e.updateWreckage()
	e.sparks.Update()
	if e.battle.Phase() == siege.Fighting {
		e.windShift += e.battle.Gust() * scene.Step
	}
	e.updateNewMedals()
	if e.ticks%emberTicks == 0 && e.battle.Phase() == siege.Fighting {
		e.shedEmbers()
	}
	if boss := e.battle.Raid.Boss(); boss != nil && boss.Dying() {
		e.breakBoss(boss)
	}
	if e.battle.Phase() == siege.Ending && e.ticks%rocketTicks == 0 {
		scatter := mathutil.Heading(goldenAngle * float64(e.ticks/rocketTicks))
		besideCards := middle + math.Copysign(460, scatter.X)
		at := mathutil.Vector{X: besideCards + 70*scatter.X, Y: 220 + 130*scatter.Y}
		e.sparks.Sparks(at, 90, 380, []scene.Color{art.Warm, art.Good, art.Accent}[e.ticks/rocketTicks%3])
	}
}

func (e *Effects) shedEmbers() {
	const smallest = 10
	for enemy := range scene.All[siege.Enemy](e.battle.Scene()) {
		if enemy.Radius() > smallest {
			e.sparks.Ember(enemy.Position().Sub(enemy.Direction().Scale(enemy.Radius())), art.Warm.Faded(0.7))
		}
	}
	for _, turret := range e.battle.Battery.Turrets() {
		if turret.KnockedOut() {
			e.sparks.Sparks(turret.Position(), 3, 200, art.Warm)
		}
	}
}

// Music follows the night: it grows as the night wears on and the city suffers.
func (e *Effects) Music() sound.Music {
	harm := 1 - float64(e.battle.Run.Standing())/float64(len(siege.Districts))
	switch {
	case e.battle.Phase() == siege.Falling:
		return sound.Music{}
	case e.battle.Phase() != siege.Fighting:
		return sound.Music{Theme: sound.CalmTheme}
	case e.battle.Night().Boss != nil:
		return sound.Music{Theme: sound.BossTheme, Danger: min(0.2+e.battle.Raid.Progress()+harm/2, 1)}
	default:
		lateness := float64(e.battle.Night().Number) / siege.LastNight
		return sound.Music{Theme: sound.BattleTheme, Danger: min(0.4*lateness+0.5*e.battle.Raid.Progress()+harm, 1)}
	}
}

// Draw draws what lies behind the battle.
func (e *Effects) Draw(target scene.RenderTarget) {
	e.drawScenery(target)
	if e.battle.Phase() == siege.Fighting {
		e.drawWeather(target)
	}
	e.drawHurt(target)
}

// drawHurt reddens both sides of the screen just after a hit on the city, wherever the player is looking.
func (e *Effects) drawHurt(target scene.RenderTarget) {
	const width = 110
	if left := float64(e.hurtUntil-e.ticks) / hurtTicks; left > 0 && !e.stage.Calm() {
		for x, turn := range [...]float64{90, -90} {
			center := mathutil.Vector{X: width/2 + (scene.Width-width)*float64(x), Y: scene.Height / 2}
			target.DrawShape(scene.Shape{
				Figure: scene.Fade, Center: center, Size: mathutil.Vector{X: scene.Height, Y: width},
				Rotation: turn, Color: art.Danger.Faded(0.8 * left),
			})
		}
	}
}

// DrawGame draws in place of the battle: it adds sparks between the battle's layers, and the HUD and cards.
func (e *Effects) DrawGame(target scene.RenderTarget) {
	e.drawBattle(target)
	e.drawOverlay(target)
}

// drawBattle draws the battle, with the sparks and the points behind all that must be hit.
func (e *Effects) drawBattle(target scene.RenderTarget) {
	e.drawBlasts(target)
	e.drawLesson(target)
	e.battle.DrawWeapons(target)
	e.drawWreckage(target)
	if !e.battle.Over() {
		e.sparks.Draw(target)
	}
	e.battle.DrawTargets(target)
}

// drawScenery draws the sky and the city, with no words.
func (e *Effects) drawScenery(target scene.RenderTarget) {
	sky := acts[e.battle.Night().Act()]
	if e.battle.Phase() == siege.Ending || e.battle.Over() && e.battle.Run.Standing() > 0 {
		sky = sunrise
	}
	scene.Keep(target, func(target scene.RenderTarget) {
		sky.draw(target)
		if e.unlocks.Has(siege.BrightCity) {
			drawSearchlights(target, e.battle.Run.City)
		}
		drawCity(target, e.battle.Run.City, sky.near)
		if e.unlocks.Has(siege.Specialist) {
			drawBanners(target, e.battle.Battery.Turrets())
		}
	})
	e.drawFires(target)
	e.drawShields(target)
}

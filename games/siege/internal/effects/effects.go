// Package effects dresses a siege with scenery, sparks, sound and words. It
// only watches the battle, so it cannot change the outcome.
package effects

import (
	"fmt"
	"strings"

	"missile-command/games/siege/internal/rules"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Effects is everything around a battle that the rules do not need.
type Effects struct {
	// Battle must be set before the first Update or Draw, but not before Hear.
	Battle *rules.Battle
	Stage  *stage.Stage
	Names  controls.Names

	ticks      int
	blastTick  int // when a kill was last heard
	raiseTick  int // when the multiplier last rose
	dawnBonus  int
	shards     []shard
	shockwaves []shockwave
}

// Hear is the battle's listener.
func (e *Effects) Hear(happening rules.Happening) {
	e.hearWeapons(happening)
	e.hearCity(happening)
	e.hearSiege(happening)
}

func (e *Effects) hearWeapons(h rules.Happening) {
	switch at := h.Position; h.Kind {
	case rules.Fired:
		e.Stage.PlayAt(sound.Launch, at)
		e.Stage.Flash(at, 30, art.Accent)
	case rules.Refused:
		e.Stage.Play(sound.Refused)
	case rules.Burst:
		e.Stage.PlayAt(sound.Blast, at)
		e.Stage.Shake(h.Radius / 40)
	case rules.Dented:
		e.Stage.PlayAt(sound.Thud, at)
		e.Stage.Sparks(at, 14, 320, scene.White)
		e.shatter(at, 2, 6, h.Color)
		e.Stage.Shake(3)
	case rules.Killed:
		e.kill(h)
	case rules.Multiplied:
		e.raiseTick = e.ticks
		e.Stage.PlayAt(sound.Chime, at)
		e.Stage.Float(at.Sub(mathutil.Vector{Y: 54}), art.Warm, fmt.Sprintf("CHAIN! ×%d", h.Count))
	case rules.Warned:
		e.Stage.PlayAt(sound.Alert, at)
	case rules.Launched:
		e.Stage.PlayAt(sound.Thud, at)
		e.Stage.Sparks(at, 12, 180, h.Color)
	case rules.Collected:
		e.Stage.PlayAt(sound.Round, at)
		e.Stage.Sparks(at, 36, 340, h.Color)
		e.Stage.Float(at, h.Color, strings.ToUpper(h.Name))
	}
}

// kill is louder and heavier for a larger enemy. A swarm dies within a few
// ticks, so not every kill gets a sound or a number.
func (e *Effects) kill(h rules.Happening) {
	const quietTicks, smallRadius, heavyRadius = 5, 30, 65
	e.Stage.Sparks(h.Position, int(h.Radius/4), 140+3*h.Radius, h.Color)
	e.shatter(h.Position, int(h.Radius/11), h.Radius/10, h.Color)
	e.Stage.Shake(min(h.Radius/16+0.15*float64(h.Count), 7))
	if h.Count == 1 || h.Radius > heavyRadius {
		e.Stage.Float(h.Position, art.Ink, fmt.Sprintf("+%d", h.Points))
	}
	switch {
	case h.Radius > heavyRadius:
		e.Stage.PlayAt(sound.Impact, h.Position)
		e.shock(h.Position, 2.4*h.Radius)
	case e.ticks < e.blastTick+quietTicks:
	case h.Radius < smallRadius:
		e.blastTick = e.ticks
		e.Stage.PlayAt(sound.Thud, h.Position)
	default:
		e.blastTick = e.ticks
		e.Stage.PlayAt(sound.Blast, h.Position)
	}
}

func (e *Effects) hearCity(h rules.Happening) {
	switch at := h.Position; h.Kind {
	case rules.Shielded:
		e.Stage.PlayAt(sound.Thud, at)
		e.Stage.Sparks(at, 24, 300, art.Accent)
		e.Stage.Flash(at, 70, art.Accent)
	case rules.Cratered:
		e.Stage.Sparks(at, 10, 180, art.Fire)
		e.Stage.Shake(2)
	case rules.TowerHit:
		e.devastate(at, 7, "TOWER DOWN")
	case rules.DistrictHit:
		e.devastate(at, 9, strings.ToUpper(h.Name)+" BURNS")
	case rules.DistrictFell:
		e.devastate(at, 12, strings.ToUpper(h.Name)+" IS DARK")
		e.Stage.Mark(h.Name+" falls", art.Danger)
	case rules.DistrictLit:
		e.Stage.Sparks(at, 30, 220, art.Good)
		e.Stage.Float(at.Sub(mathutil.Vector{Y: 60}), art.Good, "REPAIRED")
	}
}

// devastate shows a heavy blow, of a strength up to 12.
func (e *Effects) devastate(at mathutil.Vector, strength float64, words string) {
	e.Stage.PlayAt(sound.Impact, at)
	e.Stage.Flash(at, 8*strength, art.Danger)
	e.Stage.Sparks(at, int(7*strength), 42*strength, art.Fire)
	e.shatter(at, int(strength), 7, art.Fire)
	e.shock(at, 22*strength)
	e.Stage.Shake(strength)
	e.Stage.Float(mathutil.Vector{X: min(max(at.X, 110), scene.Width-110), Y: at.Y - 84}, art.Ink, words)
}

func (e *Effects) hearSiege(h rules.Happening) {
	switch at := h.Position; h.Kind {
	case rules.NightBegan:
		e.Stage.Play(sound.Round)
		e.Stage.Mark(fmt.Sprintf("Night %d", h.Count), art.Accent)
	case rules.BossCame:
		e.Stage.Play(sound.Impact)
		e.Stage.Shake(10)
		e.Stage.Mark(h.Name, art.Warm)
	case rules.BossHurt:
		e.Stage.PlayAt(sound.Thud, at)
		e.Stage.Sparks(at, 14*h.Count, 380, art.Good)
		e.Stage.Shake(2.5 * float64(h.Count))
	case rules.BossBroke:
		e.devastate(at, 10, h.Name)
	case rules.BossFell:
		e.devastate(at, 12, fmt.Sprintf("+%d", h.Points))
		e.Stage.Sparks(at, 200, 1100, art.Warm)
		e.shatter(at, 40, 16, art.Danger)
		e.shock(at, scene.Width)
		e.Stage.Mark(h.Name+" falls", art.Good)
	case rules.Dawned:
		e.dawnBonus = h.Points
		e.Stage.Play(sound.Victory)
	case rules.Pointed:
		e.Stage.Play(sound.Move)
	case rules.Chose:
		e.Stage.Play(sound.Select)
	}
}

// Update keeps up what goes on for a while: embers, a boss's death, fireworks.
func (e *Effects) Update() {
	const emberTicks, burstTicks = 9, 14
	e.ticks++
	e.updateWreckage()
	if e.ticks%emberTicks == 0 && e.Battle.Phase() == rules.Fighting {
		e.shedEmbers()
	}
	if e.ticks%burstTicks != 0 {
		return
	}
	scatter := mathutil.Heading(goldenAngle * float64(e.ticks/burstTicks))
	if boss := e.Battle.Boss(); boss != nil && boss.Dying() {
		at := boss.Position().Add(mathutil.Vector{X: 130 * scatter.X, Y: 50*scatter.Y - 10})
		e.Stage.PlayAt(sound.Blast, at)
		e.Stage.Flash(at, 90, art.Warm)
		e.Stage.Sparks(at, 40, 460, art.Fire)
		e.shatter(at, 5, 11, art.Fire)
		e.shock(at, 130)
		e.Stage.Shake(7)
	}
	if e.Battle.Phase() == rules.Ending {
		at := mathutil.Vector{X: scene.Width/2 + 520*scatter.X, Y: 150 + 90*scatter.Y}
		e.Stage.Sparks(at, 90, 380, []scene.Color{art.Warm, art.Good, art.Accent}[e.ticks/burstTicks%3])
	}
}

func (e *Effects) shedEmbers() {
	const smallest = 10
	for enemy := range scene.All[rules.Enemy](e.Battle.Scene()) {
		if enemy.Radius() > smallest {
			e.Stage.Ember(enemy.Position().Sub(enemy.Direction().Scale(enemy.Radius())), art.Warm.Faded(0.7))
		}
	}
	for _, turret := range e.Battle.Turrets() {
		if turret.KnockedOut() {
			e.Stage.Sparks(turret.Position(), 3, 200, art.Warm)
		}
	}
}

// Music follows the night: it grows as the night wears on and the city suffers.
func (e *Effects) Music() sound.Music {
	harm := 1 - float64(e.Battle.Standing())/float64(len(rules.Districts))
	switch {
	case e.Battle.Phase() == rules.Falling:
		return sound.Music{}
	case e.Battle.Phase() != rules.Fighting:
		return sound.Music{Theme: sound.CalmTheme}
	case e.Battle.Night().Boss != nil:
		return sound.Music{Theme: sound.BossTheme, Danger: min(0.2+e.Battle.Progress()+harm/2, 1)}
	default:
		lateness := float64(e.Battle.Night().Number) / rules.LastNight
		return sound.Music{Theme: sound.BattleTheme, Danger: min(0.4*lateness+0.5*e.Battle.Progress()+harm, 1)}
	}
}

// Draw draws what lies behind the battle.
func (e *Effects) Draw(target scene.RenderTarget) {
	e.DrawScenery(target)
	e.drawLesson(target)
}

// DrawScenery draws the sky and the city, with no words.
func (e *Effects) DrawScenery(target scene.RenderTarget) {
	sky := acts[e.Battle.Night().Act()]
	if e.Battle.Phase() == rules.Ending || e.Battle.Over() && e.Battle.Standing() > 0 {
		sky = sunrise
	}
	scene.Keep(target, func(target scene.RenderTarget) {
		sky.draw(target)
		drawCity(target, e.Battle.City, sky.near)
	})
	e.drawFires(target)
	e.drawShields(target)
}

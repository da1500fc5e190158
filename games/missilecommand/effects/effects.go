// Package effects gives a Missile Command battle its scenery, sparks and
// sound. It only watches the battle, so it cannot change the outcome.
package effects

import (
	"cmp"
	"fmt"

	"missile-command/games/missilecommand"
	"missile-command/kit/art"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const (
	ticksPerEmber = 4
	glowRadius    = 46
	wakeLength    = 330
	wakeWidth     = 5
	flameLength   = 84
	flameWidth    = 22
	guideWidth    = 1.5
)

// Effects is everything around a battle that the rules do not need.
type Effects struct {
	battle     *missilecommand.Battle
	stage      *stage.Stage
	night      *art.Night
	showPoints bool
	ticks      int
}

// New returns effects that are seen and heard on the stage, which may be nil.
func New(on *stage.Stage, extras missilecommand.Extras) *Effects {
	night := art.NewNight(missilecommand.GroundLevel)
	return &Effects{stage: cmp.Or(on, &stage.Stage{}), night: night, showPoints: extras.Score}
}

// Watch names the battle that the effects belong to. Call it before the first Update or Draw.
func (e *Effects) Watch(battle *missilecommand.Battle) { e.battle = battle }

// Handle answers a happening with sound and sparks. It is the battle's listener.
func (e *Effects) Handle(happening missilecommand.Happening) {
	e.log(happening)
	at := happening.Position
	switch happening.Kind {
	case missilecommand.Fired:
		e.stage.PlayAt(sound.Launch, at)
		e.stage.Flash(at, 34, art.Accent)
	case missilecommand.Refused:
		e.stage.Play(sound.Refused)
	case missilecommand.Destroyed:
		e.stage.Flash(at, 56, art.Fire)
		e.stage.Sparks(at, 26, 230, art.Warm)
	case missilecommand.Blasted:
		e.blast(happening)
	case missilecommand.Landed:
		e.stage.PlayAt(sound.Impact, at)
		e.stage.Flash(at, 220, art.Danger)
		e.stage.Sparks(at, 70, 380, art.Fire)
		e.stage.Shake(9)
	case missilecommand.RoundBegan:
		e.stage.Play(sound.Round)
	}
}

func (e *Effects) blast(happening missilecommand.Happening) {
	e.stage.PlayAt(sound.Blast, happening.Position)
	e.stage.Flash(happening.Position, missilecommand.BlastRadius, scene.White)
	e.stage.Shake(1.5 * float64(happening.Kills))
	aboveRing := happening.Position.Sub(mathutil.Vector{Y: missilecommand.BlastRadius + 12})
	switch {
	case !e.showPoints || happening.Kills == 0:
	case happening.Kills == 1:
		e.stage.Float(aboveRing, art.Ink, fmt.Sprintf("+%d", happening.Points))
	default:
		e.stage.PlayAt(sound.Chime, happening.Position)
		e.stage.Float(aboveRing, art.Warm, fmt.Sprintf("+%d  ×%d", happening.Points, happening.Kills))
	}
}

// Update lets the meteorites shed embers.
func (e *Effects) Update() {
	e.ticks++
	if e.ticks%ticksPerEmber != 0 {
		return
	}
	for meteorite := range scene.All[objects.Enemy](e.battle.Scene()) {
		e.stage.Ember(meteorite.Position().Sub(meteorite.Direction().Scale(12)), art.Warm)
	}
}

// Draw draws what lies behind the battle.
func (e *Effects) Draw(target scene.RenderTarget) {
	e.night.Draw(target)
	drawHeat(target, e.battle.Scene())
	if tower := e.battle.TowerFor(e.battle.Cursor()); tower != nil && !e.battle.Over() {
		target.DrawShape(scene.Bar.Between(tower.Position(), e.battle.Cursor(), guideWidth, art.Accent.Faded(0.12)))
	}
}

// burning is an enemy that embeds objects.Flight, as a meteorite does.
type burning interface {
	objects.Enemy
	SeenAt(target scene.RenderTarget) mathutil.Vector
	DrawTrail(target scene.RenderTarget, length, width float64, color scene.Color)
}

// drawHeat draws the flame and the glow around each meteorite, and a long wake that shows its course.
func drawHeat(target scene.RenderTarget, sky *scene.Scene) {
	for meteorite := range scene.All[burning](sky) {
		meteorite.DrawTrail(target, wakeLength, wakeWidth, art.Fire.Faded(0.45))
		meteorite.DrawTrail(target, flameLength, flameWidth, art.Fire)
		target.DrawShape(scene.Glow.At(meteorite.SeenAt(target), glowRadius, art.Fire.Faded(0.6)))
	}
}

// Package effects gives an Arcade battle its scenery, sparks and sound. It
// listens and looks, but has no way to change the outcome.
package effects

import (
	"cmp"
	"fmt"

	"missile-command/games/arcade"
	"missile-command/kit/art"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	bombEmberTicks = 2
	ruinEmberTicks = 14
	guideWidth     = 0.5 // field units
	haloRadius     = 24
	newsLine       = 490 // on the canvas, under the panel of the bonus count
)

// Effects is what a player sees and hears of a battle beyond its rules.
type Effects struct {
	battle  *arcade.Battle
	stage   *stage.Stage
	view    scene.View
	scenery scenery
	wakes   wakes
	ticks   int
}

// New returns effects that are seen and heard on the stage, which may be nil.
func New(on *stage.Stage) *Effects {
	return &Effects{stage: cmp.Or(on, &stage.Stage{}), scenery: newScenery(arcade.FirstScheme())}
}

// Watch names the battle that the effects belong to. Call it before the first Update or Draw.
func (e *Effects) Watch(battle *arcade.Battle) { e.battle, e.view = battle, battle.View() }

// Handle answers a happening with sound and sparks. It is the battle's listener.
func (e *Effects) Handle(happening arcade.Happening) {
	switch effect, ok := soundOf(happening.Kind); {
	case ok && happening.Position == mathutil.Vector{}: // news of the whole battle
		e.stage.Play(effect)
	case ok:
		e.stage.PlayAt(effect, e.view.Apply(happening.Position))
	}
	e.show(happening)
}

func soundOf(kind arcade.HappeningKind) (sound.Effect, bool) {
	effect, ok := map[arcade.HappeningKind]sound.Effect{
		arcade.WaveBegan: sound.Round, arcade.TeamChanged: sound.Select,
		arcade.Fired: sound.Launch, arcade.Refused: sound.Refused,
		arcade.RanLow: sound.Alert, arcade.Sighted: sound.Alert,
		arcade.Blasted: sound.Blast, arcade.Destroyed: sound.Blast, arcade.Landed: sound.Blast,
		arcade.Ruined: sound.Impact, arcade.Ended: sound.Impact,
		arcade.MissileCounted: sound.Move, arcade.CityCounted: sound.Thud,
		arcade.CityBanked: sound.Chime, arcade.CityRebuilt: sound.Victory,
	}[kind]
	return effect, ok
}

func (e *Effects) show(happening arcade.Happening) {
	at := e.view.Apply(happening.Position)
	switch happening.Kind {
	case arcade.WaveBegan:
		e.stage.Mark("new wave", art.Accent)
	case arcade.Fired:
		e.stage.Flash(at, 30, art.Accent)
	case arcade.Released:
		e.stage.Sparks(at, 8, 90, e.battle.Scheme().Enemy)
	case arcade.Destroyed:
		e.showKill(at, happening)
	case arcade.Landed:
		e.stage.Sparks(at, 16, 200, art.Fire)
		e.stage.Shake(2)
	case arcade.Ruined:
		e.stage.Flash(at, 170, art.Danger)
		e.stage.Sparks(at, 60, 360, art.Fire)
		e.stage.Shake(8)
		e.stage.Mark("city or base lost", art.Danger)
	case arcade.CityCounted:
		e.stage.Flash(at, 60, art.Accent)
	case arcade.CityBanked:
		e.stage.Float(mathutil.Vector{X: scene.Width / 2, Y: newsLine}, art.Good, "BONUS CITY EARNED")
	case arcade.CityRebuilt:
		e.stage.Flash(at, 110, art.Good)
		e.stage.Sparks(at, 40, 240, art.Good)
	case arcade.Ended:
		e.stage.Shake(12)
	}
}

// showKill writes the points only for the rarer prizes. Warheads die so close
// together that theirs would run into each other.
func (e *Effects) showKill(at mathutil.Vector, kill arcade.Happening) {
	if warhead, ok := kill.Victim.(*arcade.Warhead); ok {
		e.stage.Sparks(at, 16, 180, art.Warm)
		e.wakes.add(warhead.Origin(), kill.Position)
		return
	}
	e.stage.Sparks(at, 40, 280, art.Warm)
	e.stage.Float(at.Sub(mathutil.Vector{Y: 36}), art.Ink, fmt.Sprintf("+%d", kill.Points))
	e.stage.Shake(2)
}

// Update turns the sky towards the wave's colours, and sheds embers.
func (e *Effects) Update() {
	e.ticks++
	e.scenery.update(e.battle.Scheme())
	e.wakes.update()
	for bomb := range scene.All[*arcade.SmartBomb](e.battle.Scene()) {
		if e.ticks%bombEmberTicks == 0 {
			e.stage.Ember(e.view.Apply(bomb.Origin().Sub(bomb.Direction().Scale(bomb.HitRadius()+1))), e.battle.Scheme().Enemy)
		}
	}
	for site := range scene.All[arcade.Site](e.battle.Scene()) {
		if !site.Standing() && e.ticks%ruinEmberTicks == 0 {
			e.stage.Ember(e.view.Apply(site.Position()), art.Fire)
		}
	}
}

// Draw draws the scenery, and marks the base that each player's click would use.
func (e *Effects) Draw(target scene.RenderTarget) {
	scene.Keep(target, e.drawScenery)
	target.PushView(e.view)
	e.wakes.draw(target, e.battle.Scheme().Enemy)
	for index, player := range e.battle.Players() {
		choosesBase := index == 0 && e.battle.ButtonPerBase()
		if base := e.battle.BaseFor(player.Aim()); base != nil && e.battle.Armed() && !choosesBase {
			target.DrawShape(scene.Glow.At(base.Position(), haloRadius, player.Color().Faded(0.5)))
			target.DrawShape(scene.Bar.Between(base.Position(), player.Aim(), guideWidth, player.Color().Faded(0.12)))
		}
	}
	target.DrawShape(scene.Box.In(below(arcade.GroundHeight), art.Ground))
	target.PopView()
}

func (e *Effects) drawScenery(target scene.RenderTarget) {
	e.scenery.stars.Draw(target)
	target.PushView(e.view)
	e.scenery.drawLandscape(target)
	target.PopView()
}

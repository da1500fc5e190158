package effects

import (
	"fmt"
	"strings"

	"missile-command/games/siege/internal/rules"
	"missile-command/kit/art"
	"missile-command/kit/sound"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Handle is the battle's listener.
func (e *Effects) Handle(happening rules.Happening) {
	e.handleWeapons(happening)
	e.handleCity(happening)
	e.handleSiege(happening)
}

func (e *Effects) handleWeapons(h rules.Happening) {
	switch at := h.Position; h.Kind {
	case rules.Fired:
		e.Stage.PlayAt(sound.Launch, at)
		e.sparks.Flash(at, 30, art.Accent)
	case rules.Refused:
		e.Stage.Play(sound.Refused)
	case rules.Burst:
		e.Stage.PlayAt(sound.Blast, at)
		e.Stage.Shake(h.Radius / 40)
	case rules.Dented:
		e.Stage.PlayAt(sound.Thud, at)
		e.sparks.Sparks(at, 9, 320, scene.White)
		e.shatter(at, 2, 6, h.Color)
		e.Stage.Shake(3)
	case rules.Killed:
		e.kill(h)
	case rules.Multiplied:
		e.raiseTick = e.ticks
		e.Stage.PlayAt(sound.Chime, at)
		e.sparks.Float(at.Sub(mathutil.Vector{Y: 54}), art.Warm, fmt.Sprintf("MULTIPLIER ×%d", h.Count))
	case rules.Warned:
		e.Stage.PlayAt(sound.Alert, at)
	case rules.Launched:
		e.Stage.PlayAt(sound.Thud, at)
		e.sparks.Sparks(at, 12, 180, h.Color)
	case rules.Collected:
		e.Stage.PlayAt(sound.Round, at)
		e.sparks.Sparks(at, 36, 340, h.Color)
		e.sparks.Float(at, h.Color, strings.ToUpper(h.Name))
	}
}

// kill is louder and heavier for a larger enemy. A swarm dies within a few
// ticks, so not every kill gets a sound or a number.
func (e *Effects) kill(h rules.Happening) {
	const quietTicks, smallRadius, heavyRadius, chainStep = 5, 30, 65, 10
	e.sparks.Sparks(h.Position, int(h.Radius/5), 140+3*h.Radius, h.Color)
	e.shatter(h.Position, int(h.Radius/11), h.Radius/10, h.Color)
	e.Stage.Shake(min(h.Radius/16+0.15*float64(h.Count), 7))
	if h.Count%chainStep == 0 {
		e.sparks.Float(h.Position, art.Accent, fmt.Sprintf("%d IN A CHAIN", h.Count))
		e.shock(h.Position, 4*h.Radius)
	} else if h.Count == 1 || h.Radius > heavyRadius {
		e.sparks.Float(h.Position, art.Ink, fmt.Sprintf("+%d", h.Points))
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

func (e *Effects) handleCity(h rules.Happening) {
	switch at := h.Position; h.Kind {
	case rules.Shielded:
		e.Stage.PlayAt(sound.Thud, at)
		e.sparks.Sparks(at, 24, 300, art.Accent)
		e.sparks.Flash(at, 70, art.Accent)
	case rules.Cratered:
		e.sparks.Sparks(at, 10, 180, art.Fire)
		e.Stage.Shake(2)
	case rules.TowerHit:
		e.devastate(at, 7, "TOWER DOWN")
	case rules.DistrictHit:
		e.hurtUntil = e.ticks + hurtTicks
		e.devastate(at, 9, strings.ToUpper(h.Name)+" BURNS")
	case rules.DistrictFell:
		e.hurtUntil = e.ticks + hurtTicks
		e.devastate(at, 12, strings.ToUpper(h.Name)+" IS DARK")
		e.Stage.Mark(h.Name+" falls", art.Danger)
	case rules.DistrictLit:
		e.sparks.Sparks(at, 30, 220, art.Good)
		e.sparks.Float(at.Sub(mathutil.Vector{Y: 60}), art.Good, "REPAIRED")
	}
}

// devastate shows a heavy blow, of a strength up to 12.
func (e *Effects) devastate(at mathutil.Vector, strength float64, words string) {
	e.Stage.PlayAt(sound.Impact, at)
	e.sparks.Flash(at, 8*strength, art.Danger)
	e.sparks.Sparks(at, int(7*strength), 42*strength, art.Fire)
	e.shatter(at, int(strength), 7, art.Fire)
	e.shock(at, 22*strength)
	e.Stage.Shake(strength)
	e.sparks.Float(at.Sub(mathutil.Vector{Y: 84}), art.Ink, words)
}

func (e *Effects) handleSiege(h rules.Happening) {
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
		e.sparks.Sparks(at, 14*h.Count, 380, art.Good)
		e.Stage.Shake(2.5 * float64(h.Count))
	case rules.BossBroke:
		e.devastate(at, 10, h.Name)
	case rules.BossFell:
		e.devastate(at, 12, fmt.Sprintf("+%d", h.Points))
		e.sparks.Sparks(at, 200, 1100, art.Warm)
		e.shatter(at, 40, 16, art.Danger)
		e.shock(at, scene.Width)
		e.Stage.Mark(h.Name+" falls", art.Good)
	case rules.Dawned:
		e.dawnBonus = h.Points
		e.Stage.Play(sound.Victory)
	case rules.Awarded:
		e.announceMedal(h.Name)
	case rules.Pointed:
		e.Stage.Play(sound.Move)
	case rules.Chose:
		e.Stage.Play(sound.Select)
	}
}

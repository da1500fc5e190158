package effects

import (
	"fmt"
	"strings"

	"missile-command/games/siege"
	"missile-command/kit/art"
	"missile-command/kit/sound"
	"missile-command/mathutil"
	"missile-command/scene"
)

// handle is the battle's listener. The first night begins before there is a battle to look at.
func (e *Effects) handle(happening siege.Happening) {
	e.handleWeapons(happening)
	e.handleCity(happening)
	e.handleSiege(happening)
}

func (e *Effects) handleWeapons(h siege.Happening) {
	switch at := h.Position; h.Kind {
	case siege.Fired:
		e.stage.PlayAt(sound.Launch, at)
		e.sparks.Flash(at, 30, art.Accent)
	case siege.Refused:
		e.stage.Play(sound.Refused)
	case siege.Burst:
		e.stage.PlayAt(sound.Blast, at)
		e.stage.Shake(h.Radius / 40)
	case siege.Dented:
		e.stage.PlayAt(sound.Thud, at)
		e.sparks.Sparks(at, 9, 320, scene.White)
		e.shatter(at, 2, 6, h.Color)
		e.stage.Shake(3)
	case siege.Killed:
		e.kill(h)
	case siege.Multiplied:
		e.raiseTick = e.ticks
		e.stage.PlayAt(sound.Chime, at)
		e.sparks.Float(at.Sub(mathutil.Vector{Y: 54}), art.Warm, fmt.Sprintf("MULTIPLIER ×%d", h.Count))
	case siege.Warned:
		e.stage.PlayAt(sound.Alert, at)
	case siege.Launched:
		e.stage.PlayAt(sound.Thud, at)
		e.sparks.Sparks(at, 12, 180, h.Color)
	case siege.Collected:
		e.stage.PlayAt(sound.Round, at)
		e.sparks.Sparks(at, 36, 340, h.Color)
		e.sparks.Float(at, h.Color, strings.ToUpper(h.Name))
	}
}

// kill is louder and heavier for a larger enemy. A swarm dies within a few
// ticks, so not every kill gets a sound or a number.
func (e *Effects) kill(h siege.Happening) {
	const quietTicks, smallRadius, heavyRadius, chainStep, widestShock = 5, 30, 65, 10, 200
	if h.Count < hotChain || h.Radius > heavyRadius { // a long chain's fire is sight enough
		e.sparks.Sparks(h.Position, int(h.Radius/7), 140+3*h.Radius, h.Color)
		e.shatter(h.Position, int(h.Radius/18), h.Radius/10, h.Color)
	}
	e.stage.Shake(min(h.Radius/16+0.15*float64(h.Count), 7))
	aboveFire := h.Position.Sub(mathutil.Vector{Y: h.Radius + 12})
	if h.Count%chainStep == 0 {
		e.sparks.Float(aboveFire, art.Accent, fmt.Sprintf("%d IN A CHAIN", h.Count))
		e.shock(h.Position, min(4*h.Radius, widestShock))
	} else if h.Count == 1 || h.Radius > heavyRadius {
		e.sparks.Float(aboveFire, art.Ink, fmt.Sprintf("+%d", h.Points))
	}
	switch {
	case h.Radius > heavyRadius:
		e.stage.PlayAt(sound.Impact, h.Position)
	case e.ticks < e.blastTick+quietTicks:
	case h.Radius < smallRadius:
		e.blastTick = e.ticks
		e.stage.PlayAt(sound.Thud, h.Position)
	default:
		e.blastTick = e.ticks
		e.stage.PlayAt(sound.Blast, h.Position)
	}
}

func (e *Effects) handleCity(h siege.Happening) {
	switch at := h.Position; h.Kind {
	case siege.Shielded:
		e.stage.PlayAt(sound.Thud, at)
		e.sparks.Sparks(at, 24, 300, art.Accent)
		e.sparks.Flash(at, 70, art.Accent)
	case siege.Cratered:
		e.sparks.Sparks(at, 10, 180, art.Fire)
		e.stage.Shake(2)
	case siege.TowerHit:
		e.devastate(at, 7, "TOWER DOWN")
	case siege.DistrictHit:
		e.hurtUntil = e.ticks + hurtTicks
		e.devastate(at, 9, strings.ToUpper(h.Name)+" BURNS")
	case siege.DistrictFell:
		e.hurtUntil = e.ticks + hurtTicks
		e.devastate(at, 12, strings.ToUpper(h.Name)+" IS DARK")
		e.stage.Mark(h.Name+" falls", art.Danger)
	case siege.DistrictLit:
		e.sparks.Sparks(at, 30, 220, art.Good)
		e.sparks.Float(at.Sub(mathutil.Vector{Y: 60}), art.Good, "REPAIRED")
	}
}

// devastate shows a heavy blow, of a strength up to 12.
func (e *Effects) devastate(at mathutil.Vector, strength float64, words string) {
	e.stage.PlayAt(sound.Impact, at)
	e.fireballs = append(e.fireballs, fireball{at, 5 * strength, e.ticks})
	e.sparks.Sparks(at, int(7*strength), 42*strength, art.Fire)
	e.shatter(at, int(strength), 7, art.Fire)
	e.shock(at, 22*strength)
	e.stage.Shake(strength)
	e.sparks.Float(at.Sub(mathutil.Vector{Y: 84}), art.Ink, words)
}

func (e *Effects) handleSiege(h siege.Happening) {
	switch at := h.Position; h.Kind {
	case siege.NightBegan:
		e.stage.Play(sound.Round)
		e.stage.Mark(fmt.Sprintf("Night %d", h.Count), art.Accent)
	case siege.BossCame:
		e.stage.Play(sound.Impact)
		e.stage.Shake(10)
		e.stage.Mark(h.Name, art.Warm)
	case siege.BossHurt:
		e.stage.PlayAt(sound.Thud, at)
		e.sparks.Sparks(at, 14*h.Count, 380, art.Good)
		e.stage.Shake(2.5 * float64(h.Count))
	case siege.BossBroke:
		e.devastate(at, 10, h.Name)
	case siege.BossFell:
		e.devastate(at, 12, fmt.Sprintf("+%d", h.Points))
		e.burstBoss(at)
		e.stage.Mark(h.Name+" falls", art.Good)
	case siege.Dawned:
		e.dawnBonus = h.Points
		e.stage.Play(sound.Victory)
	case siege.Awarded:
		e.announceMedal(h.Name)
	case siege.Pointed:
		e.stage.Play(sound.Move)
	case siege.Chose:
		e.stage.Play(sound.Select)
	}
}

// Package arcade is the full-scale Missile Command of 1980, built from the
// course's own types: its enemies are further kinds of Projectile. Start
// reading at [Battle.Update].
package arcade

import (
	"math/rand/v2"

	"missile-command/kit/controls"
	"missile-command/scene"
)

const (
	openingTicks = 2 * scene.TicksPerSecond
	endingTicks  = 4 * scene.TicksPerSecond
)

// phase is where a battle is in the round of each wave.
type phase int

const (
	opening  phase = iota // the wave is announced
	fighting              // until the sky is empty
	counting              // the bonus, and then opening or ending
	ending
	over
)

// Options are what the player has chosen. The zero value is the usual game.
type Options struct {
	FirstWave int            // counted from 1
	Names     controls.Names // for showing keys
	// ButtonPerBase reports whether the player now wants a mouse button for each base.
	ButtonPerBase func() bool
}

// Battle is one game, from the first wave to the last city.
type Battle struct {
	options  Options
	scene    scene.Scene
	cities   [cityCount]*City
	bases    [baseCount]*Base
	team     team
	attack   attack
	bonus    bonus
	listener Listener

	phase     phase
	waitTicks int // until the phase's next step
	score     int
	banked    int // bonus cities that have yet to rebuild a ruin
}

// NewBattle returns a battle that has just begun. The same seed and the same
// input give the same battle. The listener may be nil.
func NewBattle(seed uint64, options Options, listener Listener) *Battle {
	if listener == nil {
		listener = func(Happening) {}
	}
	b := &Battle{options: options, cities: newCities(), bases: newBases(), listener: listener}
	for _, city := range b.cities {
		b.scene.Add(city)
	}
	for _, base := range b.bases {
		b.scene.Add(base)
	}
	b.team = newTeam(b.View())
	b.attack = attack{sky: &b.scene, random: rand.New(rand.NewPCG(seed, 0)), listener: listener}
	b.beginWave(wave(max(options.FirstWave, 1)))
	return b
}

// Update advances the battle by one tick.
func (b *Battle) Update(seconds float64) {
	if b.Over() {
		return
	}
	b.team.update()
	b.scene.Update(seconds * b.pace())
	b.resolveKills()
	b.resolveImpacts()
	b.waitTicks--
	if b.waitTicks <= 0 {
		b.advance()
	}
}

// advance takes the next step of the phase.
func (b *Battle) advance() {
	switch b.phase {
	case opening:
		b.phase = fighting
	case fighting:
		b.attack.update()
		if b.waveIsOver() {
			b.beginBonus()
		}
	case counting:
		b.countBonus()
	case ending:
		b.phase = over
	}
}

func (b *Battle) beginWave(next wave) {
	b.phase, b.waitTicks = opening, openingTicks
	for _, base := range b.bases {
		base.restore()
	}
	b.attack.begin(next)
	b.listener(Happening{Kind: WaveBegan})
}

func (b *Battle) waveIsOver() bool {
	return b.attack.waiting() == 0 && scene.Count[Enemy](&b.scene) == 0 &&
		scene.Count[*Shot](&b.scene) == 0 && scene.Count[*Blast](&b.scene) == 0
}

// pace returns how many times faster than usual things fly. Nobody is made to
// sit through a slow wave that they can do nothing about.
func (b *Battle) pace() float64 {
	if b.defenceless() {
		return topSpeed / b.attack.wave.speed()
	}
	return 1
}

func (b *Battle) defenceless() bool {
	for blast := range scene.All[*Blast](&b.scene) {
		if blast.Lethal() {
			return false
		}
	}
	return b.Missiles() == 0 && scene.Count[*Shot](&b.scene) == 0
}

// Draw draws the field and, over it, what the players need to know.
func (b *Battle) Draw(target scene.RenderTarget) {
	target.PushView(b.View())
	b.scene.Draw(target)
	target.PopView()
	b.drawBanner(target)
	b.drawHUD(target)
	if !b.Decided() {
		b.team.draw(target)
	}
}

// Over reports whether the last city has fallen and the ending has been shown.
func (b *Battle) Over() bool { return b.phase == over }

// Decided reports whether the score is final, which it is as the ending begins.
func (b *Battle) Decided() bool { return b.phase >= ending }

// Score returns the points that the players have earned together.
func (b *Battle) Score() int { return b.score }

// Wave returns the number of the wave, from 1.
func (b *Battle) Wave() int { return int(b.attack.wave) }

// Scene returns the battle's one container of objects.
func (b *Battle) Scene() *scene.Scene { return &b.scene }

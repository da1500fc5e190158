// Package siege is a modern Missile Command: twelve nights, three bosses, and an
// upgrade at each dawn. These are its rules, without scenery, sparks or sound.
// Start reading at [Battle.Update].
//
// Timers count the seconds that Update is given, not ticks, so that slow motion
// is one multiplication. The step is fixed, so a seed and the input still
// decide a game.
package siege

import (
	"encoding/json"

	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Phase is what a battle is doing.
type Phase int

// The phases.
const (
	Fighting Phase = iota
	Dawn           // the night is won, and the last blasts fade
	Choosing       // the player picks an upgrade
	Arming         // the player picks a battery
	Routing        // the player picks the next night
	Ending         // the player finishes, or plays on
	Falling        // the last district has gone dark
	Finished
)

// IsChoice reports whether the player is being shown cards.
func (p Phase) IsChoice() bool { return p >= Choosing && p <= Ending }

const (
	dawnTicks    = 180
	fallingTicks = 180
)

// Battle is one siege: it leads its parts from phase to phase. No part knows the battle.
// Make it with [NewBattle].
type Battle struct {
	Run    *Run
	Choice Choice // by day

	// Each night has new ones of these, and so a save can leave them out.
	Battery *Battery
	Raid    *Raid
	Powers  *Powers
	city    *city
	field   *battlefield
	judge   *judge
	tonight *environment

	checkpoint *checkpoint
	listener   Listener
	cursor     *mathutil.Vector // the towers follow it
	phase      Phase
	phaseTicks int
}

// NewBattle goes on with a run from the day before its next night, and changes it
// as the siege goes. The listener may be nil.
func NewBattle(run *Run, listener Listener) *Battle {
	cursor := scene.Canvas().Center()
	b := &Battle{Run: run, checkpoint: &checkpoint{run.snapshot()}, listener: listener, cursor: &cursor}
	b.setUp(max(run.Nights, 1))
	b.beginDay()
	return b
}

// HandleEvent follows the mouse. A click fires at night, and chooses by day.
func (b *Battle) HandleEvent(event scene.Event) {
	if b.Over() {
		return
	}
	if controls.FromMouse(event) {
		*b.cursor = Sky().Clamp(event.Position)
	}
	switch {
	case b.phase.IsChoice():
		b.handleChoice(event)
	case b.phase == Fighting && event.Presses(scene.MouseLeft):
		b.Battery.order(*b.cursor)
	}
}

// Update advances the battle by one tick.
func (b *Battle) Update(seconds float64) {
	if b.Over() {
		return
	}
	b.phaseTicks++
	seconds = b.advanceClock(seconds)
	b.tonight.sky.update(seconds)
	b.tonight.sky.resolveBlasts()
	b.field.resolveImpacts()
	b.Battery.update(seconds, b.phase == Fighting)
	b.Powers.wear(seconds)
	b.advancePhase(seconds)
}

// advanceClock returns the seconds that pass in the sky. Time stands still while the player chooses.
func (b *Battle) advanceClock(seconds float64) float64 {
	if b.phase.IsChoice() && b.phase != Ending {
		return 0
	}
	return b.tonight.clock.advance(seconds)
}

func (b *Battle) advancePhase(seconds float64) {
	switch b.phase {
	case Fighting:
		b.Raid.update(seconds)
		b.city.fightFires()
		if b.Run.Standing() == 0 {
			b.tonight.clock.slowDown(fallingTicks / 2)
			b.enter(Falling)
		} else if b.Raid.isOver() {
			b.endNight()
		}
	case Dawn:
		if b.phaseTicks >= dawnTicks {
			b.beginDay()
		}
	case Choosing, Arming, Routing, Ending:
		b.Choice.update()
		if b.Choice.hasTimedOut() {
			b.enter(Finished)
		}
	case Falling:
		if b.phaseTicks >= fallingTicks {
			b.enter(Finished)
		}
	}
}

func (b *Battle) enter(phase Phase) { b.phase, b.phaseTicks = phase, 0 }

// setUp makes the parts of a night. Each is given only parts that were made before it.
func (b *Battle) setUp(number int) {
	b.tonight = newEnvironment(b.Run, number, b.listener)
	b.judge = &judge{environment: b.tonight}
	b.Powers = newPowers(b.tonight)
	b.Battery = newBattery(b.tonight, b.Powers, b.cursor)
	b.city = newCity(b.tonight, b.Powers, b.Battery, b.checkpoint)
	b.Raid = newRaid(b.tonight, b.Powers, b.city, b.judge)
	b.field = &battlefield{environment: b.tonight, city: b.city}
	addDrones(b.tonight)
}

// beginDay asks whatever is still to be decided before the next night.
func (b *Battle) beginDay() {
	choice, isOpen := nextChoice(b.tonight, b.judge, *b.cursor)
	if !isOpen {
		b.beginNight()
		return
	}
	b.Choice = choice
	b.enter(choice.phase)
}

func (b *Battle) handleChoice(event scene.Event) {
	switch b.Choice.handleEvent(event, *b.cursor) {
	case undecided:
		return
	case decided:
		b.checkpoint.keep(b.Run)
		b.beginDay()
	case finishChosen:
		b.enter(Finished)
	}
	b.tonight.report(Happening{Kind: Chose})
}

func (b *Battle) beginNight() {
	b.checkpoint.keep(b.Run)
	b.setUp(b.Run.Nights + 1)
	b.Raid.begin()
	b.enter(Fighting)
	b.tonight.report(Happening{Kind: NightBegan, Count: b.Night().Number})
}

func (b *Battle) endNight() {
	b.Powers.clear()
	removeMines(b.Scene())
	bonus := b.Run.holdNight(b.Night().Reward)
	b.enter(Dawn)
	b.judge.awardAtDawn(b.Battery.shots)
	b.city.repairAtDawn()
	if campaign := b.Run.Campaign; campaign != nil {
		campaign.endNight(b.Night().Reward)
	}
	b.checkpoint.keep(b.Run)
	b.tonight.report(Happening{Kind: Dawned, Points: bonus})
}

// Save returns the siege as JSON for [ReadRun]. A night that is under way is
// saved as it began, but in a campaign with the city's damage.
func (b *Battle) Save() ([]byte, error) { return json.Marshal(b.checkpoint.saved) }

// Revision grows whenever there is something new to save.
func (b *Battle) Revision() int { return b.checkpoint.revision() }

// Draw draws the battle with nothing between its layers.
func (b *Battle) Draw(target scene.RenderTarget) {
	b.DrawBoss(target)
	b.DrawBlasts(target)
	b.DrawWeapons(target)
	b.DrawTargets(target)
}

// DrawBoss draws the body of a boss, if there is one.
func (b *Battle) DrawBoss(target scene.RenderTarget) {
	for boss := range scene.All[*Boss](b.Scene()) {
		boss.drawBody(target)
	}
}

// DrawBlasts draws the blasts plainly.
func (b *Battle) DrawBlasts(target scene.RenderTarget) {
	for blast := range scene.All[*Blast](b.Scene()) {
		blast.Draw(target)
	}
}

// DrawWeapons draws the towers and all else that is the player's own.
func (b *Battle) DrawWeapons(target scene.RenderTarget) {
	for object := range scene.All[scene.SceneObject](b.Scene()) {
		switch object.(type) {
		case Target, *Blast:
		default:
			object.Draw(target)
		}
	}
}

// DrawTargets draws what can hurt the city and what must be hit. Call it last, so that nothing hides them.
func (b *Battle) DrawTargets(target scene.RenderTarget) {
	for prey := range scene.All[Target](b.Scene()) {
		prey.Draw(target)
	}
}

// Over reports whether the siege has ended, one way or the other.
func (b *Battle) Over() bool { return b.phase == Finished }

// Scene returns tonight's one container of objects.
func (b *Battle) Scene() *scene.Scene { return &b.tonight.sky.scene }

// Phase returns what the battle is doing.
func (b *Battle) Phase() Phase { return b.phase }

// PhaseTicks returns for how long it has been doing that.
func (b *Battle) PhaseTicks() int { return b.phaseTicks }

// Night returns the night that is being fought, or by day the one before.
func (b *Battle) Night() Night { return b.tonight.night }

// Clock returns the seconds since the night began.
func (b *Battle) Clock() float64 { return b.tonight.clock.seconds }

// Gust returns the speed at which the wind pushes the enemies to the right.
func (b *Battle) Gust() float64 { return b.Night().Weather.gust(b.Clock()) }

// Aegis returns how many hits the upgrade of that name can still stop tonight.
func (b *Battle) Aegis() int { return b.city.aegis }

// Cursor returns the point that the player is aiming at.
func (b *Battle) Cursor() mathutil.Vector { return *b.cursor }

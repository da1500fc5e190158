// Package rules is Siege without its scenery, sparks and sound. Start reading
// at [Battle.Update].
//
// Timers count the seconds that Update is given, not ticks, so that slow motion
// is one multiplication. The step is fixed, so a seed and the input still
// decide a game.
package rules

import (
	"math/rand/v2"
	"slices"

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
	slowMotion   = 0.2 // the speed of time just after a heavy hit
)

// Battle is one siege. Make it with [New] or [Resume].
type Battle struct {
	Run
	checkpoint Run // as it was when the night began or ended
	listener   Listener
	cursor     mathutil.Vector
	phase      Phase
	phaseTicks int
	Choice     Choice
	tonight
}

// tonight is what every night begins afresh, and so what a save can leave out.
type tonight struct {
	night     Night
	random    *rand.Rand
	scene     scene.Scene
	targets   []Target // those in the scene at the start of this tick's hits
	raid      raid
	battery   battery
	defences  defences
	powers    [PowerCount]float64 // the share of each that is left
	clock     float64
	slowTicks int
}

// New returns a siege at the start of its first night. The listener may be nil.
func New(seed uint64, difficulty Difficulty, listener Listener) *Battle {
	return begin(newRun(seed, difficulty), listener)
}

// NewCampaign returns a campaign at its first choice.
func NewCampaign(seed uint64, difficulty Difficulty, listener Listener) *Battle {
	run := newRun(seed, difficulty)
	run.Campaign = &Campaign{Route: []int{}, Medals: []string{}}
	return begin(run, listener)
}

// begin goes on with a run from the day before its next night.
func begin(run Run, listener Listener) *Battle {
	b := &Battle{Run: run, checkpoint: run.snapshot(), listener: listener, cursor: scene.Canvas().Center()}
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
		b.cursor = Sky().Clamp(event.Position)
	}
	switch {
	case b.phase.IsChoice():
		b.handleChoice(event)
	case b.phase == Fighting && event.Presses(scene.MouseLeft):
		b.order(b.cursor)
	}
}

// Update advances the battle by one tick.
func (b *Battle) Update(seconds float64) {
	if b.Over() {
		return
	}
	b.phaseTicks++
	seconds *= b.speedOfTime()
	b.clock += seconds
	b.scene.Update(seconds)
	b.targets = slices.AppendSeq(b.targets[:0], scene.All[Target](&b.scene))
	b.resolveBlasts()
	b.resolveImpacts()
	b.updateBattery(seconds)
	b.wearPowers(seconds)
	b.advancePhase(seconds)
}

// speedOfTime is 1, except after a heavy hit and while the player chooses.
func (b *Battle) speedOfTime() float64 {
	switch {
	case b.phase.IsChoice() && b.phase != Ending:
		return 0
	case b.slowTicks > 0:
		b.slowTicks--
		return slowMotion
	default:
		return 1
	}
}

// slowDown gives a hit its weight, by all but stopping time for some ticks.
func (b *Battle) slowDown(ticks int) { b.slowTicks = max(b.slowTicks, ticks) }

func (b *Battle) advancePhase(seconds float64) {
	switch b.phase {
	case Fighting:
		b.updateRaid(seconds)
		b.fightFires()
		if b.Standing() == 0 {
			b.slowDown(fallingTicks / 2)
			b.enter(Falling)
		} else if b.raidIsOver() {
			b.endNight()
		}
	case Dawn:
		if b.phaseTicks >= dawnTicks {
			b.beginDay()
		}
	case Choosing, Arming, Routing, Ending:
		b.updateChoice()
	case Falling:
		if b.phaseTicks >= fallingTicks {
			b.enter(Finished)
		}
	}
}

func (b *Battle) enter(phase Phase) { b.phase, b.phaseTicks = phase, 0 }

// setUp clears the sky and mans the towers. Each night has its own random
// numbers, so a resumed night is the same as one that was played up to.
func (b *Battle) setUp(number int) {
	b.tonight = tonight{night: b.NightAt(number), random: rand.New(rand.NewPCG(b.Seed, uint64(number)))}
	b.buildBattery()
	b.buildDefences()
}

func (b *Battle) beginNight() {
	b.checkpoint = b.snapshot()
	b.setUp(b.Nights + 1)
	b.beginRaid()
	b.enter(Fighting)
	b.report(Happening{Kind: NightBegan, Count: b.night.Number})
}

func (b *Battle) endNight() {
	const pointsPerDistrict = 100
	for pod := range scene.All[*Pod](&b.scene) {
		pod.Destroy()
	}
	for mine := range scene.All[*Mine](&b.scene) {
		mine.spent = true
	}
	b.powers = [PowerCount]float64{}
	b.Nights++
	bonus := pointsPerDistrict * b.Standing()
	if b.night.Reward == Bounty {
		bonus *= bountyScale
	}
	bonus = b.earn(bonus)
	b.enter(Dawn)
	b.awardMedals()
	b.repairCity()
	if b.Campaign != nil {
		b.collectReward()
		b.Campaign.WasHit = false
	}
	b.checkpoint = b.snapshot()
	b.report(Happening{Kind: Dawned, Points: bonus})
}

// Draw draws the battle with nothing between its two layers.
func (b *Battle) Draw(target scene.RenderTarget) {
	b.DrawBackground(target)
	b.DrawTargets(target)
}

// DrawBackground draws a boss's body, and all that is the player's own.
func (b *Battle) DrawBackground(target scene.RenderTarget) {
	for object := range scene.All[scene.SceneObject](&b.scene) {
		if boss, isBoss := object.(*Boss); isBoss {
			boss.drawBody(target)
		} else if _, isTarget := object.(Target); !isTarget {
			object.Draw(target)
		}
	}
}

// DrawTargets draws what can hurt the city and what must be hit. Call it last, so that nothing hides them.
func (b *Battle) DrawTargets(target scene.RenderTarget) {
	for prey := range scene.All[Target](&b.scene) {
		prey.Draw(target)
	}
}

// Over reports whether the siege has ended, one way or the other.
func (b *Battle) Over() bool { return b.phase == Finished }

// Scene returns the battle's one container of objects.
func (b *Battle) Scene() *scene.Scene { return &b.scene }

// Phase returns what the battle is doing.
func (b *Battle) Phase() Phase { return b.phase }

// PhaseTicks returns for how long it has been doing that.
func (b *Battle) PhaseTicks() int { return b.phaseTicks }

// Night returns the night that is being fought, or by day the one before.
func (b *Battle) Night() Night { return b.night }

// Clock returns the seconds since the night began.
func (b *Battle) Clock() float64 { return b.clock }

// Cursor returns the point that the player is aiming at.
func (b *Battle) Cursor() mathutil.Vector { return b.cursor }

// Sky returns the area that can be aimed at.
func Sky() mathutil.Rect {
	return mathutil.Rect{X: 10, Y: 20, Width: scene.Width - 20, Height: roofLevel - 40}
}

func (b *Battle) between(low, high float64) float64 { return low + (high-low)*b.random.Float64() }

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

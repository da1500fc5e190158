package siege

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const (
	knockOutSeconds = 6
	rapidReload     = 3
)

var overdriveReload = scale(overdrive, 0, 0.04, 0.06, 0.08) // faster for each step of the multiplier

// Turret is the course's tower, with a reload that can vary, upgrades that
// show, and the risk of being knocked out.
type Turret struct {
	*objects.Tower
	run     *Run
	powers  *Powers
	cursor  *mathutil.Vector
	index   int
	cooling float64 // ticks that the tower is owed
	down    float64 // seconds until it works again
}

// Ready reports whether the turret can fire.
func (t *Turret) Ready() bool { return t.down == 0 && t.Tower.Ready() }

// KnockedOut reports whether the turret is waiting for repair.
func (t *Turret) KnockedOut() bool { return t.down > 0 }

func (t *Turret) distanceTo(point mathutil.Vector) float64 {
	return mathutil.Distance(t.Position(), point)
}

func (t *Turret) knockOut() {
	t.down = knockOutSeconds
	t.Aim(t.Position().Add(mathutil.Vector{X: 3, Y: 1}), false) // the barrel hangs
}

func (t *Turret) reloadSpeed() float64 {
	speed := 1 + t.run.value(overdriveReload)*float64(t.run.Multiplier)
	if t.powers.Left(Rapid) > 0 {
		speed *= rapidReload
	}
	return speed
}

// Update reloads. A tower always cools in the same number of updates, so the
// turret gives it more or fewer than one in a tick.
func (t *Turret) Update(seconds float64) {
	t.down = max(t.down-seconds, 0)
	t.cooling += seconds * t.reloadSpeed() * objects.CooldownTicks / t.run.BatteryKind().reloadSeconds
	for ; t.cooling >= 1; t.cooling-- {
		t.Tower.Update(scene.Step)
	}
}

// Draw draws the tower with its upgrades, or with the time until it is repaired.
func (t *Turret) Draw(target scene.RenderTarget) {
	if t.down == 0 {
		t.drawBarrels(target)
	}
	t.Tower.Draw(target)
	t.drawBadges(target)
	if t.down > 0 {
		target.DrawShape(scene.Disc.At(t.Position(), 20, art.Deep))
		timer := scene.Ring{Center: t.Position(), Radius: 16, Width: 5, Color: art.Danger}
		timer.DrawArc(target, -90, 360*t.down/knockOutSeconds)
	}
}

// drawBarrels draws the upgrades that change the gun itself.
func (t *Turret) drawBarrels(target scene.RenderTarget) {
	aim := mathutil.Rotation(t.cursor.Sub(t.Position()))
	if battery := t.run.BatteryKind(); battery != &Batteries[0] {
		const size = 22
		at := t.Position().Add(mathutil.Heading(aim).Scale(1.4 * size))
		target.DrawShape(battery.Icon.At(at, size, battery.Color).Turned(aim + 90))
	}
	for _, part := range []struct {
		upgrade              Upgrade
		angle, length, width float64
	}{{fork, -24, 37, 6}, {fork, 24, 37, 6}, {warhead, 0, 33, 22}, {lance, 0, 60, 5}} {
		if t.run.Has(part.upgrade) {
			tip := t.Position().Add(mathutil.Heading(aim + part.angle).Scale(part.length))
			target.DrawShape(scene.Bar.Between(t.Position(), tip, part.width, part.upgrade.Card().Color))
		}
	}
}

// drawBadges mounts every third upgrade on this turret, on alternate sides.
func (t *Turret) drawBadges(target scene.RenderTarget) {
	places := [...]mathutil.Vector{
		{X: -13, Y: 29}, {X: 13, Y: 29}, {X: -34, Y: 16}, {X: 34, Y: 16}, {X: -36, Y: -9}, {X: 36, Y: -9},
	}
	towers, owned := len(towerPlaces), t.run.Owned()
	for index := t.index; index < len(owned); index += towers {
		owned[index].Card().DrawBadge(target, t.Position().Add(places[index/towers]), 12.5)
	}
}

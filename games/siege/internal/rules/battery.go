package rules

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const (
	knockOutSeconds = 6
	patience        = 0.25 // for this many seconds a click waits for a tower
	rapidReload     = 3
)

var overdriveReload = scale(Overdrive, 0, 0.04, 0.06, 0.08) // faster for each step of the multiplier

// battery is the three towers, and the order that they are waiting to obey.
type battery struct {
	turrets   []*Turret
	order     mathutil.Vector
	orderLeft float64 // seconds until it is dropped; 0 if there is none
	shots     int
}

func (b *Battle) buildBattery() {
	for index, x := range []float64{200, 600, 1000} {
		turret := &Turret{Tower: objects.NewTower(mathutil.Vector{X: x, Y: GroundLevel - objects.TowerHeight}), battle: b, index: index}
		b.battery.turrets = append(b.battery.turrets, turret)
		b.scene.Add(turret)
	}
}

// Turrets returns the towers, from the left.
func (b *Battle) Turrets() []*Turret { return b.battery.turrets }

// TurretFor returns the tower that would fire at a point, or nil if none is ready.
func (b *Battle) TurretFor(point mathutil.Vector) *Turret {
	var nearest *Turret
	for _, turret := range b.battery.turrets {
		if turret.Ready() && (nearest == nil || turret.distanceTo(point) < nearest.distanceTo(point)) {
			nearest = turret
		}
	}
	return nearest
}

// order fires at a point. A click that comes a moment too early is kept.
func (b *Battle) order(point mathutil.Vector) {
	b.battery.order, b.battery.orderLeft = point, patience
	b.obeyOrder(0)
}

func (b *Battle) obeyOrder(seconds float64) {
	if turret := b.TurretFor(b.battery.order); turret != nil {
		b.battery.orderLeft = 0
		b.fire(turret, b.battery.order)
		return
	}
	b.battery.orderLeft -= seconds
	if b.battery.orderLeft <= 0 {
		b.report(Happening{Kind: Refused, Position: b.battery.order})
	}
}

func (b *Battle) updateBattery(seconds float64) {
	if b.battery.orderLeft > 0 && b.phase == Fighting {
		b.obeyOrder(seconds)
	}
	chosen := b.TurretFor(b.cursor)
	for _, turret := range b.battery.turrets {
		if turret.down == 0 {
			turret.Aim(b.cursor, turret == chosen)
		}
	}
}

func (b *Battle) reloadSpeed() float64 {
	speed := 1 + b.value(overdriveReload)*float64(b.Multiplier)
	if b.PowerLeft(Rapid) > 0 {
		speed *= rapidReload
	}
	return speed
}

func (b *Battle) knockOutTower(at mathutil.Vector) {
	turret := scene.Nearest(&b.scene, at, func(*Turret) bool { return true })
	turret.down = knockOutSeconds
	turret.Aim(turret.Position().Add(mathutil.Vector{X: 3, Y: 1}), false) // the barrel hangs
	b.report(Happening{Kind: TowerHit, Position: turret.Position()})
}

// Turret is the course's tower, with a reload that can vary, upgrades that
// show, and the risk of being knocked out.
type Turret struct {
	*objects.Tower
	battle  *Battle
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

// Update reloads. A tower always cools in the same number of updates, so the
// turret gives it more or fewer than one in a tick.
func (t *Turret) Update(seconds float64) {
	t.down = max(t.down-seconds, 0)
	t.cooling += seconds * t.battle.reloadSpeed() * objects.CooldownTicks / t.battle.Battery().reloadSeconds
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
		scene.Ring{Center: t.Position(), Radius: 16, Width: 5, Color: art.Danger}.DrawArc(target, -90, 360*t.down/knockOutSeconds)
	}
}

// drawBarrels draws the upgrades that change the gun itself.
func (t *Turret) drawBarrels(target scene.RenderTarget) {
	aim := mathutil.Rotation(t.battle.cursor.Sub(t.Position()))
	if battery := t.battle.Battery(); battery != &Batteries[0] {
		const size = 22
		target.DrawShape(battery.Icon.At(t.Position().Add(mathutil.Heading(aim).Scale(1.4*size)), size, battery.Color).Turned(aim + 90))
	}
	for _, part := range []struct {
		upgrade              Upgrade
		angle, length, width float64
	}{{Fork, -24, 37, 6}, {Fork, 24, 37, 6}, {Warhead, 0, 33, 22}, {Lance, 0, 60, 5}} {
		if t.battle.Has(part.upgrade) {
			tip := t.Position().Add(mathutil.Heading(aim + part.angle).Scale(part.length))
			target.DrawShape(scene.Bar.Between(t.Position(), tip, part.width, part.upgrade.Card().Color))
		}
	}
}

// drawBadges mounts every third upgrade on this turret, on alternate sides.
func (t *Turret) drawBadges(target scene.RenderTarget) {
	places := [...]mathutil.Vector{{X: -13, Y: 29}, {X: 13, Y: 29}, {X: -34, Y: 16}, {X: 34, Y: 16}, {X: -36, Y: -9}, {X: 36, Y: -9}}
	towers, owned := len(t.battle.battery.turrets), t.battle.Owned()
	for index := t.index; index < len(owned); index += towers {
		owned[index].Card().DrawBadge(target, t.Position().Add(places[index/towers]), 12.5)
	}
}

package siege

import (
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const (
	patience      = 0.25 // for this many seconds a click waits for a tower
	missileSpeed  = 900
	giantGain     = 30
	capacitorGain = 50
)

var (
	warheadGain    = scale(warhead, 0, 16, 30, 44)
	warheadSpeed   = scale(warhead, 1, 0.85, 0.85, 0.85)
	overdriveGain  = scale(overdrive, 0, 1.7, 2.6, 3.5) // for each step of the multiplier
	capacitorShots = scale(capacitor, 0, 4, 3, 2)
	lanceSpeed     = scale(lance, 1, 1.35, 1.55, 1.75)
	seekerReach    = scale(seeker, 0, 75, 90, 105)
)

// towerPlaces are the x coordinates of the towers.
var towerPlaces = [...]float64{200, 600, 1000}

// Battery is the three towers, and the order to fire that they are waiting to obey.
type Battery struct {
	*environment
	powers *Powers
	cursor *mathutil.Vector

	turrets   []*Turret
	ordered   mathutil.Vector
	orderLeft float64 // seconds until the order is dropped; 0 if there is none
	shots     int
}

func newBattery(tonight *environment, powers *Powers, cursor *mathutil.Vector) *Battery {
	b := &Battery{environment: tonight, powers: powers, cursor: cursor}
	for index, x := range towerPlaces {
		tower := objects.NewTower(mathutil.Vector{X: x, Y: GroundLevel - objects.TowerHeight})
		turret := &Turret{Tower: tower, run: tonight.run, powers: powers, cursor: cursor, index: index}
		b.turrets = append(b.turrets, turret)
		b.sky.add(turret)
	}
	return b
}

// Turrets returns the towers, from the left.
func (b *Battery) Turrets() []*Turret { return b.turrets }

// TurretFor returns the tower that would fire at a point, or nil if none is ready.
func (b *Battery) TurretFor(point mathutil.Vector) *Turret {
	var nearest *Turret
	for _, turret := range b.turrets {
		if turret.Ready() && (nearest == nil || turret.distanceTo(point) < nearest.distanceTo(point)) {
			nearest = turret
		}
	}
	return nearest
}

// order fires at a point. A click that comes a moment too early is kept.
func (b *Battery) order(point mathutil.Vector) {
	b.ordered, b.orderLeft = point, patience
	b.obeyOrder(0)
}

func (b *Battery) obeyOrder(seconds float64) {
	if turret := b.TurretFor(b.ordered); turret != nil {
		b.orderLeft = 0
		b.fire(turret, b.ordered)
		return
	}
	b.orderLeft -= seconds
	if b.orderLeft <= 0 {
		b.report(Happening{Kind: Refused, Position: b.ordered})
	}
}

// update turns the towers to the cursor, and obeys a waiting order if they may fire.
func (b *Battery) update(seconds float64, mayFire bool) {
	if b.orderLeft > 0 && mayFire {
		b.obeyOrder(seconds)
	}
	chosen := b.TurretFor(*b.cursor)
	for _, turret := range b.turrets {
		if turret.down == 0 {
			turret.Aim(*b.cursor, turret == chosen)
		}
	}
}

func (b *Battery) knockOutTower(at mathutil.Vector) {
	turret := scene.Nearest(&b.sky.scene, at, func(*Turret) bool { return true })
	turret.knockOut()
	b.report(Happening{Kind: TowerHit, Position: turret.Position()})
}

// MissileSpeed returns how fast the next missile will fly.
func (b *Battery) MissileSpeed() float64 {
	return b.run.BatteryKind().missileSpeed * b.run.value(lanceSpeed) * b.run.value(warheadSpeed)
}

// BlastRadius returns how large the next missile's blast will be. The gains are
// added, not multiplied, or together they would fill the sky.
func (b *Battery) BlastRadius() float64 {
	radius := b.run.BatteryKind().blastRadius + b.run.value(warheadGain)
	radius += b.run.value(overdriveGain) * float64(b.run.Multiplier)
	if b.charged() {
		radius += capacitorGain
	} else if b.powers.Left(Giant) > 0 {
		radius += giantGain
	}
	return radius
}

func (b *Battery) charged() bool {
	every := int(b.run.value(capacitorShots))
	return every > 0 && b.shots%every == every-1
}

func (b *Battery) fire(turret *Turret, point mathutil.Vector) {
	if b.run.Has(seeker) {
		point = b.seek(turret, point)
	}
	missile, _ := turret.Fire(point, b.MissileSpeed()) // the caller has seen that it is ready
	b.sky.add(&Shot{
		Missile: missile, environment: b.environment, radius: b.BlastRadius(), charged: b.charged(), chain: &chain{},
	})
	b.shots++
	b.report(Happening{Kind: Fired, Position: missile.Position()})
}

// seek moves an aim onto the target that will be nearest to it, if one is in reach.
func (b *Battery) seek(turret *Turret, aim mathutil.Vector) mathutil.Vector {
	best, shortest := aim, b.run.value(seekerReach)
	for _, target := range b.sky.targets {
		then := target.Ahead(turret.distanceTo(aim) / b.MissileSpeed())
		if distance := mathutil.Distance(aim, then); distance < shortest && exposed(target) {
			best, shortest = then, distance
		}
	}
	return Sky().Clamp(best)
}

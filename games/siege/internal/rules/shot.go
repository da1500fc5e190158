package rules

import (
	"math"
	"slices"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const (
	missileSpeed = 900

	giantGain       = 30
	capacitorGain   = 50
	stormBolts      = 4
	lanceFireRadius = 24
	echoDelay       = 0.9
)

var (
	warheadGain    = scale(Warhead, 0, 16, 30, 44)
	warheadSpeed   = scale(Warhead, 1, 0.85, 0.85, 0.85)
	overdriveGain  = scale(Overdrive, 0, 1.7, 2.6, 3.5) // for each step of the multiplier
	capacitorShots = scale(Capacitor, 0, 4, 3, 2)
	lanceSpeed     = scale(Lance, 1, 1.35, 1.55, 1.75)
	lanceReach     = scale(Lance, 3, 3, 10, 17) // beyond a target's own radius
	afterburnScale = scale(Afterburn, 1, 1.7, 2.4, 3.1)
	forkRadius     = scale(Fork, 0, 29, 37, 45)
	echoGain       = scale(Echo, 0, 18, 38, 58)
	seekerReach    = scale(Seeker, 0, 75, 90, 105)
)

// MissileSpeed returns how fast the next missile will fly.
func (b *Battle) MissileSpeed() float64 {
	return b.Battery().missileSpeed * b.value(lanceSpeed) * b.value(warheadSpeed)
}

// BlastRadius returns how large the next missile's blast will be. The gains are
// added, not multiplied, or together they would fill the sky.
func (b *Battle) BlastRadius() float64 {
	radius := b.Battery().blastRadius + b.value(warheadGain)
	radius += b.value(overdriveGain) * float64(b.Multiplier)
	if b.charged() {
		radius += capacitorGain
	} else if b.PowerLeft(Giant) > 0 {
		radius += giantGain
	}
	return radius
}

func (b *Battle) charged() bool {
	every := int(b.value(capacitorShots))
	return every > 0 && b.battery.shots%every == every-1
}

func (b *Battle) fire(turret *Turret, point mathutil.Vector) {
	if b.Has(Seeker) {
		point = b.seek(turret, point)
	}
	missile, _ := turret.Fire(point, b.MissileSpeed()) // the caller has seen that it is ready
	b.scene.Add(&Shot{Missile: missile, battle: b, radius: b.BlastRadius(), charged: b.charged(), chain: &chain{}})
	b.battery.shots++
	b.report(Happening{Kind: Fired, Position: missile.Position()})
}

// seek moves an aim onto the target that will be nearest to it, if one is in reach.
func (b *Battle) seek(turret *Turret, aim mathutil.Vector) mathutil.Vector {
	best, shortest := aim, b.value(seekerReach)
	for _, target := range b.targets {
		then := target.Ahead(turret.distanceTo(aim) / b.MissileSpeed())
		if distance := mathutil.Distance(aim, then); distance < shortest && exposed(target) {
			best, shortest = then, distance
		}
	}
	return Sky().Clamp(best)
}

// Shot is the course's missile, carrying the player's upgrades.
type Shot struct {
	objects.Missile
	battle  *Battle
	radius  float64
	charged bool
	chain   *chain
	pierced []Target
}

// Update flies. A lance hits what it passes, and is too fast for looking only
// where each tick ends.
func (s *Shot) Update(seconds float64) {
	from := s.Position()
	s.Missile.Update(seconds)
	if !s.pierces() {
		return
	}
	for _, target := range s.battle.targets {
		along := max(target.Position().Sub(from).Dot(s.Direction()), 0)
		nearest := mathutil.MoveTowards(from, s.Position(), along)
		if mathutil.Distance(nearest, target.Position()) <= target.Radius()+s.battle.value(lanceReach) && exposed(target) && !slices.Contains(s.pierced, target) {
			s.pierced = append(s.pierced, target)
			target.hurt(hit{chain: s.chain, direct: true})
		}
	}
}

func (s *Shot) pierces() bool { return s.battle.Has(Lance) || s.battle.Battery().pierces }

// Impact sets off the blast, and whatever the upgrades add to it.
func (s *Shot) Impact(objects.Battlefield) {
	s.Destroy()
	b, at := s.battle, s.Position()
	b.burst(at, s.radius, s.chain)
	b.report(Happening{Kind: Burst, Position: at, Radius: s.radius})
	if b.Battery().pierces { // the shot itself is too quick to see
		b.scene.Add(&Bolt{from: s.Origin(), to: at, width: 4, color: b.Battery().Color, isStraight: true})
	}
	if radius := b.value(forkRadius); radius > 0 {
		aside := mathutil.Vector{X: s.radius + math.Floor(radius/2)}
		b.burst(at.Sub(aside), radius, s.chain)
		b.burst(at.Add(aside), radius, s.chain)
	}
	if b.Has(Echo) {
		b.addSpark(at, s.radius+b.value(echoGain), s.chain, Echo).age = -echoDelay
	}
	if b.Has(Lance, Afterburn) {
		for step := 1.0; step <= 3; step++ {
			b.addSpark(mathutil.MoveTowards(at, s.Origin(), s.radius+step*1.6*lanceFireRadius), lanceFireRadius, s.chain, Afterburn)
		}
	}
	if s.charged && b.Has(Lightning) {
		b.throwLightning(at, stormBolts, s.chain)
	}
	if b.Has(Mines) {
		b.layMine(at)
	}
}

// Draw draws the missile, and the beam of a lance.
func (s *Shot) Draw(target scene.RenderTarget) {
	if s.pierces() {
		s.DrawTrail(target, scene.Width, 9, Lance.Card().Color)
	}
	s.Missile.Draw(target)
}

// burst adds the blast of a missile.
func (b *Battle) burst(center mathutil.Vector, radius float64, chain *chain) {
	blast := b.addBlast(center, radius, chain)
	blast.aimed, blast.color, blast.seconds = true, art.Accent, b.Battery().blastSeconds*b.value(afterburnScale)
}

// addSpark adds a short blast in the colour of the upgrade that causes it.
func (b *Battle) addSpark(center mathutil.Vector, radius float64, chain *chain, cause Upgrade) *Blast {
	blast := b.addBlast(center, radius, chain)
	blast.color = cause.Card().Color
	return blast
}

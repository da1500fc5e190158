package siege

import (
	"math"
	"slices"

	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const (
	stormBolts      = 4
	lanceFireRadius = 24
	echoDelay       = 0.9
)

var (
	lanceReach     = scale(lance, 3, 3, 10, 17) // beyond a target's own radius
	afterburnScale = scale(afterburn, 1, 1.7, 2.4, 3.1)
	forkRadius     = scale(fork, 0, 29, 37, 45)
	echoGain       = scale(echo, 0, 18, 38, 58)
)

// Shot is the course's missile, carrying the player's upgrades.
type Shot struct {
	objects.Missile
	*environment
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
	for _, target := range s.sky.targets {
		along := max(target.Position().Sub(from).Dot(s.Direction()), 0)
		nearest := mathutil.MoveTowards(from, s.Position(), along)
		touches := mathutil.Distance(nearest, target.Position()) <= target.Radius()+s.run.value(lanceReach)
		if touches && exposed(target) && !slices.Contains(s.pierced, target) {
			s.pierced = append(s.pierced, target)
			target.hurt(hit{chain: s.chain, direct: true})
		}
	}
}

func (s *Shot) pierces() bool { return s.run.Has(lance) || s.run.BatteryKind().pierces }

// Impact sets off the blast, and whatever the upgrades add to it.
func (s *Shot) Impact(objects.Battlefield) {
	s.Destroy()
	at := s.Position()
	s.sky.burst(at, s.radius, s.chain)
	s.report(Happening{Kind: Burst, Position: at, Radius: s.radius})
	if battery := s.run.BatteryKind(); battery.pierces { // the shot itself is too quick to see
		s.sky.add(&Bolt{from: s.Origin(), to: at, width: 4, color: battery.Color, isStraight: true})
	}
	if radius := s.run.value(forkRadius); radius > 0 {
		aside := mathutil.Vector{X: s.radius + math.Floor(radius/2)}
		s.sky.burst(at.Sub(aside), radius, s.chain)
		s.sky.burst(at.Add(aside), radius, s.chain)
	}
	if s.run.Has(echo) {
		s.sky.addSpark(at, s.radius+s.run.value(echoGain), s.chain, echo).age = -echoDelay
	}
	if s.run.Has(lance, afterburn) {
		for step := 1.0; step <= 3; step++ {
			behind := mathutil.MoveTowards(at, s.Origin(), s.radius+step*1.6*lanceFireRadius)
			s.sky.addSpark(behind, lanceFireRadius, s.chain, afterburn)
		}
	}
	if s.charged && s.run.Has(lightning) {
		s.sky.throwLightning(at, stormBolts, s.chain)
	}
	if s.run.Has(mines) {
		layMine(s.environment, at)
	}
}

// Draw draws the missile, and the beam of a lance.
func (s *Shot) Draw(target scene.RenderTarget) {
	if s.pierces() {
		s.DrawTrail(target, scene.Width, 9, lance.Card().Color)
	}
	s.Missile.Draw(target)
}

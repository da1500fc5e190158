package geoscape

import (
	"missile-command/games/geoscape/internal/combat"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	raidTicks   = 6000
	signalTicks = 2400 // from a crash until a recovery ship sets out

	wreckRadius = 7
)

type saucerState int

const (
	flying  saucerState = iota // to its waypoint, where it lands if a nation lies below
	landed                     // until its raid is done, or it is bombed or captured
	crashed                    // until it is rescued, bombed or salvaged
	gone
)

func (s saucerState) String() string {
	return [...]string{"flying", "landed", "crashed", "gone"}[s]
}

// Saucer is an alien raider.
type Saucer struct {
	body
	war        *War
	state      saucerState
	stateTicks int
	waypoint   mathutil.Vector
	detected   bool

	// These matter only in the war mode.
	class     combat.Class
	damage    int
	heldUntil int // the war's tick until which a fight holds it where it is
}

// Update runs the saucer's state machine.
func (s *Saucer) Update(seconds float64) {
	s.stateTicks++
	switch {
	case s.state == flying && s.war.ticks <= s.heldUntil:
	case s.state == flying && s.flyTo(s.waypoint, s.class.Saucer().Speed*seconds):
		s.arrive()
	case s.state == landed && s.stateTicks >= raidTicks:
		s.war.raid(s)
		s.takeOff()
	case s.state == crashed && s.stateTicks == signalTicks:
		s.war.scene.Add(newRescuer(s))
	}
}

func (s *Saucer) arrive() {
	switch nation := s.war.nationAt(s.position); {
	case s.class == combat.Scout:
		s.scout()
	case nation != nil && !nation.Collapsed():
		s.become(landed)
		s.detected = s.detected && !s.isHidden()
	default:
		s.waypoint = s.war.randomWaypoint()
	}
}

// scout has a look at the base below, and then leaves the map.
func (s *Saucer) scout() {
	if base := s.war.nearestBase(s.position); base.position == s.position {
		s.war.findBase(base)
		s.waypoint = nearestEdge(s.position)
	} else {
		s.become(gone)
	}
}

func (s *Saucer) takeOff() {
	s.waypoint = s.war.waypointFor(s.class)
	if s.state == crashed { // the recovery ship has mended it
		s.damage = 0
	}
	s.become(flying)
}

func (s *Saucer) crash() {
	s.war.tally.ShotDown++
	s.war.announce(ShotDown, s.position)
	s.become(crashed)
}

// become is the only way to another state. Whoever was after the saucer wanted
// it as it was, so all are called off here, and none can pursue what is gone.
func (s *Saucer) become(state saucerState) {
	s.state, s.stateTicks = state, 0
	s.stop()
	s.callOffCraft()
	for rescuer := range scene.All[*Rescuer](&s.war.scene) {
		if rescuer.wreck == s {
			rescuer.leave()
		}
	}
}

func (s *Saucer) callOffCraft() {
	for s.pursued() {
		s.pursuer().turnHome()
	}
}

// pursued reports whether some craft is after the saucer.
func (s *Saucer) pursued() bool { return s.pursuer() != nil }

func (s *Saucer) pursuer() *Craft {
	return scene.Nearest(&s.war.scene, s.position, func(craft *Craft) bool { return craft.target == s })
}

// Alive is true until the saucer is bombed, salvaged or captured.
func (s *Saucer) Alive() bool { return s.state != gone }

// StateName names the saucer's state, for the inspector.
func (s *Saucer) StateName() string { return s.state.String() }

// Draw draws the saucer if it is detected.
func (s *Saucer) Draw(target scene.RenderTarget) {
	if !s.detected {
		return
	}
	at := s.seenAt(target)
	if s.state == crashed {
		drawWreck(target, at)
		return
	}
	target.DrawShape(scene.Glow.At(at, 3*s.class.Saucer().Radius, art.Danger.Faded(0.45)))
	s.drawHull(target, art.Danger)
}

func (s *Saucer) drawHull(target scene.RenderTarget, color scene.Color) {
	at := s.seenAt(target)
	if s.state == landed {
		drawGauge(target, at, float64(s.stateTicks)/raidTicks, art.Ink)
	}
	look := s.class.Saucer()
	drawAlienMarker(target, look.Figure.At(at, look.Radius, color))
	if s.state != crashed && (s.damage > 0 || s.heldUntil > 0) {
		drawPips(target, at.Sub(mathutil.Vector{Y: look.Radius + 10}), s.hull(), look.Hull, art.Warm)
	}
}

func drawWreck(target scene.RenderTarget, at mathutil.Vector) {
	target.DrawShape(scene.Glow.At(at, 4*wreckRadius, art.Fire.Faded(0.5)))
	drawAlienMarker(target, scene.Disc.At(at, wreckRadius, art.Fire))
}

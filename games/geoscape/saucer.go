package geoscape

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	saucerSpeed = 5 // canvas units in a second of the war
	raidTicks   = 6000
	signalTicks = 2400 // from a crash until a recovery ship sets out

	saucerRadius = 11
	wreckRadius  = 7

	saucerFigure scene.Figure = "M 0 58 Q 8 44 28 40 Q 32 18 50 18 Q 68 18 72 40 Q 92 44 100 58 Q 86 78 50 78 Q 14 78 0 58" +
		" O 26 59 -5 O 50 63 -5 O 74 59 -5"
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
}

// Update runs the saucer's state machine.
func (s *Saucer) Update(seconds float64) {
	s.stateTicks++
	switch {
	case s.state == flying && s.flyTo(s.waypoint, saucerSpeed*seconds):
		s.arrive()
	case s.state == landed && s.stateTicks >= raidTicks:
		s.war.raid(s)
		s.takeOff()
	case s.state == crashed && s.stateTicks == signalTicks:
		s.war.scene.Add(newRescuer(s))
	}
}

func (s *Saucer) arrive() {
	if nation := s.war.nationAt(s.position); nation != nil && !nation.Collapsed() {
		s.become(landed)
	} else {
		s.waypoint = s.war.randomWaypoint()
	}
}

func (s *Saucer) takeOff() {
	s.waypoint = s.war.randomWaypoint()
	s.become(flying)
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
	target.DrawShape(scene.Glow.At(at, 3*saucerRadius, art.Danger.Faded(0.45)))
	s.drawHull(target, art.Danger)
}

func (s *Saucer) drawHull(target scene.RenderTarget, color scene.Color) {
	at := s.seenAt(target)
	if s.state == landed {
		drawGauge(target, at, float64(s.stateTicks)/raidTicks, art.Ink)
	}
	drawAlienMarker(target, saucerFigure.At(at, saucerRadius, color))
}

func drawWreck(target scene.RenderTarget, at mathutil.Vector) {
	target.DrawShape(scene.Glow.At(at, 4*wreckRadius, art.Fire.Faded(0.5)))
	drawAlienMarker(target, scene.Disc.At(at, wreckRadius, art.Fire))
}

package missilecommand

import (
	"math/rand/v2"

	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// What makes each level harder than the last.
const (
	meteoritesPerLevel = 5
	baseSpeed          = 62 // canvas units a second
	speedPerLevel      = 13
	baseSeconds        = 10 // the time over which a level's meteorites are spread
	secondsPerLevel    = 1.6
)

// How one meteorite differs from the next.
const (
	speedSpread     = 0.15 // a share of the level's speed
	gapSpread       = 0.5  // a share of the level's gap
	companionChance = 0.25 // of flying beside the one before, for a double kill
	companionOffset = 48
	sideMargin      = 40 // both ends of a flight stay this far from the sides
	entryLevel      = -20
)

// storm decides when meteorites fall, where, and how fast.
type storm struct {
	random    *rand.Rand
	level     int
	waiting   int // meteorites of this level that have yet to appear
	holdTicks int // of calm before the level starts
	gapTicks  int // until the next meteorite
}

func newStorm(seed uint64) storm {
	return storm{random: rand.New(rand.NewPCG(seed, 0))}
}

func (s *storm) intensify() {
	s.level++
	s.waiting = s.total()
}

func (s *storm) holdFor(ticks int) {
	s.holdTicks, s.gapTicks = ticks, 0
}

func (s *storm) total() int {
	return meteoritesPerLevel * s.level
}

func (s *storm) update(sky *scene.Scene) {
	switch {
	case s.holdTicks > 0:
		s.holdTicks--
	case s.gapTicks > 0:
		s.gapTicks--
	case s.waiting > 0:
		s.launch(sky)
	}
}

// launch sends one meteorite, and sometimes a companion beside it.
func (s *storm) launch(sky *scene.Scene) {
	from, to := s.randomPoint(entryLevel), s.randomPoint(GroundLevel)
	speed := s.vary(baseSpeed+speedPerLevel*float64(s.level), speedSpread)
	s.send(sky, objects.NewMeteorite(from, to, speed))
	if s.waiting > 0 && s.random.Float64() < companionChance {
		s.send(sky, objects.NewMeteorite(beside(from), beside(to), speed))
	}
}

func (s *storm) send(sky *scene.Scene, meteorite objects.Meteorite) {
	scene.Spawn(sky, meteorite)
	s.waiting--
	gap := (baseSeconds + secondsPerLevel*float64(s.level)) / float64(s.total())
	s.gapTicks += int(s.vary(gap, gapSpread) * scene.TicksPerSecond)
}

func (s *storm) randomPoint(y float64) mathutil.Vector {
	return mathutil.Vector{X: sideMargin + s.random.Float64()*(scene.Width-2*sideMargin), Y: y}
}

// vary returns value, changed at random by up to the given share of itself.
func (s *storm) vary(value, spread float64) float64 {
	return value * (1 + spread*(2*s.random.Float64()-1))
}

// beside returns a point next to the given one, on the side where there is room.
func beside(point mathutil.Vector) mathutil.Vector {
	middle := mathutil.Vector{X: scene.Width / 2, Y: point.Y}
	return point.Add(mathutil.Direction(point, middle).Scale(companionOffset))
}

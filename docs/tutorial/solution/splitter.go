package main

import (
	"missile-command/games/missilecommand"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const (
	ticksPerSplitter = 12 * scene.TicksPerSecond
	splitterSpeed    = 70
	splitLevel       = 250 // the y at which it splits
	spread           = 150 // from where it would have landed to where each half does
)

// Splitter is a meteorite that splits in two on its way down.
type Splitter struct {
	objects.Meteorite
	world *scene.Scene
}

// Update takes the place of the meteorite's own.
func (s *Splitter) Update(seconds float64) {
	s.Meteorite.Update(seconds) // in C++: Meteorite::update(seconds)
	if s.Position().Y >= splitLevel {
		s.split()
	}
}

func (s *Splitter) split() {
	for _, side := range []float64{-spread, spread} {
		destination := s.Destination().Add(mathutil.Vector{X: side})
		scene.Spawn(s.world, objects.NewMeteorite(s.Position(), destination, s.Speed()))
	}
	s.Destroy()
}

// Draw draws the meteorite, and a ring around it.
func (s *Splitter) Draw(target scene.RenderTarget) {
	s.Meteorite.Draw(target)
	scene.Ring{Center: s.SeenAt(target), Radius: 17, Width: 3, Color: art.Danger}.Draw(target)
}

// launcher is an object that is never seen. It sends a splitter now and then.
type launcher struct {
	world *scene.Scene
	ticks int
}

func addSplitters(battle *missilecommand.Battle) {
	battle.Scene().Add(&launcher{world: battle.Scene()})
}

func (l *launcher) Update(float64) {
	if l.ticks%ticksPerSplitter == 0 {
		from, to := mathutil.Vector{X: 900}, mathutil.Vector{X: 800, Y: missilecommand.GroundLevel}
		l.world.Add(&Splitter{Meteorite: objects.NewMeteorite(from, to, splitterSpeed), world: l.world})
	}
	l.ticks++
}

func (l *launcher) Alive() bool             { return true }
func (l *launcher) Draw(scene.RenderTarget) {}

package main

import (
	"missile-command/games/missilecommand"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

const (
	ticksPerSplitter = 12 * scene.TicksPerSecond
	splitterSpeed    = 70
	splitLevel       = 250 // the y at which it splits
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
	// TODO: add two meteorites that fly from here to two points on the ground.
	// TODO: destroy the splitter.
}

// TODO: give Splitter a Draw of its own, so that the player can tell it from a meteorite.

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

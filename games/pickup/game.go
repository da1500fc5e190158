// Package pickup is a first exercise in objects, arrays, state machines and
// motion: rovers gather meteorite fragments and bring them to a lab.
// Start reading at [Target], then [Collector], then [Game].
package pickup

import (
	"slices"

	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// A finished game scores for the time that it leaves of ParSeconds.
const (
	ParSeconds      = 75
	PointsPerSecond = 100
)

// Game is one attempt to deliver every target.
type Game struct {
	scene      scene.Scene
	lab        *lab
	targets    []*Target
	collectors []*Collector
	listener   Listener
	names      controls.Names // for showing keys
	ticks      int

	active      int // the index of the collector that the player steers
	steering    controls.Steering
	waypoint    mathutil.Vector // where the last click sent it
	hasWaypoint bool
	helping     bool // the other collectors work by themselves
}

// NewGame returns a game that has just begun. The seed decides where the
// targets lie. The names and the listener may be nil.
func NewGame(seed uint64, names controls.Names, listener Listener) *Game {
	g := &Game{
		lab: &lab{}, targets: scatterTargets(seed), collectors: parkCollectors(),
		listener: listener, names: names, helping: true,
	}
	g.scene.Add(g.lab)
	for _, target := range g.targets {
		g.scene.Add(target)
	}
	for _, collector := range g.collectors {
		g.scene.Add(collector)
	}
	return g
}

// Update advances the game by one tick.
func (g *Game) Update(seconds float64) {
	if g.Over() {
		return
	}
	if !g.allDelivered() {
		g.ticks++
	}
	g.steerActive()
	g.steerHelpers()
	g.scene.Update(seconds)
	for _, collector := range g.collectors {
		g.collect(collector)
		g.deliver(collector)
	}
}

// collect lets a moving collector pick up the first target that it can.
func (g *Game) collect(collector *Collector) {
	for _, target := range g.targets {
		if collector.state == Moving && collector.touches(target) && collector.PickUp(target) {
			g.report(PickedUp, target)
		}
	}
}

// deliver unloads a collector that has reached the lab.
func (g *Game) deliver(collector *Collector) {
	if collector.cargo == nil || !g.lab.reaches(collector.position) {
		return
	}
	target := collector.Drop()
	g.lab.store(target)
	g.report(Delivered, target)
	if collector == g.Active() && g.lab.reaches(g.waypoint) {
		g.hasWaypoint = false // it has come as near as it needs to
	}
}

// Draw draws every target and collector and, over them, what the player needs to know.
func (g *Game) Draw(canvas scene.RenderTarget) {
	g.scene.Draw(canvas)
	if !g.Over() {
		g.drawMarkers(canvas)
		g.drawHUD(canvas)
	}
}

// Over reports whether every target is delivered and has come to rest.
func (g *Game) Over() bool {
	return !slices.ContainsFunc(g.targets, func(target *Target) bool { return !target.delivered || target.previous != target.rest })
}

// allDelivered reports whether the work is done, which stops the clock.
func (g *Game) allDelivered() bool { return g.lab.stored == len(g.targets) }

// Delivered returns how many targets have reached the lab.
func (g *Game) Delivered() int { return g.lab.stored }

// Tenths returns the time taken, in tenths of a second.
func (g *Game) Tenths() int { return 10 * g.ticks / scene.TicksPerSecond }

// Score returns the points for the time taken, or 0 while targets are left.
func (g *Game) Score() int {
	if !g.allDelivered() {
		return 0
	}
	return g.pointsLeft()
}

// pointsLeft returns what the score would be if the work were done now.
func (g *Game) pointsLeft() int {
	return max(10*ParSeconds-g.Tenths(), 0) * PointsPerSecond / 10
}

// Active returns the collector that the player steers.
func (g *Game) Active() *Collector { return g.collectors[g.active] }

// Scene returns the game's one container of objects.
func (g *Game) Scene() *scene.Scene { return &g.scene }

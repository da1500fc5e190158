package geoscape

import (
	"missile-command/games/geoscape/internal/research"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	rearmTicks   = 2250
	salvageTicks = 1500

	// SalvageReward is what a salvaged wreck earns.
	SalvageReward = 40

	craftRadius = 9
	wakeLength  = 26
)

// model is what sets one kind of craft apart from the others.
type model struct {
	speed  float64 // canvas units in a second of the war
	reach  float64 // of its weapon
	figure scene.Figure
	color  scene.Color
}

// model returns the model of an item that is a craft.
func (i Item) model() model {
	switch i {
	case Interceptor:
		return model{10, 22, "M 100 50 L 46 62 L 8 96 L 20 58 L 4 50 L 20 42 L 8 4 L 46 38", art.Accent}
	case Bomber:
		return model{5.5, 6, "M 100 50 L 88 60 L 68 60 L 56 100 L 38 100 L 40 60 L 20 58 L 10 76 L 0 76 L 4 50" +
			" L 0 24 L 10 24 L 20 42 L 40 40 L 38 0 L 56 0 L 68 40 L 88 40", art.Ink}
	default:
		return model{4.5, 16, "M 0 6 L 44 6 L 52 22 Q 100 22 100 50 Q 100 78 52 78 L 44 94 L 0 94 L 12 70 L 12 30 O 62 50 -14", art.Good}
	}
}

// attacks reports whether a craft of this kind can shoot, bomb or salvage saucer.
func (i Item) attacks(saucer *Saucer) bool {
	switch saucer.state {
	case flying:
		return i == Interceptor
	case landed:
		return i == Bomber
	case crashed:
		return i == Bomber || i == Lander
	default:
		return false
	}
}

type craftState int

const (
	ready     craftState = iota // in its hangar
	pursuing                    // until it is in reach, or loses contact
	salvaging                   // a troop lander, at a wreck
	returning
	rearming
	capturing // a troop lander, at a landed saucer
	fighting  // an interceptor, in the war mode
	destroyed
)

func (s craftState) String() string {
	return [...]string{"ready", "pursuing", "salvaging", "returning", "rearming", "capturing", "fighting", "destroyed"}[s]
}

// Craft is an interceptor, a bomber or a troop lander.
type Craft struct {
	body
	kind       Item
	base       *Base
	state      craftState
	stateTicks int
	target     *Saucer // set only while pursuing, fighting, salvaging or capturing

	damage, shots int // taken and fired since it was last ready
}

// Update runs the craft's state machine.
func (c *Craft) Update(seconds float64) {
	if c.state == ready {
		return
	}
	c.stateTicks++
	switch {
	case c.target != nil && !c.hasContact(c.target):
		c.turnHome()
	case c.state == pursuing:
		c.pursue(seconds)
	case c.state == fighting:
		c.fight()
	case c.state == salvaging && c.stateTicks >= c.workTicks():
		c.salvage()
	case c.state == capturing && c.stateTicks >= c.workTicks():
		c.capture()
	case c.state == returning && c.flyTo(c.base.position, c.speed()*seconds):
		c.become(rearming)
	case c.state == rearming && c.stateTicks >= ifKnown(c.base.war, research.Loaders, rearmTicks, rearmTicks/2)+repairTicks*c.damage:
		c.damage, c.shots = 0, 0
		c.become(ready)
	}
}

func (c *Craft) speed() float64 {
	const hoverSpeed = 7
	if c.kind == Lander && c.base.war.knows(research.Hover) {
		return hoverSpeed
	}
	return c.kind.model().speed
}

// workTicks returns how long a troop lander's salvage or capture takes.
func (c *Craft) workTicks() int {
	if c.state == capturing {
		return c.base.war.workTicks(c.target.position, captureTicks)
	}
	return c.base.war.workTicks(c.target.position, salvageTicks)
}

// hasContact reports whether the craft's own base can guide it to saucer.
func (c *Craft) hasContact(saucer *Saucer) bool {
	return saucer.detected && (c.kind.attacks(saucer) || c.kind.captures(saucer)) && c.base.covers(saucer.position)
}

func (c *Craft) launch(target *Saucer) {
	c.target = target
	c.become(pursuing)
	c.base.war.report(Happening{Kind: Launched, Position: c.position})
}

func (c *Craft) pursue(seconds float64) {
	model := c.kind.model()
	c.flyTo(c.target.position, c.speed()*seconds)
	switch {
	case mathutil.Distance(c.position, c.target.position) > model.reach:
	case c.kind.captures(c.target):
		c.become(capturing)
	case c.kind == Lander:
		c.become(salvaging)
	case c.kind == Interceptor && c.base.war.conflict != nil:
		c.become(fighting)
	default:
		c.fire()
	}
}

// fire always hits. The saucer's change of state sends the craft home.
func (c *Craft) fire() {
	war, saucer := c.base.war, c.target
	war.report(Happening{Kind: Fired, Position: saucer.position, From: c.position})
	if c.kind == Interceptor {
		saucer.crash()
		return
	}
	survives := saucer.survivesBomb()
	if survives {
		c.turnHome()
		return
	}
	war.tally.Bombed++
	war.announce(Bombed, saucer.position)
	saucer.become(gone)
}

func (c *Craft) salvage() {
	war := c.base.war
	war.funds += SalvageReward
	war.tally.Salvaged++
	war.supply(c.target)
	war.announce(Salvaged, c.position)
	c.target.become(gone)
}

func (c *Craft) turnHome() {
	c.target = nil
	c.become(returning)
}

func (c *Craft) destroy() {
	c.target = nil
	c.become(destroyed)
}

func (c *Craft) become(state craftState) { c.state, c.stateTicks = state, 0 }

func (c *Craft) atHome() bool { return c.state == ready || c.state == rearming }

// Alive is true until the craft is shot down or loses its hangar, which happens only in the war mode.
func (c *Craft) Alive() bool { return c.state != destroyed }

// StateName names the craft's state, for the inspector.
func (c *Craft) StateName() string { return c.state.String() }

// Draw draws the craft while it is out of its hangar.
func (c *Craft) Draw(target scene.RenderTarget) {
	if c.atHome() {
		return
	}
	at, model := c.seenAt(target), c.kind.model()
	switch c.state {
	case salvaging:
		drawGauge(target, c.target.position, float64(c.stateTicks)/float64(c.workTicks()), model.color)
	case capturing: // outside the ring of the raid, which it races
		scene.Ring{Center: c.target.position, Radius: gaugeRadius + 6, Width: 3, Color: model.color}.DrawArc(target, -90, 360*float64(c.stateTicks)/float64(c.workTicks()))
	case fighting:
		drawPips(target, at.Add(mathutil.Vector{Y: craftRadius + 8}), c.fullArmour()-c.damage, c.fullArmour(), model.color)
	case pursuing:
		target.DrawShape(scene.Trail.Between(at.Sub(c.direction.Scale(wakeLength)), at, 5, model.color.Faded(0.8)))
	}
	drawMarker(target, model.figure.At(at, craftRadius, model.color).Turned(mathutil.Rotation(c.direction)))
}

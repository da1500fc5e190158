package siege

import (
	"math"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// Rock is the course's meteorite, which gravity and frost can now reach.
type Rock struct{ hostile }

// Splitter flies to a point in the sky, and there becomes three rocks.
type Splitter struct {
	hostile
	launcher *launcher
}

func splittingPoint(from, mark mathutil.Vector) mathutil.Vector {
	return mathutil.Lerp(from, mark, 0.52)
}

// Impact splits it.
func (s *Splitter) Impact(objects.Battlefield) {
	const spread = 170
	s.Destroy()
	for side := -1.0; side <= 1; side++ {
		s.launcher.launch(rocks, s.Position(), onCity(s.Position().X+side*spread))
	}
	s.report(Happening{Kind: Launched, Position: s.Position(), Color: s.kind.Color})
}

// Draw spins it, faster and faster.
func (s *Splitter) Draw(target scene.RenderTarget) { s.drawAs(target, s.kind.Figure, 50*s.age*s.age) }

// Gnat is one of a swarm. It circles the swarm's middle, now near and now far.
type Gnat struct {
	hostile
	angle, reach float64
}

// Update flies and circles.
func (g *Gnat) Update(seconds float64) {
	const turn, breath = 40, 1.9 // degrees and radians a second
	spread := min(g.age, 0.62-0.38*math.Cos(breath*g.age))
	g.sway = mathutil.Heading(g.angle + turn*g.age).Scale(g.reach * spread)
	g.hostile.Update(seconds)
}

// Ironclad is slow, armoured and heavy.
type Ironclad struct{ hostile }

// Impact strikes the city as an ironclad. The embedded meteorite's Impact
// would pass on only the meteorite.
func (i *Ironclad) Impact(field objects.Battlefield) { field.Land(i) }

// Draw adds a plate in front for each hit that it can shrug off.
func (i *Ironclad) Draw(target scene.RenderTarget) {
	i.hostile.Draw(target)
	target.PushView(i.offCourse(target))
	for plate := 1; plate < i.hitsLeft; plate++ {
		armour := scene.Ring{Center: i.SeenAt(target), Radius: i.Radius() + 6*float64(plate), Width: 3.5, Color: i.color()}
		armour.DrawArc(target, mathutil.Rotation(i.Direction())-70, 140)
	}
	target.PopView()
}

const cometFuse = 2

// Comet shows its line, waits, and then comes very fast.
type Comet struct {
	hostile
	fuse float64 // seconds until it starts
}

// Update burns the fuse, and then flies.
func (c *Comet) Update(seconds float64) {
	c.fuse = max(c.fuse-seconds, 0)
	if c.fuse == 0 {
		c.hostile.Update(seconds)
	}
}

// SecondsLeft counts the fuse too.
func (c *Comet) SecondsLeft() float64 { return c.fuse + c.hostile.SecondsLeft() }

// Ahead counts the fuse too.
func (c *Comet) Ahead(seconds float64) mathutil.Vector {
	return c.hostile.Ahead(max(seconds-c.fuse, 0))
}

// Draw draws the warning and the comet.
func (c *Comet) Draw(target scene.RenderTarget) {
	drawWarning(target, c.SeenAt(target), c.Destination(), c.fuse/cometFuse)
	c.hostile.Draw(target)
}

// Carrier crosses the sky and drops rocks.
type Carrier struct {
	hostile
	launcher *launcher
	dropped  float64
}

// Update flies, and drops a rock when one is due.
func (c *Carrier) Update(seconds float64) {
	const dropSeconds = 1.3
	c.hostile.Update(seconds)
	if c.age > dropSeconds*(c.dropped+1) {
		c.dropped++
		c.launcher.launchAtCity(rocks, c.Position())
		c.report(Happening{Kind: Launched, Position: c.Position(), Color: c.kind.Color})
	}
}

// Impact lets it leave at the far side.
func (c *Carrier) Impact(objects.Battlefield) { c.Destroy() }

// Draw keeps it upright, with a lamp above it for each hit that is left.
func (c *Carrier) Draw(target scene.RenderTarget) {
	c.drawAs(target, c.kind.Figure, 0)
	target.PushView(c.offCourse(target))
	for lamp := range c.hitsLeft {
		at := c.SeenAt(target).Add(mathutil.Vector{X: 11*float64(lamp) - 22, Y: -28})
		target.DrawShape(scene.Disc.At(at, 3.5, art.Warm))
	}
	target.PopView()
}

// Phantom is hurt only by a direct hit.
type Phantom struct{ hostile }

func (p *Phantom) hurt(hit hit) {
	if hit.direct {
		p.hostile.hurt(hit)
	}
}

// Draw rocks it from side to side, inside the ring that a missile must reach.
func (p *Phantom) Draw(target scene.RenderTarget) {
	p.drawAs(target, p.kind.Figure, 12*math.Sin(3*p.age))
	target.PushView(p.offCourse(target))
	ring := scene.Ring{Center: p.SeenAt(target), Radius: directReach, Width: 2, Color: p.color()}
	for start := 0.0; start < 360; start += 90 {
		ring.DrawArc(target, start+60*p.age, 55)
	}
	target.PopView()
}

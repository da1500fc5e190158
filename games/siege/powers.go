package siege

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// Power is a power-up. It lasts for a while after its [Pod] is shot.
type Power int

// The power-ups. A pod draws one by its number, so replays depend on this order.
const (
	Rapid Power = iota
	Giant
	Stasis
	Dome
	PowerCount
)

var salvageScale = scale(salvage, 1, 1.5, 1.9, 2.3) // both more pods and longer power-ups

const (
	powerSeconds = 8
	podSeconds   = 24 // between pods
	podSpeed     = 60
	podRadius    = 17
	podRange     = 560
)

var powerEmblems = [PowerCount]Emblem{
	Rapid:  {"Rapid fire", "M 50 4 L 92 42 L 92 58 L 50 26 L 8 58 L 8 42 M 50 42 L 92 80 L 92 96 L 50 64 L 8 96 L 8 80", art.Good},
	Giant:  {"Giant blasts", "O 50 50 48 O 50 50 -38 O 50 50 24", art.Accent},
	Stasis: {"Slow time", "M 14 2 L 86 2 L 86 16 L 58 50 L 86 84 L 86 98 L 14 98 L 14 84 L 42 50 L 14 16", iceColor},
	Dome:   {"City dome", "M 0 80 Q 0 16 50 16 Q 100 16 100 80 L 86 80 Q 86 30 50 30 Q 14 30 14 80 M 34 54 L 66 54 L 66 80 L 34 80", 0x8FB0FFFF},
}

// Emblem returns the power-up's name and picture.
func (p Power) Emblem() Emblem { return powerEmblems[p] }

// Powers sends tonight's pods, and times the power-ups that they give.
type Powers struct {
	*environment
	left    [PowerCount]float64 // the share of each
	podWait float64
}

func newPowers(tonight *environment) *Powers {
	p := &Powers{environment: tonight}
	p.podWait = p.podInterval() / 2
	return p
}

// Left returns the share of a power-up's time that is left, or 0.
func (p *Powers) Left(power Power) float64 { return p.left[power] }

// collect starts the power-up of a pod that was shot at a point.
func (p *Powers) collect(power Power, at mathutil.Vector) {
	p.left[power] = 1
	emblem := power.Emblem()
	p.report(Happening{Kind: Collected, Position: at, Name: emblem.Name, Color: emblem.Color})
}

// clear ends every power-up, and takes the pods away.
func (p *Powers) clear() {
	for pod := range scene.All[*Pod](&p.sky.scene) {
		pod.Destroy()
	}
	p.left = [PowerCount]float64{}
}

func (p *Powers) wear(seconds float64) {
	for power, left := range p.left {
		if left > 0 {
			p.left[power] = max(left-seconds/(powerSeconds*p.run.value(salvageScale)), 0)
		}
	}
}

func (p *Powers) podInterval() float64 { return podSeconds / p.run.value(salvageScale) }

func (p *Powers) sendPods(seconds float64) {
	p.podWait -= seconds
	if p.podWait <= 0 {
		p.podWait = p.podInterval()
		side := pick(p.random, []float64{-podRadius, scene.Width + podRadius})
		p.launchPod(mathutil.Vector{X: side, Y: p.between(200, 360)})
	}
}

func (p *Powers) launchPod(from mathutil.Vector) {
	inwards := mathutil.Direction(from, mathutil.Vector{X: scene.Width / 2, Y: 330})
	flight := objects.NewFlight(from, Sky().Clamp(from.Add(inwards.Scale(podRange))), podSpeed)
	p.sky.add(&Pod{Flight: flight, powers: p, power: Power(p.random.IntN(int(PowerCount)))})
}

// Pod drifts towards the middle of the sky with a power-up, and then is gone.
type Pod struct {
	objects.Flight
	powers *Powers
	power  Power
}

// Radius returns the size of the pod.
func (p *Pod) Radius() float64 { return podRadius }

// Ahead returns where the pod will be.
func (p *Pod) Ahead(seconds float64) mathutil.Vector {
	return mathutil.MoveTowards(p.Position(), p.Destination(), podSpeed*seconds)
}

// HitsLeft is 1.
func (p *Pod) HitsLeft() int { return 1 }

// Impact is the end of the player's chance.
func (p *Pod) Impact(objects.Battlefield) { p.Destroy() }

func (p *Pod) hurt(hit) {
	p.Destroy()
	p.powers.collect(p.power, p.Position())
}

// Draw draws the pod, in a ring that runs out with its time.
func (p *Pod) Draw(target scene.RenderTarget) {
	at, emblem := p.SeenAt(target), p.power.Emblem()
	left := mathutil.Distance(at, p.Destination()) / podRange
	target.DrawShape(scene.Glow.At(at, 2.4*podRadius, emblem.Color.Faded(0.5)))
	emblem.DrawBadge(target, at, podRadius+2)
	scene.Ring{Center: at, Radius: podRadius + 7, Width: 2, Color: emblem.Color}.DrawArc(target, -90, 360*left)
}

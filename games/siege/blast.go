package siege

import (
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	growSeconds   = 0.12
	shrinkSeconds = 0.18
	chainSeconds  = 0.5 // an enemy's
	directReach   = 28  // a missile that bursts this near has hit directly

	fireColor scene.Color = 0xFF9440FF

	chaseReach = 110 // beyond the blast
)

var (
	gravityReach = scale(gravity, 0, 55, 80, 105)  // beyond the blast
	gravityPull  = scale(gravity, 0, 70, 110, 150) // units a second
	frostReach   = scale(frost, 0, 55, 90, 125)
	chaseSpeed   = scale(seeker, 0, 70, 90, 110)
)

// hit is one blow on a target.
type hit struct {
	chain  *chain
	direct bool
}

// Blast is a ball of fire that grows, lingers and shrinks. It hits each target
// that it touches once.
type Blast struct {
	sky     *sky
	run     *Run
	center  mathutil.Vector
	full    float64 // its largest radius
	seconds float64 // its whole life
	age     float64 // below zero while it waits to go off
	aimed   bool    // a missile made it, and not a kill
	color   scene.Color
	chain   *chain
	kills   int // of its chain, when it was made
	struck  []Target
}

// Position returns the centre of the blast.
func (f *Blast) Position() mathutil.Vector { return f.center }

// Radius returns how far the blast reaches now.
func (f *Blast) Radius() float64 {
	grown := min(max(f.age/growSeconds, 0), 1)
	return f.full * grown * (2 - grown) * min((f.seconds-f.age)/shrinkSeconds, 1)
}

// Age returns the seconds since the blast went off.
func (f *Blast) Age() float64 { return f.age }

// Spent returns the share of its life that has passed.
func (f *Blast) Spent() float64 { return f.age / f.seconds }

// FullRadius returns how far it reaches at its largest.
func (f *Blast) FullRadius() float64 { return f.full }

// Kills returns how long its chain was when it went off.
func (f *Blast) Kills() int { return f.kills }

// IsFire reports whether something destroyed has made it, and not one of the player's weapons.
func (f *Blast) IsFire() bool { return f.color == fireColor }

// Color returns the colour of what has made it.
func (f *Blast) Color() scene.Color { return f.color }

// Alive reports whether the blast has yet to burn out.
func (f *Blast) Alive() bool { return f.age < f.seconds }

// Update ages the blast. A missile's may also act on what is near it.
func (f *Blast) Update(seconds float64) {
	f.age += seconds
	if f.aimed {
		f.chase(seconds)
		f.pullAndChill(seconds)
	}
}

func (f *Blast) chase(seconds float64) {
	if !f.run.Has(seeker) {
		return
	}
	if enemy := f.sky.nearestEnemy(f.center, f.full+chaseReach); enemy != nil {
		f.center = mathutil.MoveTowards(f.center, enemy.Position(), f.run.value(chaseSpeed)*seconds)
	}
}

func (f *Blast) pullAndChill(seconds float64) {
	pulls, chills := f.run.Has(gravity), f.run.Has(frost)
	if !pulls && !chills {
		return
	}
	for enemy := range scene.All[Enemy](&f.sky.scene) {
		distance := mathutil.Distance(f.center, enemy.Position())
		if pulls && distance <= f.full+f.run.value(gravityReach) {
			enemy.pull(mathutil.Direction(enemy.Position(), f.center).Scale(f.run.value(gravityPull) * seconds))
		}
		if chills && distance <= f.full+f.run.value(frostReach) {
			enemy.chill()
		}
	}
}

// Draw draws the blast plainly: a tinted disc, with a ring if it is the player's own. A very
// large one is only a ring: filling it would hide the sky, and be slow.
func (f *Blast) Draw(target scene.RenderTarget) {
	const largestDisc = 100
	radius, heat := f.Radius(), 1-f.Spent()
	if radius <= 0 {
		return
	}
	if f.full <= largestDisc {
		target.DrawShape(scene.Disc.At(f.center, radius, f.color.Faded(0.15+0.25*heat)))
	}
	if !f.IsFire() || f.full > largestDisc {
		scene.Ring{Center: f.center, Radius: radius, Width: 1.5 + 3*heat, Color: f.color.Faded(0.5 + heat)}.Draw(target)
	}
	f.DrawPull(target)
}

// DrawPull draws the arcs of a gravity well, if the blast is one.
func (f *Blast) DrawPull(target scene.RenderTarget) {
	if !f.aimed || !f.run.Has(gravity) || f.Radius() <= 0 {
		return
	}
	reach := f.Radius() + f.run.value(gravityReach)*(1-f.Spent())
	well := scene.Ring{Center: f.center, Radius: reach, Width: 1.5, Color: gravity.Card().Color.Faded(0.6)}
	for start := 0.0; start < 360; start += 120 {
		well.DrawArc(target, start+400*f.age, 60)
	}
}

// Reaches reports whether a blast of that centre and radius would touch a target now.
func Reaches(center mathutil.Vector, radius float64, target Target) bool {
	return radius > 0 && mathutil.Distance(center, target.Position()) <= radius+target.Radius() && exposed(target)
}

// exposed reports whether a target can be hurt now. Nothing above the canvas can.
func exposed(target Target) bool {
	if enemy, ok := target.(Enemy); ok && enemy.immune() {
		return false
	}
	return target.Alive() && target.HitsLeft() > 0 && target.Position().Y > 0
}

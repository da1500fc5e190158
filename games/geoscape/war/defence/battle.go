// Package defence is the battle over a base: Missile Command, made of the course's own
// towers, missiles and meteorites. Start reading at [Battle.Update].
package defence

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"missile-command/games/geoscape/world"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// GroundLevel is where the base stands.
const GroundLevel = 600

const (
	openingTicks = 2 * scene.TicksPerSecond
	raidTicks    = 22 * scene.TicksPerSecond // over which the meteorites set out
	finalTicks   = 55 * scene.TicksPerSecond // the same for the mothership, which leaves after them
	// LongestTicks is more than any battle lasts.
	LongestTicks = 2 * finalTicks
)

// Setup is all that decides a battle, besides its shots.
type Setup struct {
	Seed            uint64
	Name            string
	Terrain         world.Terrain
	Radars, Hangars int // each radar guides one tower

	MissileSpeed, BlastRadius float64
	CoolsFaster               bool
	Shield                    int // the hits that it stops

	Meteorites     int
	MeteoriteSpeed float64
	MothershipHull int // 0 if it is not there
}

// Shot is an order to fire. A save holds them all, and plays the battle again from them.
type Shot struct {
	Tick int             `json:"tick"`
	At   mathutil.Vector `json:"at"`
}

// Battle is one attack on a base.
type Battle struct {
	Setup
	Ticks         int
	Shots         []Shot
	Sent, Stopped int         // meteorites
	Buildings     []*Building // from left to right
	Mothership    *Mothership // may be nil
	// Listener, if set, is told what happens.
	Listener func(kind HappeningKind, at mathutil.Vector)

	scene     scene.Scene // of towers, missiles, meteorites and explosions
	random    *rand.Rand
	fadeTicks int
}

// New returns a battle that has just begun.
func New(setup Setup) *Battle {
	b := &Battle{Setup: setup, Shots: []Shot{}, random: rand.New(rand.NewPCG(setup.Seed, 1))}
	plots, radars := 2*setup.Radars+setup.Hangars, 0
	pitch := min(scene.Width/float64(plots), 190)
	for plot := range plots {
		x := scene.Width/2 + pitch*(float64(plot)-float64(plots-1)/2)
		// The towers are spread evenly among the buildings, and a radar stands after each.
		towersBefore := func(plot int) int { return (plot*setup.Radars + plots/2 + 1) / plots }
		if towersBefore(plot+1) > towersBefore(plot) {
			b.scene.Add(objects.NewTower(mathutil.Vector{X: x, Y: GroundLevel - objects.TowerHeight}))
		} else {
			isRadar := radars < towersBefore(plot)
			b.Buildings = append(b.Buildings, &Building{x: x, IsRadar: isRadar})
			if isRadar {
				radars++
			}
		}
	}
	if setup.MothershipHull > 0 {
		b.Mothership = &Mothership{Hull: setup.MothershipHull, FullHull: setup.MothershipHull}
	}
	return b
}

// Resume plays a battle again, up to a tick.
func Resume(setup Setup, shots []Shot, ticks int) *Battle {
	b := New(setup)
	for {
		for ; len(shots) > 0 && shots[0].Tick <= b.Ticks; shots = shots[1:] {
			b.Fire(shots[0].At)
		}
		if b.Ticks >= ticks || b.Over() {
			return b
		}
		b.Update()
	}
}

// sky returns the area that can be shot at.
func sky() mathutil.Rect { return mathutil.Rect{Width: scene.Width, Height: GroundLevel} }

// Scene returns the battle's towers, missiles, meteorites and explosions.
func (b *Battle) Scene() *scene.Scene { return &b.scene }

// towerFor returns the nearest tower that is ready, or nil.
func (b *Battle) towerFor(point mathutil.Vector) *objects.Tower {
	return scene.Nearest(&b.scene, point, (*objects.Tower).Ready)
}

// Aim turns the towers towards a point.
func (b *Battle) Aim(point mathutil.Vector) {
	chosen := b.towerFor(point)
	for tower := range scene.All[*objects.Tower](&b.scene) {
		tower.Aim(point, tower == chosen)
	}
}

// Fire fires at a point, if a tower is ready.
func (b *Battle) Fire(point mathutil.Vector) {
	if b.Over() {
		return
	}
	point = sky().Clamp(point)
	tower := b.towerFor(point)
	if tower == nil {
		b.report(NoTowerReady, point)
		return
	}
	missile, _ := tower.Fire(point, b.MissileSpeed) // it is ready
	scene.Spawn(&b.scene, missile)
	b.Shots = append(b.Shots, Shot{b.Ticks, point})
	b.report(TowerFired, missile.Position())
}

// Update advances the battle by one tick.
func (b *Battle) Update() {
	b.Ticks++
	b.sendMeteorites()
	b.move()
	for tower := range scene.All[*objects.Tower](&b.scene) {
		if b.CoolsFaster && b.Ticks%2 == 0 {
			tower.Update(scene.Step)
		}
	}
	for projectile := range scene.All[objects.Projectile](&b.scene) {
		if projectile.Arrived() {
			projectile.Impact(b)
		}
	}
}

func (b *Battle) move() {
	b.scene.Update(scene.Step)
	if b.Mothership != nil && b.Mothership.Alive() {
		b.Mothership.update(scene.Step)
	}
}

// Fade advances the picture of a battle that is over by one tick, and reports whether it has settled.
// The last smoke clears, and a beaten mothership breaks up.
func (b *Battle) Fade() bool {
	const smokeTicks, breakUpTicks, ticksPerBurst, goldenAngle = 60, 200, 12, 137.5
	b.fadeTicks++
	for projectile := range scene.All[objects.Projectile](&b.scene) {
		projectile.Destroy()
	}
	b.move()
	if !b.BeatMothership() {
		return b.fadeTicks >= smokeTicks
	}
	if b.fadeTicks%ticksPerBurst == 1 && b.fadeTicks < breakUpTicks-smokeTicks {
		scatter := mathutil.Heading(goldenAngle * float64(b.fadeTicks))
		b.report(MothershipFell, b.Mothership.Position().Add(mathutil.Vector{X: 140 * scatter.X, Y: 40 * scatter.Y}))
	}
	return b.fadeTicks >= breakUpTicks
}

func (b *Battle) sendMeteorites() {
	const entryLevel, margin = -20, 40
	length := raidTicks
	if b.Mothership != nil {
		length = finalTicks
	}
	for ; b.Sent < b.Meteorites && (b.Ticks-openingTicks)*b.Meteorites >= b.Sent*length; b.Sent++ {
		from := mathutil.Vector{X: margin + (scene.Width-2*margin)*b.random.Float64(), Y: entryLevel}
		mark := b.Buildings[b.random.IntN(len(b.Buildings))]
		speed := b.MeteoriteSpeed * (0.8 + 0.4*b.random.Float64())
		scene.Spawn(&b.scene, objects.NewMeteorite(from, mark.Position(), speed))
	}
}

// Blast destroys the meteorites in its reach, and harms the mothership.
// With Land it makes a battle an objects.Battlefield.
func (b *Battle) Blast(center mathutil.Vector) {
	scene.Spawn(&b.scene, objects.NewExplosion(center, b.BlastRadius))
	b.report(Blasted, center)
	for enemy := range scene.All[objects.Enemy](&b.scene) {
		if mathutil.Distance(center, enemy.Position()) <= b.BlastRadius {
			enemy.Destroy()
			b.Stopped++
			b.report(MeteoriteStopped, enemy.Position())
		}
	}
	ship := b.Mothership
	if ship != nil && ship.Hull > 0 && mathutil.Distance(center, ship.Position()) <= b.BlastRadius {
		ship.hurt()
		b.report(MothershipHit, ship.Position())
	}
}

// Land wrecks the building that a meteorite was aimed at, unless the shield stops it.
func (b *Battle) Land(meteorite objects.Projectile) {
	meteorite.Destroy()
	distance := func(building *Building) float64 { return mathutil.Distance(building.Position(), meteorite.Position()) }
	mark := slices.MinFunc(b.Buildings, func(a, b *Building) int { return cmp.Compare(distance(a), distance(b)) })
	switch {
	case mark.IsWrecked:
	case b.Shield > 0:
		b.Shield--
		b.report(Shielded, meteorite.Position())
	default:
		mark.IsWrecked = true
		b.report(BuildingWrecked, meteorite.Position())
	}
}

// Wrecked returns how many buildings of each kind have been hit.
func (b *Battle) Wrecked() (radars, hangars int) {
	for _, building := range b.Buildings {
		if building.IsWrecked && building.IsRadar {
			radars++
		} else if building.IsWrecked {
			hangars++
		}
	}
	return radars, hangars
}

// BeatMothership reports whether the mothership has been destroyed.
func (b *Battle) BeatMothership() bool { return b.Mothership != nil && b.Mothership.Hull == 0 }

// Over reports whether the attack is spent, the base is in ruins, or the mothership is destroyed.
func (b *Battle) Over() bool {
	radars, hangars := b.Wrecked()
	isSpent := b.Sent == b.Meteorites && scene.Count[objects.Enemy](&b.scene) == 0
	return isSpent || radars+hangars == len(b.Buildings) || b.BeatMothership()
}

func (b *Battle) report(kind HappeningKind, at mathutil.Vector) {
	if b.Listener != nil {
		b.Listener(kind, at)
	}
}

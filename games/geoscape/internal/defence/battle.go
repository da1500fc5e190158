// Package defence is the battle over a base: Missile Command, made of the course's own
// towers, missiles and meteorites. Start reading at [Battle.Update].
package defence

import (
	"math/rand/v2"
	"slices"

	"missile-command/games/geoscape/internal/status"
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

	buildingHeight = 26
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
	Ticks   int
	Shots   []Shot
	Stopped int // meteorites
	// Listener, if set, is told what happens, with one of package status's kinds.
	Listener func(kind int, at mathutil.Vector)

	scene      scene.Scene
	random     *rand.Rand
	buildings  []*building
	mothership *mothership // may be nil
	sent       int
	fadeTicks  int
}

// New returns a battle that has just begun.
func New(setup Setup) *Battle {
	b := &Battle{Setup: setup, Shots: []Shot{}, random: rand.New(rand.NewPCG(setup.Seed, 1))}
	plots := 2*setup.Radars + setup.Hangars
	pitch := min(scene.Width/float64(plots), 190)
	for plot := range plots {
		x := scene.Width/2 + pitch*(float64(plot)-float64(plots-1)/2)
		// The towers are spread evenly among the buildings, and a radar stands after each.
		towersBefore := func(plot int) int { return (plot*setup.Radars + plots/2 + 1) / plots }
		if towersBefore(plot+1) > towersBefore(plot) {
			b.scene.Add(objects.NewTower(mathutil.Vector{X: x, Y: GroundLevel - objects.TowerHeight}))
		} else {
			radars := len(slices.DeleteFunc(slices.Clone(b.buildings), func(other *building) bool { return !other.isRadar }))
			b.buildings = append(b.buildings, &building{x: x, isRadar: radars < towersBefore(plot)})
			b.scene.Add(b.buildings[len(b.buildings)-1])
		}
	}
	if setup.MothershipHull > 0 {
		b.mothership = &mothership{hull: setup.MothershipHull, full: setup.MothershipHull}
		b.scene.Add(b.mothership)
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

// Sky returns the area that can be shot at.
func Sky() mathutil.Rect { return mathutil.Rect{Width: scene.Width, Height: GroundLevel} }

// Scene returns the battle's one container of objects.
func (b *Battle) Scene() *scene.Scene { return &b.scene }

// TowerFor returns the nearest tower that is ready, or nil.
func (b *Battle) TowerFor(point mathutil.Vector) *objects.Tower {
	return scene.Nearest(&b.scene, point, (*objects.Tower).Ready)
}

// Aim turns the towers towards a point.
func (b *Battle) Aim(point mathutil.Vector) {
	chosen := b.TowerFor(point)
	for tower := range scene.All[*objects.Tower](&b.scene) {
		tower.Aim(point, tower == chosen)
	}
}

// Fire fires at a point, if a tower is ready.
func (b *Battle) Fire(point mathutil.Vector) {
	if b.Over() {
		return
	}
	point = Sky().Clamp(point)
	tower := b.TowerFor(point)
	if tower == nil {
		b.report(status.NoTowerReady, point)
		return
	}
	missile, _ := tower.Fire(point, b.MissileSpeed) // it is ready
	scene.Spawn(&b.scene, missile)
	b.Shots = append(b.Shots, Shot{b.Ticks, point})
	b.report(status.TowerFired, missile.Position())
}

// Update advances the battle by one tick.
func (b *Battle) Update() {
	b.Ticks++
	b.sendMeteorites()
	b.scene.Update(scene.Step)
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

// Fade advances the picture of a battle that is over by one tick, and reports whether it has settled.
// The last smoke clears, and a beaten mothership breaks up.
func (b *Battle) Fade() bool {
	const smokeTicks, breakUpTicks, ticksPerBurst, goldenAngle = 60, 200, 12, 137.5
	b.fadeTicks++
	for projectile := range scene.All[objects.Projectile](&b.scene) {
		projectile.Destroy()
	}
	b.scene.Update(scene.Step)
	if !b.BeatMothership() {
		return b.fadeTicks >= smokeTicks
	}
	if b.fadeTicks%ticksPerBurst == 1 && b.fadeTicks < breakUpTicks-smokeTicks {
		scatter := mathutil.Heading(goldenAngle * float64(b.fadeTicks))
		b.report(status.MothershipFell, b.mothership.Position().Add(mathutil.Vector{X: 140 * scatter.X, Y: 40 * scatter.Y}))
	}
	return b.fadeTicks >= breakUpTicks
}

func (b *Battle) sendMeteorites() {
	const entryLevel, margin = -20, 40
	length := raidTicks
	if b.mothership != nil {
		length = finalTicks
	}
	for ; b.sent < b.Meteorites && (b.Ticks-openingTicks)*b.Meteorites >= b.sent*length; b.sent++ {
		from := mathutil.Vector{X: margin + (scene.Width-2*margin)*b.random.Float64(), Y: entryLevel}
		mark := b.buildings[b.random.IntN(len(b.buildings))]
		scene.Spawn(&b.scene, objects.NewMeteorite(from, mathutil.Vector{X: mark.x, Y: GroundLevel - buildingHeight}, b.MeteoriteSpeed*(0.8+0.4*b.random.Float64())))
	}
}

// Blast destroys the meteorites in its reach, and harms the mothership. With Land it makes a battle an objects.Battlefield.
func (b *Battle) Blast(center mathutil.Vector) {
	scene.Spawn(&b.scene, objects.NewExplosion(center, b.BlastRadius))
	b.report(status.Blasted, center)
	for enemy := range scene.All[objects.Enemy](&b.scene) {
		if mathutil.Distance(center, enemy.Position()) <= b.BlastRadius {
			enemy.Destroy()
			b.Stopped++
			b.report(status.MeteoriteStopped, enemy.Position())
		}
	}
	if b.mothership != nil && b.mothership.hull > 0 && mathutil.Distance(center, b.mothership.Position()) <= b.BlastRadius {
		b.mothership.hurt()
		b.report(status.MothershipHit, b.mothership.Position())
	}
}

// Land wrecks the building that a meteorite was aimed at, unless the shield stops it.
func (b *Battle) Land(meteorite objects.Projectile) {
	meteorite.Destroy()
	mark := scene.Nearest(&b.scene, meteorite.Position(), func(*building) bool { return true })
	switch {
	case mark.isWrecked:
	case b.Shield > 0:
		b.Shield--
		b.report(status.Shielded, meteorite.Position())
	default:
		mark.isWrecked = true
		b.report(status.BuildingWrecked, meteorite.Position())
	}
}

// Wrecked returns how many buildings of each kind have been hit.
func (b *Battle) Wrecked() (radars, hangars int) {
	for _, building := range b.buildings {
		if building.isWrecked && building.isRadar {
			radars++
		} else if building.isWrecked {
			hangars++
		}
	}
	return radars, hangars
}

// BeatMothership reports whether the mothership has been destroyed.
func (b *Battle) BeatMothership() bool { return b.mothership != nil && b.mothership.hull == 0 }

// Over reports whether the attack is spent, the base is in ruins, or the mothership is destroyed.
func (b *Battle) Over() bool {
	radars, hangars := b.Wrecked()
	isSpent := b.sent == b.Meteorites && scene.Count[objects.Enemy](&b.scene) == 0
	return isSpent || radars+hangars == len(b.buildings) || b.BeatMothership()
}

func (b *Battle) report(kind int, at mathutil.Vector) {
	if b.Listener != nil {
		b.Listener(kind, at)
	}
}

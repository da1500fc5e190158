package effects

import (
	"math/rand/v2"
	"slices"

	"missile-command/games/missilecommand"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/play"
	"missile-command/scene"
)

const (
	titleMeteoriteSpeed = 70
	titleMissileSpeed   = 330
	ticksPerTitleAttack = 80
	titleHeadStart      = 5 * scene.TicksPerSecond
)

// title is the battle behind the main menu. It is staged: each meteorite meets a missile at a place chosen beforehand.
type title struct {
	night    *art.Night
	scene    scene.Scene
	towers   [2]*objects.Tower
	meetings []meeting
	random   *rand.Rand
	ticks    int
}

type meeting struct {
	meteorite *objects.Meteorite
	tower     *objects.Tower
}

// NewTitle returns the battle behind the main menu.
func NewTitle(groundLevel float64) play.Animation {
	t := &title{night: art.NewNight(groundLevel), random: rand.New(rand.NewPCG(1, 1))}
	for side, x := range []float64{200, scene.Width - 200} {
		t.towers[side] = objects.NewTower(mathutil.Vector{X: x, Y: groundLevel - objects.TowerHeight})
		t.scene.Add(t.towers[side])
	}
	for range titleHeadStart {
		t.Update(scene.Step)
	}
	return t
}

func (t *title) Update(seconds float64) {
	if t.ticks%ticksPerTitleAttack == 0 {
		t.attack(t.towers[t.ticks/ticksPerTitleAttack%len(t.towers)])
	}
	t.ticks++
	t.meetings = slices.DeleteFunc(t.meetings, t.fireIfDue)
	t.scene.Update(seconds)
	for projectile := range scene.All[objects.Projectile](&t.scene) {
		if projectile.Arrived() {
			projectile.Impact(t)
		}
	}
}

// attack sends a meteorite to a place that is beside the menu's words, and well above the tower.
func (t *title) attack(tower *objects.Tower) {
	between := func(low, high float64) float64 { return low + (high-low)*t.random.Float64() }
	place := tower.Position().Add(mathutil.Vector{X: between(-150, 150), Y: between(-170, -100)})
	from := mathutil.Vector{X: place.X + between(-260, 260), Y: -20}
	t.meetings = append(t.meetings, meeting{scene.Spawn(&t.scene, objects.NewMeteorite(from, place, titleMeteoriteSpeed)), tower})
}

// fireIfDue fires when a missile would arrive just before the meteorite, and reports whether it has.
func (t *title) fireIfDue(planned meeting) bool {
	place := planned.meteorite.Destination()
	if mathutil.Distance(planned.meteorite.Position(), place)/titleMeteoriteSpeed > mathutil.Distance(planned.tower.Position(), place)/titleMissileSpeed {
		return false
	}
	planned.tower.Aim(place, false)
	missile, fired := planned.tower.Fire(place, titleMissileSpeed)
	if fired {
		scene.Spawn(&t.scene, missile)
	}
	return true
}

// Blast and Land make the title an objects.Battlefield.
func (t *title) Blast(center mathutil.Vector) {
	scene.Spawn(&t.scene, objects.NewExplosion(center, missilecommand.BlastRadius*2/3))
}

func (*title) Land(meteorite objects.Projectile) { meteorite.Destroy() }

func (t *title) DrawScenery(target scene.RenderTarget) { t.night.Draw(target) }

func (t *title) Draw(target scene.RenderTarget) {
	drawHeat(target, &t.scene)
	t.scene.Draw(target)
}

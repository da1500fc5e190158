package effects

import (
	"missile-command/games/siege"
	"missile-command/kit/art"
	"missile-command/kit/sound"
	"missile-command/mathutil"
	"missile-command/scene"
)

// A boss dies in two parts: light and fire break out of its body, and then it bursts.

const burstTicks = 70 // for which the light of the burst stays

// bossBurst is where and when the last boss burst.
type bossBurst struct {
	center mathutil.Vector
	until  int
}

// breakBoss sets off the next of the blasts that run over a dying boss.
func (e *Effects) breakBoss(boss *siege.Boss) {
	const fireTicks, soundTicks = 8, 16
	if e.ticks%fireTicks != 0 {
		return
	}
	turn := e.ticks / fireTicks
	at := boss.Part(turn).Add(mathutil.Heading(goldenAngle * float64(turn)).Scale(20))
	e.fireballs = append(e.fireballs, fireball{at, 30 + 36*boss.Death(), e.ticks})
	e.sparks.Sparks(at, 10, 460, art.Warm)
	e.shatter(at, 2, 11, art.Fire)
	e.stage.Shake(3 + 5*boss.Death())
	if e.ticks%soundTicks == 0 {
		e.stage.PlayAt(sound.Blast, at)
	}
}

// burstBoss throws rings of fire out from where a boss was, each a little later than the last.
func (e *Effects) burstBoss(at mathutil.Vector) {
	const rings, ballsPerRing, ticksApart = 3, 7, 11
	for ring := 1.0; ring <= rings; ring++ {
		for index := range ballsPerRing {
			out := mathutil.Heading(360.0/ballsPerRing*float64(index) + goldenAngle*ring).Scale(70 + 100*ring)
			out.Y *= 0.55
			born := e.ticks + ticksApart*int(ring) + index%3*2
			e.fireballs = append(e.fireballs, fireball{at.Add(out), 88 - 17*ring, born})
		}
	}
	e.burst = bossBurst{at, e.ticks + burstTicks}
	e.sparks.Sparks(at, 90, 1100, art.Warm)
	e.shatter(at, 20, 14, art.Danger)
	e.shock(at, scene.Width)
}

// drawBossLight draws the rays that break out of a dying boss, and the streak of its burst.
func (e *Effects) drawBossLight(target scene.RenderTarget) {
	const rays = 8
	const light scene.Color = 0xFFF0C8FF
	if boss := e.battle.Raid.Boss(); boss != nil && boss.Dying() {
		at, death := boss.Position(), boss.Death()
		for ray := 0.0; ray < rays*death; ray++ {
			grown := min(rays*death-ray, 1)
			tip := at.Add(mathutil.Heading(goldenAngle*ray + 24*death).Scale(grown * (180 + 220*death)))
			target.DrawShape(scene.Trail.Between(tip, at, 9+11*death, light))
		}
		target.DrawShape(scene.Glow.At(at, 40+60*death, light))
		target.DrawShape(scene.Disc.At(at, 8+34*death*death, scene.White))
	}
	if left := float64(e.burst.until-e.ticks) / burstTicks; left > 0 {
		size := mathutil.Vector{X: 2 * scene.Width * (1.2 - left), Y: 44 * left * left}
		target.DrawShape(scene.Shape{Figure: scene.Glow, Center: e.burst.center, Size: size, Color: light})
	}
}

package effects

import (
	"slices"

	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	goldenAngle    = 137.5 // steps of this many degrees never line up, so they pass for chance
	mostShards     = 60
	mostShockwaves = 3
	shardTicks     = 44
	shockTicks     = 26

	shardFigure scene.Figure = "M 100 40 L 30 90 L 0 50 L 40 14"
)

// shard is a piece of something destroyed. It is thrown, spins and falls.
type shard struct {
	origin, velocity mathutil.Vector
	radius           float64
	color            scene.Color
	born             int
}

// shockwave is a thin ring that races away from a heavy hit.
type shockwave struct {
	center mathutil.Vector
	reach  float64
	born   int
}

func (e *Effects) shatter(at mathutil.Vector, count int, radius float64, color scene.Color) {
	for index := range min(count, mostShards-len(e.shards)) {
		speed := (50 + 22*radius) * (1 + float64(index%3)/2)
		velocity := mathutil.Heading(at.X + goldenAngle*float64(index)).Scale(speed)
		e.shards = append(e.shards, shard{at, velocity, radius, color, e.ticks})
	}
}

func (e *Effects) shock(at mathutil.Vector, reach float64) {
	e.shockwaves = append(e.shockwaves, shockwave{at, reach, e.ticks})
	e.shockwaves = e.shockwaves[max(len(e.shockwaves)-mostShockwaves, 0):]
}

func (e *Effects) updateWreckage() {
	e.fireballs = slices.DeleteFunc(e.fireballs, func(f fireball) bool { return e.ticks >= f.born+fireballLife })
	e.shards = slices.DeleteFunc(e.shards, func(s shard) bool { return e.ticks >= s.born+shardTicks })
	e.shockwaves = slices.DeleteFunc(e.shockwaves, func(s shockwave) bool { return e.ticks >= s.born+shockTicks })
}

// drawWreckage draws a boss's light, shards and shockwaves, unless the player has
// asked for less of that.
func (e *Effects) drawWreckage(target scene.RenderTarget) {
	const gravity, spin = 260, 700
	if e.stage.Calm() || e.battle.Over() {
		return
	}
	e.drawBossLight(target)
	now := float64(e.ticks) + target.Blend()
	for _, shard := range e.shards {
		seconds, left := (now-float64(shard.born))*scene.Step, 1-(now-float64(shard.born))/shardTicks
		at := shard.origin.Add(shard.velocity.Scale(seconds * (1 + left) / 2)).Add(mathutil.Vector{Y: gravity * seconds * seconds / 2})
		target.DrawShape(shardFigure.At(at, shard.radius, shard.color.Faded(1.4*left)).Turned(shard.velocity.X + spin*seconds))
	}
	for _, wave := range e.shockwaves {
		left := 1 - (now-float64(wave.born))/shockTicks
		scene.Ring{Center: wave.center, Radius: 1 + wave.reach*(1-left*left), Width: 5 * left, Color: scene.White.Faded(0.6 * left)}.Draw(target)
	}
}

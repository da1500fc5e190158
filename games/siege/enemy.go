package siege

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

// Target is anything that a blast can hit: an enemy, a boss's weak point or a pod.
type Target interface {
	scene.SceneObject
	Position() mathutil.Vector
	Radius() float64
	// Ahead returns where it will be in some seconds, if nothing disturbs it.
	Ahead(seconds float64) mathutil.Vector
	// HitsLeft returns how many hits it can take, or 0 while none can reach it.
	HitsLeft() int
	hurt(hit hit)
}

// Enemy is a [Target] that flies at the city. Each kind embeds [hostile], and
// replaces the methods in which it differs.
type Enemy interface {
	objects.Enemy
	Target
	// SecondsLeft returns the time until it arrives.
	SecondsLeft() float64
	immune() bool
	pull(by mathutil.Vector)
	chill()
}

const (
	chillSeconds = 3
	flashSeconds = 0.14
	immuneRange  = 55
	slantHaste   = 0.35
	knockBack    = 16
	driftReturn  = 14  // units a second at which a pulled enemy regains its course
	homingRange  = 140 // within this of its mark, it is drawn back to land there

	iceColor scene.Color = 0xBFE9FFFF
)

var chillPace = scale(frost, 0.5, 0.5, 0.36, 0.24)

// hostile is what all enemies share. A meteorite's flight is a straight line,
// so whatever moves an enemy off that line is kept as an offset from it.
type hostile struct {
	objects.Meteorite
	kind           *Kind
	hitsLeft       int
	drift          mathutil.Vector // from gravity and from hits
	sway           mathutil.Vector // its own dance
	offset, before mathutil.Vector // the sum of the two, now and a tick ago
	age            float64
	chilled, flash float64 // seconds left

	// Last, because the inspector has room for only the first fields.
	*environment
	tempo  *tempo
	scorer *scorer
}

func (h *hostile) Update(seconds float64) {
	h.chilled, h.flash = max(h.chilled-seconds, 0), max(h.flash-seconds, 0)
	h.age += seconds * h.pace()
	h.Meteorite.Update(seconds * h.pace())
	h.drift = mathutil.MoveTowards(h.drift, mathutil.Vector{}, driftReturn*seconds)
	h.drift.X += h.night.Weather.gust(h.clock.seconds) * seconds
	h.before, h.offset = h.offset, h.drift.Add(h.sway).Scale(min(h.distanceLeft()/homingRange, 1))
}

// pace is the share of its speed that the enemy has now.
func (h *hostile) pace() float64 {
	if h.chilled > 0 {
		return h.run.value(chillPace) * h.tempo.pace()
	}
	return h.tempo.pace()
}

func (h *hostile) distanceLeft() float64 {
	return mathutil.Distance(h.Meteorite.Position(), h.Destination())
}

func (h *hostile) Position() mathutil.Vector { return h.Meteorite.Position().Add(h.offset) }

func (h *hostile) Radius() float64 { return h.kind.radius }

func (h *hostile) SecondsLeft() float64 { return h.distanceLeft() / (h.Speed() * h.pace()) }

func (h *hostile) Ahead(seconds float64) mathutil.Vector {
	return mathutil.MoveTowards(h.Position(), h.Destination(), h.Speed()*h.pace()*seconds)
}

func (h *hostile) HitsLeft() int { return h.hitsLeft }

// immune reports whether the enemy is in fog, or too new to be hurt. Without the second, the
// blasts on a boss would destroy each of its attacks at the muzzle.
func (h *hostile) immune() bool {
	isInFog := h.night.Weather == Fog && h.Position().Y < FogLevel
	return isInFog || mathutil.Distance(h.Origin(), h.Meteorite.Position()) < immuneRange
}

func (h *hostile) pull(by mathutil.Vector) { h.drift = h.drift.Add(by) }

func (h *hostile) chill() { h.chilled = chillSeconds }

func (h *hostile) hurt(hit hit) {
	h.hitsLeft--
	if h.hitsLeft > 0 && (h.chilled == 0 || !h.run.Has(frost, warhead)) {
		h.flash = flashSeconds
		h.pull(h.Direction().Scale(-knockBack))
		h.report(Happening{Kind: Dented, Position: h.Position(), Color: h.kind.Color})
		return
	}
	h.Destroy()
	h.scorer.countKill(h.kind, h.Position(), hit.chain)
}

// Draw draws the outline of the enemy's kind, pointing along its flight.
func (h *hostile) Draw(target scene.RenderTarget) {
	h.drawAs(target, h.kind.Figure, mathutil.Rotation(h.Direction()))
}

func (h *hostile) drawAs(target scene.RenderTarget, figure scene.Figure, rotation float64) {
	const widestTrail = 14
	const rim = 2.5 // a dark edge keeps the outline clear in front of a blast
	color := h.color()
	target.PushView(h.offCourse(target))
	h.DrawTrail(target, h.kind.trail, min(h.kind.radius, widestTrail), color.Faded(0.7))
	if h.sky.burnsNear(h.Position(), h.kind.radius) {
		target.DrawShape(figure.At(h.SeenAt(target), h.kind.radius+rim, art.Deep).Turned(rotation))
	}
	target.DrawShape(figure.At(h.SeenAt(target), h.kind.radius, color).Turned(rotation))
	target.PopView()
}

// offCourse returns the view that moves what the flight draws to where the enemy is.
func (h *hostile) offCourse(target scene.RenderTarget) scene.View {
	return scene.View{Offset: mathutil.Lerp(h.before, h.offset, target.Blend()), Zoom: 1}
}

func (h *hostile) color() scene.Color {
	switch {
	case h.flash > 0:
		return scene.White
	case h.immune():
		return h.kind.Color.Faded(0.5)
	case h.chilled > 0:
		return iceColor
	default:
		return h.kind.Color
	}
}

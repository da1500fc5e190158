package geoscape

import (
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Skirmish returns a still battle around two bases, for a poster. It fills an
// area of 480 by 270 units.
func Skirmish() scene.Drawable {
	w := &War{}
	west, east := w.addBase(mathutil.Vector{X: 110, Y: 150}), w.addBase(mathutil.Vector{X: 345, Y: 128})
	east.radars = 2
	attack := func(base *Base, kind Item, state saucerState, place mathutil.Vector) {
		saucer := &Saucer{body: bodyAt(place), state: state, stateTicks: raidTicks * 2 / 3, detected: true}
		craft := &Craft{body: bodyAt(mathutil.Lerp(base.position, place, 0.55)), kind: kind, base: base, state: pursuing, target: saucer}
		craft.direction = mathutil.Direction(base.position, place)
		w.scene.Add(saucer)
		w.scene.Add(craft)
	}
	attack(west, Interceptor, flying, mathutil.Vector{X: 160, Y: 75})
	attack(west, Lander, crashed, mathutil.Vector{X: 50, Y: 105})
	attack(east, Bomber, landed, mathutil.Vector{X: 262, Y: 185})
	attack(east, Interceptor, flying, mathutil.Vector{X: 420, Y: 60})
	return ui.Still(func(target scene.RenderTarget) {
		w.drawRadars(target)
		w.scene.Draw(target)
	})
}

package screen

import (
	"slices"

	"missile-command/games/geoscape/war"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Skirmish returns a still battle around two bases, for a poster. It fills an
// area of 480 by 270 units.
func Skirmish() scene.Drawable {
	west := &war.Base{Site: mathutil.Vector{X: 110, Y: 150}, Radars: 1, Hangars: war.FirstHangars}
	east := &war.Base{Site: mathutil.Vector{X: 345, Y: 128}, Radars: 2, Hangars: war.FirstHangars}
	list := slices.Concat(
		[]war.Unit{west, east},
		chase(west.Site, war.Interceptor, war.Flying, mathutil.Vector{X: 160, Y: 75}),
		chase(west.Site, war.Lander, war.Crashed, mathutil.Vector{X: 50, Y: 105}),
		chase(east.Site, war.Bomber, war.Landed, mathutil.Vector{X: 262, Y: 185}),
		chase(east.Site, war.Interceptor, war.Flying, mathutil.Vector{X: 420, Y: 60}),
	)
	return ui.Still(func(target scene.RenderTarget) {
		DrawRanges(target, []*war.Base{west, east})
		drawTracks(target, &war.Bases{List: []*war.Base{west, east}}, &war.Units{List: list})
		for _, unit := range list {
			spriteOf(unit).Draw(target)
		}
	})
}

// chase returns a saucer at place, and a craft that is on its way there.
func chase(from mathutil.Vector, kind war.Item, state war.SaucerState, place mathutil.Vector) []war.Unit {
	saucer := &war.Saucer{Body: war.BodyAt(place), State: state, StateTicks: war.RaidTicks * 2 / 3, Detected: true}
	body := war.BodyAt(mathutil.Lerp(from, place, 0.55)).Facing(mathutil.Direction(from, place))
	return []war.Unit{saucer, &war.Craft{Body: body, Kind: kind, State: war.Pursuing, Target: saucer}}
}

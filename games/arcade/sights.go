package arcade

import (
	"fmt"

	"missile-command/kit/art"
	"missile-command/kit/info"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/objects"
)

// Legend returns what a player will see, for the instructions.
func Legend() []info.Sight {
	const first wave = 1
	city, base := newCities()[0], newBases()[0]
	base.restore()
	spot := city.position.Sub(mathutil.Vector{X: 40, Y: 40})
	warhead := newWarhead(spot, city, first)
	warhead.Update(1.5)
	bomb := newSmartBomb(spot, city, first, nil)
	shot := Shot{objects.NewMissile(mathutil.Vector{X: -12, Y: 6}, mathutil.Vector{X: 9, Y: -5}, 15), art.Accent}
	shot.Update(1)
	blast := Blast{age: blastTicks / 3, color: art.Accent}
	bomber := Bomber{newCrossing(0, bomberSpeed, false, first)}
	satellite := Satellite{newCrossing(0, satelliteSpeed, false, first)}
	return []info.Sight{
		{Picture: ui.CloseUp(city.Draw, city.position.Sub(mathutil.Vector{Y: 3}), 1.8), Line: "The game ends when all six cities are lost. Every 10,000 points rebuild one."},
		{Picture: ui.CloseUp(base.Draw, base.position.Add(mathutil.Vector{Y: 4}), 2.2), Line: fmt.Sprintf("A base has %d missiles a wave, or none once it is hit. The centre one shoots fastest.", fullStock)},
		{Picture: ui.CloseUp(shot.Draw, mathutil.Vector{}, zoom), Line: "Your shot flies to the cross and explodes there. Aim ahead of the enemy."},
		{Picture: ui.CloseUp(blast.Draw, blast.center, 2), Line: "A blast destroys enemies for about two seconds. They explode too, and can destroy others."},
		{Picture: ui.CloseUp(warhead.Draw, warhead.Position().Sub(mathutil.Vector{X: 4, Y: 4}), 2.4), Line: fmt.Sprintf("Warhead, %d points. It falls in a straight line, and may split into several.", warheadPoints)},
		{Picture: ui.CloseUp(bomb.Draw, spot, zoom), Line: fmt.Sprintf("Smart bomb, %d points. It steers around blasts, so aim very close to it.", bombPoints)},
		{Picture: ui.CloseUp(bomber.Draw, bomber.Position(), 2.6), Line: fmt.Sprintf("Bomber, %d points. It crosses the sky and drops warheads.", flierPoints)},
		{Picture: ui.CloseUp(satellite.Draw, satellite.Position(), 2.6), Line: fmt.Sprintf("Satellite, %d points. It drops warheads too, and is faster than a bomber.", flierPoints)},
	}
}

package pickup

import (
	"missile-command/kit/info"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Legend returns what a player will see, for the instructions.
func Legend() []info.Sight {
	const roverZoom, labZoom = 0.8, 0.26
	rover := func(index int) *Collector { return NewCollector(models()[index], mathutil.Vector{}) }
	driven := rover(0)
	return []info.Sight{
		{Picture: ui.CloseUp(NewTarget(fragments()[3], mathutil.Vector{}).Draw, mathutil.Vector{}, 1), Line: "A fragment. Drive into it to pick it up. A rover carries one at a time."},
		{Picture: ui.CloseUp(rover(0).Draw, mathutil.Vector{}, roverZoom), Line: "Scout is the fastest rover when it is empty, and the slowest when it is loaded."},
		{Picture: ui.CloseUp(drawLab, LabPosition(), labZoom), Line: "The lab. Drive a loaded rover to it, and it takes the fragment."},
		{Picture: ui.CloseUp(rover(1).Draw, mathutil.Vector{}, roverZoom), Line: "Ranger has a medium speed, both empty and loaded."},
		{Picture: ui.CloseUp(func(canvas scene.RenderTarget) {
			driven.Draw(canvas)
			driven.drawRing(canvas)
		}, mathutil.Vector{}, 0.7), Line: "You drive the rover with the ring. The other two are helpers: they work by themselves, but slowly."},
		{Picture: ui.CloseUp(rover(2).Draw, mathutil.Vector{}, roverZoom), Line: "Hauler is the slowest rover when it is empty, and the fastest when it is loaded."},
	}
}

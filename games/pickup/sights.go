package pickup

import (
	"missile-command/mathutil"
	"missile-command/menu"
	"missile-command/scene"
)

// Legend returns what a player will see, for the instructions.
func Legend() []menu.Sight {
	const roverZoom, labZoom = 0.8, 0.26
	rover := func(index int) *Collector { return NewCollector(models()[index], mathutil.Vector{}) }
	driven := rover(0)
	return []menu.Sight{
		{Picture: closeUp{draw: NewTarget(fragments()[3], mathutil.Vector{}).Draw, zoom: 1}, Line: "A fragment. Drive into it to pick it up. A rover carries one at a time."},
		{Picture: closeUp{draw: rover(0).Draw, zoom: roverZoom}, Line: "Scout is the fastest rover when it is empty, and the slowest when it is loaded."},
		{Picture: closeUp{draw: drawLab, center: LabPosition(), zoom: labZoom}, Line: "The lab. Drive a loaded rover to it, and it takes the fragment."},
		{Picture: closeUp{draw: rover(1).Draw, zoom: roverZoom}, Line: "Ranger has a medium speed, both empty and loaded."},
		{Picture: closeUp{zoom: 0.7, draw: func(canvas scene.RenderTarget) {
			driven.Draw(canvas)
			driven.drawRing(canvas)
		}}, Line: "You drive the rover with the ring. The other two are helpers: they work by themselves, but slowly."},
		{Picture: closeUp{draw: rover(2).Draw, zoom: roverZoom}, Line: "Hauler is the slowest rover when it is empty, and the fastest when it is loaded."},
	}
}

// closeUp shows something of the field with its center at (0, 0).
type closeUp struct {
	draw   func(canvas scene.RenderTarget)
	center mathutil.Vector
	zoom   float64
}

// Draw draws it through a view that moves and scales it.
func (c closeUp) Draw(canvas scene.RenderTarget) {
	canvas.PushView(scene.View{Offset: c.center.Scale(-c.zoom), Zoom: c.zoom})
	c.draw(canvas)
	canvas.PopView()
}

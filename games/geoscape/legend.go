package geoscape

import (
	"fmt"

	"missile-command/kit/art"
	"missile-command/kit/info"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Legend returns what can be seen on the map, each as the game draws it.
func Legend() []info.Sight {
	flier := func(kind Item, x float64) *Craft {
		return &Craft{body: bodyAt(mathutil.Vector{X: x}), kind: kind, state: returning}
	}
	base := &Base{war: &War{}, radars: 1, hangars: firstHangars}
	base.add(Interceptor)
	base.add(Bomber)
	return []info.Sight{
		{Picture: base, Line: "Your base. Click it to buy radars, hangars and craft."},
		{Picture: &Saucer{detected: true}, Line: "A flying saucer. It is hidden until a radar finds it."},
		{Picture: ui.Still(func(target scene.RenderTarget) {
			flier(Interceptor, -12).Draw(target)
			flier(Bomber, 12).Draw(target)
		}), Line: "Interceptors hit flying saucers. Bombers hit landed ones and wrecks."},
		{Picture: &Saucer{detected: true, state: landed, stateTicks: raidTicks * 2 / 3}, Line: "A landed saucer. When its ring closes, the raid cuts the country's funding."},
		{Picture: flier(Lander, 0), Line: fmt.Sprintf("A troop lander salvages a wreck ($%d). On your order, it captures a landed saucer ($%d).", SalvageReward, CaptureReward)},
		{Picture: &Saucer{detected: true, state: crashed}, Line: "A wreck. Bomb it or salvage it, or the aliens send a recovery ship."},
		{Picture: ui.Still(func(target scene.RenderTarget) { drawWarning(target, mathutil.Vector{}, 11) }), Line: "A country at risk. After one or two more raids, it collapses for good."},
		{Picture: ui.Still(func(target scene.RenderTarget) { drawRescuer(target, mathutil.Vector{}) }), Line: "A recovery ship, which you cannot attack. It makes a wreck fly again."},
	}
}

func legendPlate() mathutil.Rect {
	top := countriesTop - lineHeight*2.0/3
	return mathutil.Rect{X: mapWidth + 1, Y: top, Width: scene.Width - mapWidth, Height: scene.Height - top}
}

// drawLegend draws the legend over the lists of the panel, so it hides none of the map.
func drawLegend(target scene.RenderTarget) {
	const pictureWidth, rowPitch, gap = 52, 16, 17
	target.DrawShape(scene.Box.In(legendPlate(), plateColor))
	drawSection(target, "LEGEND", countriesTop)
	y := float64(countriesTop + 2*gap)
	for _, sight := range Legend() {
		rows := ui.Wrap(plain(sight.Line, panelLeft+pictureWidth, y, art.Ink), scene.Width-panelLeft-pictureWidth-6, rowPitch)
		middle := mathutil.Vector{X: panelLeft + pictureWidth/2 - 6, Y: y + rowPitch*float64(len(rows)-1)/2}
		ui.Through(scene.View{Offset: middle, Zoom: 1}, sight.Picture.Draw).Draw(target)
		rows.Draw(target)
		y += rowPitch*float64(len(rows)) + gap
	}
}

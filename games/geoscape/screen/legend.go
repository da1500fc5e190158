package screen

import (
	"fmt"

	"missile-command/games/geoscape/war"
	"missile-command/kit/art"
	"missile-command/kit/info"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Legend returns what can be seen on the map, each as the game draws it.
func Legend() []info.Sight {
	fliers := ui.Still(func(target scene.RenderTarget) {
		flier(war.Interceptor, -12).Draw(target)
		flier(war.Bomber, 12).Draw(target)
	})
	fleet := []*war.Craft{{Kind: war.Interceptor}, {Kind: war.Bomber}}
	base := &baseSprite{Radars: 1, Hangars: war.FirstHangars, Fleet: fleet}
	landed := &saucerSprite{Detected: true, State: war.Landed, StateTicks: war.RaidTicks * 2 / 3}
	wreck := &saucerSprite{Detected: true, State: war.Crashed}
	warning := ui.Still(func(target scene.RenderTarget) { drawWarning(target, mathutil.Vector{}, 11) })
	rescuer := ui.Still(func(target scene.RenderTarget) { drawRescuer(target, mathutil.Vector{}) })
	const lander = "A troop lander salvages a wreck ($%d). On your order, it captures a landed saucer ($%d)."
	return []info.Sight{
		{Picture: base, Line: "Your base. Click it to buy radars, hangars and craft."},
		{Picture: &saucerSprite{Detected: true}, Line: "A flying saucer. It is hidden until a radar finds it."},
		{Picture: fliers, Line: "Interceptors hit flying saucers. Bombers hit landed ones and wrecks."},
		{Picture: landed, Line: "A landed saucer. When its ring closes, the raid cuts the country's funding."},
		{Picture: flier(war.Lander, 0), Line: fmt.Sprintf(lander, war.SalvageReward, war.CaptureReward)},
		{Picture: wreck, Line: "A wreck. Bomb it or salvage it, or the aliens send a recovery ship."},
		{Picture: warning, Line: "A country at risk. After one or two more raids, it collapses for good."},
		{Picture: rescuer, Line: "A recovery ship, which you cannot attack. It makes a wreck fly again."},
	}
}

func flier(kind war.Item, x float64) *craftSprite {
	return &craftSprite{Body: war.BodyAt(mathutil.Vector{X: x}), Kind: kind, State: war.Returning}
}

// LegendPlate returns where [DrawLegend] draws.
func LegendPlate() mathutil.Rect {
	top := countriesTop - lineHeight*2.0/3
	return mathutil.Rect{X: war.MapWidth + 1, Y: top, Width: scene.Width - war.MapWidth, Height: scene.Height - top}
}

// DrawLegend draws the legend over the lists of the panel, so it hides none of the map.
func DrawLegend(target scene.RenderTarget) {
	const pictureWidth, rowPitch, gap = 52, 16, 17
	target.DrawShape(scene.Box.In(LegendPlate(), plateColor))
	drawSection(target, "LEGEND", countriesTop)
	y := float64(countriesTop + 2*gap)
	for _, sight := range Legend() {
		text := Plain(sight.Line, panelLeft+pictureWidth, y, art.Ink)
		rows := ui.Wrap(text, scene.Width-panelLeft-pictureWidth-6, rowPitch)
		middle := mathutil.Vector{X: panelLeft + pictureWidth/2 - 6, Y: y + rowPitch*float64(len(rows)-1)/2}
		ui.Through(scene.View{Offset: middle, Zoom: 1}, sight.Picture.Draw).Draw(target)
		rows.Draw(target)
		y += rowPitch*float64(len(rows)) + gap
	}
}

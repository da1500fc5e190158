package screen

import (
	"fmt"
	"slices"

	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/combat"
	"missile-command/kit/art"
	"missile-command/kit/info"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Legend returns the chief things on the map, each as the game draws it, for the instructions.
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

	const lander = "A troop lander salvages a wreck ($%d). On your order, it captures a landed saucer ($%d)."
	return []info.Sight{
		{Picture: base, Line: "Your base. Click it to buy radars, hangars and craft."},
		{Picture: &saucerSprite{Detected: true}, Line: "A flying saucer. It is hidden until a radar finds it."},
		{Picture: fliers, Line: "Interceptors hit flying saucers. Bombers hit landed ones and wrecks."},
		{Picture: landed, Line: "A landed saucer. When its ring closes, the raid cuts the country's funding."},
		{Picture: flier(war.Lander, 0), Line: fmt.Sprintf(lander, war.SalvageReward, war.CaptureReward)},
		{Picture: wreck, Line: "A wreck. Bomb it or salvage it, or the aliens send a recovery ship."},
		{Picture: warning, Line: "A country at risk. After one or two more raids, it collapses for good."},
		{Picture: symbol(drawRescuer), Line: "A recovery ship, which you cannot attack. It makes a wreck fly again."},
	}
}

func flier(kind war.Item, x float64) *craftSprite {
	return &craftSprite{Body: war.BodyAt(mathutil.Vector{X: x}), Kind: kind, State: war.Returning}
}

// LegendPlate returns where [DrawLegend] draws: over the lists of the panel, so it hides no map and no button.
func LegendPlate() mathutil.Rect {
	const top, bottom = countriesTop - 12, rowTop - 4
	return mathutil.Rect{X: war.MapWidth + 1, Y: top, Width: scene.Width - war.MapWidth, Height: bottom - top}
}

// DrawLegend draws every symbol that the map of a war can show, and the world's seed.
func DrawLegend(target scene.RenderTarget, w *war.War) {
	const pictureWidth, top, zoom = 38, countriesTop + 16, 0.7
	plate := LegendPlate()
	target.DrawShape(scene.Box.In(plate, plateColor))
	drawSection(target, "LEGEND", countriesTop)
	target.DrawText(Plain(seedOf(w), panelRight, countriesTop, art.Muted).Aligned(scene.Right).Within(170))
	all := symbols(w.Rules)
	pitch := (plate.Y + plate.Height - top) / float64(len(all))
	for index, sight := range all {
		middle := mathutil.Vector{X: panelLeft + 12, Y: top + pitch*(float64(index)+0.5)}
		ui.Through(scene.View{Offset: middle, Zoom: zoom}, sight.Picture.Draw).Draw(target)
		target.DrawText(Plain(sight.Line, panelLeft+pictureWidth, middle.Y, art.Ink))
	}
}

// symbols returns them in the order of the legend: the player's, the aliens', and the land's.
func symbols(rules war.Rules) []info.Sight {
	return slices.Concat(ownSymbols(), alienSymbols(rules), landSymbols())
}

func ownSymbols() []info.Sight {
	base := &baseSprite{Radars: 2, Hangars: war.FirstHangars, Fleet: []*war.Craft{{Kind: war.Interceptor}}}
	return []info.Sight{
		{Picture: base, Line: "Base, its radars and hangars"},
		{Picture: symbol(func(target scene.RenderTarget, at mathutil.Vector) {
			drawRange(target, at, 14, art.Accent)
		}), Line: "Range of its radars and craft"},
		{Picture: flier(war.Interceptor, 0), Line: "Interceptor: hits what flies"},
		{Picture: flier(war.Bomber, 0), Line: "Bomber: hits what is down"},
		{Picture: flier(war.Lander, 0), Line: "Troop lander: salvages"},
		{Picture: symbol(func(target scene.RenderTarget, at mathutil.Vector) {
			drawGauge(target, at, 0.6, art.Good)
		}), Line: "Troops at work"},
	}
}

func alienSymbols(rules war.Rules) []info.Sight {
	fliers := []info.Sight{{Picture: &saucerSprite{Detected: true}, Line: "Flying saucer"}}
	if rules.IsWarMode {
		fliers = []info.Sight{
			{Picture: &saucerSprite{Detected: true}, Line: "Raider: lands and raids"},
			{Picture: &saucerSprite{Detected: true, Class: combat.Scout}, Line: "Scout: looks for a base"},
			{Picture: &saucerSprite{Detected: true, Class: combat.Destroyer}, Line: "Destroyer: does double harm"},
			{Picture: symbol(func(target scene.RenderTarget, at mathutil.Vector) {
				drawPips(target, at, 3, 4, art.Warm)
			}), Line: "Hull or armour that is left"},
		}
	}
	landed := &saucerSprite{Detected: true, State: war.Landed, StateTicks: war.RaidTicks * 2 / 3}
	return append(fliers,
		info.Sight{Picture: landed, Line: "Landed: a full ring is a raid"},
		info.Sight{Picture: &saucerSprite{Detected: true, State: war.Crashed}, Line: "Wreck"},
		info.Sight{Picture: symbol(drawRescuer), Line: "Recovery ship: mends a wreck"},
		info.Sight{Picture: symbol(func(target scene.RenderTarget, _ mathutil.Vector) {
			drawTrack(target, mathutil.Vector{X: -16}, mathutil.Vector{X: 16})
		}), Line: "A radar follows a saucer"},
	)
}

func landSymbols() []info.Sight {
	return []info.Sight{
		{Picture: symbol(func(target scene.RenderTarget, at mathutil.Vector) {
			DrawCapital(target, at.Sub(mathutil.Vector{X: 8}), art.Ink)
			DrawCity(target, at.Add(mathutil.Vector{X: 10}))
		}), Line: "Capital and city"},
		{Picture: symbol(func(target scene.RenderTarget, at mathutil.Vector) {
			drawWarning(target, at, 11)
		}), Line: "Country at risk"},
		{Picture: symbol(func(target scene.RenderTarget, at mathutil.Vector) {
			const stripes scene.Figure = "M 0 30 L 30 0 L 45 0 L 0 45 M 0 92 L 92 0 L 100 8 L 8 100" +
				" M 55 100 L 100 55 L 100 70 L 70 100"
			target.DrawShape(scene.Box.At(at, 12, AlienLandColor))
			target.DrawShape(stripes.At(at, 12, AlienColor))
		}), Line: "Alien land: a fallen country"},
	}
}

// symbol is a picture that can be drawn anywhere. As a scene.Drawable, it lies around (0, 0).
type symbol func(target scene.RenderTarget, at mathutil.Vector)

func (s symbol) Draw(target scene.RenderTarget) { s(target, mathutil.Vector{}) }

package screen

import (
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Draw draws all that lies over the map. The map itself is scenery.
func (c *Campaign) Draw(target scene.RenderTarget) {
	if attack := c.war.Attacks.Current; attack != nil {
		attackScreen{attack, c.war.Treasury.Funds}.draw(target, c.cursor, c.names)
		c.DrawPointer(target)
		return
	}
	drawTracks(target, c.war.Bases, c.war.Units)
	drawWarnings(target, c.war)
	c.Scene().Draw(target)
	c.drawChoice(target)
	c.drawLabels(target)
	c.drawDialog(target)
	drawPlates(target) // over the radars' beams, which may reach past the map
	c.panel.draw(target, c.stage)
	if c.stage == Finished {
		pointed, isPointed := c.PointedCountry()
		c.panel.drawNations(target, pointed, isPointed)
	}
	if c.Over() {
		return
	}
	buttons := c.Buttons()
	for _, button := range buttons {
		if button.action != switchMap || c.mode == Creating {
			button.Draw(target, c.cursor, c.names)
		}
	}
	target.DrawText(c.advice(buttons))
	c.drawGround(target)
	c.DrawPointer(target)
}

// DrawPointer draws the arrow, unless the player is aiming in a battle.
func (c *Campaign) DrawPointer(target scene.RenderTarget) {
	const arrowFigure scene.Figure = "M 50 50 L 96 68 L 76 76 L 68 96"
	if !c.war.Attacks.IsIn(war.Defending) {
		drawMarker(target, arrowFigure.At(c.cursor, 18, art.Ink))
	}
}

// drawPlates reaches past the canvas, so that shaking shows no edge.
func drawPlates(target scene.RenderTarget) {
	for _, plate := range [...]mathutil.Rect{
		{X: -art.Overscan, Y: war.MapHeight, Width: scene.Width, Height: scene.Height},
		{X: war.MapWidth, Y: -art.Overscan, Width: scene.Width, Height: 2 * scene.Height},
	} {
		target.DrawShape(scene.Box.In(plate, plateColor))
		art.DrawFrame(target, plate, 1, art.Line)
	}
}

// drawChoice marks what a click on the map would choose.
func (c *Campaign) drawChoice(target scene.RenderTarget) {
	switch c.mode {
	case Settling, Expanding:
		if c.touched && c.war.Bases.SiteObstacle(c.cursor) == "" {
			target.DrawShape(scene.Disc.At(c.cursor, war.RadarRange(1), art.Good.Faded(0.06)))
			drawRange(target, c.cursor, war.RadarRange(1), art.Good)
			drawMarker(target, baseFigure.At(c.cursor, BaseRadius, art.Good))
		}
	case Watching:
		if base, saucer := c.pointedAt(); base != nil {
			drawSelection(target, base.Position())
		} else if saucer != nil {
			drawSelection(target, saucer.Between(target.Blend()))
		}
	}
}

func (c *Campaign) drawDialog(target scene.RenderTarget) {
	switch c.mode {
	case Managing:
		baseScreen{c.war, c.base}.draw(target)
	case Researching:
		labScreen{c.war}.draw(target)
	case Revealing:
		reveal{c.war, c.modeTicks}.draw(target)
	case Ordering:
		c.menu.draw(target)
	}
}

// PointedCountry returns the index of the country under the pointer, on the map
// or in the panel's list, and false if there is none.
func (c *Campaign) PointedCountry() (int, bool) {
	if c.stage != Finished || !c.touched || c.mode >= Managing {
		return 0, false
	}
	for index := range c.war.Nations.List {
		if c.panel.nationRow(index).Contains(c.cursor) {
			return index, true
		}
	}
	return c.war.Nations.World.CountryAt(war.CellAt(c.cursor))
}

// drawGround names the country and the terrain under the cursor.
func (c *Campaign) drawGround(target scene.RenderTarget) {
	nation := c.war.Nations.At(c.cursor)
	if c.stage < TerrainStage || c.mode.CoversMap() || nation == nil {
		return
	}
	ground := c.war.Nations.World.Terrain.At(war.CellAt(c.cursor)).String()
	if c.stage == Finished {
		ground = nation.Name + ", " + ground
	}
	target.DrawText(Plain(ground, war.MapWidth-Margin, adviceLine, art.Muted).Aligned(scene.Right))
}

// Banner returns the strip above the base screen, for the guide and for alerts. The map's names keep out of it.
func Banner() mathutil.Rect { return mathutil.Rect{X: 95, Y: 4, Width: 740, Height: 44} }

// Footer returns the strip at the bottom of the map, for reports and buttons. The names keep out of it too.
func Footer() mathutil.Rect {
	return mathutil.Rect{X: Margin, Y: war.MapHeight - 30, Width: war.MapWidth - 2*Margin, Height: 26}
}

// drawWarnings marks each nation at risk.
func drawWarnings(target scene.RenderTarget, w *war.War) {
	for index := range w.Nations.List {
		if nation := &w.Nations.List[index]; nation.AtRisk() {
			at := warningPlace(nation.Country, w.Bases.List)
			target.DrawShape(scene.Glow.At(at, 22, art.Danger.Faded(0.8)))
			drawWarning(target, at, 9)
		}
	}
}

// warningPlace returns a country's capital, or the place beside it if a base stands there.
func warningPlace(country world.Country, bases []*war.Base) mathutil.Vector {
	const baseSide = 26
	capital := war.PlaceOf(country.Capital())
	for _, base := range bases {
		if mathutil.Distance(capital, base.Site) < baseSide {
			return base.Site.Add(mathutil.Vector{X: baseSide})
		}
	}
	return capital
}

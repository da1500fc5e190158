package geoscape

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	plateColor scene.Color = 0x0A0E24FF

	arrowFigure scene.Figure = "M 50 50 L 96 68 L 76 76 L 68 96"
)

// Draw draws all that lies over the map. The map itself is scenery.
func (c *Campaign) Draw(target scene.RenderTarget) {
	if c.attack != nil {
		c.attack.draw(target, c.cursor, c.keyNames())
		c.drawPointer(target)
		return
	}
	c.war.drawRadars(target)
	c.war.drawWarnings(target)
	c.Scene().Draw(target)
	c.drawMode(target)
	drawPlates(target) // over the radars' ranges, which may reach past the map
	c.drawPanel(target)
	if c.Over() {
		return
	}
	buttons := c.buttons()
	for _, button := range buttons {
		button.draw(target, c.cursor, c.keyNames())
	}
	target.DrawText(c.advice(buttons))
	c.drawGround(target)
	c.drawPointer(target)
}

func (c *Campaign) drawPointer(target scene.RenderTarget) {
	if c.attack == nil || c.attack.phase != defending {
		drawMarker(target, arrowFigure.At(c.cursor, 18, art.Ink))
	}
}

// drawPlates reaches past the canvas, so that shaking shows no edge.
func drawPlates(target scene.RenderTarget) {
	for _, plate := range [...]mathutil.Rect{
		{X: -art.Overscan, Y: mapHeight, Width: scene.Width, Height: scene.Height},
		{X: mapWidth, Y: -art.Overscan, Width: scene.Width, Height: 2 * scene.Height},
	} {
		target.DrawShape(scene.Box.In(plate, plateColor))
		art.DrawFrame(target, plate, 1, art.Line)
	}
}

func (c *Campaign) drawMode(target scene.RenderTarget) {
	switch c.mode {
	case settling, expanding:
		if c.touched && c.war.siteObstacle(c.cursor) == "" {
			target.DrawShape(scene.Disc.At(c.cursor, RadarRange(1), art.Good.Faded(0.06)))
			drawRange(target, c.cursor, RadarRange(1), art.Good)
			drawMarker(target, baseFigure.At(c.cursor, baseRadius, art.Good))
		}
	case watching:
		if base, saucer := c.pointedAt(); base != nil {
			drawSelection(target, base.position)
		} else if saucer != nil {
			drawSelection(target, saucer.seenAt(target))
		}
	case managing:
		c.base.drawScreen(target)
	case researching:
		c.war.drawLab(target)
	case ordering:
		c.drawOrderMenu(target)
	}
}

func drawSelection(target scene.RenderTarget, at mathutil.Vector) {
	const radius, corners, sweep = 23, 4, 50
	for corner := range corners {
		scene.Ring{Center: at, Radius: radius, Width: 2, Color: art.Ink}.DrawArc(target, float64(90*corner+45-sweep/2), sweep)
	}
}

// PointedCountry returns the index of the country under the pointer, on the map
// or in the panel's list, and false if there is none.
func (c *Campaign) PointedCountry() (int, bool) {
	if c.stage != Finished || !c.touched || c.mode >= managing {
		return 0, false
	}
	for index := range c.war.nations {
		if c.war.nationRow(index).Contains(c.cursor) {
			return index, true
		}
	}
	return c.war.world.CountryAt(cellAt(c.cursor))
}

func (c *Campaign) coversMap() bool { return c.mode == managing || c.mode >= researching }

// drawGround names the country and the terrain under the cursor.
func (c *Campaign) drawGround(target scene.RenderTarget) {
	nation := c.war.nationAt(c.cursor)
	if c.stage < TerrainStage || c.coversMap() || nation == nil {
		return
	}
	ground := c.war.world.Terrain.At(cellAt(c.cursor)).String()
	if c.stage == Finished {
		ground = nation.Name + ", " + ground
	}
	target.DrawText(plain(ground, mapWidth-margin, adviceLine, art.Muted).Aligned(scene.Right))
}

// DrawHidden shows what the player cannot see, for the inspector: the aliens
// that no radar has found, and where each saucer is going.
func (w *War) DrawHidden(target scene.RenderTarget) {
	for saucer := range scene.All[*Saucer](&w.scene) {
		if saucer.state == flying {
			target.DrawShape(scene.Bar.Between(saucer.seenAt(target), saucer.waypoint, 1, art.Muted.Faded(0.35)))
			target.DrawShape(scene.Disc.At(saucer.waypoint, 2.5, art.Muted))
		}
		if !saucer.detected {
			saucer.drawHull(target, art.Muted)
		}
	}
	for rescuer := range scene.All[*Rescuer](&w.scene) {
		drawMarker(target, rescuerFigure.At(rescuer.seenAt(target), rescuerRadius, AlienColor))
	}
}

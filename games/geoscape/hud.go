package geoscape

import (
	"missile-command/internal/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	adviceLine = 604

	plateColor scene.Color = 0x0A0E24FF

	arrowFigure scene.Figure = "M 50 50 L 96 68 L 76 76 L 68 96"
)

// Draw draws all that lies over the map. The map itself is scenery.
func (c *Campaign) Draw(target scene.RenderTarget) {
	c.war.drawRadars(target)
	c.Scene().Draw(target)
	c.drawMode(target)
	drawPlates(target) // over the radars' ranges, which may reach past the map
	c.drawPanel(target)
	if c.Over() {
		return
	}
	advice := c.advice()
	for _, button := range c.buttons().all() {
		button.draw(target, c.cursor)
		if button.obstacle != "" && button.area.Contains(c.cursor) {
			advice = say(button.obstacle, art.Warm)
		}
	}
	target.DrawText(advice)
	c.drawGround(target)
	drawMarker(target, arrowFigure.At(c.cursor, 18, art.Ink))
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

// pointedNation returns the nation that is seen under the cursor, or nil.
func (c *Campaign) pointedNation() *Nation {
	if c.mode == managing {
		return nil
	}
	return c.war.nationAt(c.cursor)
}

// drawGround names the terrain under the cursor.
func (c *Campaign) drawGround(target scene.RenderTarget) {
	if c.stage >= TerrainStage && c.pointedNation() != nil {
		terrain := c.war.world.Terrain.At(cellAt(c.cursor))
		target.DrawText(rightAligned(plain(terrain.String(), mapWidth-margin, adviceLine, art.Muted)))
	}
}

func say(content string, color scene.Color) scene.Text {
	text := plain(content, margin, adviceLine, color)
	text.Size = 16
	return text
}

// advice returns the line under the map, which says what the player can do now.
func (c *Campaign) advice() scene.Text {
	switch c.mode {
	case creating:
		return say(c.stage.story(), art.Ink)
	case settling, expanding:
		return c.siteAdvice()
	case managing:
		return say("Time stands still while you manage a base. Esc or the gamepad's B closes it.", art.Ink)
	case ordering:
		return say("Time stands still while you give orders. Esc or the gamepad's B cancels.", art.Ink)
	default:
		return c.warAdvice()
	}
}

func (s Stage) story() string {
	return [...]string{
		NoiseStage:     "Coarse and fine noise are mixed into a heightmap.",
		ContinentStage: "Continents rise around a few centres, and the rim sinks.",
		ErosionStage:   "Steep ground slides, and is smoothed.",
		SeaStage:       "The sea floods two thirds of the world.",
		TerrainStage:   "Tiny islands and lakes go. Height and rain make plain, forest, desert and mountain.",
		CapitalStage:   "The map is split again and again. A cell with its centre on land gets a capital.",
	}[s]
}

func (c *Campaign) siteAdvice() scene.Text {
	obstacle := c.war.siteObstacle(c.cursor)
	switch {
	case c.mode == settling && !c.touched:
		seconds := (patienceTicks - c.modeTicks + scene.TicksPerSecond - 1) / scene.TicksPerSecond
		return say("Click on land to place your first base. If you touch nothing, it is placed at random in # s.", art.Accent).WithNumbers(seconds)
	case c.mode == settling && obstacle != "":
		return say("Point at land, and click to place your first base.", art.Warm)
	case c.mode == settling:
		return say("Click to place your first base. Guard many countries, and the rich ones above all.", art.Accent)
	case obstacle != "" && MapArea().Contains(c.cursor):
		return say(obstacle, art.Warm)
	default:
		return say("Click on land to build the base. It comes with no craft. Esc or the gamepad's B cancels.", art.Accent)
	}
}

func (c *Campaign) warAdvice() scene.Text {
	base, saucer := c.pointedAt()
	switch {
	case base != nil:
		return say("Click to manage this base.", art.Ink)
	case saucer != nil:
		return say([...]string{
			flying:  "A flying saucer. An interceptor can shoot it down. Click to give orders.",
			landed:  "A landed saucer. Bomb it before its ring closes, or it cuts funding. Click to give orders.",
			crashed: "A wreck. Bomb or salvage it before a recovery ship comes. Click to give orders.",
		}[saucer.state], art.Ink)
	case c.pace == stopped:
		return say("Time is stopped. Choose a speed to go on.", art.Warm)
	case c.war.manual:
		return say("Craft wait for your orders. Click a saucer or a wreck to send one.", art.Accent)
	default:
		return say("Click a base to buy radars, hangars and craft. Saucers are hidden until a radar finds them.", art.Muted)
	}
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

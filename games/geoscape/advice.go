package geoscape

import (
	"fmt"

	"missile-command/kit/art"
	"missile-command/scene"
)

const (
	adviceLine  = 604
	adviceWidth = 740 // the ground under the pointer is named beside it
)

func say(content string, color scene.Color) scene.Text {
	return art.Small(content, margin, adviceLine, color).Sized(16).Within(adviceWidth)
}

// advice returns the line under the map, which says what the player can do now.
func (c *Campaign) advice(buttons []button) scene.Text {
	if c.offersCapture() {
		buttons = append(buttons, c.captureButton())
	}
	for _, button := range buttons {
		if button.obstacle != "" && button.Area.Contains(c.cursor) {
			return say(button.obstacle, art.Warm)
		}
	}
	switch c.mode {
	case creating:
		return say(c.stage.description(), art.Ink)
	case settling, expanding:
		return c.siteAdvice()
	case managing:
		return say("Time stands still while you manage a base. Esc or the gamepad's B closes it.", art.Ink)
	case researching:
		return say("Time stands still here. Salvage wrecks and capture landed saucers for more supplies.", art.Ink)
	case ordering:
		return say("Time stands still while you give orders. Esc or the gamepad's B cancels.", art.Ink)
	default:
		return c.warAdvice()
	}
}

func (s Stage) description() string {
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
		return say(fmt.Sprintf("Click on land to place your first base. If you touch nothing, it is placed at random in %d s.", seconds), art.Accent)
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
	weakest := c.war.mostAtRisk()
	switch {
	case base != nil:
		return say("Click to manage this base.", art.Ink)
	case saucer != nil:
		return say(c.war.saucerAdvice(saucer), art.Ink)
	case c.pace == stopped:
		return say("Time is stopped. Choose a speed to go on.", art.Warm)
	case weakest != nil:
		return say(c.war.warning(weakest)+" "+c.war.riskAdvice(weakest), art.Danger)
	case c.war.manual:
		return say("Craft wait for your orders. Click a saucer or a wreck to send one.", art.Accent)
	default:
		return say("Click a base to buy radars, hangars and craft. Saucers are hidden until a radar finds them.", art.Muted)
	}
}

// Advice must be true, so each of these asks the rules what is possible now.

func (w *War) saucerAdvice(saucer *Saucer) string {
	if saucer.state == landed {
		return saucer.title() + ". " + w.landingAdvice(saucer)
	}
	return saucer.title() + ". Click it to see what can be done."
}

// awaitsOrder reports whether the player can do something about a landed saucer that the game will not do by itself.
func (w *War) awaitsOrder(saucer *Saucer) bool {
	return w.captureObstacle(saucer) == "" || (w.manual && w.sortieObstacle(saucer, Bomber) == "")
}

func (w *War) landingAdvice(saucer *Saucer) string {
	if saucer.state != landed {
		return "It is no longer there."
	} else if !saucer.detected {
		return "Radar has lost it."
	}
	switch canBomb, canCapture := w.sortieObstacle(saucer, Bomber) == "", w.captureObstacle(saucer) == ""; {
	case canBomb && canCapture:
		return "Click it to bomb or capture it."
	case canCapture:
		return "Click it to capture it."
	case saucer.pursued():
		return "A craft is on its way."
	case canBomb:
		return "Click it to bomb it."
	default:
		return "No ready craft can reach it."
	}
}

func (w *War) riskAdvice(nation *Nation) string {
	capital := PlaceOf(nation.Capital())
	guard := scene.Nearest(&w.scene, capital, func(base *Base) bool { return base.covers(capital) || w.nationAt(base.position) == nation })
	switch {
	case guard != nil:
		return fmt.Sprintf("Base %s guards it.", guard.name)
	case w.baseObstacle() == "":
		return "Guard it with a base."
	default:
		return "No base guards it."
	}
}

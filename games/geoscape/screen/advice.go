package screen

import (
	"cmp"
	"fmt"

	"missile-command/games/geoscape/war"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	adviceLine  = 604
	adviceWidth = 740 // the ground under the pointer is named beside it
)

func say(content string, color scene.Color) scene.Text {
	return art.Small(content, Margin, adviceLine, color).Sized(16).Within(adviceWidth)
}

// advice returns the line under the map, which says what the player can do now.
func (c *Campaign) advice(buttons []Button) scene.Text {
	if c.menu.OffersCapture() {
		buttons = append(buttons, c.menu.CaptureButton())
	}
	for _, button := range buttons {
		if button.Obstacle != "" && button.Area.Contains(c.cursor) {
			return say(button.Obstacle, art.Warm)
		}
	}
	switch c.mode {
	case Creating:
		return say(c.stage.description(), art.Ink)
	case Settling, Expanding:
		return c.siteAdvice()
	case Managing:
		return say(baseAdvice(c.base, c.cursor), art.Ink)
	case Researching, Revealing:
		return say(supplyAdvice(c.war), art.Ink)
	case Ordering:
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
	obstacle := c.war.Bases.SiteObstacle(c.cursor)
	switch {
	case c.mode == Settling && !c.touched:
		seconds := (patienceTicks - c.modeTicks + scene.TicksPerSecond - 1) / scene.TicksPerSecond
		const countdown = "Click on land to place your first base. " +
			"If you touch nothing, it is placed at random in %d s."
		return say(fmt.Sprintf(countdown, seconds), art.Accent)
	case c.mode == Settling && obstacle != "":
		return say("Point at land, and click to place your first base.", art.Warm)
	case c.mode == Settling:
		return say("Click to place your first base. Guard many countries, and the rich ones above all.", art.Accent)
	case obstacle != "" && war.MapArea().Contains(c.cursor):
		return say(obstacle, art.Warm)
	default:
		const advice = "Click on land to build the base. It comes with no craft. Esc or the gamepad's B cancels."
		return say(advice, art.Accent)
	}
}

func (c *Campaign) warAdvice() scene.Text {
	base, saucer := c.pointedAt()
	weakest := c.war.Nations.MostAtRisk()
	switch {
	case base != nil:
		return say("Click to manage this base.", art.Ink)
	case saucer != nil:
		return say(saucerAdvice(c.war, saucer), art.Ink)
	case c.war.Pace == war.Stopped:
		return say("Time is stopped. Choose a speed to go on.", art.Warm)
	case weakest != nil:
		return say(Warning(c.war, weakest)+" "+riskAdvice(c.war, weakest), art.Danger)
	case c.war.Rules.IsWarMode && c.war.Bases.Owned(war.Lander) == 0:
		return say(supplyAdvice(c.war), art.Warm)
	case c.war.Dispatcher.Manual:
		return say("Craft wait for your orders. Click a saucer or a wreck to send one.", art.Accent)
	default:
		const advice = "Click a base to buy radars, hangars and craft. Saucers are hidden until a radar finds them."
		return say(advice, art.Muted)
	}
}

// Advice must be true, so each of these asks the rules what is possible now.

func baseAdvice(base *war.Base, cursor mathutil.Vector) string {
	for index, craft := range base.Fleet {
		if hangarPlot(index).Contains(cursor) {
			return fmt.Sprintf("%s %s has %s.", craft.Kind, craft.Record.Name(), Career(craft.Record))
		}
	}
	return "Time stands still while you manage a base. Esc or the gamepad's B closes it."
}

func supplyAdvice(w *war.War) string {
	if w.Bases.Owned(war.Lander) == 0 {
		const advice = "You have no troop lander to bring supplies. One costs $%d, and needs an empty hangar."
		return fmt.Sprintf(advice, war.Lander.Price())
	}
	return "Troop landers bring supplies from wrecks, and twice as many from a saucer that they capture."
}

func saucerAdvice(w *war.War, saucer *war.Saucer) string {
	if saucer.State == war.Landed {
		return titleOf(saucer, w.Rules) + ". " + LandingAdvice(w, saucer)
	}
	return titleOf(saucer, w.Rules) + ". Click it to see what can be done."
}

// LandingAdvice says what can be done about a landed saucer that is detected.
func LandingAdvice(w *war.War, saucer *war.Saucer) string {
	canBomb := w.Dispatcher.SortieObstacle(saucer, war.Bomber) == ""
	canCapture := w.Dispatcher.CaptureObstacle(saucer) == ""
	switch {
	case canBomb && canCapture:
		return "Click it to bomb or capture it."
	case canCapture:
		return "Click it to capture it."
	case w.Units.IsPursued(saucer):
		return "A craft is after it."
	case canBomb:
		return "Click it to bomb it."
	default:
		return "No ready bomber can reach it."
	}
}

// Warning says how near to collapse a nation is. It is empty unless the nation is at risk.
func Warning(w *war.War, nation *war.Nation) string {
	if !nation.AtRisk() {
		return ""
	}
	danger := "two more raids"
	if nation.Support <= war.SupportPerRaid {
		danger = "one more raid"
	} else if w.Rules.IsWarMode {
		danger = "two raids or a destroyer"
	}
	return fmt.Sprintf("%s is at risk: %s can make it collapse.", nation.Name, danger)
}

// riskAdvice says how well a nation is defended. Only bombers stop a raid by themselves, and many raids are on cities.
func riskAdvice(w *war.War, nation *war.Nation) string {
	reached := 0
	var watcher *war.Base
	for _, city := range nation.Cities {
		if w.Bases.Reaching(war.PlaceOf(city), war.Bomber) != nil {
			reached++
		}
		watcher = cmp.Or(watcher, w.Bases.Reaching(war.PlaceOf(city), war.Radar))
	}
	switch {
	case reached > 0:
		return fmt.Sprintf("Cities in bomber range: %d of %d.", reached, len(nation.Cities))
	case watcher != nil:
		return fmt.Sprintf("Base %s needs a bomber.", watcher.Name)
	default:
		return "No radar covers its cities."
	}
}

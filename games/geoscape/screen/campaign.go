// Package screen shows a war: its map, its panel and its dialogs. It turns raw
// input into the orders of package war. Start reading at [Campaign].
package screen

import (
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// A campaign that nobody has touched places its first base after this long.
const patienceTicks = 30 * scene.TicksPerSecond

// Campaign is one game, from the making of its world to the end of the war.
type Campaign struct {
	war     *war.War
	sprites scene.Scene // one for each of the war's units
	panel   panel
	labels  labels
	names   controls.Names

	mode      Mode
	stage     Stage
	modeTicks int         // of this stage, of waiting for the first base, or of a reveal
	base      *war.Base   // the one being managed, or nil
	menu      *SaucerMenu // or nil
	cursor    mathutil.Vector
	touched   bool // there has been some input
	heightmap bool
	political bool
	changes   int // counts what the player has done that is worth saving

	listener war.Listener          // may be nil
	answer   func(isAccepted bool) // may be nil
}

// New returns the campaign of a new or a resumed war. The same war and the same
// input give the same campaign. The names of the keys may be nil.
func New(w *war.War, names controls.Names) *Campaign {
	c := &Campaign{war: w, panel: newPanel(w), names: names, cursor: scene.Canvas().Center()}
	if len(w.Bases.List) > 0 {
		c.mode, c.stage = Watching, Finished
	}
	if w.Attacks.Current != nil {
		c.mode = Attacked
	}
	return c
}

// Listen names who is told what happens in the war, and whether each click or key is accepted.
func (c *Campaign) Listen(listener war.Listener, answer func(isAccepted bool)) {
	c.listener, c.answer = listener, answer
	c.war.Listen(listener)
}

// Answer lets the player hear that a press was accepted or refused.
func (c *Campaign) Answer(isAccepted bool) {
	if c.answer != nil {
		c.answer(isAccepted)
	}
}

// Update advances the campaign by one tick.
func (c *Campaign) Update(seconds float64) {
	if c.Over() {
		return
	}
	if c.mode != Attacked {
		c.war.RememberPositions()
	}
	switch c.mode {
	case Creating:
		c.modeTicks++
		if c.modeTicks == stageTicks {
			c.show(c.stage + 1)
		}
	case Settling:
		c.modeTicks++
		if !c.touched && c.modeTicks == patienceTicks {
			c.built(c.war.BuildAnywhere())
		}
	case Watching:
		c.war.Update(seconds)
		c.followAttack()
	case Revealing:
		c.modeTicks++
	case Attacked:
		c.war.UpdateAttack(c.cursor)
		if c.war.Attacks.Current == nil {
			c.close()
		}
	}
}

// followAttack shows an attack, if one has begun.
func (c *Campaign) followAttack() {
	if c.war.Attacks.Current != nil {
		c.mode = Attacked
		c.changes++
	}
}

func (c *Campaign) show(stage Stage) {
	c.stage, c.modeTicks, c.mode = stage, 0, Creating
	if stage == Finished {
		c.mode = Settling
	}
}

// nextWorld begins again by the same rules, on the world of the next seed.
func (c *Campaign) nextWorld() {
	c.war = war.New(world.Generate(c.war.Nations.World.Seed+1), c.war.Rules)
	c.war.Listen(c.listener)
	c.panel = newPanel(c.war)
	c.show(NoiseStage)
}

// built goes on from a new base. A further one opens at once, as it has no craft yet.
func (c *Campaign) built(base *war.Base) {
	c.changes++
	if c.mode == Expanding {
		c.mode, c.base = Managing, base
	} else {
		c.mode = Watching
	}
}

// Over reports whether the war is won or lost.
func (c *Campaign) Over() bool { return c.war.Over() }

// Scene returns the one container of bases, craft and aliens. While a base is under attack, it returns the battle's.
func (c *Campaign) Scene() *scene.Scene {
	if attack := c.war.Attacks.Current; attack != nil {
		return battleView{battle: attack.Battle}.scene()
	}
	followUnits(&c.sprites, c.war.Units)
	return &c.sprites
}

// Revision is 0 until the first base stands. From then on it changes with each
// new day and each decision.
func (c *Campaign) Revision() int {
	if c.mode < Watching {
		return 0
	}
	if attack := c.war.Attacks.Current; attack != nil { // so that leaving undoes no hit
		radars, hangars := attack.Battle.Wrecked()
		return -(1 + c.changes + radars + hangars)
	}
	return c.changes + c.war.Clock.Day()
}

// War returns the rules' side of the campaign. Another world brings another war.
func (c *Campaign) War() *war.War { return c.war }

// Mode returns what the player is doing.
func (c *Campaign) Mode() Mode { return c.mode }

// Stage returns how much of the world's making is shown.
func (c *Campaign) Stage() Stage { return c.stage }

// Managed returns the base whose screen is open, or nil.
func (c *Campaign) Managed() *war.Base { return c.base }

// Menu returns the saucer's menu that is open, or nil.
func (c *Campaign) Menu() *SaucerMenu { return c.menu }

// Cursor returns where the pointer is.
func (c *Campaign) Cursor() mathutil.Vector { return c.cursor }

// Touched reports whether there has been any input.
func (c *Campaign) Touched() bool { return c.touched }

// Names returns the names that the buttons give their keys.
func (c *Campaign) Names() controls.Names { return c.names }

// ShowsHeightmap reports whether the player has switched to the bare heights.
func (c *Campaign) ShowsHeightmap() bool { return c.heightmap }

// ShowsCountries reports whether the player has switched to the political map.
func (c *Campaign) ShowsCountries() bool { return c.political && !c.heightmap && c.stage == Finished }

// SwitchCountries turns the political map on or off. That is only a look, so it needs no event.
func (c *Campaign) SwitchCountries() { c.political = !c.ShowsCountries() }

// WantsEscape reports whether something is open that Esc would close.
func (c *Campaign) WantsEscape() bool { return c.mode > Watching && c.mode != Attacked }

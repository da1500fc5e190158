// Package geoscape is a strategy game on a generated world. [Campaign] takes
// the input and draws. The rules are in [War], and in the state machines of
// [Saucer], [Craft] and [Rescuer].
package geoscape

import (
	"missile-command/games/geoscape/internal/defence"
	"missile-command/games/geoscape/world"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Stage is how far the showing of a new world has got.
type Stage int

// The stages, in the order in which they are shown.
const (
	NoiseStage Stage = iota
	ContinentStage
	ErosionStage
	SeaStage
	TerrainStage
	CapitalStage
	Finished
)

const (
	stageTicks = 80

	// A campaign that nobody has touched places its first base after this long.
	patienceTicks = 30 * scene.TicksPerSecond
)

// pace is how fast the war runs.
type pace int

const (
	stopped pace = iota
	slow
	normal
	fast
)

// warTicks returns how many of the war's ticks run in one of the program's.
func (p pace) warTicks() int { return [...]int{0, 1, 5, 20}[p] }

// key returns the key that chooses the pace.
func (p pace) key() scene.Key { return [...]scene.Key{"1", "2", "3", "4"}[p] }

// mode is what the player is doing. The war only runs while they are watching.
type mode int

const (
	creating    mode = iota // the world is being shown, stage by stage
	settling                // the first base is to be placed
	watching                // the war
	expanding               // a further base is to be placed
	managing                // a base's screen is open
	ordering                // a saucer's menu is open
	researching             // the laboratory is open
	attacked                // a base is under attack
)

// Campaign is one game, from the making of its world to the end of the war.
type Campaign struct {
	names     *controls.Names // a pointer, as a function would make a Campaign not comparable
	war       *War
	mode      mode
	stage     Stage
	modeTicks int // of this stage, or of waiting for the first base
	pace      pace
	base      *Base   // the one being managed
	contact   *Saucer // the one that orders are being given about
	attack    *attack // while the mode is attacked
	cursor    mathutil.Vector
	touched   bool // there has been some input
	heightmap bool
	political bool // only a look, so the assistant sets it with no event
	changes   int  // counts what the player has done that is worth saving
}

// NewCampaign returns a campaign on the world of the seed. The same seed and
// the same input give the same campaign. The listener may be nil.
func NewCampaign(seed uint64, listener Listener) *Campaign {
	return &Campaign{war: newWar(world.Generate(seed), listener), pace: normal, cursor: scene.Canvas().Center()}
}

// NameKeys sets the names that the screen gives the keys.
func (c *Campaign) NameKeys(names controls.Names) { c.names = &names }

func (c *Campaign) keyNames() controls.Names {
	if c.names == nil {
		return nil
	}
	return *c.names
}

// Update advances the campaign by one tick.
func (c *Campaign) Update(seconds float64) {
	if c.Over() {
		return
	}
	for object := range scene.All[mover](c.Scene()) {
		object.rememberPosition()
	}
	switch c.mode {
	case creating:
		c.modeTicks++
		if c.modeTicks == stageTicks {
			c.show(c.stage + 1)
		}
	case settling:
		c.modeTicks++
		if !c.touched && c.modeTicks == patienceTicks {
			c.build(PlaceOf(c.war.world.RandomLand(c.war.random)))
		}
	case watching:
		c.runWar(seconds)
	case attacked:
		isOver := c.attack.update(c.cursor)
		if isOver {
			c.close()
		}
	}
}

func (c *Campaign) runWar(seconds float64) {
	for range c.pace.warTicks() {
		c.war.update(seconds)
		if base := c.war.baseUnderAttack(); base != nil && !c.Over() {
			c.beginAttack(base, false)
			return
		}
	}
}

func (c *Campaign) beginAttack(base *Base, isFinal bool) {
	c.mode, c.attack = attacked, &attack{base: base, battle: defence.New(c.war.battleAt(base, isFinal))}
	c.changes++
}

func (c *Campaign) show(stage Stage) {
	c.stage, c.modeTicks, c.mode = stage, 0, creating
	if stage == Finished {
		c.mode = settling
	}
}

// build founds a base. A further one opens at once, as it has no craft yet.
func (c *Campaign) build(place mathutil.Vector) {
	base := c.war.found(place)
	c.changes++
	if c.mode == expanding {
		c.mode, c.base = managing, base
	} else {
		c.mode = watching
	}
}

// Over reports whether the war is won or lost.
func (c *Campaign) Over() bool { return c.war.over() }

// Scene returns the one container of bases, craft and aliens. While a base is under attack, it returns the battle's.
func (c *Campaign) Scene() *scene.Scene {
	if c.attack != nil {
		return c.attack.battle.Scene()
	}
	return &c.war.scene
}

// War returns the rules' side of the campaign. Another world brings another war.
func (c *Campaign) War() *War { return c.war }

// Stage returns how much of the world's making is shown.
func (c *Campaign) Stage() Stage { return c.stage }

// ShowsHeightmap reports whether the player has switched to the bare heights.
func (c *Campaign) ShowsHeightmap() bool { return c.heightmap }

// ShowsCountries reports whether the player has switched to the political map.
func (c *Campaign) ShowsCountries() bool { return c.political && !c.heightmap && c.stage == Finished }

// WantsEscape reports whether something is open that Esc would close.
func (c *Campaign) WantsEscape() bool { return c.mode > watching && c.mode != attacked }

// Revision is 0 until the first base stands. From then on it changes with each
// new day and each decision.
func (c *Campaign) Revision() int {
	if c.mode < watching {
		return 0
	}
	if c.attack != nil { // so that leaving undoes no hit
		radars, hangars := c.attack.battle.Wrecked()
		return -(1 + c.changes + radars + hangars)
	}
	return c.changes + c.war.Day()
}

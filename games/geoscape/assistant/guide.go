package assistant

import (
	"fmt"

	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// guideStep is what the guide asks the player to do.
type guideStep int

const (
	placeStep guideStep = iota
	openStep
	buyStep
	closeStep
	startStep
	watchStep // until the first day ends
	guideOver
)

// guide leads a new player through the first day. It stops time from the first
// base until the player chooses a speed.
type guide struct {
	campaign *screen.Campaign
	wanted   func() bool
	step     guideStep
	holding  bool // it has stopped time, and time is still stopped
}

// join ends the guide if the war has begun without it.
func (g *guide) join() {
	if g.campaign.Mode() >= screen.Watching {
		g.step = guideOver
	}
}

func (g *guide) showing() bool {
	return g.step != guideOver && g.campaign.Stage() == screen.Finished && g.wanted()
}

func (g *guide) update() {
	c := g.campaign
	switch {
	case g.step == guideOver, c.Mode() < screen.Watching:
	case !g.wanted(), !c.Touched(), c.War().Clock.Day() > 1:
		g.step = guideOver
	case g.holding && c.War().Pace != war.Stopped:
		g.step = watchStep
	case g.stepIsDone():
		g.step++
	}
	g.holding = g.holding && c.War().Pace == war.Stopped
}

func (g *guide) stepIsDone() bool {
	c := g.campaign
	switch g.step {
	case placeStep:
		return true // the war has begun
	case openStep:
		return c.Mode() == screen.Managing
	case buyStep:
		return c.Mode() != screen.Managing || c.War().Treasury.Funds < war.StartingFunds
	case closeStep:
		return c.Mode() != screen.Managing
	default:
		return false
	}
}

// next returns the key that stops time for the guide, or starts it when the guide is skipped.
func (g *guide) next() (scene.Event, bool) {
	switch {
	case g.step > placeStep && g.step < watchStep && !g.holding:
		g.holding = true
		return paceKey(war.Stopped), true
	case g.step == guideOver && g.holding:
		g.holding = false
		return paceKey(war.Normal), true
	default:
		return scene.Event{}, false
	}
}

func (g *guide) line() string {
	if g.step == watchStep && g.campaign.War().Dispatcher.Manual {
		return "Your craft wait for your orders. The legend explains each icon."
	}
	return [...]string{
		placeStep: "Click on land to place your base. Its circle should cover rich countries.",
		openStep:  "Time is stopped. Click your base to see what it has.",
		buyStep:   "Buy a second radar. It makes the circle wider, and finds saucers sooner.",
		closeStep: "Close the base. Save the rest of your money for a second base.",
		startStep: "Choose ×5 to start time. The countries pay you at the end of each day.",
		watchStep: "Your craft attack what the radar finds. The legend explains each icon.",
	}[g.step]
}

func (g *guide) draw(target scene.RenderTarget) {
	drawBanner(target, fmt.Sprintf("STEP %d OF %d", g.step+1, guideOver), g.line(), art.Accent, true)
	if area, ok := g.goal(); ok {
		art.DrawFrame(target, area.Inset(-5), 3, art.Warm)
	}
}

// goal returns what the step asks the player to click, if that is on the screen.
func (g *guide) goal() (mathutil.Rect, bool) {
	c := g.campaign
	switch g.step {
	case openStep:
		at := c.War().Bases.NearestRadar(c.Cursor()).Position()
		return mathutil.Rect{X: at.X, Y: at.Y}.Inset(-screen.BaseRadius - 7), true // clear of the base's name
	case buyStep:
		return screen.BuyButton(war.Radar), c.Mode() == screen.Managing
	case closeStep:
		return screen.CloseButton(), c.Mode() == screen.Managing
	case startStep:
		return screen.PaceControl(war.Normal).Area, c.Mode() != screen.Managing
	default:
		return mathutil.Rect{}, false
	}
}

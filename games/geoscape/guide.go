package geoscape

import (
	"fmt"

	"missile-command/games/geoscape/internal/status"
	"missile-command/kit/art"
	"missile-command/kit/controls"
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
	campaign *Campaign
	wanted   func() bool
	step     guideStep
	holding  bool // it has stopped time, and time is still stopped
}

// join ends the guide if the war has begun without it.
func (g *guide) join() {
	if g.campaign.mode >= watching {
		g.step = guideOver
	}
}

func (g *guide) showing() bool {
	return g.step != guideOver && g.campaign.stage == Finished && g.wanted()
}

func (g *guide) update() {
	c := g.campaign
	switch {
	case g.step == guideOver, c.mode < watching:
	case !g.wanted(), !c.touched, c.war.Day() > 1:
		g.step = guideOver
	case g.holding && c.pace != stopped:
		g.step = watchStep
	case g.stepIsDone():
		g.step++
	}
	g.holding = g.holding && c.pace == stopped
}

func (g *guide) stepIsDone() bool {
	c := g.campaign
	switch g.step {
	case placeStep:
		return true // the war has begun
	case openStep:
		return c.mode == managing
	case buyStep:
		return c.mode != managing || c.war.funds < startingFunds
	case closeStep:
		return c.mode != managing
	default:
		return false
	}
}

// next returns the key that stops time for the guide, or starts it when the guide is skipped.
func (g *guide) next() (scene.Event, bool) {
	switch {
	case g.step > placeStep && g.step < watchStep && !g.holding:
		g.holding = true
		return keyPress(stopped.key()), true
	case g.step == guideOver && g.holding:
		g.holding = false
		return keyPress(normal.key()), true
	default:
		return scene.Event{}, false
	}
}

func (g *guide) draw(target scene.RenderTarget) {
	drawBanner(target, fmt.Sprintf("STEP %d OF %d", g.step+1, guideOver), [...]string{
		placeStep: "Click on land to place your base. Its circle should cover rich countries.",
		openStep:  "Time is stopped. Click your base to see what it has.",
		buyStep:   "Buy a second radar. It makes the circle wider, and finds saucers sooner.",
		closeStep: "Close the base. Save the rest of your money for a second base.",
		startStep: "Choose ×5 to start time. The countries pay you at the end of each day.",
		watchStep: "Your craft attack what the radar finds. The legend explains each icon.",
	}[g.step], art.Accent)
	if area, ok := g.goal(); ok {
		art.DrawFrame(target, area.Inset(-5), 3, art.Warm)
	}
}

// goal returns what the step asks the player to click, if that is on the screen.
func (g *guide) goal() (mathutil.Rect, bool) {
	c := g.campaign
	switch g.step {
	case openStep:
		at := c.war.nearestRadar(c.cursor).position
		return mathutil.Rect{X: at.X, Y: at.Y}.Inset(-2 * baseRadius), true
	case buyStep:
		return BuyButton(Radar), c.mode == managing
	case closeStep:
		return closeButton(), c.mode == managing
	case startStep:
		return c.paceButtons()[normal].Area, c.mode != managing
	default:
		return mathutil.Rect{}, false
	}
}

const skipWidth = 140

func skipGuideButton() button {
	area := status.Banner().Inset(7)
	area.X, area.Width = area.X+area.Width-skipWidth, skipWidth
	return button{Button: controls.Button{Area: area, Keys: []scene.Key{"x"}}, action: skipGuide, label: "Skip guide"}
}

func drawBanner(target scene.RenderTarget, heading, line string, color scene.Color) {
	const padding = 12
	area := status.Banner()
	target.DrawShape(scene.Box.In(area, art.Panel))
	art.DrawFrame(target, area, 1, color)
	target.DrawText(art.Strong(heading, area.X+padding, area.Y+13, color).Sized(smallText))
	target.DrawText(art.Small(line, area.X+padding, area.Y+31, art.Ink).Sized(16).Within(area.Width - skipWidth - 2*padding))
}

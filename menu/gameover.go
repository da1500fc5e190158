package menu

import (
	"fmt"
	"slices"

	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/scores"
	"missile-command/kit/sound"
	"missile-command/mathutil"
	"missile-command/scene"
)

// A player is often still firing as the game ends. Input counts only once the
// screen has been up for guardTicks, and firing has stopped for quietTicks.
const (
	guardTicks = scene.TicksPerSecond
	quietTicks = scene.TicksPerSecond / 2
)

// Outcome is how a game ended.
type Outcome struct {
	Title string   // such as "Game Over"
	Lines []string // up to two above a score table, or else up to eight
	Score int
	Won   bool
	// Summary, if set, is shown beside the list in place of the lines. It draws
	// in an area of 640 by 440 units, whose top left corner is at (0, 0).
	Summary scene.Drawable
}

// GameOver is the scene.Screen that shows an outcome, and the list that the
// score has entered. Make one with [Ending].
type GameOver struct {
	// Settle, if set, is called each tick until the game's last sparks have faded.
	Settle func()

	menu      Menu
	items     []Item
	outcome   Outcome
	placing   *scores.Placing // nil if no list is kept
	name      *nameEntry      // nil unless a name is being asked for
	ticks     int
	waitTicks int
}

// Ending returns the Game Over screen. If placing is not nil, it shows the list
// and asks for a name. With no items it offers Exit.
func Ending(frame Frame, outcome Outcome, placing *scores.Placing, items ...Item) *GameOver {
	if len(items) == 0 {
		items = []Item{{Label: "Exit", Choose: func() scene.Screen { return nil }}}
	}
	g := &GameOver{items: items, outcome: outcome, placing: placing, waitTicks: guardTicks}
	g.menu = Menu{Frame: frame, Items: items, Back: items[len(items)-1].Choose, body: gameOverPage{g}}
	if placing != nil && placing.Place >= 0 && placing.Place < len(placing.List) {
		g.name = &nameEntry{}
		g.menu.Items = []Item{{Label: "Done", Choose: g.finishName}}
	}
	if outcome.Won {
		frame.play(sound.Victory)
	} else {
		frame.play(sound.GameOver)
	}
	return g
}

// HandleEvent takes the name, and then the choice of where to go.
func (g *GameOver) HandleEvent(event scene.Event) scene.Screen {
	switch {
	case g.waitTicks > 0:
		if event.Kind == scene.MousePressed || controls.Confirms(event) {
			g.waitTicks = max(g.waitTicks, quietTicks)
		}
		return g
	case g.name == nil, event.Kind == scene.MousePressed:
		return g.menu.within(g, event)
	case event.Presses(scene.KeyEnter, scene.KeyEscape, scene.PadA, scene.PadStart):
		g.menu.play(sound.Select)
		return g.finishName()
	default:
		g.name.handleEvent(event)
		return g
	}
}

func (g *GameOver) finishName() scene.Screen {
	g.placing.Name(g.name.String())
	g.name, g.menu.Items = nil, g.items
	return g
}

// Update counts down the guard against stray input.
func (g *GameOver) Update(float64) scene.Screen {
	if g.ticks < guardTicks && g.Settle != nil {
		g.Settle()
	}
	g.ticks, g.waitTicks = min(g.ticks+1, guardTicks), max(g.waitTicks-1, 0)
	return g
}

// Still reports whether the screen only changes with input.
func (g *GameOver) Still() bool { return g.waitTicks == 0 }

// Typing reports whether letter keys are needed for the name.
func (g *GameOver) Typing() bool { return g.name != nil }

// Draw draws the screen. The buttons appear when they begin to work.
func (g *GameOver) Draw(target scene.RenderTarget) {
	shown := g.menu
	shown.Veil *= float64(g.ticks) / guardTicks
	if g.waitTicks > 0 {
		shown.Items = nil
	}
	shown.Draw(target)
}

type gameOverPage struct{ *GameOver }

func (p gameOverPage) Draw(target scene.RenderTarget) {
	const linePitch = 36
	top := 100.0
	if p.placing == nil {
		top = 270 - linePitch*float64(len(p.outcome.Lines))/2
	}
	title := art.Heading(p.outcome.Title, middle, top, 72).Colored(art.Danger).Within(pageWidth)
	if p.outcome.Won {
		title.Color = art.Good
	}
	target.DrawText(title)
	for index, line := range p.outcome.Lines {
		target.DrawText(art.Body(line, middle, top+76+linePitch*float64(index)).Sized(24).Aligned(scene.Centered).Within(pageWidth))
	}
	if p.placing != nil {
		p.drawTable(target)
	}
}

func (p gameOverPage) drawTable(target scene.RenderTarget) {
	const prompt = "You made the list! Type your name, or leave it empty, and press Enter."
	const padHelp = "Gamepad: up and down change the letter, right adds one, left removes one, A is done."
	area := mathutil.Rect{X: middle - tableWidth/2, Y: 246, Width: tableWidth, Height: tableHeight}
	shown := table{title: "High scores", area: area, entries: slices.Clone(p.placing.List), marked: p.placing.Place}
	if p.placing.Err != nil {
		shown.problem = fmt.Errorf("not saved: %w", p.placing.Err)
	}
	if p.name != nil && p.waitTicks == 0 {
		shown.entries[shown.marked].Name = p.name.String() + "_"
		target.DrawText(art.Body(prompt, middle, 540).Colored(art.Accent).Aligned(scene.Centered))
		target.DrawText(art.Small(padHelp, middle, 570, art.Muted).Sized(16).Aligned(scene.Centered))
	}
	shown.Draw(target)
}

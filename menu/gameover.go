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
}

// GameOver is the scene.Screen that shows an outcome and, if there is a
// board, enters the score and asks for a name.
type GameOver struct {
	// Settle, if set, is called each tick until the game's last sparks have faded.
	Settle func()

	menu      Menu
	items     []Item
	outcome   Outcome
	board     *Board
	table     table
	ticket    scores.Ticket
	name      *nameEntry // nil unless a name is being asked for
	ticks     int
	waitTicks int
}

// NewGameOver returns the screen. The board may be nil. The score is on disk
// when it returns, so closing the window from here on loses nothing.
func NewGameOver(frame Frame, outcome Outcome, board *Board, items ...Item) *GameOver {
	g := &GameOver{items: items, outcome: outcome, board: board, waitTicks: guardTicks}
	g.menu = Menu{Frame: frame, Items: items, Back: items[len(items)-1].Choose, body: gameOverPage{g}}
	if board != nil {
		g.table = table{title: "High scores", area: mathutil.Rect{X: middle - tableWidth/2, Y: 246, Width: tableWidth, Height: tableHeight}}
		list, ticket, err := board.File.Add(outcome.Score)
		g.ticket = ticket
		if g.show(list, err); g.table.marked >= 0 {
			g.name = &nameEntry{}
			g.menu.Items = []Item{{Label: "Done", Choose: g.finishName}}
		}
	}
	if outcome.Won {
		frame.play(sound.Victory)
	} else {
		frame.play(sound.GameOver)
	}
	return g
}

func (g *GameOver) show(list []scores.Entry, err error) {
	g.table.entries, g.table.marked = list, g.ticket.Place(list)
	if err != nil {
		g.table.marked, g.table.problem = -1, fmt.Errorf("not saved: %w", err)
	}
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
		g.table.entries[g.table.marked].Name = g.name.String()
		return g
	}
}

func (g *GameOver) finishName() scene.Screen {
	g.show(g.board.File.Name(g.ticket, g.name.String()))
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
	if p.board == nil {
		top = 270 - linePitch*float64(len(p.outcome.Lines))/2
	}
	title := art.Heading(p.outcome.Title, middle, top, 72)
	title.Color, title.MaxWidth = art.Danger, pageWidth
	if p.outcome.Won {
		title.Color = art.Good
	}
	target.DrawText(title)
	for index, line := range p.outcome.Lines {
		text := art.Body(line, middle, top+76+linePitch*float64(index))
		text.Size, text.Align, text.MaxWidth = 24, scene.Centered, pageWidth
		target.DrawText(text)
	}
	if p.board != nil {
		p.drawTable(target)
	}
}

func (p gameOverPage) drawTable(target scene.RenderTarget) {
	shown := p.table
	if p.name != nil && p.waitTicks == 0 {
		shown.entries = slices.Clone(shown.entries)
		shown.entries[shown.marked].Name += "_"
		prompt := art.Body("You made the list! Type your name, or leave it empty, and press Enter.", middle, 540)
		prompt.Align, prompt.Color = scene.Centered, art.Accent
		target.DrawText(prompt)
		prompt.Content = "Gamepad: up and down change the letter, right adds one, left removes one, A is done."
		prompt.Position.Y, prompt.Size, prompt.Color = 570, 16, art.Muted
		target.DrawText(prompt)
	}
	shown.Draw(target)
}

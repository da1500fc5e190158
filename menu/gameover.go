package menu

import (
	"strings"

	"missile-command/internal/scores"
	"missile-command/kit/controls"
	"missile-command/kit/sound"
	"missile-command/scene"
)

// A player is often still steering and firing as the game ends. Input counts only once
// the screen has been up for guardTicks, and nothing has been pressed for quietTicks.
const (
	guardTicks = scene.TicksPerSecond
	quietTicks = scene.TicksPerSecond / 2
)

// GameOver is the scene.Screen that shows an outcome, and the list that the
// score has entered. Make one with [Ending].
type GameOver struct {
	// Settle, if set, is called each tick until the game's last sparks have faded.
	Settle func()
	// Back, if set, is where Esc leads. Otherwise it chooses the last item.
	Back func() scene.Screen
	// Remark is one more line under the title. Unlike the outcome's Lines, it is shown with a Summary too.
	Remark string

	menu      Menu
	items     []Item
	suggested int // the item that is selected at first
	outcome   Outcome
	placing   *scores.Placing   // nil if no list is kept
	name      *nameEntry        // nil unless a name is being asked for
	named     func(name string) // is told the name, if set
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
		if event.Kind == scene.MousePressed || event.Kind == scene.KeyPressed {
			g.waitTicks = max(g.waitTicks, quietTicks)
		}
		return g
	case g.name == nil && g.Back != nil && controls.Cancels(event):
		return g.Back()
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

// Suggest selects an item other than the first, by its index.
func (g *GameOver) Suggest(item int) {
	g.suggested = item
	if g.name == nil {
		g.menu.selected = item
	}
}

// OfferName fills in a name that typing replaces. Named is told the one that the player settles on.
func (g *GameOver) OfferName(name string, named func(name string)) {
	if g.name != nil {
		g.name.add(name)
		g.name.offered, g.named = name != "", named
	}
}

// Close keeps a name that is being typed. Call it if the program ends on this screen.
func (g *GameOver) Close() {
	if g.name != nil && g.waitTicks == 0 {
		g.finishName()
	}
}

func (g *GameOver) finishName() scene.Screen {
	name := strings.TrimSpace(g.name.String())
	g.placing.Name(name)
	if name != "" && g.named != nil {
		g.named(name)
	}
	g.name, g.menu.Items, g.menu.selected = nil, g.items, g.suggested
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

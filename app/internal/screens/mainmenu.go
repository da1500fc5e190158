package screens

import (
	"slices"
	"strings"

	"missile-command/app/internal/inspector"
	"missile-command/app/internal/run"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// TicksBeforeDemo is how long the main menu waits for input.
const TicksBeforeDemo = 20 * scene.TicksPerSecond

// MainMenu returns the main menu with the given items, and the further games after the first.
func (n *Navigator) MainMenu(items []menu.Item) scene.Screen {
	var further []menu.Item
	for _, game := range n.furtherGames(true) {
		further = append(further, n.gameItem(game))
	}
	if len(n.furtherGames(false)) > 0 {
		further = append(further, menu.Item{Label: "More games", Choose: n.gallery})
	}
	program := n.Pages.Program
	home := &mainMenu{inspector: n.Inspector, startDemo: func() *run.Run { return n.Launcher.Demo(program.Games[0]) }, menu: menu.Menu{
		Frame: n.Pages.frame(0), Title: strings.ToUpper(program.Title), Subtitle: strings.ToUpper(program.Motto), Items: slices.Insert(items, 1, further...),
	}}
	home.menu.Remember(&n.selected.mainMenu)
	return home
}

// furtherGames returns those after the first that are featured, or those that are not.
func (n *Navigator) furtherGames(featured bool) []play.Definition {
	return slices.DeleteFunc(slices.Clone(n.Pages.Program.Games[1:]), func(game play.Definition) bool { return game.Featured != featured })
}

func (n *Navigator) gameItem(game play.Definition) menu.Item {
	return menu.Item{Label: game.Instructions.Title, Choose: func() scene.Screen { return n.Open(game) }}
}

func (n *Navigator) gallery() scene.Screen {
	var cards []menu.Card
	for _, game := range n.furtherGames(false) {
		card := menu.Card{Item: n.gameItem(game), Line: game.Tagline, Best: n.Store.BestScore(game), Saved: n.Store.HasSave(game)}
		if game.Poster != nil {
			card.Poster = game.Poster()
		}
		cards = append(cards, card)
	}
	gallery := menu.Gallery(n.Pages.frame(gameVeil), "MORE GAMES", cards, n.Pages.Home)
	n.selected.gallery %= len(cards) // it never opens on Back
	gallery.Remember(&n.selected.gallery)
	return gallery
}

// mainMenu gives way to a demo when it is left alone.
type mainMenu struct {
	menu      menu.Menu
	startDemo func() *run.Run // returns nil if there is none
	inspector *inspector.Inspector
	idleTicks int
	unfocused bool // nobody is watching, so a demo would only waste power
}

func (m *mainMenu) HandleEvent(event scene.Event) scene.Screen {
	if event.Kind != scene.Exposed {
		m.idleTicks, m.unfocused = 0, event.Kind == scene.FocusLost
	}
	if next := m.menu.HandleEvent(event); next != scene.Screen(&m.menu) {
		return next
	}
	return m
}

func (m *mainMenu) Update(float64) scene.Screen {
	m.idleTicks++
	if m.idleTicks < TicksBeforeDemo || m.unfocused {
		return m
	}
	m.idleTicks = 0
	shown := m.startDemo()
	if shown != nil {
		return &demo{NewView(shown, m.inspector), m}
	}
	return m
}

func (m *mainMenu) Still() bool { return true }

func (m *mainMenu) Draw(target scene.RenderTarget) { m.menu.Draw(target) }

// demo is the autopilot playing the first game in silence, until anything is touched.
type demo struct {
	view View
	home *mainMenu
}

func (d *demo) HandleEvent(event scene.Event) scene.Screen {
	if event.Kind == scene.Exposed || event.Kind == scene.KeyReleased || event.Kind == scene.MouseReleased {
		return d
	}
	d.home.unfocused = event.Kind == scene.FocusLost
	return d.home
}

func (d *demo) Update(float64) scene.Screen {
	d.view.Run.Step()
	if d.view.Run.Finished() {
		return d.home
	}
	return d
}

func (d *demo) Draw(target scene.RenderTarget) {
	d.view.drawGame(target)
	if d.view.inspector.Visible {
		d.view.inspector.Draw(target, d.view.subject())
	}
	d.view.drawBanner(target, "DEMO  ·  press any key", 1)
}

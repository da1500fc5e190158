package screens

import (
	"slices"

	"missile-command/app/internal/cli"
	"missile-command/app/internal/inspector"
	"missile-command/app/internal/run"
	"missile-command/kit/controls"
	"missile-command/kit/ui"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// TicksBeforeDemo is how long the main menu waits for input.
const TicksBeforeDemo = 20 * scene.TicksPerSecond

const mostCards = 6

// MainMenu returns the main menu with the given items, and a card for each game if there are several.
func (n *Navigator) MainMenu(items []menu.Item) scene.Screen {
	cards := n.cards()
	if len(cards) > mostCards {
		further := cards[mostCards:]
		items, cards = slices.Insert(items, 1, menu.Item{Label: "More games", Choose: func() scene.Screen { return n.gallery(further) }}), cards[:mostCards]
	}
	return &mainMenu{
		page: n.Pages.newTitlePage(items, cards, &n.selected), inspector: n.Inspector, mayMove: n.Pages.mayMove, hasFocus: n.Pages.HasFocus,
		startDemo: func() *run.Run { return n.Launcher.Demo(n.Pages.Program.Games[0]) },
	}
}

// cards returns the first game, then those that are featured, and then the rest.
func (n *Navigator) cards() []menu.Card {
	games := n.Pages.Program.Games
	if len(games) == 1 {
		return nil
	}
	var featured, rest []menu.Card
	for index, game := range games {
		if index == 0 || game.Cover.Featured {
			featured = append(featured, n.cardOf(game))
		} else {
			rest = append(rest, n.cardOf(game))
		}
	}
	return append(featured, rest...)
}

// cardOf offers a game in the first of its modes that has a save, or else in the first.
func (n *Navigator) cardOf(game play.Definition) menu.Card {
	modes := cli.ModesOf(game)
	saved := slices.IndexFunc(modes, n.Store.HasSave)
	offered := modes[max(saved, 0)]
	return menu.Card{
		Item:   menu.Item{Label: game.Instructions.Title, Choose: func() scene.Screen { return n.Open(offered) }},
		Poster: ui.Record(n.Pages.posterOf(game)), Line: offered.Cover.Tagline,
		Best: n.Store.BestScore(offered), Saved: saved >= 0,
	}
}

func (n *Navigator) gallery(cards []menu.Card) scene.Screen {
	return menu.Gallery(n.Pages.frame(gameVeil), "MORE GAMES", cards, n.Pages.Home)
}

// mainMenu moves while someone is there to see it, and gives way to a demo when it is left alone.
type mainMenu struct {
	page              *titlePage
	startDemo         func() *run.Run // returns nil if there is none
	hasFocus, mayMove func() bool
	inspector         *inspector.Inspector
	idleTicks         int
}

func (m *mainMenu) HandleEvent(event scene.Event) scene.Screen {
	if event.Kind != scene.Exposed {
		m.idleTicks = 0
	}
	if controls.Cancels(event) {
		m.page.moveTo(len(m.page.tiles) - 1)
	}
	chosen := m.page.handleEvent(event)
	if chosen == nil {
		return m
	}
	return chosen.Choose()
}

func (m *mainMenu) Update(seconds float64) scene.Screen {
	if !m.Still() {
		m.page.animation.Update(seconds)
	}
	m.idleTicks++
	if m.idleTicks < TicksBeforeDemo || !m.hasFocus() {
		return m
	}
	m.idleTicks = 0
	shown := m.startDemo()
	if shown != nil {
		return &demo{NewView(shown, m.inspector), m}
	}
	return m
}

func (m *mainMenu) Still() bool { return m.page.animation == nil || !m.mayMove() }

func (m *mainMenu) Draw(target scene.RenderTarget) {
	if m.Still() {
		target = ui.WithBlend(target, 1)
	}
	m.page.Draw(target)
}

// IsMainMenu reports whether a screen is the main menu.
func IsMainMenu(screen scene.Screen) bool {
	_, is := screen.(*mainMenu)
	return is
}

// demo is the autopilot playing the first game in silence, until anything is touched.
type demo struct {
	view View
	home *mainMenu
}

func (d *demo) HandleEvent(event scene.Event) scene.Screen {
	if event.Kind == scene.Exposed || event.Kind == scene.KeyReleased || event.Kind == scene.MouseReleased {
		return d
	}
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

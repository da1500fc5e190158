package app

import (
	"slices"
	"strings"

	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

const ticksBeforeDemo = 20 * scene.TicksPerSecond

// lobby is the main menu, which gives way to a demo when it is left alone.
type lobby struct {
	menu      menu.Menu
	app       *App
	idleTicks int
	unfocused bool // nobody is watching, so a demo would only warm the room
}

// newLobby returns the main menu with the given items, and the further games after the first.
func (a *App) newLobby(items []menu.Item) *lobby {
	var further []menu.Item
	for _, game := range a.furtherGames(true) {
		further = append(further, a.gameItem(game))
	}
	if len(a.furtherGames(false)) > 0 {
		further = append(further, menu.Item{Label: "More games", Choose: a.moreGames})
	}
	program := a.options.program
	home := &lobby{app: a, menu: menu.Menu{
		Frame: a.frame(0), Title: strings.ToUpper(program.title()), Subtitle: strings.ToUpper(program.Motto), Items: slices.Insert(items, 1, further...),
	}}
	home.menu.Remember(&a.places.lobby)
	return home
}

// furtherGames returns those after the first that are featured, or those that are not.
func (a *App) furtherGames(featured bool) []play.Definition {
	return slices.DeleteFunc(slices.Clone(a.options.program.Games[1:]), func(game play.Definition) bool { return game.Featured != featured })
}

func (a *App) gameItem(game play.Definition) menu.Item {
	return menu.Item{Label: titleOf(game), Choose: func() scene.Screen { return a.open(game) }}
}

func (l *lobby) HandleEvent(event scene.Event) scene.Screen {
	if event.Kind != scene.Exposed {
		l.idleTicks, l.unfocused = 0, event.Kind == scene.FocusLost
	}
	if next := l.menu.HandleEvent(event); next != scene.Screen(&l.menu) {
		return next
	}
	return l
}

func (l *lobby) Update(float64) scene.Screen {
	if l.idleTicks++; l.idleTicks >= ticksBeforeDemo && !l.unfocused {
		l.idleTicks = 0
		return l.demo()
	}
	return l
}

func (l *lobby) Still() bool { return true }

func (l *lobby) Draw(target scene.RenderTarget) { l.menu.Draw(target) }

// demo is the autopilot playing the first game in silence, until anything is touched.
type demo struct {
	session *session
	lobby   *lobby
}

// demo returns the demo, or the lobby itself if the game has no pilot.
func (l *lobby) demo() scene.Screen {
	a, setup := l.app, l.app.newSetup()
	setup.Seed, a.silent = a.random.Uint64(), true
	shown, err := a.newSession(a.options.program.Games[0], setup, nil)
	if a.silent = false; err != nil || shown.Pilot == nil {
		return l
	}
	shown.autoplay = true
	return &demo{shown, l}
}

func (d *demo) HandleEvent(event scene.Event) scene.Screen {
	if event.Kind == scene.Exposed || event.Kind == scene.KeyReleased || event.Kind == scene.MouseReleased {
		return d
	}
	d.lobby.unfocused = event.Kind == scene.FocusLost
	return d.lobby
}

func (d *demo) Update(float64) scene.Screen {
	d.session.app.silent = true
	d.session.step()
	if d.session.app.silent = false; d.session.finished() {
		return d.lobby
	}
	return d
}

func (d *demo) Draw(target scene.RenderTarget) {
	d.session.drawGame(target)
	if overlay := &d.session.app.inspector; overlay.Visible {
		overlay.Draw(target, d.session.subject())
	}
	d.session.drawBanner(target, "DEMO  ·  press any key", 1)
}

package app

import (
	"slices"
	"time"

	"missile-command/app/internal/savefile"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// briefing is the page before a game: its instructions, and the ways to start it.
type briefing struct {
	app   *App
	game  play.Definition
	slot  *savefile.Slot // nil if the game is not being saved
	saved *session       // nil if none is waiting
	page  *menu.Menu
}

// open returns a game's first screen: its briefing, or the game itself.
func (a *App) open(game play.Definition) scene.Screen {
	b := &briefing{app: a, game: game}
	if b.slot, b.saved = a.loadSaved(game); !game.Briefed && b.saved == nil {
		return b.start(a.newSetup())
	}
	b.page = a.helpPage(a.frame(pageVeil), game, a.mainMenu)
	b.page.Items = b.items()
	return b.page
}

func (b *briefing) items() []menu.Item {
	a := b.app
	items := []menu.Item{{Label: "Start", Choose: func() scene.Screen { return b.confirm(a.newSetup()) }}}
	if b.saved != nil {
		items[0].Label = "New game"
		items = slices.Insert(items, 0, menu.Item{Label: "Continue", Choose: func() scene.Screen { return a.begin(b.saved) }})
	}
	if b.game.Daily {
		items = append(items, menu.Item{Label: "Today's game", Choose: b.daily})
	}
	if b.game.HasDifficulty {
		items = append(items, menu.Item{Label: "Difficulty: " + difficultyName(a.options.difficulty), Choose: b.nextDifficulty})
	}
	return append(items, a.homeItem())
}

// daily starts the game whose seed is today's date, such as 20261225.
func (b *briefing) daily() scene.Screen {
	setup := b.app.newSetup()
	year, month, day := time.Now().Date()
	setup.Seed = uint64(year*10_000 + int(month)*100 + day)
	return b.confirm(setup)
}

func (b *briefing) nextDifficulty() scene.Screen {
	if b.app.options.difficulty++; b.app.options.difficulty > play.Hard {
		b.app.options.difficulty = play.Easy
	}
	b.page.Items = b.items()
	return b.page
}

// confirm starts a new game, but asks first if that loses a saved one.
func (b *briefing) confirm(setup play.Setup) scene.Screen {
	if b.saved == nil {
		return b.start(setup)
	}
	keep := func() scene.Screen { return b.page }
	discard := func() scene.Screen {
		b.app.deleteSave(b.slot)
		return b.start(setup)
	}
	return &menu.Menu{
		Frame: b.app.frame(pageVeil), Title: "START AFRESH?", Subtitle: "YOUR SAVED GAME WILL BE LOST", Back: keep,
		Items: []menu.Item{{Label: "Keep it", Choose: keep}, {Label: "Start afresh", Choose: discard}},
	}
}

func (b *briefing) start(setup play.Setup) scene.Screen {
	fresh := b.app.newSession(b.game, setup)
	fresh.slot = b.slot
	return b.app.begin(fresh)
}

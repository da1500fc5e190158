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
	b := a.briefingOf(game)
	if !game.Briefed && b.saved == nil {
		return b.start()
	}
	return b.page
}

func (a *App) briefingOf(game play.Definition) *briefing {
	b := &briefing{app: a, game: game, page: a.helpPage(a.frame(pageVeil), game, a.mainMenu)}
	b.slot, b.saved = a.loadSaved(game)
	b.page.Items = b.items()
	return b
}

func (b *briefing) items() []menu.Item {
	a := b.app
	items := []menu.Item{{Label: "Start", Choose: func() scene.Screen { return b.confirm(b.start) }}}
	if b.saved != nil {
		items[0].Label = "New game"
		items = slices.Insert(items, 0, menu.Item{Label: "Continue", Choose: func() scene.Screen { return a.enter(b.saved) }})
	}
	if b.game.Daily {
		items = append(items, menu.Item{Label: "Today's game", Choose: func() scene.Screen { return b.confirm(b.startDaily) }})
	}
	if len(b.game.Levels) > 0 {
		items = append(items, menu.Item{Label: "Start at: " + b.game.Levels[a.levels[b.game.Name]], Choose: b.nextLevel})
	}
	if b.game.HasDifficulty {
		items = append(items, menu.Item{Label: "Difficulty: " + difficultyName(a.options.difficulty), Choose: b.nextDifficulty})
	}
	return append(items, a.homeItem())
}

// startDaily starts the game whose seed is today's date, such as 20261225.
func (b *briefing) startDaily() scene.Screen {
	setup := b.app.newSetup()
	year, month, day := time.Now().Date()
	setup.Seed = uint64(year*10_000 + int(month)*100 + day)
	screen := b.app.begin(b.game, setup, b.slot)
	if screen != nil {
		b.app.current.daily = true
	}
	return screen
}

func (b *briefing) nextDifficulty() scene.Screen {
	if b.app.options.difficulty++; b.app.options.difficulty > play.Hard {
		b.app.options.difficulty = play.Easy
	}
	b.page.Items = b.items()
	return b.page
}

func (b *briefing) nextLevel() scene.Screen {
	b.app.levels[b.game.Name] = (b.app.levels[b.game.Name] + 1) % len(b.game.Levels)
	b.page.Items = b.items()
	return b.page
}

// confirm starts a new game, but asks first if that loses a saved one.
func (b *briefing) confirm(start func() scene.Screen) scene.Screen {
	if b.saved == nil {
		return start()
	}
	keep := func() scene.Screen { return b.page }
	discard := func() scene.Screen {
		b.app.deleteSave(b.slot)
		return start()
	}
	return &menu.Menu{
		Frame: b.app.frame(pageVeil), Title: "START AFRESH?", Subtitle: "YOUR SAVED GAME WILL BE LOST", Back: keep,
		Items: []menu.Item{{Label: "Keep it", Choose: keep}, {Label: "Start afresh", Choose: discard}},
	}
}

func (b *briefing) start() scene.Screen {
	setup := b.app.newSetup()
	setup.Level = b.app.levels[b.game.Name]
	return b.app.begin(b.game, setup, b.slot)
}

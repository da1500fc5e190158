package screens

import (
	"missile-command/app/internal/launch"
	"missile-command/app/internal/replay"
	"missile-command/app/internal/run"
	"missile-command/app/internal/store"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// firstPage is the page before a game: its instructions, and the ways to start it.
type firstPage struct {
	games *Games
	game  play.Definition
	save  *store.Save
	menu  *menu.Menu
}

func (g *Games) newFirstPage(game play.Definition) *firstPage {
	page := &firstPage{games: g, game: game, menu: g.Pages.help(g.Pages.frame(pageVeil), game, g.Pages.Home)}
	page.save = g.Store.OpenSave(game, func(state []byte) (*run.Run, error) {
		return g.Launcher.Resume(game, launch.Choice{Difficulty: g.Difficulty}, state)
	})
	page.refresh()
	return page
}

// refresh makes the items anew, since their labels show what is chosen.
func (f *firstPage) refresh() scene.Screen {
	items := []menu.Item{{Label: "Start", Choose: f.start}}
	if f.save.Waiting != nil {
		items = []menu.Item{{Label: "Continue", Choose: f.resume}, {Label: "New game", Choose: f.askFirst(f.start)}}
	}
	if f.game.Daily {
		items = append(items, menu.Item{Label: "Today's game", Choose: f.askFirst(f.startDaily)})
	}
	choice := f.games.choice(f.game)
	if len(f.game.Levels) > 0 {
		items = append(items, menu.Item{Label: "Start at: " + f.game.Levels[choice.Level], Choose: f.nextLevel})
	}
	if f.game.HasDifficulty {
		items = append(items, menu.Item{Label: "Difficulty: " + replay.DifficultyName(choice.Difficulty), Choose: f.nextDifficulty})
	}
	items = append(items, f.games.Pages.homeItem())
	f.menu.Items = items
	return f.menu
}

func (f *firstPage) start() scene.Screen {
	return f.games.start(f.game, f.games.choice(f.game), f.save)
}

func (f *firstPage) startDaily() scene.Screen {
	return f.games.start(f.game, launch.Choice{Difficulty: f.games.Difficulty, Daily: true}, f.save)
}

func (f *firstPage) resume() scene.Screen {
	return f.games.enter(f.save.Waiting, launch.Choice{}, f.save)
}

func (f *firstPage) nextDifficulty() scene.Screen {
	f.games.Difficulty++
	if f.games.Difficulty > play.Hard {
		f.games.Difficulty = play.Easy
	}
	return f.refresh()
}

func (f *firstPage) nextLevel() scene.Screen {
	if f.games.levels == nil {
		f.games.levels = map[string]int{}
	}
	f.games.levels[f.game.Name] = (f.games.levels[f.game.Name] + 1) % len(f.game.Levels)
	return f.refresh()
}

// askFirst puts a question before a start that would lose a saved game.
func (f *firstPage) askFirst(start func() scene.Screen) func() scene.Screen {
	if f.save.Waiting == nil {
		return start
	}
	discard := func() scene.Screen {
		f.save.Discard()
		return start()
	}
	return func() scene.Screen {
		return &menu.Menu{
			Frame: f.menu.Frame, Title: "START AFRESH?", Subtitle: "YOUR SAVED GAME WILL BE LOST", Back: goTo(f.menu),
			Items: []menu.Item{{Label: "Keep it", Choose: goTo(f.menu)}, {Label: "Start afresh", Choose: discard}},
		}
	}
}

package screens

import (
	"missile-command/app/internal/launch"
	"missile-command/app/internal/replay"
	"missile-command/app/internal/run"
	"missile-command/app/internal/store"
	"missile-command/kit/settings"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// firstPage is the page before a game: its instructions, and the ways to start it.
type firstPage struct {
	navigator *Navigator
	game      play.Definition
	slot      *store.Slot
	menu      *menu.Menu
}

func (n *Navigator) newFirstPage(game play.Definition) *firstPage {
	home := func() scene.Screen {
		n.Store.CloseSlot()
		return n.Pages.Home()
	}
	page := &firstPage{navigator: n, game: game, menu: n.Pages.help(n.Pages.frame(pageVeil), game, home)}
	page.slot = n.Store.OpenSlot(game, func(state []byte) (*run.Run, error) { return n.Launcher.Resume(game, state) })
	page.refresh()
	return page
}

// refresh makes the items anew, since their labels show what is chosen.
func (f *firstPage) refresh() scene.Screen {
	items := []menu.Item{{Label: "Start", Choose: f.start}}
	if f.slot.Saved != nil {
		items = []menu.Item{{Label: "Continue", Choose: f.resume}, {Label: "New game", Choose: f.askFirst(f.start)}}
	}
	if f.game.Daily {
		items = append(items, menu.Item{Label: "Today's game", Choose: f.askFirst(f.startDaily)})
	}
	choice := f.navigator.choice(f.game)
	if len(f.game.Levels) > 0 {
		items = append(items, menu.Item{Label: "Start at: " + f.game.Levels[choice.Level], Choose: f.nextLevel})
	}
	if f.game.HasDifficulty {
		items = append(items, menu.Item{Label: "Difficulty: " + replay.DifficultyName(choice.Difficulty), Choose: f.nextDifficulty})
	}
	items = append(items, menu.Item{Label: f.navigator.Pages.homeItem().Label, Choose: f.menu.Back})
	f.menu.Items = items
	return f.menu
}

func (f *firstPage) start() scene.Screen {
	return f.navigator.start(f.game, f.navigator.choice(f.game), f.slot)
}

func (f *firstPage) startDaily() scene.Screen {
	return f.navigator.start(f.game, launch.Choice{Difficulty: f.navigator.Difficulty, Daily: true}, f.slot)
}

func (f *firstPage) resume() scene.Screen {
	return f.navigator.enter(f.slot.Saved, f.slot)
}

func (f *firstPage) nextDifficulty() scene.Screen {
	f.navigator.Difficulty++
	if f.navigator.Difficulty > play.Hard {
		f.navigator.Difficulty = play.Easy
	}
	name := replay.DifficultyName(f.navigator.Difficulty)
	f.navigator.Pages.remember(func(s *settings.Settings) { s.Difficulty = name })
	return f.refresh()
}

func (f *firstPage) nextLevel() scene.Screen {
	if f.navigator.levels == nil {
		f.navigator.levels = map[string]int{}
	}
	f.navigator.levels[f.game.Name] = (f.navigator.levels[f.game.Name] + 1) % len(f.game.Levels)
	return f.refresh()
}

// askFirst puts a question before a start that would lose a saved game.
func (f *firstPage) askFirst(start func() scene.Screen) func() scene.Screen {
	if f.slot.Saved == nil {
		return start
	}
	discard := func() scene.Screen {
		f.slot.Abandon()
		return start()
	}
	return func() scene.Screen {
		return &menu.Menu{
			Frame: f.menu.Frame, Title: "START AFRESH?", Subtitle: "YOUR SAVED GAME ENDS  ·  ITS SCORE IS KEPT", Back: goTo(f.menu),
			Items: []menu.Item{{Label: "Keep it", Choose: goTo(f.menu)}, {Label: "Start afresh", Choose: discard}},
		}
	}
}

// Package screens has the screens around a game: the main menu, a game's first page,
// play itself, the pause and the settings. Package menu supplies their parts.
package screens

import (
	"missile-command/app/internal/inspector"
	"missile-command/app/internal/launch"
	"missile-command/app/internal/notices"
	"missile-command/app/internal/run"
	"missile-command/app/internal/store"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// Games leads into a game and out of it.
type Games struct {
	Launcher  *launch.Launcher
	Store     *store.Store
	Pages     *Pages
	Inspector *inspector.Inspector
	Notices   *notices.Notices
	// Ended returns the screen that follows a game's last tick.
	Ended func(*Playing) scene.Screen

	Difficulty play.Difficulty                 // for the next game
	levels     map[string]int                  // where each game is to start, by its name
	selected   struct{ mainMenu, gallery int } // where these menus were left
	current    *Playing
}

// Current returns the game in progress, paused or not, or nil.
func (g *Games) Current() *Playing { return g.current }

// Play opens the program's first game.
func (g *Games) Play() scene.Screen { return g.Open(g.Pages.Program.Games[0]) }

// Open returns a game's first page, or the game itself if it needs none.
func (g *Games) Open(game play.Definition) scene.Screen {
	page := g.newFirstPage(game)
	if !game.Briefed && page.save.Waiting == nil {
		return page.start()
	}
	return page.menu
}

// StartUnsaved starts a game at once, and leaves any save of it alone.
func (g *Games) StartUnsaved(game play.Definition) scene.Screen {
	return g.start(game, g.choice(game), g.Store.NoSave())
}

func (g *Games) choice(game play.Definition) launch.Choice {
	return launch.Choice{Difficulty: g.Difficulty, Level: g.levels[game.Name]}
}

// start returns nil, which quits, if the game cannot start.
func (g *Games) start(game play.Definition, choice launch.Choice, save *store.Save) scene.Screen {
	started := g.Launcher.Start(game, choice)
	if started == nil {
		return nil
	}
	return g.enter(started, choice, save)
}

// enter makes a run the game in progress.
func (g *Games) enter(next *run.Run, choice launch.Choice, save *store.Save) *Playing {
	playing := &Playing{View: NewView(next, g.Inspector), keeper: save.Keep(next), pages: g.Pages, notices: g.Notices, choice: choice, mode: next.Mode}
	playing.timeline.BeforeTick = g.Inspector.BeforeTick
	if next.Mode.ByPerson() {
		playing.best = g.Store.BestScore(next.Definition)
	}
	playing.exits = exits{
		ended:   func() scene.Screen { return g.Ended(g.release()) },
		restart: func() scene.Screen { g.abandon(store.Restarted); return g.playAgain(playing) },
		leave:   g.leaveBy(g.Pages.homeItem()),
	}
	g.current = playing
	return playing
}

func (g *Games) leaveBy(item menu.Item) menu.Item {
	return menu.Item{Label: item.Label, Choose: func() scene.Screen { g.Leave(); return item.Choose() }}
}

// Leave stops the game in progress, if there is one, with no Game Over.
func (g *Games) Leave() {
	if g.current != nil {
		g.abandon(store.Left)
	}
}

func (g *Games) abandon(reason store.Reason) {
	g.current.timeline.ReturnToPresent()
	g.release().keeper.Stop(reason)
}

// release returns the game in progress, which then is that no more.
func (g *Games) release() *Playing {
	stopped := g.current
	g.current = nil
	g.Inspector.Forget()
	g.Launcher.Finish(stopped.Run)
	return stopped
}

// playAgain starts the same game at once, unless a saved one would be lost.
func (g *Games) playAgain(ended *Playing) scene.Screen {
	page := g.newFirstPage(ended.Run.Definition)
	switch {
	case page.save.Waiting != nil:
		return page.menu
	case ended.choice.Daily:
		return page.startDaily()
	default:
		return page.start()
	}
}

// watch plays a game that has ended once more, and then returns to after.
func (g *Games) watch(ended *Playing, after scene.Screen) scene.Screen {
	playing := g.enter(ended.Run.Again(), ended.choice, g.Store.NoSave())
	playing.exits.leave = g.leaveBy(menu.Item{Label: "Stop watching", Choose: goTo(after)})
	playing.exits.ended = playing.exits.leave.Choose
	return playing
}

// goTo returns an item's Choose for a screen that is already there.
func goTo(screen scene.Screen) func() scene.Screen { return func() scene.Screen { return screen } }

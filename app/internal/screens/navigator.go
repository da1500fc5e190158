// Package screens has the screens around a game: the main menu, a game's first page,
// play itself, the pause and the settings. Package menu supplies their parts.
package screens

import (
	"slices"

	"missile-command/app/internal/cli"
	"missile-command/app/internal/inspector"
	"missile-command/app/internal/launch"
	"missile-command/app/internal/notices"
	"missile-command/app/internal/run"
	"missile-command/app/internal/store"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// Navigator leads into a game and out of it.
type Navigator struct {
	Launcher  *launch.Launcher
	Store     *store.Store
	Pages     *Pages
	Inspector *inspector.Inspector
	Notices   *notices.Notices
	// Ended returns the screen that follows a game's last tick.
	Ended func(*Playing) scene.Screen

	Difficulty play.Difficulty // for the next game
	levels     map[string]int  // where each game is to start, by the stem of its files
	selected   int             // where the main menu was left
	current    *Playing
}

// Current returns the game in progress, paused or not, or nil.
func (n *Navigator) Current() *Playing { return n.current }

// Play opens the program's first game.
func (n *Navigator) Play() scene.Screen { return n.Open(n.Pages.Program.Games[0]) }

// Open returns a game's first page, or the game itself if it needs none.
func (n *Navigator) Open(game play.Definition) scene.Screen {
	page := n.newFirstPage(game, false)
	if !game.Cover.Briefed && page.slot.Saved == nil {
		return page.start()
	}
	return page
}

// StartUnsaved starts a game at once, and leaves any save of it alone.
func (n *Navigator) StartUnsaved(game play.Definition) scene.Screen {
	return n.start(game, n.choice(game), n.Store.NoSlot())
}

// modesOf returns every mode of the game that has this one's name.
func (n *Navigator) modesOf(game play.Definition) []play.Definition {
	for _, known := range n.Pages.Program.Games {
		if known.Name == game.Name {
			return cli.ModesOf(known)
		}
	}
	return []play.Definition{game}
}

func indexOfMode(modes []play.Definition, game play.Definition) int {
	return slices.IndexFunc(modes, func(mode play.Definition) bool { return mode.Mode == game.Mode })
}

func (n *Navigator) choice(game play.Definition) launch.Choice {
	return launch.Choice{Difficulty: n.Difficulty, Level: n.levels[store.FileStem(game)]}
}

// start returns nil, which quits, if the game cannot start.
func (n *Navigator) start(game play.Definition, choice launch.Choice, slot *store.Slot) scene.Screen {
	started := n.Launcher.Start(game, choice)
	if started == nil {
		return nil
	}
	return n.enter(started, slot)
}

// enter makes a run the game in progress.
func (n *Navigator) enter(next *run.Run, slot *store.Slot) *Playing {
	playing := &Playing{View: NewView(next, n.Inspector), keeper: slot.Keep(next), pages: n.Pages, notices: n.Notices}
	playing.timeline.BeforeTick = n.Inspector.BeforeTick
	if next.Mode.ByPerson() {
		playing.best = n.Store.BestScore(next.Definition)
	}
	playing.exits = exits{
		ended:   func() scene.Screen { return n.Ended(n.release()) },
		restart: func() scene.Screen { n.stop(store.Abandoned); return n.playAgain(playing) },
		leave:   n.leaveBy(n.Pages.homeItem()),
	}
	n.current = playing
	return playing
}

func (n *Navigator) leaveBy(item menu.Item) menu.Item {
	return menu.Item{Label: item.Label, Choose: func() scene.Screen { n.Leave(); return item.Choose() }}
}

// Leave stops the game in progress, if there is one, with no Game Over.
func (n *Navigator) Leave() {
	if n.current != nil {
		n.stop(store.Left)
	}
}

func (n *Navigator) stop(reason store.Reason) {
	n.current.timeline.ReturnToPresent()
	n.release().stop(reason)
}

// release returns the game in progress. Afterwards there is none.
func (n *Navigator) release() *Playing {
	stopped := n.current
	n.current = nil
	n.Inspector.Forget()
	n.Launcher.Finish(stopped.Run)
	return stopped
}

// playAgain starts a game like the last one at once, unless a saved one would be lost.
func (n *Navigator) playAgain(ended *Playing) scene.Screen {
	played, choice := ended.Run.Definition, launch.ChoiceOf(ended.Run)
	modes := n.modesOf(played) // as they are defined, and not as one day's game
	page := n.newFirstPage(modes[indexOfMode(modes, played)], choice.Daily)
	if page.slot.Saved != nil {
		return page
	}
	return n.start(page.game, choice, page.slot)
}

// watch plays a game that has ended once more, and then returns to after.
func (n *Navigator) watch(ended *Playing, after scene.Screen) scene.Screen {
	playing := n.enter(ended.Run.Again(), n.Store.NoSlot())
	playing.exits.leave = n.leaveBy(menu.Item{Label: "Stop watching", Choose: goTo(after)})
	playing.exits.ended = playing.exits.leave.Choose
	return playing
}

// goTo returns an item's Choose for a screen that is already there.
func goTo(screen scene.Screen) func() scene.Screen { return func() scene.Screen { return screen } }

package app

import (
	"missile-command/games/missilecommand/effects"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// How much a menu dims what is behind it.
const (
	pageVeil = 0.55
	gameVeil = 0.78
	endVeil  = 0.88
)

// Every screen is built anew when it is entered, and none keeps the one before
// it alive, so any number of games can follow each other.

func (a *App) firstScreen() scene.Screen {
	a.poster = effects.NewPoster()
	switch {
	case a.options.autoplay || a.script != nil:
		return a.begin(a.newAttempt(a.chosenGame()))
	case a.options.skipsMenu():
		return a.open(a.chosenGame())
	default:
		return a.home()
	}
}

// home returns the main menu, or nil to quit if there is none.
func (a *App) home() scene.Screen {
	if !a.options.extras.Menu {
		return nil
	}
	items := a.gameItems(true)
	items[0].Label = "Play"
	items = append(items, menu.Item{Label: "More games", Choose: a.moreGames})
	if a.options.extras.HighScores {
		items = append(items, menu.Item{Label: "High scores", Choose: a.highScores})
	}
	items = append(items,
		menu.Item{Label: "How to play", Choose: a.howToPlay},
		menu.Item{Label: "Settings", Choose: a.settingsMenu},
		menu.Item{Label: "Exit", Choose: func() scene.Screen { return nil }},
	)
	return &lobby{demo: a.demo, menu: menu.Menu{
		Frame: a.frame(0), Title: "MISSILE COMMAND", Subtitle: "KEEP THE SKY FROM FALLING", Items: items,
	}}
}

// homeItem is the way out of a game.
func (a *App) homeItem() menu.Item {
	if !a.options.extras.Menu {
		return menu.Item{Label: "Exit", Choose: a.home}
	}
	return menu.Item{Label: "Main menu", Choose: a.home}
}

func (a *App) frame(veil float64) menu.Frame {
	return menu.Frame{Backdrop: a.poster, Veil: veil, Speaker: a.device}
}

func (a *App) gameItems(featured bool) []menu.Item {
	var items []menu.Item
	for _, game := range catalog() {
		if game.Featured == featured {
			items = append(items, menu.Item{Label: game.Instructions.Title, Choose: func() scene.Screen { return a.open(game) }})
		}
	}
	return items
}

func (a *App) moreGames() scene.Screen {
	return &menu.Menu{
		Frame: a.frame(0), Title: "MORE GAMES", Subtitle: "ALL ON THE SAME SCENE", Back: a.home,
		Items: append(a.gameItems(false), menu.Item{Label: "Back", Choose: a.home}),
	}
}

func (a *App) highScores() scene.Screen {
	var boards []menu.Board
	for _, game := range catalog() {
		if board := a.board(game); board != nil {
			boards = append(boards, *board)
		}
	}
	return menu.HighScores(a.frame(pageVeil), boards, a.home)
}

// board returns the game's high scores, or nil if it keeps none.
func (a *App) board(game play.Definition) *menu.Board {
	if game.ScoreFile == "" || !a.options.extras.HighScores {
		return nil
	}
	return &menu.Board{Title: game.Instructions.Title, File: a.scoreFile(game.ScoreFile)}
}

func (a *App) howToPlay() scene.Screen {
	return menu.Help(a.frame(pageVeil), a.instructions(missileCommand()), a.home, menu.Item{Label: "Back", Choose: a.home})
}

func (a *App) settingsMenu() scene.Screen {
	return menu.Settings(a.frame(0), a.settings, a.home)
}

// open returns a game's first screen: its instructions, or the game itself.
func (a *App) open(game play.Definition) scene.Screen {
	slot, saved := a.loadSaved(game)
	start := func() scene.Screen {
		fresh := a.newAttempt(game)
		fresh.slot = slot
		return a.begin(fresh)
	}
	if !game.Briefed {
		return start()
	}
	briefing := menu.Help(a.frame(pageVeil), a.instructions(game), a.home, menu.Item{Label: "Start", Choose: start}, a.homeItem())
	if saved != nil {
		briefing.Items = []menu.Item{
			{Label: "Continue", Choose: func() scene.Screen { return a.begin(saved) }},
			{Label: "New game", Choose: func() scene.Screen { return a.confirmRestart(briefing, saved, start) }},
			a.homeItem(),
		}
	}
	return briefing
}

func (a *App) confirmRestart(briefing scene.Screen, saved *attempt, start func() scene.Screen) scene.Screen {
	keep := func() scene.Screen { return briefing }
	discard := func() scene.Screen {
		saved.deleteSave()
		return start()
	}
	return &menu.Menu{
		Frame: a.frame(pageVeil), Title: "START AFRESH?", Subtitle: "YOUR SAVED GAME WILL BE LOST", Back: keep,
		Items: []menu.Item{{Label: "Keep it", Choose: keep}, {Label: "Start afresh", Choose: discard}},
	}
}

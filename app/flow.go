package app

import (
	"missile-command/kit/scores"
	"missile-command/menu"
	"missile-command/scene"
)

// This file is the course's flow: the menu, the game, Game Over with the list,
// and the menu again. Each function returns a screen to the loop in main.go,
// and none waits for another. So any number of games can follow each other.

// mainMenu returns the main menu. Without the Menu extra it returns nil, which quits.
func (a *App) mainMenu() scene.Screen {
	if !a.options.extras.Menu {
		return nil
	}
	items := []menu.Item{{Label: "Play", Choose: a.play}}
	if a.options.extras.HighScores {
		items = append(items, menu.Item{Label: "High scores", Choose: a.highScores})
	}
	return a.newLobby(append(items,
		menu.Item{Label: "How to play", Choose: a.howToPlay},
		menu.Item{Label: "Settings", Choose: a.settingsMenu},
		menu.Item{Label: "Exit", Choose: func() scene.Screen { return nil }},
	))
}

// play returns a new game, so nothing is left over from the one before. When
// it ends, its Update returns gameOver.
func (a *App) play() scene.Screen {
	return a.open(a.options.program.Games[0])
}

// gameOver enters the score, and returns the screen that shows it.
func (a *App) gameOver(ended *session) scene.Screen {
	var screen *menu.GameOver
	choices := a.waysOn(ended, func() scene.Screen { return screen })
	screen = menu.Ending(ended.lastPicture(), ended.outcome(), a.enterScore(ended), choices...)
	screen.Back, screen.Settle = a.mainMenu, ended.setup.Stage.Update
	screen.OfferName(a.settings.LastName, a.rememberName)
	return screen
}

// enterScore is the one place that writes a score. It does so before a name is
// asked for, so closing the window loses nothing. It returns nil if no list is kept.
func (a *App) enterScore(ended *session) *scores.Placing {
	if !a.keepsScores(ended.game) || !ended.byPerson() || ended.practice {
		return nil
	}
	return a.enterIn(a.scoreFile(ended.game), ended.outcome().Score)
}

// homeItem is the way out of a game.
func (a *App) homeItem() menu.Item {
	if !a.options.extras.Menu {
		return menu.Item{Label: "Exit", Choose: a.mainMenu}
	}
	return menu.Item{Label: "Main menu", Choose: a.mainMenu}
}

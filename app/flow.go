package app

import (
	"missile-command/app/internal/screens"
	"missile-command/menu"
	"missile-command/scene"
)

// flow is the course's way through the program: the menu, the game, Game Over with
// the list, and the menu again. Each method returns a screen to the loop in main.go,
// and none waits for another. So any number of games can follow each other.
type flow struct {
	hasMenu, hasHighScores bool // two of the course's extras

	navigator *screens.Navigator
	pages     *screens.Pages
}

// mainMenu returns the main menu. Without that extra, it quits.
func (f flow) mainMenu() scene.Screen {
	if !f.hasMenu {
		return quit()
	}
	// Each game is made anew, so nothing is left over from the one before. Its last tick leads to gameOver.
	items := []menu.Item{{Label: "Play", Choose: f.navigator.Play}}
	if f.hasHighScores {
		items = append(items, menu.Item{Label: "High scores", Choose: f.pages.HighScores})
	}
	return f.navigator.MainMenu(append(items,
		menu.Item{Label: "How to play", Choose: f.pages.HowToPlay},
		menu.Item{Label: "Settings", Choose: f.pages.Settings},
		menu.Item{Label: "Exit", Choose: quit},
	))
}

// gameOver returns the screen that shows the score and the list, and leads back to mainMenu.
// The score is entered before a name is asked for, so closing the window loses nothing.
func (f flow) gameOver(ended *screens.Playing) scene.Screen {
	topFive := ended.EnterScore()
	return f.navigator.GameOver(ended, topFive)
}

// quit returns no screen, which ends the loop.
func quit() scene.Screen { return nil }

package app

import (
	"slices"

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

func (a *App) frame(veil float64) menu.Frame {
	return menu.Frame{Backdrop: a.poster, Veil: veil, Speaker: a.device}
}

func (a *App) highScores() scene.Screen {
	var boards []menu.Board
	for _, game := range a.options.program.Games {
		if a.keepsScores(game) {
			boards = append(boards, menu.Board{Title: titleOf(game), File: a.scoreFile(game)})
		}
	}
	return menu.HighScores(a.frame(pageVeil), boards, a.mainMenu)
}

func (a *App) moreGames() scene.Screen {
	var cards []menu.Card
	for _, game := range a.furtherGames(false) {
		card := menu.Card{Item: a.gameItem(game), Line: game.Tagline, Best: a.bestScore(game), Saved: a.hasSave(game)}
		if game.Poster != nil {
			card.Poster = game.Poster()
		}
		cards = append(cards, card)
	}
	gallery := menu.Gallery(a.frame(gameVeil), "MORE GAMES", cards, a.mainMenu)
	a.places.gallery %= len(cards) // it never opens on Back
	gallery.Remember(&a.places.gallery)
	return gallery
}

func (a *App) howToPlay() scene.Screen {
	return a.helpPage(a.frame(pageVeil), a.options.program.Games[0], a.mainMenu)
}

func (a *App) helpPage(frame menu.Frame, game play.Definition, back func() scene.Screen) *menu.Menu {
	page := menu.Help(frame, a.instructions(game), back, menu.Item{Label: "Back", Choose: back})
	page.Names = a.names()
	return page
}

func (a *App) settingsMenu() scene.Screen {
	return a.settingsPage(a.frame(0), a.mainMenu)
}

// instructions returns a game's instructions, as the extras and the settings make them.
func (a *App) instructions(game play.Definition) menu.Instructions {
	shown := menu.Instructions{Title: titleOf(game), Rules: game.Instructions.Rules, Legend: game.Instructions.Legend, Controls: slices.Clone(game.Instructions.Controls)}
	if game.ExtraRules != nil {
		shown.Rules = slices.Concat(shown.Rules, game.ExtraRules(a.options.extras))
	}
	for index := range shown.Controls {
		control := &shown.Controls[index]
		control.Mouse, control.Keyboard = a.names().Fill(control.Mouse), a.names().Fill(control.Keyboard)
	}
	return shown
}

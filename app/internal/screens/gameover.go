package screens

import (
	"missile-command/app/internal/run"
	"missile-command/app/internal/settings"
	"missile-command/internal/scores"
	"missile-command/menu"
	"missile-command/scene"
)

// GameOver returns the screen that shows how a game went, and the top five if placing is not nil.
func (n *Navigator) GameOver(ended *Playing, placing *scores.Placing) scene.Screen {
	var screen *menu.GameOver
	items := n.gameOverItems(ended, func() scene.Screen { return screen })
	screen = menu.Ending(n.Pages.frameOver(ended.View, endVeil), outcomeOf(ended.Run), placing, items...)
	screen.Back, screen.Settle = n.Pages.Home, ended.Run.Setup.Stage.Update
	if ended.Run.Mode == run.Practice {
		screen.Remark = "This was a practice game, so no score is kept"
	}
	if ended.Run.Mode.ByPerson() && !ended.Run.Definition.Course.EndsAtMenu {
		screen.Suggest(playAgainItem)
	}
	screen.OfferName(n.Pages.Preferences.LastName, n.rememberName)
	return screen
}

func outcomeOf(ended *run.Run) menu.Outcome {
	switch {
	case ended.Mode == run.Replay && !ended.Game.Over():
		return menu.Outcome{Title: "End of the replay", Won: true}
	case ended.Outcome == nil:
		return menu.Outcome{Title: "Game Over"}
	}
	return ended.Outcome()
}

const playAgainItem = 1

// gameOverItems returns the choices, in one order for all games. Back is the screen that offers them.
func (n *Navigator) gameOverItems(ended *Playing, back func() scene.Screen) []menu.Item {
	home := n.Pages.homeItem()
	again := menu.Item{Label: "Play again", Choose: func() scene.Screen { return n.playAgain(ended) }}
	watch := menu.Item{Label: "Watch the replay", Choose: func() scene.Screen { return n.watch(ended, back()) }}
	save := menu.Item{Label: "Save the replay", Choose: func() scene.Screen {
		n.Store.SaveReplay(ended.Run.Recording())
		return back()
	}}
	if ended.Run.Mode == run.Replay {
		return []menu.Item{home, watch}
	}
	return []menu.Item{home, again, watch, save}
}

func (n *Navigator) rememberName(name string) {
	if name != n.Pages.Preferences.LastName {
		n.Pages.remember(func(s *settings.Settings) { s.LastName = name })
	}
}

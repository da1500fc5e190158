package app

import (
	"fmt"
	"path/filepath"
	"time"

	"missile-command/internal/storage"
	"missile-command/menu"
	"missile-command/scene"
)

// waysOn returns the choices after a game. Back is the screen that offers them.
func (a *App) waysOn(ended *session, back func() scene.Screen) []menu.Item {
	again := menu.Item{Label: "Play again", Choose: func() scene.Screen { return a.playAgain(ended) }}
	watch := menu.Item{Label: "Watch the replay", Choose: func() scene.Screen { return a.watch(ended, back()) }}
	save := menu.Item{Label: "Save the replay", Choose: func() scene.Screen {
		a.saveReplay(ended)
		return back()
	}}
	switch {
	case ended.watching:
		return []menu.Item{a.homeItem(), watch}
	case ended.game.EndsAtMenu || ended.autoplay:
		return []menu.Item{a.homeItem(), again, watch, save}
	default:
		return []menu.Item{again, watch, save, a.homeItem()}
	}
}

// playAgain starts the same game at once, unless a saved one would be lost.
func (a *App) playAgain(ended *session) scene.Screen {
	briefing := a.briefingOf(ended.game)
	switch {
	case briefing.saved != nil:
		return briefing.page
	case ended.daily:
		return briefing.startDaily()
	default:
		return briefing.start()
	}
}

// watch plays a game that has ended once more, and then returns to after.
func (a *App) watch(ended *session, after scene.Screen) scene.Screen {
	shown := ended.rebuilt()
	shown.tape, shown.after, shown.marks, shown.furthest = ended.recording(), after, ended.marks, ended.furthest
	return a.enter(shown)
}

func (a *App) saveReplay(ended *session) {
	name := fmt.Sprintf("%s-%s.replay", ended.game.Name, time.Now().Format("2006-01-02-150405"))
	path := storage.In(a.folder, filepath.Join("replays", name))
	if err := storage.Create(path, ended.recording().Format()); err != nil {
		a.notify(fmt.Sprintf("The replay is not saved: %v", err))
	} else {
		a.notify(fmt.Sprintf("The replay is saved. To watch it, start the program with: -replay \"%s\"", path))
	}
}

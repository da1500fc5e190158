package screens

import (
	"slices"
	"strings"

	"missile-command/app/internal/run"
	"missile-command/menu"
	"missile-command/scene"
)

// newMenu returns the pause's items.
func (p *pause) newMenu() *menu.Menu {
	game := p.game
	frame, names := game.pages.frameOver(game.View, gameVeil), game.Run.Setup.Names
	items := []menu.Item{
		{Label: "Resume", Choose: p.resume},
		{Label: "How to play", Choose: func() scene.Screen { return game.pages.help(frame, game.Run.Definition, goTo(p)) }},
		{Label: "Settings", Choose: func() scene.Screen { return game.pages.settings(frame, goTo(p)) }},
		{Label: game.exits.leave.Label, Choose: p.leave},
	}
	if game.Run.Mode.ByPerson() {
		restart := menu.Item{Label: "Restart", Choose: func() scene.Screen { return p.confirm("RESTART?", "Restart", game.exits.restart) }}
		items = slices.Insert(items, 1, restart)
	}
	subtitle := strings.ToUpper(p.costOfLeaving() + names.Fill("   ·   {f3} inspects and rewinds"))
	return &menu.Menu{Frame: frame, Title: "PAUSED", Subtitle: subtitle, Names: names, Back: p.resume, Items: items}
}

func (p *pause) costOfLeaving() string {
	played, keeper := p.game.Run, p.game.keeper
	unsaved := played.Status.Unsaved
	switch {
	case played.Mode == run.Replay:
		return "This is a replay"
	case played.Mode == run.Practice:
		return "This is practice"
	case !keeper.CanContinue():
		return "Leaving ends the game"
	case keeper.IsQueued():
		return "The save is waiting for a locked file"
	case unsaved != nil && unsaved() != "":
		return "Saved, except for " + unsaved()
	default:
		return "The game is saved"
	}
}

// leave asks first, if leaving would throw a game away.
func (p *pause) leave() scene.Screen {
	if !p.game.Run.Mode.ByPerson() || p.game.keeper.CanContinue() {
		return p.game.exits.leave.Choose()
	}
	return p.confirm("LEAVE THE GAME?", "Leave", p.game.exits.leave.Choose)
}

// confirm puts the safe answer second, where Restart was, so that a double click loses nothing.
func (p *pause) confirm(question, answer string, act func() scene.Screen) scene.Screen {
	page := &menu.Menu{
		Frame: p.menu.Frame, Title: question, Subtitle: "THIS GAME ENDS, AND CANNOT BE CONTINUED", Back: goTo(p),
		Items: []menu.Item{{Label: answer, Choose: act}, {Label: "Keep playing", Choose: goTo(p)}},
	}
	if p.game.Run.Mode == run.Practice {
		page.Subtitle = "THIS PRACTICE GAME ENDS"
	}
	safeAnswer := 1
	page.Remember(&safeAnswer)
	return page
}

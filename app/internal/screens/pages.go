package screens

import (
	"slices"
	"strings"

	"missile-command/app/internal/cli"
	"missile-command/app/internal/input"
	"missile-command/app/internal/settings"
	"missile-command/app/internal/store"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/sound"
	"missile-command/kit/ui"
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

// Pages makes the pages that only show or set something: help, settings and high scores.
type Pages struct {
	Program     cli.Program
	Extras      play.Extras
	Speaker     sound.Speaker
	Keymap      *input.Keymap
	Preferences *settings.Store
	Store       *store.Store
	HasFocus    func() bool
	// Home returns the main menu, or nil if there is none.
	Home func() scene.Screen

	// These take a moment to make, so each is made once, when it is first needed.
	posters   map[string]scene.Drawable // by the name of the game
	animation play.Animation
}

// HighScores returns the page with each game's top five.
func (p *Pages) HighScores() scene.Screen {
	var boards []menu.Board
	for _, game := range p.Program.Games {
		for _, mode := range cli.ModesOf(game) {
			if p.Store.HasScores(mode) {
				boards = append(boards, menu.Board{Title: strings.TrimSpace(game.Instructions.Title + " " + mode.Mode), File: p.Store.ScoreFile(mode)})
			}
		}
	}
	return menu.HighScores(p.frame(pageVeil), boards, p.Home)
}

// HowToPlay returns the first game's instructions.
func (p *Pages) HowToPlay() scene.Screen {
	return p.help(p.frame(pageVeil), p.Program.Games[0], p.Home)
}

// Settings returns the page of settings.
func (p *Pages) Settings() scene.Screen { return p.settings(p.frame(0), p.Home) }

func (p *Pages) frame(veil float64) menu.Frame {
	return menu.Frame{Backdrop: p.posterOf(p.Program.Games[0]), Veil: veil, Speaker: p.Speaker}
}

// posterOf returns a plain sky for a game that has no poster.
func (p *Pages) posterOf(game play.Definition) scene.Drawable {
	if p.posters == nil {
		p.posters = map[string]scene.Drawable{}
	}
	if p.posters[game.Name] == nil && game.Cover.Poster != nil {
		p.posters[game.Name] = game.Cover.Poster()
	} else if p.posters[game.Name] == nil {
		p.posters[game.Name] = art.NewSky(scene.Height)
	}
	return p.posters[game.Name]
}

func (p *Pages) mayMove() bool { return p.HasFocus() && !p.Preferences.Calm }

// frameOver returns the frame for a menu over a stopped game.
func (p *Pages) frameOver(game View, veil float64) menu.Frame {
	return menu.Frame{Backdrop: ui.Still(game.drawGame), Veil: veil, Speaker: p.Speaker}
}

// homeItem is the way out of a game.
func (p *Pages) homeItem() menu.Item {
	if !p.Extras.Menu {
		return menu.Item{Label: "Exit", Choose: p.Home}
	}
	return menu.Item{Label: "Main menu", Choose: p.Home}
}

// help returns a game's instructions, as the extras and the settings make them.
func (p *Pages) help(frame menu.Frame, game play.Definition, back func() scene.Screen) *menu.Menu {
	shown, names := game.Instructions, controls.Names(p.Keymap.Name)
	if game.Course.ExtraRules != nil {
		shown.Rules = slices.Concat(shown.Rules, game.Course.ExtraRules(p.Extras))
	}
	shown.Controls = slices.Clone(shown.Controls)
	for index := range shown.Controls {
		control := &shown.Controls[index]
		control.Mouse, control.Keyboard = names.Fill(control.Mouse), names.Fill(control.Keyboard)
	}
	page := menu.Help(frame, shown, back, menu.Item{Label: "Back", Choose: back})
	page.Names = names
	return page
}

// remember keeps a choice for the next run. With no data folder, that is not worth a message.
func (p *Pages) remember(choice func(*settings.Settings)) {
	if p.Store.Folder != "" {
		p.Preferences.Change(choice)
	}
}

package screens

import (
	"missile-command/kit/controls"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// medals returns the page of a game's medals and best runs.
func (p *Pages) medals(game play.Definition, back scene.Screen) scene.Screen {
	return &picturePage{
		board:   board{tiles: []tile{{Item: menu.Item{Label: "Back"}, area: row(1, footTop, 220, tileHeight)[0]}}, selected: new(int), speaker: p.Speaker},
		picture: game.Cover.MedalsPage(p.Store.Medals(game)), back: back,
	}
}

// picturePage shows a picture, and a way back.
type picturePage struct {
	board
	picture scene.Drawable
	back    scene.Screen
}

func (p *picturePage) HandleEvent(event scene.Event) scene.Screen {
	chosen := p.handleEvent(event)
	if chosen != nil || controls.Cancels(event) {
		return p.back
	}
	return p
}

func (p *picturePage) Update(float64) scene.Screen { return p }

func (p *picturePage) Still() bool { return true }

func (p *picturePage) Draw(target scene.RenderTarget) {
	p.picture.Draw(target)
	p.drawButton(target, 0)
}

package screens

import (
	"strings"

	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

const (
	titleGround = 366
	cardTop     = 386
	cardWidth   = 200
	cardHeight  = 218
	footTop     = 620
	tileHeight  = 42
)

// titlePage is the main menu as it is seen: a battle over a city, Play, a card for each game, and the other items below.
type titlePage struct {
	board
	title, motto string
	cards        []menu.Card // the tiles after the first
	scenery      scene.Drawable
	animation    play.Animation // may be nil
}

func (p *Pages) newTitlePage(items []menu.Item, cards []menu.Card, selected *int) *titlePage {
	page := &titlePage{
		board: board{selected: selected, speaker: p.Speaker}, title: p.Program.Title, motto: p.Program.Motto, cards: cards, scenery: p.frame(0).Backdrop,
	}
	if animate := p.Program.Games[0].Cover.Animation; animate != nil {
		if p.animation == nil {
			p.animation = animate(titleGround)
		}
		page.animation = p.animation
		page.scenery = ui.Still(page.animation.DrawScenery)
	}
	page.tiles = []tile{{Item: items[0], area: row(1, 226, 300, tileHeight)[0]}}
	for index, area := range row(len(cards), cardTop, cardWidth, cardHeight) {
		page.tiles = append(page.tiles, tile{Item: cards[index].Item, area: area})
	}
	top := float64(footTop)
	if len(cards) == 0 {
		top = cardTop + (cardHeight-tileHeight)/2
	}
	for index, area := range row(len(items)-1, top, 220, tileHeight) {
		page.tiles = append(page.tiles, tile{Item: items[1+index], area: area})
	}
	return page
}

// Draw keeps all that stands still as one picture. The battle passes behind the title and the first button.
func (t *titlePage) Draw(target scene.RenderTarget) {
	scene.Keep(target, func(target scene.RenderTarget) {
		t.scenery.Draw(target)
		for index, card := range t.cards {
			drawGameCard(target, card, t.tiles[1+index].area)
		}
	})
	if t.animation != nil {
		t.animation.Draw(target)
	}
	target.DrawText(art.Heading(strings.ToUpper(t.title), scene.Width/2, 118, 68).Within(scene.Width - 120))
	target.DrawText(art.Caption(strings.ToUpper(t.motto), scene.Width/2, 180).Colored(art.Warm).Within(scene.Width - 120))
	for index, shown := range t.tiles {
		if index == 0 || index > len(t.cards) {
			t.drawButton(target, index)
		} else if index == *t.selected {
			art.DrawFrame(target, shown.area, 3, art.Accent)
		}
	}
}

func drawGameCard(target scene.RenderTarget, card menu.Card, area mathutil.Rect) {
	const padding, pitch = 9, 17
	ui.DrawCard(target, area, art.Accent, false)
	picture := ui.DrawThumbnail(target, card.Poster, area.Inset(1))
	left, width, top := area.X+padding, area.Width-2*padding, picture.Y+picture.Height
	target.DrawText(art.Strong(card.Label, left, top+17, art.Ink).Sized(18).Within(width))
	ui.Wrap(art.Small(card.Line, left, top+41, art.Muted).Sized(14), width, pitch).Draw(target)
	foot := area.Y + area.Height - 14
	if card.Best > 0 {
		target.DrawText(art.Small("Best "+ui.Thousands(card.Best), left, foot, art.Warm).Sized(14).Within(width * 2 / 3))
	}
	if card.Saved {
		target.DrawText(art.Small("● Saved", left+width, foot, art.Good).Sized(14).Aligned(scene.Right))
	}
}

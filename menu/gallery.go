package menu

import (
	"fmt"

	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// Card is one game in a [Gallery].
type Card struct {
	Item
	Poster scene.Drawable // a picture of the whole canvas, or nil
	Line   string         // what the game is
	Best   int            // the best score, or 0 if there is none
	Saved  bool           // a saved game is waiting
}

const (
	widestCard  = 368
	cardGap     = 24
	cardTop     = 130
	cardHeight  = 400
	cardPadding = 18
	cardFrame   = 3
)

// Gallery returns the screen that shows games side by side.
func Gallery(frame Frame, title string, cards []Card, back func() scene.Screen) *Menu {
	gallery := &Menu{Frame: frame, Title: title, Back: back}
	pitch := min(widestCard+cardGap, (scene.Width-cardGap)/float64(len(cards)))
	left := middle - pitch*float64(len(cards))/2 + cardGap/2
	for index, card := range cards {
		gallery.Items = append(gallery.Items, card.Item)
		gallery.areas = append(gallery.areas, mathutil.Rect{X: left + pitch*float64(index), Y: cardTop, Width: pitch - cardGap, Height: cardHeight})
	}
	gallery.Items = append(gallery.Items, Item{Label: "Back", Choose: back})
	gallery.areas = append(gallery.areas, mathutil.Rect{X: middle - rowWidth/2, Y: rowTop, Width: rowWidth, Height: buttonHeight})
	gallery.body, gallery.cards = galleryPage{gallery}, cards
	return gallery
}

type galleryPage struct{ *Menu }

// Draw draws each card, with its poster made small.
func (g galleryPage) Draw(target scene.RenderTarget) {
	for index, card := range g.cards {
		ui.DrawCard(target, g.areas[index], art.Accent, index == g.selected)
		ui.DrawThumbnail(target, card.Poster, g.areas[index].Inset(cardFrame))
		drawCardText(target, card, g.areas[index], index == g.selected)
	}
}

func pictureOf(card mathutil.Rect) mathutil.Rect {
	card.Height = card.Width * scene.Height / scene.Width
	return card
}

func drawCardText(target scene.RenderTarget, card Card, area mathutil.Rect, selected bool) {
	const linePitch = 24
	titleColor := art.Ink
	if selected {
		titleColor = art.Accent
	}
	left, width, top, bottom := area.X+cardPadding, area.Width-2*cardPadding, area.Y+pictureOf(area).Height, area.Y+area.Height-24
	target.DrawText(art.Strong(card.Label, left, top+32, titleColor).Sized(28).Within(width))
	ui.Wrap(art.Body(card.Line, left, top+72).Sized(18), width, linePitch).Draw(target)
	best := art.Body("No score yet", left, bottom).Colored(art.Muted)
	if card.Best > 0 {
		best = art.Strong(fmt.Sprintf("Best: %d", card.Best), left, bottom, art.Warm)
	}
	target.DrawText(best.Sized(18).Within(width / 2))
	if card.Saved {
		target.DrawText(art.Strong("● Saved game", left+width, bottom, art.Good).Sized(18).Aligned(scene.Right).Within(width / 2))
	}
}

package screens

import (
	"slices"
	"strings"

	"missile-command/app/internal/cli"
	"missile-command/app/internal/run"
	"missile-command/app/internal/settings"
	"missile-command/app/internal/store"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

// firstPage is the page before a game: its picture, the few words needed to begin, and the ways to start it.
type firstPage struct {
	board
	navigator *Navigator
	game      play.Definition // in the mode that is chosen
	isDaily   bool
	slot      *store.Slot
}

func (n *Navigator) newFirstPage(game play.Definition, isDaily bool) *firstPage {
	page := &firstPage{board: board{selected: new(int), speaker: n.Pages.Speaker}, navigator: n, game: game, isDaily: isDaily}
	page.slot = n.Store.OpenSlot(game, isDaily, func(state []byte) (*run.Run, error) { return n.Launcher.Resume(game, isDaily, state) })
	page.refresh()
	return page
}

// refresh makes the tiles anew, since their labels show what is chosen.
func (f *firstPage) refresh() scene.Screen {
	const left, top, width, gap = 790, 110, 340, 7
	f.tiles = slices.Concat(f.waysToStart(), f.choices(), f.pages())
	y := float64(top)
	for index := range f.tiles {
		height := float64(tileHeight)
		if f.tiles[index].detail != "" {
			height += 18
		}
		f.tiles[index].area = mathutil.Rect{X: left, Y: y, Width: width, Height: height}
		y += height + gap
	}
	return f
}

func button(label string, choose func() scene.Screen) tile {
	return tile{Item: menu.Item{Label: label, Choose: choose}}
}

func (f *firstPage) waysToStart() []tile {
	tiles := []tile{button("Start", f.start)}
	if f.slot.Saved != nil {
		tiles = []tile{button("Continue", f.resume), button("New game", f.askFirst)}
		if progress := f.slot.Saved.Status.Progress; progress != nil {
			tiles[0].detail = progress()
		}
	}
	if f.game.Choices.Daily && !f.isDaily {
		tiles = append(tiles, button("Today's game", f.openDaily))
	}
	return tiles
}

func (f *firstPage) choices() (tiles []tile) {
	choice := f.navigator.choice(f.game)
	if len(f.navigator.modesOf(f.game)) > 1 && !f.isDaily {
		tiles = append(tiles, button("Mode: "+cli.ModeName(f.game), f.nextMode))
	}
	if len(f.game.Choices.Levels) > 0 && !f.isDaily {
		tiles = append(tiles, button("Start at: "+f.game.Choices.Levels[choice.Level], f.nextLevel))
	}
	if f.game.Choices.HasDifficulty {
		tiles = append(tiles, button("Difficulty: "+choice.Difficulty.String(), f.nextDifficulty))
	}
	return tiles
}

func (f *firstPage) pages() (tiles []tile) {
	pages := f.navigator.Pages
	if f.game.Cover.MedalsPage != nil {
		tiles = append(tiles, button("Medals", func() scene.Screen { return pages.medals(f.game, f) }))
	}
	help := func() scene.Screen { return pages.help(pages.frame(pageVeil), f.game, goTo(f)) }
	return append(tiles, button("How to play", help), button(pages.homeItem().Label, f.leave))
}

func (f *firstPage) start() scene.Screen {
	choice := f.navigator.choice(f.game)
	if f.isDaily {
		choice.Daily, choice.Level = true, 0
	}
	return f.navigator.start(f.game, choice, f.slot)
}

func (f *firstPage) resume() scene.Screen {
	return &waiting{game: f.navigator.enter(f.slot.Saved, f.slot)}
}

func (f *firstPage) leave() scene.Screen {
	f.navigator.Store.CloseSlot()
	return f.navigator.Pages.Home()
}

// openDaily starts today's game, unless it has a save to ask about.
func (f *firstPage) openDaily() scene.Screen {
	daily := f.navigator.newFirstPage(f.game, true)
	if daily.slot.Saved != nil {
		return daily
	}
	return daily.start()
}

func (f *firstPage) nextMode() scene.Screen {
	modes := f.navigator.modesOf(f.game)
	next := f.navigator.newFirstPage(modes[(indexOfMode(modes, f.game)+1)%len(modes)], false)
	*next.selected = len(next.waysToStart())
	return next
}

func (f *firstPage) nextDifficulty() scene.Screen {
	f.navigator.Difficulty++
	if f.navigator.Difficulty > play.Hard {
		f.navigator.Difficulty = play.Easy
	}
	chosen := f.navigator.Difficulty
	f.navigator.Pages.remember(func(s *settings.Settings) { s.Difficulty = chosen })
	return f.refresh()
}

func (f *firstPage) nextLevel() scene.Screen {
	if f.navigator.levels == nil {
		f.navigator.levels = map[string]int{}
	}
	stem := store.FileStem(f.game)
	f.navigator.levels[stem] = (f.navigator.levels[stem] + 1) % len(f.game.Choices.Levels)
	return f.refresh()
}

// askFirst puts a question before a start that would end a saved game.
func (f *firstPage) askFirst() scene.Screen {
	startAfresh := func() scene.Screen {
		f.slot.Abandon()
		return f.start()
	}
	result := "YOUR SAVED GAME ENDS"
	if f.navigator.Store.HasScores(f.game) {
		result += "  ·  ITS SCORE IS KEPT"
	}
	return &menu.Menu{
		Frame: f.navigator.Pages.frame(pageVeil), Title: "START AFRESH?", Subtitle: result, Back: goTo(f),
		Items: []menu.Item{{Label: "Keep it", Choose: goTo(f)}, {Label: "Start afresh", Choose: startAfresh}},
	}
}

func (f *firstPage) HandleEvent(event scene.Event) scene.Screen {
	if controls.Cancels(event) {
		return f.leave()
	}
	chosen := f.handleEvent(event)
	if chosen == nil {
		return f
	}
	return chosen.Choose()
}

func (f *firstPage) Update(float64) scene.Screen { return f }

func (f *firstPage) Still() bool { return true }

func (f *firstPage) Draw(target scene.RenderTarget) {
	const left, width, pitch = 70, 680, 26
	pages, title := f.navigator.Pages, f.game.Instructions.Title
	if f.isDaily {
		title += ": daily game"
	}
	var picture mathutil.Rect
	scene.Keep(target, func(target scene.RenderTarget) {
		pages.frame(0).Backdrop.Draw(target)
		target.DrawShape(scene.Box.In(scene.Canvas(), art.Deep.Faded(endVeil)))
		picture = ui.DrawThumbnail(target, pages.posterOf(f.game), mathutil.Rect{X: left, Y: 110, Width: width})
		art.DrawFrame(target, picture, 1, art.Line)
	})
	target.DrawText(art.Heading(strings.ToUpper(title), left, 60, 44).Aligned(scene.Left).Within(scene.Width - 2*left))
	tagline := ui.Wrap(art.Strong(f.game.Cover.Tagline, left, picture.Y+picture.Height+30, art.Ink), width, pitch)
	tagline.Draw(target)
	y := picture.Y + picture.Height + 36 + pitch*float64(len(tagline))
	for _, line := range f.firstWords() {
		words := ui.Wrap(art.Body(line, left, y).Colored(art.Muted).Sized(18), width, pitch)
		words.Draw(target)
		y += pitch * float64(len(words))
	}
	for index := range f.tiles {
		f.drawButton(target, index)
	}
}

// firstWords returns the start of the hint, a part to a line, or else the first rule.
func (f *firstPage) firstWords() (lines []string) {
	const mostLines = 4
	rules := f.game.Instructions.Rules
	if f.game.HUD.Hint == "" {
		return rules[:min(len(rules), 1)]
	}
	for part := range strings.SplitSeq(controls.Names(f.navigator.Pages.Keymap.Name).Fill(f.game.HUD.Hint), "·") {
		lines = append(lines, strings.TrimSpace(part))
	}
	return lines[:min(len(lines), mostLines)]
}

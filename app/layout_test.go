package app

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"missile-command/app/internal/cli"
	"missile-command/internal/scenetest"
	"missile-command/internal/scores"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// layout is a scene.RenderTarget that finds text which is cut off or covered by other text.
type layout struct {
	scenetest.Blank
	view    scene.View
	outer   []scene.View
	plates  []mathutil.Rect // the boxes that text can stand on
	visible []scene.Text    // in canvas units
	faults  []string
}

func (l *layout) PushView(view scene.View) {
	l.outer, l.view = append(l.outer, l.view), l.view.Nest(view)
}

func (l *layout) PopView() { l.outer, l.view = l.outer[:len(l.outer)-1], l.outer[len(l.outer)-1] }

// DrawShape forgets what a dark box hides.
func (l *layout) DrawShape(shape scene.Shape) {
	const hiding, lowestPlate = 130, 14
	center, size := l.view.Apply(shape.Center), shape.Size.Scale(l.view.Zoom)
	if _, _, _, alpha := shape.Color.Channels(); shape.Figure != scene.Box || alpha < hiding || size.Y < lowestPlate {
		return
	}
	box := mathutil.Rect{X: center.X - size.X/2, Y: center.Y - size.Y/2, Width: size.X, Height: size.Y}
	l.visible = slices.DeleteFunc(l.visible, func(text scene.Text) bool { return ui.Overlap(box, ui.Bounds(text)) })
	l.plates = append(l.plates, box)
}

func (l *layout) DrawText(text scene.Text) {
	const slack, smallest, fading = 2, 10, 135
	zoom := l.view.Zoom
	if _, _, _, alpha := text.Color.Channels(); zoom < 0.6 || text.Content == "" || alpha < fading { // a poster is a picture
		return
	}
	text.Position, text.Size, text.Spacing, text.MaxWidth = l.view.Apply(text.Position), text.Size*zoom, text.Spacing*zoom, text.MaxWidth*zoom
	ink, room := ui.Bounds(text).Inset(slack), scene.Canvas()
	for _, plate := range l.plates {
		if plate.Contains(ink.Center()) {
			room = plate
		}
	}
	for _, box := range []mathutil.Rect{room, scene.Canvas()} {
		if !box.Contains(mathutil.Vector{X: ink.X, Y: ink.Y}) || !box.Contains(mathutil.Vector{X: ink.X + ink.Width, Y: ink.Y + ink.Height}) {
			l.faults = append(l.faults, fmt.Sprintf("%q leaves %v", text, box))
		}
	}
	if size := text.Size * ui.Width(text) / ui.Width(text.Within(0)); size < smallest {
		l.faults = append(l.faults, fmt.Sprintf("%q shrinks to size %.0f", text, size))
	}
	for _, other := range l.visible {
		if other.Content != text.Content && ui.Overlap(ink, ui.Bounds(other).Inset(slack)) { // the same words are a shadow
			l.faults = append(l.faults, fmt.Sprintf("%q lies on %q", text, other))
		}
	}
	l.visible = append(l.visible, text)
}

func (p *player) expectTidy(screen string) {
	p.t.Helper()
	checked := &layout{view: scene.View{Zoom: 1}}
	p.Draw(checked)
	for _, fault := range checked.faults {
		p.t.Errorf("%s: %s", screen, fault)
	}
}

// openCrowded starts the program with the longest names and scores, and with the longest key on one action.
func openCrowded(t *testing.T, action int, arguments ...string) *player {
	folder, name := t.TempDir(), strings.Repeat("W", scores.MaxNameLength)
	for _, game := range everyMode() {
		writeFile(t, filepath.Join(folder, game.ScoreFile), strings.Repeat(fmt.Sprintf("%d\t%s\n", scores.MaxScore, name), scores.Capacity-1))
	}
	p := &player{App: appFor(t, append([]string{"-data", folder, "-seed", "1"}, arguments...)...), t: t, window: newFakeDevice()}
	p.settings.LastName, p.settings.SwapButtons = name, false
	if err := p.settings.Keys.Bind(action, scene.KeyBackspace); err != nil {
		t.Fatal(err)
	}
	p.start(p.window)
	return p
}

func TestNoTextOnTheMenusLeavesItsBoxOrLiesOnOther(t *testing.T) {
	p := openCrowded(t, 0)
	for _, label := range []string{"High scores", "Back", "How to play", "Back", "Settings", "Game options", "Back", "Keys", "Fire"} {
		p.expectTidy("before " + label)
		p.choose(label)
	}
	p.expectTidy("the question for a key")
}

func TestNoTextAroundAGameLeavesItsBoxOrLiesOnOther(t *testing.T) {
	for _, game := range everyMode() {
		for _, action := range []int{0, 4, 5} { // up, fire and pause
			p := openCrowded(t, action, "-play", game.Name, "-mode", cli.ModeName(game))
			check := func(screen string) { p.expectTidy(game.Name + ", " + screen) }
			if game.Cover.Briefed {
				check("first page")
				p.choose("Start")
			}
			p.wait(2)
			check("start")
			p.press(scene.PadStart)
			for _, label := range []string{"How to play", "Back", "Restart", "Keep playing"} {
				check("before " + label)
				p.choose(label)
			}
			p.press(scene.PadStart)
			for range 3 {
				p.pilotFor(400)
				check("play")
			}
			p.press(scene.KeyF3, scene.PadStart)
			check("inspector")
		}
	}
}

func TestNoTextAtGameOverLeavesItsBoxOrLiesOnOther(t *testing.T) {
	for _, game := range everyMode() {
		p := openCrowded(t, 5)
		p.switchTo(p.navigator.StartUnsaved(game))
		if game.Mode == "campaign" {
			p.chooseCard("1")
		} else if game.Name == "mapmaker" || game.Name == "geoscape" { // which wait for the player
			p.run().Assistant = nil
			p.until(func() bool { return p.run() == nil }, func() {
				if event, ok := p.run().Pilot.Next(); ok {
					p.run().Send(event)
				}
			})
		}
		p.waitForEnd()
		p.expectTidy(game.Name + ", name")
		p.choose("Done")
		p.expectTidy(game.Name + ", Game Over")
	}
}

func TestNoTextOnSiegesCardsLeavesItsBoxOrLiesOnOther(t *testing.T) {
	for _, mode := range []string{"classic", "campaign"} {
		p := openCrowded(t, 4, "-play", "siege", "-mode", mode, "-autoplay")
		dawns := map[int]bool{}
		p.until(func() bool { return p.run() == nil }, func() {
			if p.run().Status.Still() && !dawns[p.run().Revision()] {
				dawns[p.run().Revision()] = true
				p.expectTidy("dawn")
			}
		})
		if p.waitForEnd(); len(dawns) < 10 {
			t.Errorf("only %d dawns were seen", len(dawns))
		}
		p.expectTidy("Game Over")
	}
}

func TestTheRulesOfAHelpPageHaveOneSize(t *testing.T) {
	for _, game := range everyMode() {
		p := launchGame(t, game)
		p.press("p")
		p.choose("How to play")
		sizes := map[float64]bool{}
		for _, text := range p.look().Texts {
			if slices.Contains(game.Instructions.Rules, text.Content) {
				sizes[text.Size*(ui.Width(text)/ui.Width(text.Within(0)))] = true
			}
		}
		if len(sizes) > 1 {
			t.Errorf("%s has the sizes %v", game.Name, sizes)
		}
	}
}

func TestGameOverHasOneOrderAndOnlyTheCoursesGameSuggestsTheMenu(t *testing.T) {
	for _, game := range []string{courseGame, "arcade", "siege"} {
		p := open(t)
		index := slices.IndexFunc(testProgram().Games, func(known play.Definition) bool { return known.Name == game })
		p.switchTo(p.navigator.StartUnsaved(testProgram().Games[index]))
		p.waitForEnd()
		p.choose("Done")
		p.expect("Main menu\nPlay again\nWatch the replay\nSave the replay")
		if p.press(scene.KeyEnter); p.isHome() != (game == courseGame) || p.isPlaying() == p.isHome() {
			t.Errorf("after %s, Enter leads to %T", game, p.screen)
		}
	}
}

func TestANoticeHidesNothingAtTheTopOfAnyGame(t *testing.T) {
	for _, game := range everyMode() {
		p := launchGame(t, game)
		p.wait(8 * scene.TicksPerSecond) // until the hint has gone
		atTop := func() []scene.Text {
			checked := &layout{view: scene.View{Zoom: 1}}
			p.Draw(checked)
			return slices.DeleteFunc(checked.visible, func(text scene.Text) bool { return text.Position.Y > 48 })
		}
		before := atTop()
		if p.notices.Show(strings.Repeat("A long notice. ", 8)); !slices.Equal(atTop(), before) {
			t.Errorf("%s showed %v, and now shows %v", game.Name, before, atTop())
		}
	}
}

package menu

import (
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"missile-command/internal/scores"
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	tableWidth   = 500
	tableGap     = 30
	tablePadding = 24
	entryHeight  = 42
	tableHeight  = entryHeight*(scores.Capacity+1) + tablePadding/2
)

// Board is a list of high scores, and what it is called.
type Board struct {
	Title string
	File  scores.File
}

// HighScores returns the screen that lists the boards, and shows the selected one.
func HighScores(frame Frame, boards []Board, back func() scene.Screen) *Menu {
	const left, top, listWidth, width = 130, 170, 260, 650
	page := &tables{menu: &Menu{Frame: frame, Title: "HIGH SCORES", Back: back}}
	area := mathutil.Rect{X: left + listWidth + tableGap, Y: top, Width: width, Height: tableHeight}
	for _, board := range boards {
		shown := &table{title: board.Title, area: area, marked: -1}
		shown.load(board.File)
		page.tables = append(page.tables, shown)
		page.menu.Items = append(page.menu.Items, Item{Label: board.Title})
	}
	page.menu.Items = append(page.menu.Items, Item{Label: "Back", Choose: back})
	pitch := min(buttonHeight+buttonGap, (rowTop-top)/float64(len(page.menu.Items)))
	for index := range page.menu.Items {
		page.menu.areas = append(page.menu.areas, mathutil.Rect{X: left, Y: top + pitch*float64(index), Width: listWidth, Height: pitch - buttonGap})
	}
	page.menu.body = page
	return page.menu
}

// tables draws the table of the selected board.
type tables struct {
	menu   *Menu
	tables []*table
}

func (t *tables) Draw(target scene.RenderTarget) {
	if len(t.tables) > 0 {
		t.tables[min(t.menu.selected, len(t.tables)-1)].Draw(target)
	}
}

// table draws a list of scores, and what went wrong with its file.
type table struct {
	title   string
	area    mathutil.Rect
	entries []scores.Entry
	marked  int // the index of the player's new entry, or -1
	problem error
}

// load reads the file. Its first warning becomes the problem, if it has no other.
func (t *table) load(file scores.File) {
	var warnings []string
	tell := file.Warn
	file.Warn = func(warning string) {
		warnings = append(warnings, warning)
		if tell != nil {
			tell(warning)
		}
	}
	t.entries, t.problem = file.Load()
	if len(warnings) > 1 {
		t.problem = fmt.Errorf("%s, and %d more", warnings[0], len(warnings)-1)
	} else if len(warnings) == 1 {
		t.problem = errors.New(warnings[0])
	}
	if t.problem != nil { // the whole path would not fit
		t.problem = errors.New(strings.ReplaceAll(t.problem.Error(), file.Path, filepath.Base(file.Path)))
	}
}

func (t *table) Draw(target scene.RenderTarget) {
	art.DrawPanel(target, t.area)
	target.DrawText(art.Caption(strings.ToUpper(t.title), t.area.Center().X, t.area.Y+entryHeight/2+4))
	for place := range scores.Capacity {
		t.drawPlace(target, place)
	}
	if t.problem != nil {
		const pitch = 22
		problem := art.Small(t.problem.Error(), t.area.Center().X, t.area.Y+tableHeight+pitch, art.Danger)
		ui.Wrap(problem.Sized(17).Aligned(scene.Centered), t.area.Width, pitch).Draw(target)
	}
}

func (t *table) drawPlace(target scene.RenderTarget, place int) {
	const size, nameIndent, gap = 22, 30, 14
	row := mathutil.Rect{X: t.area.X + 1, Y: t.area.Y + entryHeight*float64(place+1), Width: t.area.Width - 2, Height: entryHeight}
	left, right, y := t.area.X+tablePadding, t.area.X+t.area.Width-tablePadding, row.Center().Y
	if place == t.marked {
		target.DrawShape(scene.Box.In(row, art.Accent.Faded(0.18)))
	}
	target.DrawText(art.Body(strconv.Itoa(place+1), left, y).Sized(size).Colored(art.Muted))
	if place >= len(t.entries) {
		target.DrawText(art.Body("–", left+nameIndent, y).Sized(size).Colored(art.Line))
		return
	}
	entry := t.entries[place]
	score := art.Strong(strconv.Itoa(entry.Score), right, y, art.Warm).Sized(size).Aligned(scene.Right)
	target.DrawText(art.Body(entry.Name, left+nameIndent, y).Sized(size).Within(right - left - nameIndent - ui.Width(score) - gap))
	target.DrawText(score)
}

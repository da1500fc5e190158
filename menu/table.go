package menu

import (
	"strings"

	"missile-command/kit/art"
	"missile-command/kit/scores"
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

// HighScores returns the screen that shows up to three boards side by side.
func HighScores(frame Frame, boards []Board, back func() scene.Screen) *Menu {
	const top = 200
	var page tables
	pitch := min(tableWidth+tableGap, (scene.Width-tableGap)/float64(len(boards)))
	left := middle - pitch*float64(len(boards))/2 + tableGap/2
	for index, board := range boards {
		area := mathutil.Rect{X: left + pitch*float64(index), Y: top, Width: pitch - tableGap, Height: tableHeight}
		shown := &table{title: board.Title, area: area, marked: -1}
		shown.entries, shown.problem = board.File.Load()
		page = append(page, shown)
	}
	return &Menu{Frame: frame, Title: "HIGH SCORES", Items: []Item{{Label: "Back", Choose: back}}, Back: back, body: page}
}

type tables []*table

func (t tables) Draw(target scene.RenderTarget) {
	for _, table := range t {
		table.Draw(target)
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

func (t *table) Draw(target scene.RenderTarget) {
	art.DrawPanel(target, t.area)
	target.DrawText(art.Caption(strings.ToUpper(t.title), t.area.Center().X, t.area.Y+entryHeight/2+4))
	for place := range scores.Capacity {
		t.drawPlace(target, place)
	}
	if t.problem != nil {
		const letterWidth = 8
		for index, line := range art.Wrap(t.problem.Error(), int(t.area.Width/letterWidth)) {
			text := art.Body(line, t.area.Center().X, t.area.Y+tableHeight+22*float64(index+1))
			text.Size, text.Color, text.Align, text.MaxWidth = 17, art.Danger, scene.Centered, t.area.Width
			target.DrawText(text)
		}
	}
}

func (t *table) drawPlace(target scene.RenderTarget, place int) {
	const nameIndent, scoreWidth = 30, 90
	row := mathutil.Rect{X: t.area.X + 1, Y: t.area.Y + entryHeight*float64(place+1), Width: t.area.Width - 2, Height: entryHeight}
	text := art.Body("#", t.area.X+tablePadding, row.Center().Y)
	text.Size, text.Color = 22, art.Muted
	if place == t.marked {
		target.DrawShape(scene.Box.In(row, art.Accent.Faded(0.18)))
	}
	target.DrawText(text.WithNumbers(place + 1))

	name := text
	name.Position.X, name.MaxWidth = text.Position.X+nameIndent, t.area.Width-2*tablePadding-nameIndent-scoreWidth
	if place >= len(t.entries) {
		name.Content, name.Color = "–", art.Line
		target.DrawText(name)
		return
	}
	name.Content, name.Color = t.entries[place].Name, art.Ink
	target.DrawText(name)
	text.Position.X, text.Align, text.Face, text.Color = t.area.X+t.area.Width-tablePadding, scene.Right, scene.Bold, art.Warm
	text.MaxWidth = scoreWidth - 8
	target.DrawText(text.WithNumbers(t.entries[place].Score))
}

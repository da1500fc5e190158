package menu

import (
	"strings"

	"missile-command/internal/art"
	"missile-command/internal/scores"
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

// HighScores returns the screen that shows one or two boards side by side.
func HighScores(frame Frame, boards []Board, back func() scene.Screen) *Menu {
	const top = 200
	var page tables
	left := middle - (tableWidth+tableGap)*float64(len(boards))/2 + tableGap/2
	for index, board := range boards {
		shown := &table{title: board.Title, corner: mathutil.Vector{X: left + (tableWidth+tableGap)*float64(index), Y: top}, marked: -1}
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
	corner  mathutil.Vector
	entries []scores.Entry
	marked  int // the index of the player's new entry, or -1
	problem error
}

func (t *table) Draw(target scene.RenderTarget) {
	art.DrawPanel(target, mathutil.Rect{X: t.corner.X, Y: t.corner.Y, Width: tableWidth, Height: tableHeight})
	target.DrawText(art.Caption(strings.ToUpper(t.title), t.corner.X+tableWidth/2, t.corner.Y+entryHeight/2+4))
	for place := range scores.Capacity {
		t.drawPlace(target, place)
	}
	if t.problem != nil {
		for index, line := range art.Wrap(t.problem.Error(), 62) {
			text := art.Body(line, t.corner.X+tableWidth/2, t.corner.Y+tableHeight+22*float64(index+1))
			text.Size, text.Color, text.Align, text.MaxWidth = 17, art.Danger, scene.Centered, tableWidth
			target.DrawText(text)
		}
	}
}

func (t *table) drawPlace(target scene.RenderTarget, place int) {
	const nameIndent, nameWidth = 36, 290
	row := mathutil.Rect{X: t.corner.X + 1, Y: t.corner.Y + entryHeight*float64(place+1), Width: tableWidth - 2, Height: entryHeight}
	text := art.Body("#", t.corner.X+tablePadding, row.Center().Y)
	text.Size, text.Color = 22, art.Muted
	if place == t.marked {
		target.DrawShape(scene.Box.In(row, art.Accent.Faded(0.18)))
	}
	target.DrawText(text.WithNumbers(place + 1))

	name := text
	name.Position.X, name.MaxWidth = text.Position.X+nameIndent, nameWidth
	if place >= len(t.entries) {
		name.Content, name.Color = "–", art.Line
		target.DrawText(name)
		return
	}
	name.Content, name.Color = t.entries[place].Name, art.Ink
	target.DrawText(name)
	text.Position.X, text.Align, text.Face, text.Color = t.corner.X+tableWidth-tablePadding, scene.Right, scene.Bold, art.Warm
	target.DrawText(text.WithNumbers(t.entries[place].Score))
}

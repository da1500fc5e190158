package screens

import (
	"slices"

	"missile-command/kit/controls"
	"missile-command/kit/sound"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/menu"
	"missile-command/scene"
)

// board is a menu whose items can stand anywhere, in rows. A menu.Menu has only one row or one column.
type board struct {
	tiles    []tile
	selected *int
	speaker  sound.Speaker
}

// tile is an item and its place.
type tile struct {
	menu.Item
	area   mathutil.Rect
	detail string // a second line
}

// handleEvent returns the tile that event chooses, or nil.
func (b board) handleEvent(event scene.Event) *tile {
	step := controls.Step(event)
	switch {
	case controls.FromMouse(event):
		pointed := slices.IndexFunc(b.tiles, func(t tile) bool { return t.area.Contains(event.Position) })
		if pointed < 0 {
			return nil
		}
		b.moveTo(pointed)
	case event.Presses(scene.KeyTab):
		b.moveTo(*b.selected + 1)
	case step.X != 0:
		b.moveTo(*b.selected + step.X)
	case step.Y != 0:
		b.moveTo(b.inNextRow(step.Y))
	}
	if event.Kind != scene.MousePressed && !controls.Confirms(event) {
		return nil
	}
	b.speaker.Play(sound.Select)
	return &b.tiles[*b.selected]
}

// inNextRow returns the first tile of the row below, or of the row above if step is -1. Past either end, it wraps round.
func (b board) inNextRow(step int) int {
	next, row := *b.selected, b.tiles[*b.selected].area.Y
	for next >= 0 && next < len(b.tiles) && b.tiles[next].area.Y == row {
		next += step
	}
	for step < 0 && next > 0 && b.tiles[next-1].area.Y == b.tiles[next].area.Y {
		next--
	}
	return next
}

func (b board) moveTo(index int) {
	if index = (index + len(b.tiles)) % len(b.tiles); index != *b.selected {
		*b.selected = index
		b.speaker.Play(sound.Move)
	}
}

func (b board) drawButton(target scene.RenderTarget, index int) {
	const labelSize = 20
	shown := b.tiles[index]
	ui.Button{Area: shown.area, Label: shown.Label, Detail: shown.detail, Size: labelSize, Selected: index == *b.selected}.Draw(target)
}

// row returns the places of count things side by side, in the middle of the canvas.
func row(count int, top, widest, height float64) []mathutil.Rect {
	const gap = 12
	pitch := min(widest+gap, (scene.Width-2*gap)/float64(count))
	places := make([]mathutil.Rect, count)
	for index := range places {
		places[index] = mathutil.Rect{X: scene.Width/2 + pitch*(float64(index)-float64(count)/2) + gap/2, Y: top, Width: pitch - gap, Height: height}
	}
	return places
}

package app

import (
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	noticeTicks        = 3 * scene.TicksPerSecond / 2
	noticeTicksPerByte = 4
	noticeLineLength   = 100
)

// notices shows the latest message over any screen, for long enough to read.
type notices struct {
	lines     []string
	ticksLeft int
}

func (a *App) show(message string) {
	a.notices = notices{art.Wrap(message, noticeLineLength), noticeTicks + noticeTicksPerByte*len(message)}
	a.dirty = true
}

// update reports whether the message has just gone.
func (n *notices) update() bool {
	if n.ticksLeft == 0 {
		return false
	}
	n.ticksLeft--
	return n.ticksLeft == 0
}

func (n *notices) Draw(target scene.RenderTarget) {
	const top, lineHeight, padding, letterWidth = 8, 22, 8, 9
	if n.ticksLeft == 0 {
		return
	}
	longest := 0
	for _, line := range n.lines {
		longest = max(longest, min(len(line), noticeLineLength))
	}
	width := float64(letterWidth*longest + 6*padding)
	panel := mathutil.Rect{X: (scene.Width - width) / 2, Y: top, Width: width, Height: float64(lineHeight*len(n.lines) + 2*padding)}
	target.DrawShape(scene.Box.In(panel, art.Deep))
	art.DrawFrame(target, panel, 1, art.Warm)
	for index, line := range n.lines {
		text := art.Body(line, scene.Width/2, top+padding+lineHeight*(float64(index)+0.5))
		text.Size, text.Align, text.Color, text.MaxWidth = 17, scene.Centered, art.Warm, width-2*padding
		target.DrawText(text)
	}
}

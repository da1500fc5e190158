package app

import (
	"fmt"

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

// warn tells the terminal, once for each message.
func (a *App) warn(message string) {
	if !a.warned[message] {
		a.warned[message] = true
		_, _ = fmt.Fprintf(a.stderr, "%s: %s\n", a.options.program.Name, message) // there is nowhere else to say it
	}
}

// notify tells both the terminal and the screen.
func (a *App) notify(message string) {
	a.warn(message)
	a.show(message)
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

// noticeTop keeps a notice clear of the hint and the timeline.
func (a *App) noticeTop() float64 {
	const margin, strip = 8, 50
	if s := a.current; s != nil && (s.showsTimeline() || !s.game.HintBelow && (s.showsHint() || s.practice)) {
		return strip + margin
	}
	return margin
}

func (n *notices) draw(target scene.RenderTarget, top float64) {
	const lineHeight, padding, letterWidth = 22, 8, 9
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
		text := art.Small(line, scene.Width/2, top+padding+lineHeight*(float64(index)+0.5), art.Warm)
		target.DrawText(text.Sized(17).Aligned(scene.Centered).Within(width - 2*padding))
	}
}

// Package notices tells the player what has gone wrong, on the screen and in the terminal.
package notices

import (
	"fmt"
	"io"

	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	leastTicks   = 3 * scene.TicksPerSecond / 2
	ticksPerByte = 4
)

// Notices shows the latest message over any screen, for long enough to read.
type Notices struct {
	Program  string // the name before each line in the terminal
	Terminal io.Writer

	warned    map[string]bool
	message   string
	ticksLeft int
}

// Warn tells the terminal, once for each message.
func (n *Notices) Warn(message string) {
	if n.warned == nil {
		n.warned = map[string]bool{}
	}
	if !n.warned[message] {
		n.warned[message] = true
		_, _ = fmt.Fprintf(n.Terminal, "%s: %s\n", n.Program, message) // there is nowhere else to say it
	}
}

// Show tells the screen.
func (n *Notices) Show(message string) {
	n.message, n.ticksLeft = message, leastTicks+ticksPerByte*len(message)
}

// Notify tells both.
func (n *Notices) Notify(message string) {
	n.Warn(message)
	n.Show(message)
}

// Update counts the message's time down.
func (n *Notices) Update() {
	n.ticksLeft = max(n.ticksLeft-1, 0)
}

// Showing returns the message that is on the screen, or "".
func (n *Notices) Showing() string {
	if n.ticksLeft == 0 {
		return ""
	}
	return n.message
}

// Draw draws the message, from top down.
func (n *Notices) Draw(target scene.RenderTarget, top float64) {
	const lineHeight, padding, widest = 22, 8, 900
	if n.ticksLeft == 0 {
		return
	}
	lines := ui.Wrap(art.Small(n.message, scene.Width/2, top+padding+lineHeight/2, art.Warm).Sized(17).Aligned(scene.Centered), widest, lineHeight)
	width := 0.0
	for _, line := range lines {
		width = max(width, ui.Width(line)+6*padding)
	}
	panel := mathutil.Rect{X: (scene.Width - width) / 2, Y: top, Width: width, Height: float64(lineHeight*len(lines) + 2*padding)}
	target.DrawShape(scene.Box.In(panel, art.Deep))
	art.DrawFrame(target, panel, 1, art.Warm)
	lines.Draw(target)
}

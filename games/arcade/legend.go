package arcade

import (
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

// legend writes the controls down the left margin.
type legend struct {
	target scene.RenderTarget
	names  controls.Names
	y      float64
}

// drawLegend shows which player has which device, and how to join or leave.
func (t *team) drawLegend(target scene.RenderTarget, names controls.Names, buttonPerBase bool) {
	page := legend{target: target, names: names, y: firstLine}
	t.drawName(&page, 0, "PLAYER 1")
	if buttonPerBase {
		page.device("MOUSE", "Move", "", "3 buttons")
	} else {
		page.device("MOUSE", "Move", "Click", "")
	}
	if !t.keysToSecond {
		page.keyboard()
	}
	if !t.together {
		page.gamepad()
	}
	page.y += 16
	t.drawName(&page, 1, "PLAYER 2")
	if t.keysToSecond {
		page.keyboard()
	}
	if t.together {
		page.gamepad()
		page.row("Leave", "{j} or RB")
	} else {
		page.row("Join", "Key {j}, or")
		page.row("", "gamepad RB")
	}
}

func (t *team) drawName(page *legend, index int, name string) {
	t.drawCrosshair(page.target, index, mathutil.Vector{X: padding + 16, Y: page.y})
	page.target.DrawText(label(name, padding+44, page.y).Sized(19).Colored(t.players[index].color))
	page.y += 42
}

func (l *legend) keyboard() { l.device("KEYBOARD", "Arrows", "{space}", "{1}   {2}   {3}") }

func (l *legend) gamepad() { l.device("GAMEPAD", "Stick", "A", "X   Y   B") }

func (l *legend) device(name, aim, fire, bases string) {
	l.target.DrawText(label(name, padding, l.y))
	l.y += 25
	l.row("Aim", aim)
	if fire != "" {
		l.row("Fire", fire)
	}
	if bases != "" {
		l.row("By base", bases)
	}
	l.y += 16
}

func (l *legend) row(action, control string) {
	const secondColumn = padding + 78
	l.target.DrawText(art.Small(action, padding, l.y, art.Muted).Sized(16))
	l.target.DrawText(art.Small(l.names.Fill(control), secondColumn, l.y, art.Ink).Sized(16))
	l.y += 23
}

package app

import (
	"missile-command/menu"
	"missile-command/scene"
)

const ticksBeforeDemo = 20 * scene.TicksPerSecond

// lobby is the main menu, which gives way to a demo when it is left alone.
type lobby struct {
	menu      menu.Menu
	demo      func() scene.Screen
	idleTicks int
	unfocused bool // nobody is watching, so a demo would only warm the room
}

func (l *lobby) HandleEvent(event scene.Event) scene.Screen {
	if event.Kind != scene.Exposed {
		l.idleTicks, l.unfocused = 0, event.Kind == scene.FocusLost
	}
	if next := l.menu.HandleEvent(event); next != scene.Screen(&l.menu) {
		return next
	}
	return l
}

func (l *lobby) Update(float64) scene.Screen {
	if l.idleTicks++; l.idleTicks >= ticksBeforeDemo && !l.unfocused {
		return l.demo()
	}
	return l
}

func (l *lobby) Still() bool { return true }

func (l *lobby) Draw(target scene.RenderTarget) { l.menu.Draw(target) }

package app

import (
	"math/rand/v2"

	"missile-command/internal/inspector"
	"missile-command/internal/play"
	"missile-command/internal/sound"
	"missile-command/internal/stage"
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

// demo is the autopilot playing in silence until anything is touched.
type demo struct {
	run       *play.Run
	inspector *inspector.Inspector
	home      func() scene.Screen
}

func (a *App) demo() scene.Screen {
	setup := play.Setup{Seed: rand.Uint64(), Extras: a.options.extras, Stage: stage.New(sound.Silence{}, a.isCalm)}
	run := &play.Run{Match: missileCommand().New(setup), Stage: setup.Stage, Autoplay: true}
	return &demo{run: run, inspector: &a.inspector, home: a.home}
}

func (d *demo) HandleEvent(event scene.Event) scene.Screen {
	switch event.Kind {
	case scene.Exposed, scene.KeyReleased:
		return d
	case scene.FocusLost:
		return d.home().HandleEvent(event)
	default:
		return d.home()
	}
}

func (d *demo) Update(float64) scene.Screen {
	if !d.run.Step() {
		return d.home()
	}
	return d
}

func (d *demo) Draw(target scene.RenderTarget) {
	d.run.Draw(target)
	play.DrawBanner(target, "DEMO  ·  press any key", 1)
	if d.inspector.Visible {
		d.run.Inspect(target, d.inspector)
	}
}

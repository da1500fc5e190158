package app

import (
	"math/rand/v2"

	"missile-command/internal/inspector"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/play"
	"missile-command/scene"
)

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

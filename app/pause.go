package app

import (
	"fmt"
	"image"
	"strings"

	"missile-command/app/internal/inspector"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/menu"
	"missile-command/scene"
)

// pause is the screen over a stopped game. It shows the pause menu or, for
// studying the game, only the timeline and the inspector.
type pause struct {
	app      *App
	session  *session
	menu     *menu.Pause
	probe    *controls.Pointer // which stands in for the mouse, and never reaches the game
	dragging bool
	bare     bool // a replay is paused with no menu
}

// pause stops a game because of an event.
func (a *App) pause(stopped *session, cause scene.Event) scene.Screen {
	stopped.save()
	p := &pause{app: a, session: stopped, probe: controls.NewPointer(a.mouse, scene.Canvas())}
	p.bare = stopped.watching && !cause.Presses(scene.KeyEscape, scene.PadStart)
	p.menu = &menu.Pause{Menu: p.newMenu()}
	if asksForTimeline(cause) && !inspector.PauseButton().PressedBy(cause) {
		return p.HandleEvent(cause)
	}
	return p
}

func (p *pause) isBare() bool { return p.bare || p.app.inspector.Visible }

func (p *pause) HandleEvent(event scene.Event) scene.Screen {
	s := p.session
	if event.Kind == scene.KeyRepeated && (event.Key == "," || event.Key == ".") {
		event.Kind = scene.KeyPressed
	}
	switch {
	case event.Presses(",", scene.PadLeftShoulder):
		s.seek(s.aim() - 1)
		s.pursue(seekSlice)
	case event.Presses(".", scene.PadRightShoulder):
		return p.stepOn()
	case !p.isBare():
		if next := p.menu.HandleEvent(event); next != scene.Screen(p.menu) {
			return next
		}
	case event.Presses(scene.KeyEscape) && s.watching: // the menu is the way out of a replay
		p.bare, p.app.inspector.Visible = false, false
	case controls.Pauses(event), event.Presses(scene.KeySpace), inspector.PauseButton().PressedBy(event):
		return s.playOn()
	case !p.workTimeline(event) && !s.overlayTakes(event):
		p.workInspector(event)
	}
	return p
}

// stepOn runs one tick: from the tape while the game is rewound, and otherwise a new one.
func (p *pause) stepOn() scene.Screen {
	s := p.session
	if s.seeking || s.isRewound() && !s.watching {
		s.seek(s.aim() + 1)
		s.pursue(seekSlice)
	} else if next, ended := s.tick(); ended {
		return next
	}
	return p
}

// workTimeline reports whether event moves the game in time.
func (p *pause) workTimeline(event scene.Event) bool {
	s := p.session
	p.dragging = inspector.Bar().PressedBy(event) || p.dragging && event.Kind != scene.MouseReleased && event.Kind != scene.FocusLost
	switch step := listStep(event); {
	case p.dragging && controls.FromMouse(event):
		p.app.mouse = event.Position
		s.seek(s.timelineStrip("").TickAt(event.Position.X))
	case step.X != 0:
		s.seek(s.aim() + step.X*scene.TicksPerSecond)
	default:
		return false
	}
	return true
}

func (p *pause) workInspector(event scene.Event) {
	switch step := listStep(event); {
	case step.Y != 0:
		p.app.inspector.ChooseNext(step.Y, p.session.subject())
	case event.Presses(scene.KeyTab, scene.PadY):
		p.app.inspector.SwitchSide()
	default:
		if click, ok := p.probe.Translate(event); ok && controls.Confirms(event) {
			p.session.overlayTakes(click)
		}
	}
}

// listStep is controls.Step for the arrows and the D-pad. WASD and the stick move the probe.
func listStep(event scene.Event) image.Point {
	if len(event.Key) == 1 || strings.HasPrefix(string(event.Key), "stick-") {
		return image.Point{}
	}
	return controls.Step(event)
}

func (p *pause) Update(float64) scene.Screen {
	p.session.pursue(seekSlice)
	if move, moved := p.probe.Update(); moved && p.isBare() {
		p.app.mouse = move.Position
	}
	return p
}

func (p *pause) Still() bool { return !p.session.seeking && !p.probe.Moving() }

func (p *pause) Draw(target scene.RenderTarget) {
	s := p.session
	if !p.isBare() {
		p.menu.Draw(target)
		if s.isRewound() || s.seeking {
			p.drawTimeline(target)
		}
		return
	}
	target = blendedTarget{target, 1}
	s.drawGame(target)
	if p.app.inspector.Visible {
		subject := s.subject()
		subject.Notes = frozen(p.drawProbe)
		p.app.inspector.Draw(target, subject)
	}
	p.drawTimeline(target)
}

func (p *pause) drawProbe(target scene.RenderTarget) {
	s, at := p.session, p.app.mouse
	if s.Probe != nil {
		s.Probe(target, at)
	} else if s.Notes != nil {
		s.Notes.Draw(target)
	}
	point := s.subject().View.Undo(at)
	art.DrawCrosshair(target, at, art.Good)
	target.DrawText(art.Note(fmt.Sprintf("(%.0f, %.0f)", point.X, point.Y), at.X+22, at.Y, art.Good))
}

func (p *pause) drawTimeline(target scene.RenderTarget) {
	help := "{p} plays   ·   [{,}] [{.}] step one tick   ·   ← and → step one second"
	if p.session.isRewound() && p.session.byPerson() {
		help = strings.Replace(help, "plays", "plays on from here, as practice", 1)
	}
	switch {
	case !p.isBare():
		help = "[{,}] [{.}] step one tick   ·   {f3} uncovers the game   ·   resuming from here makes it a practice game"
	case p.app.inspector.Visible:
		help += "   ·   ↑ and ↓ choose an object   ·   {wasd} probes   ·   {tab} moves the panel   ·   {f3} closes"
	default:
		help += "   ·   {f3} inspects   ·   Esc shows the menu"
	}
	strip := p.session.timelineStrip(help)
	strip.Paused = true
	strip.Draw(target)
}

package screens

import (
	"fmt"
	"image"
	"strings"

	"missile-command/app/internal/inspector"
	"missile-command/app/internal/run"
	"missile-command/internal/ui"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/menu"
	"missile-command/scene"
)

// pause is the screen over a stopped game. It shows the pause menu or, for
// studying the game, only the timeline and the inspector.
type pause struct {
	game      *Playing
	menu      *menu.Menu
	probe     *controls.Pointer // which stands in for the mouse, and never reaches the game
	dragging  bool
	hidesMenu bool // a replay is paused with none
}

// newPause returns the screen that follows the event which has paused a game.
func newPause(game *Playing, cause scene.Event) scene.Screen {
	p := &pause{game: game, probe: controls.NewPointer(game.inspector.Pointer, scene.Canvas())}
	p.hidesMenu = game.Run.Mode == run.Replay && !cause.Presses(scene.KeyEscape, scene.PadStart)
	p.menu = p.newMenu()
	if asksForTimeline(cause) && !inspector.PauseButton().PressedBy(cause) {
		return p.HandleEvent(cause)
	}
	return p
}

func (p *pause) showsMenu() bool { return !p.hidesMenu && !p.game.inspector.Visible }

func (p *pause) HandleEvent(event scene.Event) scene.Screen {
	if event.Kind == scene.KeyRepeated && (event.Key == "," || event.Key == ".") {
		event.Kind = scene.KeyPressed
	}
	switch {
	case event.Presses(",", scene.PadLeftShoulder):
		p.seekBy(-1)
	case event.Presses(".", scene.PadRightShoulder):
		return p.stepOn()
	case p.showsMenu() && controls.Pauses(event):
		return p.game.resume()
	case p.showsMenu():
		if next := p.menu.HandleEvent(event); next != scene.Screen(p.menu) {
			return next
		}
	case event.Presses(scene.KeyEscape) && p.game.Run.Mode == run.Replay: // the menu is the way out of a replay
		p.hidesMenu, p.game.inspector.Visible = false, false
	case controls.Pauses(event), event.Presses(scene.KeySpace), inspector.PauseButton().PressedBy(event):
		return p.game.resume()
	default:
		p.study(event)
	}
	return p
}

func (p *pause) seekBy(ticks int) {
	timeline := p.game.timeline
	timeline.Seek(timeline.Goal() + ticks)
	p.game.followSeek(timeline.ContinueSeek)
}

// stepOn runs one tick: from the tape while the game is rewound, and otherwise a new one.
func (p *pause) stepOn() scene.Screen {
	game := p.game
	if game.timeline.IsSeeking() || game.Run.IsRewound() && game.Run.Mode != run.Replay {
		p.seekBy(1)
		return p
	}
	game.tick()
	if game.Run.Finished() {
		return game.exits.ended()
	}
	return p
}

// study gives an event to the timeline or to the inspector.
func (p *pause) study(event scene.Event) {
	game, step := p.game, listStep(event)
	p.dragging = inspector.Bar().PressedBy(event) || p.dragging && event.Kind != scene.MouseReleased && event.Kind != scene.FocusLost
	switch {
	case p.dragging && controls.FromMouse(event):
		game.inspector.Pointer = event.Position
		game.timeline.Seek(game.timelineStrip("").TickAt(event.Position.X))
	case step.X != 0:
		game.timeline.Seek(game.timeline.Goal() + step.X*scene.TicksPerSecond)
	case step.Y != 0:
		game.inspector.ChooseNext(step.Y, game.subject())
	case event.Presses(scene.KeyTab, scene.PadY):
		game.inspector.SwitchSide()
	default:
		p.moveProbe(event)
	}
}

func (p *pause) moveProbe(event scene.Event) {
	taken := p.game.operateOverlay(event)
	if taken {
		return
	}
	click, isPointing := p.probe.Translate(event)
	if isPointing && controls.Confirms(event) {
		p.game.operateOverlay(click)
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
	p.game.followSeek(p.game.timeline.ContinueSeek)
	move, moved := p.probe.Update()
	if moved && !p.showsMenu() {
		p.game.inspector.Pointer = move.Position
	}
	return p
}

func (p *pause) Still() bool { return !p.game.timeline.IsSeeking() && !p.probe.Moving() }

func (p *pause) Draw(target scene.RenderTarget) {
	game := p.game
	if p.showsMenu() {
		p.menu.Draw(target)
		if game.Run.IsRewound() || game.timeline.IsSeeking() {
			p.drawTimeline(target)
		}
		return
	}
	target = ui.WithBlend(target, 1)
	game.drawGame(target)
	if game.inspector.Visible {
		subject := game.subject()
		subject.Notes = ui.Still(p.drawProbe)
		game.inspector.Draw(target, subject)
	}
	p.drawTimeline(target)
}

func (p *pause) drawProbe(target scene.RenderTarget) {
	match, at := p.game.Run.Match, p.game.inspector.Pointer
	if match.Probe != nil {
		match.Probe(target, at)
	} else if match.Notes != nil {
		match.Notes.Draw(target)
	}
	point := p.game.subject().View.Undo(at)
	art.DrawCrosshair(target, at, art.Good)
	target.DrawText(art.Note(fmt.Sprintf("(%.0f, %.0f)", point.X, point.Y), at.X+22, at.Y, art.Good))
}

func (p *pause) drawTimeline(target scene.RenderTarget) {
	help := "{p} plays   ·   [{,}] [{.}] step one tick   ·   ← and → step one second"
	if p.game.Run.IsRewound() && p.game.Run.Mode.ByPerson() {
		help = strings.Replace(help, "plays", "plays on from here, as practice", 1)
	}
	switch {
	case p.showsMenu():
		help = "[{,}] [{.}] step one tick   ·   {f3} uncovers the game   ·   resuming from here makes it a practice game"
	case p.game.inspector.Visible:
		help += "   ·   ↑ and ↓ choose an object   ·   {wasd} probes   ·   {tab} moves the panel   ·   {f3} closes"
	default:
		help += "   ·   {f3} inspects   ·   Esc shows the menu"
	}
	strip := p.game.timelineStrip(help)
	strip.Paused = true
	strip.Draw(target)
}

package screens

import (
	"fmt"
	"image"
	"strings"

	"missile-command/app/internal/inspector"
	"missile-command/app/internal/run"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/ui"
	"missile-command/mathutil"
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
	hidesMenu bool // so that a paused replay can be seen
	resuming  bool // as soon as a seek has arrived
}

// newPause returns the screen that follows the event which has paused a game.
func newPause(game *Playing, cause scene.Event) scene.Screen {
	p := &pause{game: game, probe: controls.NewPointer(game.inspector.Pointer, scene.Canvas())}
	p.hidesMenu = game.Run.Mode == run.Replay && !cause.Presses(scene.KeyEscape, scene.PadStart)
	p.menu = p.newMenu()
	if clicksCorner(cause) || (asksForTimeline(cause) && !inspector.PauseButton().PressedBy(cause)) {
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
	case event.Presses("["):
		p.game.timeline.SeekMark(-1)
	case event.Presses("]"):
		p.game.timeline.SeekMark(1)
	case p.showsMenu() && controls.Pauses(event):
		return p.resume()
	case p.showsMenu():
		if next := p.menu.HandleEvent(event); next != scene.Screen(p.menu) {
			return next
		}
	case clicksCorner(event), event.Presses(scene.KeyEscape) && p.game.Run.Mode == run.Replay: // the menu is the way out of a replay
		p.hidesMenu, p.game.inspector.Visible = false, false
	case controls.Pauses(event), event.Presses(scene.KeySpace), inspector.PauseButton().PressedBy(event):
		return p.resume()
	default:
		p.operateInspector(event)
	}
	return p
}

// resume lets a person's game reach the moment that was asked for. A replay loses nothing
// by going on from where it is, and its seek could take hours.
func (p *pause) resume() scene.Screen {
	p.resuming = p.game.timeline.IsSeeking() && p.game.Run.Mode != run.Replay
	if p.resuming {
		return p
	}
	return p.game.resume()
}

func (p *pause) seekBy(ticks int) {
	timeline := p.game.timeline
	timeline.Seek(timeline.Goal() + ticks)
	p.game.followSeek(timeline.ContinueSeek)
}

// stepOn runs one tick: from the tape while the game is rewound, and otherwise a new one, which is practice.
func (p *pause) stepOn() scene.Screen {
	game := p.game
	showsThePast := game.Run.IsRewound() && game.Run.Mode != run.Replay
	if game.timeline.IsSeeking() || showsThePast {
		p.seekBy(1)
		return p
	}
	game.beginPractice()
	game.tick()
	if game.Run.Finished() {
		return game.exits.ended()
	}
	return p
}

// operateInspector gives an event to the timeline or to the inspector.
func (p *pause) operateInspector(event scene.Event) {
	game, step := p.game, listStep(event)
	p.dragging = inspector.Bar().PressedBy(event) || p.dragging && event.Kind != scene.MouseReleased && event.Kind != scene.FocusLost
	logTick, isOnLog := game.inspector.LogTickAt(event.Position, game.Run.MarksSoFar())
	switch {
	case p.dragging && controls.FromMouse(event):
		p.dragTo(event)
	case isOnLog && event.Presses(scene.MouseLeft):
		game.timeline.Seek(logTick)
	case game.inspector.ScrollLog(event, game.Run.MarksSoFar()):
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

// dragTo follows the mouse along the bar. A click beside a mark goes to that mark.
func (p *pause) dragTo(event scene.Event) {
	p.game.inspector.Pointer = event.Position
	strip := p.game.timelineStrip("")
	if mark, found := strip.PointedMark(); found && event.Kind == scene.MousePressed {
		p.game.timeline.Seek(mark.TickAfter())
	} else {
		p.game.timeline.Seek(strip.TickAt(event.Position.X))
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
	if p.resuming {
		return p.resume()
	}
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
		if drawInventory := game.Run.Status.DrawInventory; drawInventory != nil {
			left := mathutil.Rect{X: 30, Y: 226, Width: 390, Height: 400}
			right := mathutil.Rect{X: 780, Y: 226, Width: 390, Height: 400}
			drawInventory(target, left, right)
		}
		if game.Run.IsRewound() || game.timeline.IsSeeking() {
			p.drawTimeline(target)
		}
		return
	}
	target = ui.WithBlend(target, 1)
	game.drawGame(target)
	if game.inspector.Visible {
		subject := game.subject()
		subject.Notes, subject.Log = ui.Still(p.drawProbe), game.Run.MarksSoFar()
		game.inspector.Draw(target, subject)
	}
	p.drawTimeline(target)
	drawCornerButton(target, game.inspector.Pointer)
}

func (p *pause) drawProbe(target scene.RenderTarget) {
	inspect, at := p.game.Run.Inspect, p.game.inspector.Pointer
	if inspect.Probe != nil {
		inspect.Probe(target, at)
	} else if inspect.Notes != nil {
		inspect.Notes.Draw(target)
	}
	point := p.game.subject().View.Undo(at)
	art.DrawCrosshair(target, at, art.Good)
	target.DrawText(art.Note(fmt.Sprintf("(%.0f, %.0f)", point.X, point.Y), at.X+22, at.Y, art.Good))
}

func (p *pause) drawTimeline(target scene.RenderTarget) {
	help := "{p} plays  ·  [{,}] [{.}] one tick  ·  ← → one second  ·  {[} {]} one mark"
	if p.game.Run.IsRewound() && p.game.Run.Mode.ByPerson() {
		help = strings.Replace(help, "plays", "plays on from here, as practice", 1)
	}
	switch {
	case p.showsMenu():
		help = "[{,}] [{.}] step one tick   ·   {f3} uncovers the game   ·   resuming from here makes it a practice game"
	case p.game.inspector.Visible:
		help += "  ·  ↑ ↓ choose an object  ·  {wasd} probes  ·  {tab} moves the panels  ·  {f3} closes"
	default:
		help += "  ·  {f3} inspects  ·  Esc shows the menu"
	}
	strip := p.game.timelineStrip(help)
	strip.Paused = true
	strip.Draw(target)
}

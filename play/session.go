package play

import (
	"missile-command/internal/inspector"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	hintTicks     = 7 * scene.TicksPerSecond
	hintFadeTicks = 40
	hintLine      = 22
)

// Host is the program around a [Session].
type Host interface {
	// Ticked is called after every tick.
	Ticked()
	// Paused returns the screen to show while the session is stopped.
	Paused() scene.Screen
	// Ended returns the screen that follows the last tick.
	Ended() scene.Screen
}

// Session is the scene.Screen on which a run is played.
type Session struct {
	run       *Run
	host      Host
	inspector *inspector.Inspector
	pointer   *controls.Pointer // nil if the game takes keys as they are
	hint      string
}

// NewSession returns the screen for a run of the given game.
func NewSession(run *Run, game Definition, inspector *inspector.Inspector, host Host) *Session {
	session := &Session{run: run, host: host, inspector: inspector}
	if run.ByPerson() {
		session.hint = game.Hint
		if game.PointerReach != (mathutil.Rect{}) {
			session.pointer = controls.NewPointer(scene.Canvas().Center(), game.PointerReach)
		}
	}
	return session
}

// HandleEvent pauses, or passes a person's input on to the game.
func (s *Session) HandleEvent(event scene.Event) scene.Screen {
	if s.pausesOn(event) {
		// Keys may be released during the pause, where the game would not see it.
		s.send(scene.Event{Kind: scene.FocusLost})
		return s.host.Paused()
	}
	s.send(event)
	return s
}

func (s *Session) pausesOn(event scene.Event) bool {
	if !s.run.ByPerson() {
		return controls.Pauses(event)
	}
	if game, ok := s.run.Game.(Layered); ok && game.WantsEscape() && event.Presses(scene.KeyEscape) {
		return false
	}
	return controls.Pauses(event) || event.Kind == scene.FocusLost
}

func (s *Session) send(event scene.Event) {
	wanted := s.run.ByPerson()
	if s.pointer != nil {
		event, wanted = s.pointer.Translate(event)
	}
	if wanted {
		s.run.Send(event)
	}
}

// Update runs one tick.
func (s *Session) Update(float64) scene.Screen {
	if s.pointer != nil {
		if move, moved := s.pointer.Update(); moved {
			s.run.Send(move)
		}
	}
	if !s.run.Step() {
		return s.host.Ended()
	}
	s.host.Ticked()
	return s
}

// Still reports whether the picture only changes with input.
func (s *Session) Still() bool {
	game, ok := s.run.Game.(Resting)
	return ok && game.Still() && s.run.Stage.Still() && s.run.ByPerson() &&
		!s.inspector.Visible && !s.showsHint() && (s.pointer == nil || !s.pointer.Moving())
}

func (s *Session) showsHint() bool {
	return s.hint != "" && s.run.ticks < hintTicks
}

// Draw draws the run, with the inspector or the hint over it.
func (s *Session) Draw(target scene.RenderTarget) {
	s.run.Draw(target)
	switch {
	case s.inspector.Visible:
		s.run.Inspect(target, s.inspector)
	case s.showsHint():
		DrawBanner(target, s.hint, float64(hintTicks-s.run.ticks)/hintFadeTicks)
	}
}

// DrawBanner writes one quiet line across the top of the canvas.
func DrawBanner(target scene.RenderTarget, content string, opacity float64) {
	strip := mathutil.Rect{Width: scene.Width, Height: 2 * hintLine}
	target.DrawShape(scene.Box.In(strip, art.Deep.Faded(0.6).Faded(opacity)))
	text := art.Body(content, scene.Width/2, hintLine)
	text.Size, text.Align, text.Color, text.MaxWidth = 17, scene.Centered, art.Ink.Faded(opacity), scene.Width-40
	target.DrawText(text)
}

// Frozen draws a stopped game at its last tick, instead of between two ticks.
type Frozen struct {
	scene.Drawable
}

// Draw draws the game.
func (f Frozen) Draw(target scene.RenderTarget) {
	f.Drawable.Draw(frozenTarget{target})
}

type frozenTarget struct{ scene.RenderTarget }

func (frozenTarget) Blend() float64 { return 1 }

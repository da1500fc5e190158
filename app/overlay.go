package app

import (
	"cmp"

	"missile-command/app/internal/inspector"
	"missile-command/kit/controls"
	"missile-command/scene"
)

// This file puts the inspector and the timeline over a session.

func (s *session) showsTimeline() bool { return s.app.inspector.Visible || s.watching }

func (s *session) subject() inspector.Subject {
	subject := inspector.Subject{Scene: s.Game.Scene(), View: scene.View{Zoom: 1}, Field: cmp.Or(s.Field, scene.Canvas()), Notes: s.Notes}
	if s.View != nil {
		subject.View = s.View()
	}
	return subject
}

// asksForTimeline reports whether event is one that needs the game to stand still.
func asksForTimeline(event scene.Event) bool {
	return event.Presses(",", ".") || inspector.Bar().PressedBy(event) || inspector.PauseButton().PressedBy(event)
}

// overlayTakes works the speed and the inspector's panel, and reports whether
// event was meant for them. A click on an object chooses it, and goes on to the game.
func (s *session) overlayTakes(event scene.Event) bool {
	if controls.FromMouse(event) {
		s.app.mouse = event.Position
	}
	overlay := &s.app.inspector
	switch {
	case !s.showsTimeline():
		return false
	case inspector.SlowerButton().PressedBy(event):
		s.gear = max(s.gear-1, slowest)
	case inspector.FasterButton().PressedBy(event):
		s.gear = min(s.gear+1, fastest)
	case overlay.Visible && event.Presses(scene.WheelUp, scene.WheelDown) && overlay.Covers(s.app.mouse, s.subject()):
		overlay.ChooseNext(map[scene.Key]int{scene.WheelUp: -1, scene.WheelDown: 1}[event.Key], s.subject())
	default:
		return overlay.Visible && event.Presses(scene.MouseLeft) && overlay.Click(event.Position, s.subject())
	}
	return true
}

// timelineStrip returns the timeline as it is now. Help names keys in braces.
func (s *session) timelineStrip(help string) inspector.Timeline {
	strip := inspector.Timeline{
		Title: s.standing(), Now: s.ticks, Goal: s.aim(), End: s.end(), Marks: s.marks, Speed: s.speed(),
		Help: s.app.names().Fill(help), Pointer: s.app.mouse,
	}
	if s.seeker != nil {
		strip.Now = s.seeker.ticks
	}
	return strip
}

// standing says in a word what kind of game this is.
func (s *session) standing() string {
	switch {
	case s.watching:
		return "REPLAY"
	case s.practice:
		return "PRACTICE"
	case s.autoplay:
		return "AUTOPILOT"
	case s.isRewound():
		return "REWOUND"
	default:
		return "LIVE"
	}
}

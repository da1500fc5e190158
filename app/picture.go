package app

import (
	"fmt"

	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/menu"
	"missile-command/scene"
)

const (
	hintTicks     = 7 * scene.TicksPerSecond
	hintFadeTicks = 40
	hintHeight    = 44
	lowHintTop    = 632 // which leaves the last line of the canvas free
	bestWidth     = 130
)

// Draw draws the game, with the inspector, the timeline or a line of help over it.
func (s *session) Draw(target scene.RenderTarget) {
	if s.gear < 0 {
		target = blendedTarget{target, s.owed + s.speed()*target.Blend()}
	}
	s.drawGame(target)
	if s.Assistant != nil && s.byPerson() {
		s.Assistant.Draw(target)
	}
	if s.app.inspector.Visible {
		s.app.inspector.Draw(target, s.subject())
	}
	switch {
	case s.showsTimeline() && s.app.device != nil: // a picture with no window has no controls
		s.timelineStrip("{p} pauses   ·   [{,}] [{.}] step one tick   ·   [{-}] [{=}] change the speed   ·   click the bar to go to a moment").Draw(target)
	case s.practice:
		s.drawBanner(target, "PRACTICE   ·   no score is kept", 1)
	case s.showsHint():
		s.drawBanner(target, s.app.names().Fill(s.game.Hint), float64(hintTicks-s.ticks)/hintFadeTicks)
	}
}

// drawGame draws the game between its effects and the stage's.
func (s *session) drawGame(target scene.RenderTarget) {
	target.PushView(s.setup.Stage.View())
	if s.Effects != nil {
		s.Effects.Draw(target)
	}
	s.Game.Draw(target)
	if at := s.game.BestAt; s.best > 0 && at != (mathutil.Vector{}) {
		target.DrawText(art.Caption(fmt.Sprintf("BEST %d", s.best), at.X, at.Y).Colored(art.Warm).Within(bestWidth))
	}
	s.setup.Stage.Draw(target)
	target.PopView()
}

// Still reports whether the picture only changes with input.
func (s *session) Still() bool {
	return holds(s.Match.Still) && s.setup.Stage.Still() && s.byPerson() &&
		!s.app.inspector.Visible && !s.showsHint() && (s.pointer == nil || !s.pointer.Moving())
}

func (s *session) showsHint() bool { return s.byPerson() && s.game.Hint != "" && s.ticks < hintTicks }

// lastPicture returns the ended game as the frame of a menu.
func (s *session) lastPicture() menu.Frame {
	return menu.Frame{Backdrop: frozen(s.drawGame), Veil: endVeil, Speaker: s.app.device}
}

// drawBanner writes one quiet line across the top of the canvas, or across its bottom.
func (s *session) drawBanner(target scene.RenderTarget, content string, opacity float64) {
	strip := mathutil.Rect{Width: scene.Width, Height: hintHeight}
	shade := art.Deep.Faded(0.6)
	if s.game.HintBelow {
		strip.Y, strip.Height, shade = lowHintTop, hintHeight/2, art.Deep.Faded(0.9)
	}
	target.DrawShape(scene.Box.In(strip, shade.Faded(opacity)))
	target.DrawText(art.Small(content, scene.Width/2, strip.Center().Y, art.Ink.Faded(opacity)).Sized(17).Aligned(scene.Centered).Within(scene.Width - 40))
}

// frozen draws a stopped game at its last tick, instead of between two ticks.
type frozen func(target scene.RenderTarget)

func (draw frozen) Draw(target scene.RenderTarget) { draw(blendedTarget{target, 1}) }

// blendedTarget puts its frame at another place between two ticks.
type blendedTarget struct {
	scene.RenderTarget
	blend float64
}

func (t blendedTarget) Blend() float64 { return t.blend }

package screens

import (
	"cmp"
	"fmt"

	"missile-command/app/internal/inspector"
	"missile-command/app/internal/run"
	"missile-command/kit/art"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	hintTicks     = 7 * scene.TicksPerSecond
	hintFadeTicks = 40
	hintHeight    = 44
	bestWidth     = 130
)

// View draws a run, with the inspector, the timeline or a line of help over it.
type View struct {
	Run       *run.Run
	timeline  *run.Timeline
	inspector *inspector.Inspector
	best      int // the score to beat, or 0
}

// NewView returns the picture of a run.
func NewView(shown *run.Run, inspector *inspector.Inspector) View {
	return View{Run: shown, timeline: run.NewTimeline(shown), inspector: inspector}
}

// Draw draws the game as it is played.
func (v View) Draw(target scene.RenderTarget) {
	target = ui.WithBlend(target, v.timeline.Blend(target.Blend()))
	v.drawGame(target)
	if v.Run.Assistant != nil && v.Run.Mode.ByPerson() {
		v.Run.Assistant.Draw(target)
	}
	if v.inspector.Visible {
		v.inspector.Draw(target, v.subject())
	}
	switch {
	case v.showsTimeline() && v.inspector.Gauges != nil: // a picture with no window has no controls
		v.timelineStrip("{p} pauses   ·   [{,}] [{.}] step one tick   ·   [{-}] [{=}] change the speed   ·   click the bar to go to a moment").Draw(target)
	case v.Run.Mode == run.Practice:
		v.drawBanner(target, "PRACTICE   ·   no score is kept", 1)
	case v.showsHint():
		hint := v.Run.Setup.Names.Fill(v.Run.Definition.HUD.Hint)
		v.drawBanner(target, hint, float64(hintTicks-v.Run.Ticks)/hintFadeTicks)
	}
}

// drawGame draws the game between its effects and the stage's.
func (v View) drawGame(target scene.RenderTarget) {
	target.PushView(v.Run.Setup.Stage.View())
	if v.Run.Effects != nil {
		v.Run.Effects.Draw(target)
	}
	v.Run.Game.Draw(target)
	if at := v.Run.Definition.HUD.BestAt; v.best > 0 && at != (mathutil.Vector{}) {
		target.DrawText(art.Caption(fmt.Sprintf("BEST %d", v.best), at.X, at.Y).Colored(art.Warm).Within(bestWidth))
	}
	v.Run.Setup.Stage.Draw(target)
	target.PopView()
}

// drawBanner writes one quiet line across the top of the canvas.
func (v View) drawBanner(target scene.RenderTarget, content string, opacity float64) {
	strip := mathutil.Rect{Width: scene.Width, Height: hintHeight}
	shade := art.Deep.Faded(0.6)
	target.DrawShape(scene.Box.In(strip, shade.Faded(opacity)))
	target.DrawText(art.Small(content, scene.Width/2, strip.Center().Y, art.Ink.Faded(opacity)).Sized(17).Aligned(scene.Centered).Within(scene.Width - 40))
}

// Still reports whether the picture only changes with input.
func (v View) Still() bool { return v.Run.IsStill() && !v.inspector.Visible && !v.showsHint() }

// UsesTopStrip reports whether the timeline or a banner lies across the top of the canvas.
func (v View) UsesTopStrip() bool {
	return v.showsTimeline() || v.showsHint() || v.Run.Mode == run.Practice
}

func (v View) showsHint() bool {
	return v.Run.Mode.ByPerson() && v.Run.Definition.HUD.Hint != "" && !v.Run.WasResumed() && v.Run.Ticks < hintTicks
}

func (v View) showsTimeline() bool { return v.inspector.Visible || v.Run.Mode == run.Replay }

func (v View) subject() inspector.Subject {
	inspect := v.Run.Inspect
	subject := inspector.Subject{
		Scene: v.Run.Game.Scene(), View: scene.View{Zoom: 1},
		Field: cmp.Or(inspect.Field, scene.Canvas()), Notes: inspect.Notes,
	}
	if inspect.View != nil {
		subject.View = inspect.View()
	}
	return subject
}

// timelineStrip returns the timeline as it is now. Help names keys in braces.
func (v View) timelineStrip(help string) inspector.Timeline {
	return inspector.Timeline{
		Title: v.modeLabel(), Now: v.timeline.Now(), Goal: v.timeline.Goal(), End: v.timeline.End(), Marks: v.Run.Marks, Speed: v.timeline.Speed(),
		Help: v.Run.Setup.Names.Fill(help), Pointer: v.inspector.Pointer,
	}
}

func (v View) modeLabel() string {
	if v.Run.Mode == run.Live && v.Run.IsRewound() {
		return "REWOUND"
	}
	return map[run.Mode]string{run.Live: "LIVE", run.Practice: "PRACTICE", run.Autopilot: "AUTOPILOT", run.Replay: "REPLAY"}[v.Run.Mode]
}

package inspector

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"missile-command/app/internal/run"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	timelineHeight = 50
	controlLine    = 17
	helpLine       = 39
	barLeft        = 215
	barWidth       = 640
	titleLeft      = 42 // beside the button that opens the pause menu
	markReach      = 5  // the pointer names a mark that is this near
	newsTicks      = 2 * scene.TicksPerSecond

	opaque scene.Color = 0xFF

	playFigure  scene.Figure = "M 15 0 L 100 50 L 15 100 Z"
	pauseFigure scene.Figure = "M 10 0 H 40 V 100 H 10 Z M 60 0 H 90 V 100 H 60 Z"
)

// Timeline is the strip across the top that shows, and moves, the time in a game.
type Timeline struct {
	Title    string
	Now, End int // ticks
	Goal     int // that a seek is heading for, or else Now
	Marks    []run.Mark
	Speed    float64
	Paused   bool
	Help     string
	Pointer  mathutil.Vector
}

func timelineArea() mathutil.Rect { return mathutil.Rect{Width: scene.Width, Height: timelineHeight} }

// PauseButton pauses, and plays again.
func PauseButton() controls.Button { return button(barLeft-42, 30) }

// Bar is the time itself.
func Bar() controls.Button { return button(barLeft-8, barWidth+16) }

// SlowerButton halves the speed.
func SlowerButton() controls.Button { return button(1068, 26, "-") }

// FasterButton doubles the speed.
func FasterButton() controls.Button { return button(1162, 26, "=") }

func button(left, width float64, keys ...scene.Key) controls.Button {
	const height = 26
	return controls.Button{Area: mathutil.Rect{X: left, Y: controlLine - height/2, Width: width, Height: height}, Keys: keys}
}

// TickAt returns the tick that lies at x on the bar.
func (t Timeline) TickAt(x float64) int {
	return int(math.Round(min(max((x-barLeft)/barWidth, 0), 1) * float64(t.End)))
}

func (t Timeline) xOf(tick int) float64 {
	return barLeft + barWidth*float64(tick)/float64(max(t.End, 1))
}

// Draw draws the strip.
func (t Timeline) Draw(target scene.RenderTarget) {
	target.DrawShape(scene.Box.In(timelineArea(), art.Deep)) // or a game's own text would show through
	target.DrawText(art.Strong(t.Title, titleLeft, controlLine, art.Warm).Sized(17).Within(barLeft - 50 - titleLeft))
	figure := pauseFigure
	if t.Paused {
		figure = playFigure
	}
	target.DrawShape(figure.At(PauseButton().Area.Center(), 7, art.DrawButton(target, PauseButton().Area, false)))
	t.drawBar(target)
	target.DrawText(art.Note(fmt.Sprintf("%s/%s tick %d", clock(t.Now), clock(t.End), t.Now), barLeft+barWidth+14, controlLine, art.Ink).Within(190))
	t.drawSpeed(target)
	target.DrawText(t.remark().Aligned(scene.Centered).Within(scene.Width - 2*panelMargin))
}

func (t Timeline) drawBar(target scene.RenderTarget) {
	art.DrawBar(target, mathutil.Rect{X: barLeft, Y: controlLine - 2, Width: barWidth, Height: 4}, float64(t.Now)/float64(max(t.End, 1)), art.Accent)
	t.drawMarks(target)
	target.DrawShape(scene.Disc.At(mathutil.Vector{X: t.xOf(t.Goal), Y: controlLine}, 6, art.Ink))
}

// drawMarks draws a faded mark small, and only where there is room for it.
func (t Timeline) drawMarks(target scene.RenderTarget) {
	const width = 2
	freeFrom := 0.0
	for _, mark := range t.Marks {
		x := t.xOf(mark.Tick) - width/2
		if mark.Color&opaque == opaque {
			target.DrawShape(scene.Box.In(mathutil.Rect{X: x, Y: controlLine - 9, Width: width, Height: 18}, mark.Color))
		} else if x >= freeFrom {
			target.DrawShape(scene.Box.In(mathutil.Rect{X: x, Y: controlLine + 4, Width: width, Height: 5}, mark.Color))
			freeFrom = x + width
		}
	}
}

// PointedMark returns the mark on the bar that is nearest to the pointer, if any is near.
func (t Timeline) PointedMark() (mark run.Mark, found bool) {
	if len(t.Marks) == 0 || !Bar().Area.Contains(t.Pointer) {
		return mark, false
	}
	distance := func(mark run.Mark) float64 { return math.Abs(t.xOf(mark.Tick) - t.Pointer.X) }
	mark = slices.MinFunc(t.Marks, func(a, b run.Mark) int { return cmp.Compare(distance(a), distance(b)) })
	return mark, distance(mark) <= markReach
}

func (t Timeline) drawSpeed(target scene.RenderTarget) {
	slower, faster := SlowerButton().Area, FasterButton().Area
	target.DrawText(art.Strong("−", slower.Center().X, controlLine, art.DrawButton(target, slower, false)).Aligned(scene.Centered))
	target.DrawText(art.Strong("+", faster.Center().X, controlLine, art.DrawButton(target, faster, false)).Aligned(scene.Centered))
	target.DrawText(art.Note(fmt.Sprintf("×%g", t.Speed), (slower.Center().X+faster.Center().X)/2, controlLine, art.Ink).Aligned(scene.Centered))
}

// remark returns the lower line: a seek's progress, the mark that is pointed at, what has just happened, or the keys.
func (t Timeline) remark() scene.Text {
	say := func(content string, color scene.Color) scene.Text {
		return art.Small(content, scene.Width/2, helpLine, color)
	}
	if t.Goal != t.Now {
		return say(fmt.Sprintf("Going to %s: %d%%", clock(t.Goal), min(100*t.Now/max(t.Goal, 1), 99)), art.Warm)
	}
	if mark, found := t.PointedMark(); found {
		return say(clock(mark.Tick)+"  "+mark.What, mark.Color|opaque)
	}
	for _, mark := range slices.Backward(t.Marks) {
		if age := t.Now - mark.Tick; !t.Paused && age >= 0 && age < newsTicks {
			return say(mark.What, mark.Color|opaque)
		}
	}
	return say(t.Help, art.Muted)
}

func clock(ticks int) string {
	seconds := ticks / scene.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

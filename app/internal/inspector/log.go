package inspector

import (
	"fmt"

	"missile-command/app/internal/run"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	logWidth = 620
	logLines = 6
)

// logPanel lists some marks, across from the list of objects. A click on one goes to it.
func (i *Inspector) logPanel(marks []run.Mark) panel {
	log := panel{left: scene.Width - panelMargin - logWidth, width: logWidth}
	if i.onRight {
		log.left = panelMargin
	}
	if len(marks) == 0 {
		return log
	}
	end := i.logEnd(marks)
	first := max(end-logLines, 0)
	title, help := "Log", "click a line to go there"
	if len(marks) > logLines {
		title, help = fmt.Sprintf("Log, %d to %d of %d", first+1, end, len(marks)), "the wheel scrolls; "+help
	}
	log.rows = []row{{name: title, nameColor: art.Accent, value: help, valueColor: art.Muted}}
	for _, mark := range marks[first:end] {
		log.rows = append(log.rows, row{name: clock(mark.Tick) + " " + mark.What, nameColor: mark.Color | opaque, goesTo: mark.TickAfter()})
	}
	return log
}

// logScroll is how far back the log has been scrolled. It holds only while the log keeps its length.
type logScroll struct{ lines, length int }

// logEnd returns the index after the last mark that is shown.
func (i *Inspector) logEnd(marks []run.Mark) int {
	if i.scroll.length != len(marks) {
		return len(marks)
	}
	return len(marks) - i.scroll.lines
}

// ScrollLog answers the wheel over the log, and reports whether the event was that.
func (i *Inspector) ScrollLog(event scene.Event, marks []run.Mark) bool {
	if !i.Visible || !event.Presses(scene.WheelUp, scene.WheelDown) || !i.logPanel(marks).area().Contains(i.Pointer) {
		return false
	}
	step := 1
	if event.Key == scene.WheelUp {
		step = -1
	}
	end := i.logEnd(marks) + step
	i.scroll = logScroll{lines: len(marks) - min(max(end, logLines), len(marks)), length: len(marks)}
	return true
}

// LogTickAt returns the tick that the log's line at a point leads to, if there is such a line.
func (i *Inspector) LogTickAt(point mathutil.Vector, marks []run.Mark) (tick int, found bool) {
	log := i.logPanel(marks)
	for index, line := range log.rows {
		if i.Visible && line.goesTo > 0 && log.rowArea(index).Contains(point) {
			return line.goesTo, true
		}
	}
	return 0, false
}

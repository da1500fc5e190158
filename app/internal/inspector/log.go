package inspector

import (
	"missile-command/app/internal/run"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	logWidth = 620
	logLines = 6
)

// logPanel lists the latest marks, across from the list of objects. A click on one goes to it.
func (i *Inspector) logPanel(marks []run.Mark) panel {
	log := panel{left: scene.Width - panelMargin - logWidth, width: logWidth}
	if i.onRight {
		log.left = panelMargin
	}
	if len(marks) == 0 {
		return log
	}
	log.rows = []row{{name: "Log", nameColor: art.Accent, value: "click a line to go there", valueColor: art.Muted}}
	for _, mark := range marks[max(len(marks)-logLines, 0):] {
		log.rows = append(log.rows, row{name: clock(mark.Tick) + " " + mark.What, nameColor: mark.Color | opaque, goesTo: mark.TickAfter()})
	}
	return log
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

package screen

import (
	"fmt"
	"strconv"

	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/research"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	labTop                 = 76
	labRowHeight           = 49
	labKey       scene.Key = "r"

	projectTicks = research.Days * war.DayTicks
)

// labScreen is the laboratory, with a row for each project of research.Catalogue.
type labScreen struct {
	war *war.War
}

// openButton stands under the panel, and shows how research is going.
func (l labScreen) openButton() Button {
	lab, area := l.war.Lab, inRow(panelLeft, panelRight-panelLeft, labKey)
	label := "Research"
	switch {
	case l.war.Attacks.FinalObstacle() == "":
		label = "Research, mothership"
	case lab.CanBegin():
		label = "Research: choose one"
	case lab.Missing() > 0:
		label = fmt.Sprintf("Research: %d/%d supplies", lab.Supplies, lab.Price())
	}
	return Button{Button: area, action: openLab, Label: label, Lit: l.hasChoice()}
}

func (l labScreen) hasChoice() bool {
	return l.war.Lab.CanBegin() || l.war.Attacks.FinalObstacle() == ""
}

func (l labScreen) drawProgress(target scene.RenderTarget) {
	if lab := l.war.Lab; lab.Current != "" {
		target.DrawText(Plain(lab.Current.Describe().Name, panelLeft, adviceLine, art.Accent))
		bar := mathutil.Rect{X: panelLeft, Y: adviceLine + 10, Width: panelRight - panelLeft, Height: 4}
		art.DrawBar(target, bar, float64(lab.Progress)/projectTicks, art.Accent)
	}
}

func labRow(index int) mathutil.Rect {
	row := screenArea().Inset(screenPadding)
	row.Y, row.Height = screenArea().Y+labTop+labRowHeight*float64(index), labRowHeight
	return row
}

// buttons returns a button for each project. Once the last is done, its button attacks the mothership.
func (l labScreen) buttons() (list []Button) {
	const width = 190
	lab := l.war.Lab
	for index, entry := range research.Catalogue() {
		row := labRow(index)
		top := row.Center().Y - buttonHeight/2
		area := mathutil.Rect{X: row.X + row.Width - width, Y: top, Width: width, Height: buttonHeight}
		next := Button{
			Button: controls.Button{Area: area, Keys: []scene.Key{scene.Key(strconv.Itoa(index + 1))}},
			action: study, project: entry.Project,
			Label: fmt.Sprintf("%d supplies", lab.Price()), Obstacle: lab.Obstacle(entry.Project),
		}
		switch {
		case entry.Project == research.Orbit && lab.Has(entry.Project):
			next.action, next.Label, next.Obstacle = attackMothership, "Attack it now", l.war.Attacks.FinalObstacle()
			next.Lit = next.Obstacle == ""
		case lab.Has(entry.Project):
			next.Label = "Done"
		case lab.Current == entry.Project:
			next.Label = fmt.Sprintf("%d%% done", 100*lab.Progress/projectTicks)
		}
		list = append(list, next)
	}
	return append(list, Button{Button: controls.Button{Area: CloseButton()}, action: Close, Label: "Close"})
}

func (l labScreen) draw(target scene.RenderTarget) {
	lab, left := l.war.Lab, screenArea().X+screenPadding
	drawScreenPlate(target)
	title := fmt.Sprintf("Research. Your alien supplies: %d", lab.Supplies)
	target.DrawText(art.Strong(title, left, screenArea().Y+32, art.Ink).Sized(22))
	terms := fmt.Sprintf("A project takes %d days. Each costs more than the last, so choose with care.", research.Days)
	target.DrawText(Plain(terms, left, screenArea().Y+58, art.Muted))
	for index, entry := range research.Catalogue() {
		row, color := labRow(index), art.Ink
		if lab.Has(entry.Project) {
			color = art.Good
		}
		if entry.Project == research.Orbit && lab.Has(entry.Project) {
			entry.Name, entry.Text = l.describeFinalBattle()
		}
		target.DrawShape(scene.Box.In(mathutil.Rect{X: row.X, Y: row.Y, Width: row.Width, Height: 1}, art.Line))
		target.DrawText(art.Strong(entry.Name, left, row.Y+16, color).Sized(16))
		target.DrawText(Plain(entry.Text, left, row.Y+35, art.Muted))
	}
}

func (l labScreen) describeFinalBattle() (name, text string) {
	setup := l.war.Attacks.FinalBattle()
	towers := counted(setup.Radars, "tower")
	name = fmt.Sprintf("Base %s must hit the mothership %d times, with %s", setup.Name, setup.MothershipHull, towers)
	const terms = "Each interceptor saves you one hit, up to %d. If you fail, wait %d days."
	return name, fmt.Sprintf(terms, war.MostSoftening, war.RetreatDays)
}

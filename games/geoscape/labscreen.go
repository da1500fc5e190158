package geoscape

import (
	"fmt"
	"strconv"

	"missile-command/games/geoscape/internal/research"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	labTop       = 76
	labRowHeight = 49
	labKey       = "r"
)

// labButton stands under the panel, and shows how research is going.
func (w *War) labButton() button {
	lab, area := &w.conflict.Lab, inRow(panelLeft, panelRight-panelLeft, labKey)
	label := fmt.Sprintf("Research: %d/%d supplies", lab.Supplies, lab.Price())
	if lab.Current == "" && w.finalObstacle() == "" {
		label = "Research, mothership"
	}
	return button{Button: area, action: openLab, label: label, lit: lab.CanBegin() || w.finalObstacle() == ""}
}

func (w *War) drawLabProgress(target scene.RenderTarget) {
	if lab := &w.conflict.Lab; lab.Current != "" {
		target.DrawText(plain(lab.Current.Describe().Name, panelLeft, adviceLine, art.Accent))
		art.DrawBar(target, mathutil.Rect{X: panelLeft, Y: adviceLine + 10, Width: panelRight - panelLeft, Height: 4}, float64(lab.Progress)/(research.Days*dayTicks), art.Accent)
	}
}

func labRow(index int) mathutil.Rect {
	row := baseScreen().Inset(screenPadding)
	row.Y, row.Height = baseScreen().Y+labTop+labRowHeight*float64(index), labRowHeight
	return row
}

// projectButtons returns a button for each project. Once the last is done, its button attacks the mothership.
func (w *War) projectButtons() (list []button) {
	const width = 190
	lab := &w.conflict.Lab
	for index, entry := range research.Catalogue() {
		row := labRow(index)
		area := mathutil.Rect{X: row.X + row.Width - width, Y: row.Center().Y - buttonHeight/2, Width: width, Height: buttonHeight}
		next := button{
			Button: controls.Button{Area: area, Keys: []scene.Key{scene.Key(strconv.Itoa(index + 1))}},
			action: study, project: entry.Project, label: fmt.Sprintf("%d supplies", lab.Price()), obstacle: lab.Obstacle(entry.Project),
		}
		switch {
		case entry.Project == research.Orbit && lab.Has(entry.Project):
			next.action, next.label, next.obstacle, next.lit = attackMothership, "Attack it now", w.finalObstacle(), w.finalObstacle() == ""
		case lab.Has(entry.Project):
			next.label = "Done"
		case lab.Current == entry.Project:
			next.label = fmt.Sprintf("%d%% done", 100*lab.Progress/(research.Days*dayTicks))
		}
		list = append(list, next)
	}
	return append(list, button{Button: controls.Button{Area: closeButton()}, action: Close, label: "Close"})
}

func (w *War) drawLab(target scene.RenderTarget) {
	lab, left := &w.conflict.Lab, baseScreen().X+screenPadding
	drawScreenPlate(target)
	target.DrawText(art.Strong(fmt.Sprintf("Research. Your alien supplies: %d", lab.Supplies), left, baseScreen().Y+32, art.Ink).Sized(22))
	terms := fmt.Sprintf("A project takes %d days, and the next then costs more. So choose with care.", research.Days)
	target.DrawText(plain(terms, left, baseScreen().Y+58, art.Muted))
	for index, entry := range research.Catalogue() {
		row, color := labRow(index), art.Ink
		if lab.Has(entry.Project) {
			color = art.Good
		}
		if entry.Project == research.Orbit && lab.Has(entry.Project) {
			entry.Name, entry.Text = w.describeFinalBattle()
		}
		target.DrawShape(scene.Box.In(mathutil.Rect{X: row.X, Y: row.Y, Width: row.Width, Height: 1}, art.Line))
		target.DrawText(art.Strong(entry.Name, left, row.Y+16, color).Sized(16))
		target.DrawText(plain(entry.Text, left, row.Y+35, art.Muted))
	}
}

func (w *War) describeFinalBattle() (name, text string) {
	setup := w.battleAt(w.strongestBase(), true)
	name = fmt.Sprintf("Base %s must hit the mothership %d times, with %s", setup.Name, setup.MothershipHull, counted(setup.Radars, "tower"))
	return name, fmt.Sprintf("Each interceptor saves you one hit, up to %d. If you fail, wait %d days.", mostSoftening, retreatDays)
}

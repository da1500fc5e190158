package screen

import (
	"fmt"

	"missile-command/games/geoscape/war"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

// reveal shows the project that was finished last: a picture, what was found, and what that has changed.
type reveal struct {
	war   *war.War
	ticks int // for which it has been open
}

func (r reveal) buttons() []Button {
	if r.ticks < dialogGuardTicks {
		return nil
	}
	inside := screenArea().Inset(screenPadding)
	place := func(fromRight, width float64, key scene.Key) controls.Button {
		left, top := inside.X+inside.Width-fromRight-width, inside.Y+inside.Height-buttonHeight
		area := mathutil.Rect{X: left, Y: top, Width: width, Height: buttonHeight}
		return controls.Button{Area: area, Keys: []scene.Key{key}}
	}
	hasChoice := labScreen{r.war}.hasChoice()
	return []Button{
		{Button: place(0, 170, "c"), action: Close, Label: "Continue", Lit: !hasChoice},
		{Button: place(182, 170, labKey), action: openLab, Label: "Research", Lit: hasChoice},
	}
}

func (r reveal) draw(target scene.RenderTarget) {
	const pictureSide = 300
	lab, inside := r.war.Lab, screenArea().Inset(screenPadding)
	entry := lab.Done[len(lab.Done)-1].Describe()
	drawScreenPlate(target)
	target.DrawText(art.Strong("RESEARCH DONE", inside.X, inside.Y+6, art.Good).Sized(SmallText))
	target.DrawText(art.Strong(entry.Name, inside.X, inside.Y+36, art.Ink).Sized(30))

	frame := mathutil.Rect{X: inside.X, Y: inside.Y + 70, Width: pictureSide, Height: pictureSide}
	drawBlueprint(target, frame, entry.Project)
	left := frame.X + pictureSide + screenPadding
	column := mathutil.Rect{X: left, Y: frame.Y, Width: inside.X + inside.Width - left}
	ui.Wrap(art.Small(entry.Finding, left, frame.Y+10, art.Ink).Sized(18), column.Width, 25).Draw(target)
	column.Y += 130
	r.drawChanges(target, column)

	target.DrawText(Plain(r.nextStep(), inside.X, inside.Y+inside.Height-buttonHeight/2, AlienColor))
}

func (r reveal) drawChanges(target scene.RenderTarget, column mathutil.Rect) {
	const pitch, valueWidth = 32, 56
	right, y := column.X+column.Width, column.Y
	target.DrawText(art.Strong("WHAT HAS CHANGED", column.X, y, art.Muted).Sized(SmallText))
	target.DrawText(Plain("before", right-valueWidth, y, art.Muted).Aligned(scene.Right))
	target.DrawText(Plain("now", right, y, art.Muted).Aligned(scene.Right))
	for _, change := range r.war.Upgrades.LatestChanges() {
		rule := mathutil.Rect{X: column.X, Y: y + pitch/2, Width: column.Width, Height: 1}
		target.DrawShape(scene.Box.In(rule, art.Line))
		y += pitch
		target.DrawText(art.Small(change.What, column.X, y, art.Ink).Sized(16))
		target.DrawText(art.Small(change.Before, right-valueWidth, y, art.Muted).Sized(16).Aligned(scene.Right))
		target.DrawText(art.Strong(change.After, right, y, art.Good).Sized(18).Aligned(scene.Right))
	}
}

func (r reveal) nextStep() string {
	switch lab := r.war.Lab; {
	case r.war.Attacks.FinalObstacle() == "":
		return "Attack the mothership from Research."
	case lab.CanBegin():
		return "You have the supplies for another project."
	case lab.Missing() > 0:
		return fmt.Sprintf("You have %d of %d supplies for the next project.", lab.Supplies, lab.Price())
	default:
		return ""
	}
}

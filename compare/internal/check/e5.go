package check

import (
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/roles"
	"missile-command/compare/internal/slice"
	"missile-command/mathutil"
)

func e5() Check {
	return Check{
		ID:       "E5",
		Group:    BaseGame,
		Text:     "The left mouse button fires a missile at the mouse.",
		Ours:     []string{"Battle::handleEvent", "Window::toCanvas"},
		Moment:   "What the click led to",
		Expected: "A click with the left button sends a missile towards the pointer.",
		Hint:     "On a press of the left button, make a missile whose target is the mouse's position in the window.",
		ByHand:   "Click in several places. Each missile must fly to the pointer.",
		About:    methodsOf(roles.Missile, "missile", "launch", "target"),
		Play:     playAim,
	}
}

// In pixels, beside a missile's own leeway. What lies between the two is not checked.
const nearEnough, farOff = 12, 45

const fewestShots = 3

func playAim(seen played) Verdict {
	shots := seen.Firing.Single
	if len(shots) < fewestShots || seen.Firing.RightButton {
		return playBlanks(seen.Firing)
	}
	straight := slice.Filter(shots, func(shot observe.Shot) bool { return shot.Bend < farOff })
	wide := slice.Filter(straight, func(shot observe.Shot) bool { return shot.Misses > farOff+shot.Leeway })
	isOnTarget := func(shot observe.Shot) bool {
		return shot.Misses < nearEnough+shot.Leeway || mathutil.Distance(shot.End, shot.Click) < nearEnough+shot.Leeway
	}
	switch {
	case len(wide) >= fewestShots:
		return notMet("A click at %s sent a missile to %s.", point(wide[0].Click), point(wide[0].End)).
			atLine(wide[0].Made).shownBy(wide[0].Film)
	case observe.Share(shots, isOnTarget) == 1:
		return met("%d left clicks in different places each sent a missile towards the pointer.", len(shots)).
			atLine(shots[0].Made).shownBy(shots[0].Film)
	default:
		return notChecked("Some of the missiles passed a little beside the pointer.")
	}
}

// playBlanks judges left clicks that gave no missile that could be seen.
func playBlanks(firing observe.Firing) Verdict {
	blanks := firing.Blanks
	atAim := slice.Filter(blanks, func(blank observe.Blank) bool { return blank.ShowsAtAim })
	switch {
	case len(blanks) < fewestShots:
		return notChecked("Too few missiles were seen after the clicks.")
	case firing.RightButton:
		return notMet("%d left clicks fired nothing, but a right click did.", len(blanks)).shownBy(blanks[0].Film)
	case hasUnseenMissiles(firing):
		return met("%d left clicks each led to a blast at the pointer.", len(atAim)).shownBy(atAim[0].Film)
	case len(firing.Single) == 0 && len(atAim) == 0 &&
		!slices.ContainsFunc(blanks, func(blank observe.Blank) bool { return blank.ShowsOthers }):
		return notMet("%d left clicks in the sky fired nothing. Nothing new was drawn after any of them.", len(blanks)).
			shownBy(blanks[0].Film)
	default:
		return notChecked("Too few missiles could be followed after the clicks.")
	}
}

// hasUnseenMissiles reports whether clicks give blasts with nothing drawn on the way there.
func hasUnseenMissiles(firing observe.Firing) bool {
	isUnseen := func(blank observe.Blank) bool { return blank.ShowsAtAim && !blank.ShowsOthers }
	return len(firing.Single) == 0 && len(slice.Filter(firing.Blanks, isUnseen)) >= fewestShots &&
		!slices.ContainsFunc(firing.Blanks, func(blank observe.Blank) bool { return blank.ShowsOthers })
}

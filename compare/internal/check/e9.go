package check

import (
	"cmp"
	"math"
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/roles"
	"missile-command/compare/internal/slice"
)

func e9() Check {
	return Check{
		ID:       "E9",
		Group:    BaseGame,
		Text:     "Meteorites fly straight from sky to ground, in random directions.",
		Ours:     []string{"Storm::launch"},
		Moment:   "The end of the fall",
		Expected: "Meteorites fall in straight lines from the sky to the ground, at different angles.",
		Hint:     "Give each meteorite a random start in the sky, and a random target on the ground.",
		ByHand:   "Watch ten meteorites. Their paths must be straight, at different angles.",
		About:    methodsOf(roles.Meteorite, "meteor", "update", "move"),
		Play:     playMeteoriteFlight,
	}
}

func playMeteoriteFlight(seen played) Verdict {
	const fewestFalls, sameAngle, variedAngles, mostly = 6, 1, 4, 0.9
	falls := seen.Falls
	if len(falls) < fewestFalls {
		return notChecked("Too few meteorites were seen: %d.", len(falls))
	}
	byAngle := func(a, b observe.Fall) int { return cmp.Compare(a.Angle, b.Angle) }
	least, most := slices.MinFunc(falls, byAngle), slices.MaxFunc(falls, byAngle)
	bent := slice.Filter(falls, func(fall observe.Fall) bool { return fall.Bend > nearEnough })
	isSound := func(fall observe.Fall) bool { return fall.Bend < nearEnough/2 && fall.IsFromSky }
	switch {
	case 2*len(bent) > len(falls):
		return notMet("%d of %d meteorites flew in a curve.", len(bent), len(falls)).
			withHint("Work out a meteorite's direction once, and keep it.").shownBy(bent[0].Film)
	case most.Angle-least.Angle < sameAngle:
		return notMet("All %d meteorites fell at the same angle, %.0f° from straight down.",
			len(falls), math.Abs(most.Angle)).atLine(most.Made).shownBy(most.Film)
	case isSameInEachGame(falls, sameAngle):
		return notMet("In each game, all meteorites fell at the same angle.").atLine(most.Made).shownBy(most.Film).
			withHint("Seed the random numbers once, and draw new ones for each meteorite.")
	case most.Angle-least.Angle < variedAngles || observe.Share(falls, isSound) < mostly:
		return notChecked("The paths of %d meteorites were not clearly straight, or their angles differed little.",
			len(falls))
	case len(landings(seen.Idle)) == 0:
		return notChecked("The meteorites flew straight, but none was seen to reach the ground.")
	default:
		return met("%d meteorites fell from the sky in straight lines, at angles from %.0f° to %.0f°.",
			len(falls), least.Angle, most.Angle).atLine(most.Made).shownBy(most.Film)
	}
}

func isSameInEachGame(falls []observe.Fall, sameAngle float64) bool {
	const fewestPairs = 6
	pairs := 0
	for index, fall := range falls[1:] {
		if before := falls[index]; before.Game == fall.Game && math.Abs(before.Angle-fall.Angle) >= sameAngle {
			return false
		} else if before.Game == fall.Game {
			pairs++
		}
	}
	return pairs >= fewestPairs
}

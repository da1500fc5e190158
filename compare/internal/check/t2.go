package check

import (
	"cmp"
	"fmt"
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
	"missile-command/compare/internal/slice"
	"missile-command/mathutil"
)

func t2() Check {
	return Check{
		ID:       "T2",
		Group:    MoreTowers,
		Text:     "The nearest tower that is not cooling fires.",
		Ours:     []string{"Battle::towerFor"},
		Moment:   "What the click led to",
		Expected: "Each shot comes from the ready tower that is nearest its target, and none if all are cooling.",
		Hint:     "Skip the towers that are cooling, and take the nearest of the rest.",
		ByHand:   "Click four times fast near the left tower. Left, middle and right must fire, and then none.",
		Requires: []string{"E2"},
		About:    methodsOf(roles.Tower, "fire", "shoot", "cool", "ready"),
		Read:     readTowers,
		Play:     playNearestTower,
	}
}

func playNearestTower(seen played) Verdict {
	firing := seen.Firing
	if three := playThreeTowers(seen); three.outcome != result.Met {
		return three
	}
	if playAim(seen).outcome == result.NotMet && !firing.HasSteadyDrift() {
		return notChecked("This needs missiles that fly to the pointer (E5).")
	}
	choices := firing.Choices()
	for _, choice := range choices {
		if fault := whyWrongTower(firing, choice); fault != "" {
			return notMet("At a click at %s, %s.", point(choice.At), fault).atLine(choice.Made).shownBy(choice.Film)
		}
	}
	firedWhileOneCooled := func(choice observe.Choice) bool { return choice.Fired != nil && choice.Cooling != nil }
	fallbacks := slice.Filter(choices, firedWhileOneCooled)
	if len(firing.Single) < fewestShots || len(fallbacks) < fewestShots {
		return notChecked("This needs shots while one of the towers cools down.")
	}
	return met("Each of %d clicks fired the nearest tower that was ready, and none fired while all were cooling.",
		len(choices)).shownBy(fallbacks[0].Film)
}

// whyWrongTower returns "" if the right tower fired, or if that is not clear.
func whyWrongTower(firing observe.Firing, choice observe.Choice) string {
	const clearly, pixels = 1.1, 25
	if len(choice.Ready) == 0 {
		return ""
	}
	distance := func(tower int) float64 { return mathutil.Distance(firing.Towers[tower].Muzzle, choice.At) }
	nearest := slices.MinFunc(choice.Ready, func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	switch {
	case len(choice.Fired) > 1:
		return fmt.Sprintf("%d towers fired", len(choice.Fired))
	case len(choice.Fired) == 0:
		return fmt.Sprintf("%s was ready, but no tower fired", towerName(firing, nearest))
	case distance(choice.Fired[0]) > clearly*distance(nearest)+pixels:
		return fmt.Sprintf("%s was the nearest that was ready, but %s fired",
			towerName(firing, nearest), towerName(firing, choice.Fired[0]))
	default:
		return ""
	}
}

func towerName(firing observe.Firing, tower int) string {
	if names := []string{"the left tower", "the middle tower", "the right tower"}; len(firing.Towers) == len(names) {
		return names[tower]
	}
	return "the same tower"
}

package check

import "missile-command/compare/internal/roles"

func e2() Check {
	return Check{
		ID:       "E2",
		Group:    BaseGame,
		Text:     "A tower cools down after a shot.",
		Ours:     []string{"Tower::fire", "Tower::update"},
		Moment:   "After fast clicks at one place",
		Expected: "Fast clicks give fewer missiles than clicks, and none is fired later.",
		Hint:     "Count down a timer in the tower, and fire only when it is at zero.",
		ByHand: "Click fast for ten seconds, and stop. Only some clicks may fire, and nothing may fire " +
			"after you stop.",
		About: methodsOf(roles.Tower, "fire", "shoot", "cool", "ready", "update"),
		Play:  playCooldown,
	}
}

// playCooldown takes a cooldown of any length, since the assignment sets none.
func playCooldown(seen played) Verdict {
	const fewestInARow = 3
	volleys := seen.Firing.Volleys
	for _, volley := range volleys {
		if tower, count := volley.LongestRun(); count >= fewestInARow {
			return notMet("%d clicks in a row, a tenth of a second apart, each fired a missile from %s.",
				count, towerName(seen.Firing, tower)).shownBy(volley.Film)
		} else if volley.Late > 0 {
			return notMet("A missile left %.1f s after the last of %d fast clicks.", volley.Late, len(volley.Clicks)).
				withHint("Forget a click that comes during the cooldown, and do not save it for later.").
				shownBy(volley.Film)
		}
	}
	if len(volleys) == 0 || seen.Firing.Cooldown == 0 {
		return notChecked("Under fast clicks, no tower was seen to fire twice.")
	}
	return met("%d fast clicks fired %s. A tower fired again after %.1f s, and no click was saved for later.",
		len(volleys[0].Clicks), counted(volleys[0].Missiles(), "missile"), seen.Firing.Cooldown).
		shownBy(volleys[0].Film)
}

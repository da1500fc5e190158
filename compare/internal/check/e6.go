package check

import (
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/roles"
	"missile-command/compare/internal/slice"
	"missile-command/mathutil"
)

func e6() Check {
	return Check{
		ID:       "E6",
		Group:    BaseGame,
		Text:     "A missile flies straight, and vanishes at its destination.",
		Ours:     []string{"Projectile::update", "moveTowards"},
		Moment:   "How the shot ended",
		Expected: "A missile is seen to fly in a straight line, and is gone where the player clicked.",
		Hint:     "Work out the direction once, and remove the missile when it has reached its target.",
		ByHand:   "Fire far away, and then close to the tower. The missile must vanish where you clicked.",
		About:    methodsOf(roles.Missile, "update", "move", "arriv"),
		Play:     playMissileFlight,
	}
}

func playMissileFlight(seen played) Verdict {
	const longestEffect, fewestFaults = 2.5, 2
	shots := slice.Filter(seen.Firing.Single, func(shot observe.Shot) bool { return !shot.WasBlocked })
	bent := slice.Filter(shots, func(shot observe.Shot) bool { return shot.Bend > farOff/2+shot.Leeway/2 })
	past := slice.Filter(shots, observe.Shot.Overshoots)
	stayed := slice.Filter(shots, func(shot observe.Shot) bool { return shot.Lingered > longestEffect })
	short := slice.Filter(shots, func(shot observe.Shot) bool {
		return shot.HasEnded && shot.Misses < farOff && shot.Beyond < -farOff-shot.Leeway
	})
	arrived := slice.Filter(shots, func(shot observe.Shot) bool {
		return shot.HasEnded && mathutil.Distance(shot.End, shot.Click) < nearEnough+shot.Leeway
	})
	fault := func(faulty []observe.Shot, what string) Verdict {
		return notMet("%d of %d missiles %s.", len(faulty), len(shots), what).shownBy(faulty[0].Film)
	}
	switch {
	case hasUnseenMissiles(seen.Firing):
		return notMet("Blasts came where the clicks were, but no missile was drawn on its way there.").
			withHint("Draw the missile in every frame of its flight.").shownBy(seen.Firing.Blanks[0].Film)
	case len(bent) >= fewestFaults:
		return fault(bent, "flew in a curve")
	case len(past) > 0:
		return fault(past, "flew on, far past the place of the click")
	case len(stayed) >= fewestFaults:
		return fault(stayed, "stayed on the screen after they had arrived")
	case len(short) >= fewestFaults:
		return fault(short, "vanished well before the place of the click")
	case len(arrived) >= fewestShots && len(bent)+len(stayed)+len(short) == 0:
		return met("%d missiles flew straight, and vanished where the click was.", len(arrived)).
			shownBy(arrived[0].Film)
	case len(shots) >= fewestShots && len(bent)+len(stayed) == 0 && seen.Firing.HasSteadyDrift():
		return met("%d missiles flew straight, and each vanished at the same offset from its click.", len(shots)).
			shownBy(shots[0].Film)
	default:
		return notChecked("Only %d of %d missiles were seen to end at the place of the click.",
			len(arrived), len(shots))
	}
}

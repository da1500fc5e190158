package check

import (
	"cmp"
	"math"
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/slice"
)

func r2() Check {
	return Check{
		ID:       "R2",
		Group:    Rounds,
		Text:     "A round is won when all its meteorites are destroyed.",
		Ours:     []string{"Battle::roundIsWon", "Battle::update"},
		Moment:   "Where a round should end",
		Expected: "The next round begins only when the last meteorite of this one is gone.",
		Hint:     "End a round when none is left to spawn and none is left in the sky.",
		ByHand:   "Leave the last meteorite in the sky for a while. The next round must wait for it.",
		About:    reading.Code.RoundPlaces,
		Read:     readRounds,
		Play:     playRoundEnds,
	}
}

func playRoundEnds(seen played) Verdict {
	for _, hunt := range seen.Hunts {
		if hunt.Stall != nil && (hunt.Rounds == nil || hunt.HadLanding) {
			found := notMet("After %s, the sky stayed empty and no new round began.",
				counted(hunt.Meteorites, "meteorite"))
			if hunt.HadLanding {
				found = found.withHint("Count a meteorite that lands, or leaves the window, as gone too.")
			}
			return found.shownBy(hunt.Stall)
		}
	}
	return inRounds(playRoundWaits)(seen)
}

func playRoundWaits(seen played) Verdict {
	const clearWait = 1.2
	rounds := observe.AllRounds(seen.Hunts)
	if early := slice.Filter(rounds, func(round observe.Round) bool { return round.Survivors > 0 }); early != nil {
		return notMet("A new round began with %s of the last one still in the sky.",
			counted(early[0].Survivors, "meteorite")).aboutText(early[0].Counter).shownBy(early[0].Film)
	}
	if early, late, isTimed := timedRound(observe.RoundsNumbered(seen.Hunts, 0)); isTimed {
		return notMet("Round 2 began after %.0f s in two games, "+
			"though the sky was clear after %.0f s in one and %.0f s in the other.",
			late.Next, early.Cleared, late.Cleared).shownBy(early.Film)
	}
	if short, usual, isCut := cutShort(observe.RoundsNumbered(seen.Hunts, 0)); isCut {
		return notMet("Round 1 ended after %s when the sky was cleared at once. In other games it had %d.",
			counted(short.Meteorites, "meteorite"), usual).shownBy(short.Film)
	}
	longest := slices.MaxFunc(rounds, func(a, b observe.Round) int { return cmp.Compare(a.Waited, b.Waited) })
	if longest.Waited < clearWait {
		return notChecked("The sky was clear at each new round, but no round was seen to wait for a meteorite.")
	}
	return met("%s ended, each only when its last meteorite was gone. One waited %.1f s for that.",
		counted(len(rounds), "round"), longest.Waited).shownBy(longest.Film)
}

// cutShort reports whether one round ended almost as it began, though that round was long in two other games.
func cutShort(rounds []observe.Round) (short observe.Round, usual int, isCut bool) {
	const fewestGames, few = 3, 2
	if len(rounds) < fewestGames {
		return short, 0, false
	}
	sorted := slices.SortedFunc(slices.Values(rounds), byMeteorites)
	short, usual = sorted[0], sorted[len(sorted)-1].Meteorites
	isUsual := func(round observe.Round) bool { return round.Meteorites == usual }
	isShort := short.Meteorites <= few && short.Meteorites+few <= usual
	return short, usual, isShort && len(slice.Filter(rounds, isUsual)) >= fewestGames-1
}

// timedRound reports whether a round lasts as long however soon its meteorites are gone.
func timedRound(rounds []observe.Round) (early, late observe.Round, isTimed bool) {
	const clearly, same = 2, 0.25
	byClearing := func(a, b observe.Round) int { return cmp.Compare(a.Cleared, b.Cleared) }
	early, late = slices.MinFunc(rounds, byClearing), slices.MaxFunc(rounds, byClearing)
	return early, late, late.Cleared-early.Cleared > clearly && math.Abs(late.Next-early.Next) < same
}

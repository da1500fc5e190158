package check

import (
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
)

func r4() Check {
	return Check{
		ID:       "R4",
		Group:    Rounds,
		Text:     "Each round has more meteorites than the last.",
		Ours:     []string{"Battle::beginRound", "Storm::intensify"},
		Moment:   "A new round begins",
		Expected: "The number of meteorites grows from each round to the next.",
		Hint:     "Work out the number of meteorites from the round's number, such as 5 * round.",
		ByHand:   "Count the meteorites of three rounds.",
		About:    reading.Code.RoundPlaces,
		Read:     readRounds,
		Play:     inRounds(playGrowingRounds),
	}
}

func playGrowingRounds(seen played) Verdict {
	longest := slices.MaxFunc(seen.Hunts, func(a, b observe.Hunt) int { return len(a.Rounds) - len(b.Rounds) })
	for _, hunt := range append([]observe.Hunt{longest}, seen.Hunts...) {
		for index := 1; index < len(hunt.Rounds); index++ {
			before, round := hunt.Rounds[index-1], hunt.Rounds[index]
			if round.Meteorites <= before.Meteorites && (before.IsClean || before.Survivors > 0 || index > 1) {
				return notMet("The rounds had %s meteorites.", listed(hunt.Counts())).shownBy(round.Film)
			}
		}
	}
	counts := longest.Counts()
	last := longest.Rounds[len(counts)-1]
	switch {
	case len(counts) >= 2:
		return met("The rounds had %s meteorites.", listed(counts)).shownBy(last.Film)
	case longest.Unfinished > last.Meteorites:
		return met("The first round had %d meteorites, and the second at least %d.",
			last.Meteorites, longest.Unfinished).shownBy(last.Film)
	default:
		return notChecked("Two whole rounds could not be counted.")
	}
}

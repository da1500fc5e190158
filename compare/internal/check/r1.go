package check

import (
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/slice"
)

func r1() Check {
	return Check{
		ID:       "R1",
		Group:    Rounds,
		Text:     "Each round has a fixed number of meteorites.",
		Ours:     []string{"Battle::beginRound", "Storm::update"},
		Moment:   "Where a round should end",
		Expected: "A round has the same number of meteorites in every game.",
		Hint:     "Set the number of meteorites when a round begins, and count it down at each spawn.",
		ByHand:   "Count the meteorites of the first round in two games.",
		About:    reading.Code.RoundPlaces,
		Read:     readRounds,
		Play:     inRounds(playFixedRounds),
	}
}

func readRounds(code reading.Code) Verdict {
	if code.MayHaveRounds() {
		return needsPlaying()
	}
	return absent(code, untried("no trace of rounds was found in the code."))
}

// inRounds lets a check of rounds judge only a game in which one was seen to end.
func inRounds(play func(played) Verdict) func(played) Verdict {
	const many, some = 30, 10
	return func(seen played) Verdict {
		if len(seen.Hunts) == 0 {
			return notChecked("No meteorites could be shot down.")
		} else if slices.ContainsFunc(seen.Hunts, func(hunt observe.Hunt) bool { return hunt.Rounds != nil }) {
			return play(seen)
		}
		longest := slices.MaxFunc(seen.Hunts, func(a, b observe.Hunt) int { return a.Meteorites - b.Meteorites })
		isEndless := longest.Meteorites >= many && longest.Stall == nil
		if isEndless || longest.Meteorites >= some && !seen.code.MayHaveRounds() {
			return untried("%d meteorites came in one game, with no pause for the sky to clear and no new round shown.",
				longest.Meteorites).shownBy(longest.Film)
		}
		return notChecked("No round was seen to end.")
	}
}

func playFixedRounds(seen played) Verdict {
	var compared []int
	for index := 0; ; index++ {
		rounds := observe.RoundsNumbered(seen.Hunts, index)
		// A meteorite that lands may be replaced, so only a round without a landing is sure.
		sure := slice.Filter(rounds, func(round observe.Round) bool { return round.IsClean })
		sure = withoutMiscount(sure)
		if len(sure) > 0 {
			differs := func(round observe.Round) bool { return round.Meteorites != sure[0].Meteorites }
			if other := slices.IndexFunc(sure, differs); other >= 0 {
				return notMet("Round %d had %d meteorites in one game, and %d in another.",
					index+1, sure[0].Meteorites, sure[other].Meteorites).shownBy(sure[other].Film)
			}
		}
		if len(sure) < 2 && (len(rounds) < 2 || rounds[0].Meteorites != rounds[1].Meteorites) {
			break
		}
		compared = append(compared, append(sure, rounds...)[0].Meteorites)
	}
	if compared == nil {
		return notChecked("The same round could not be counted in two games.")
	}
	return met("In different games, the first rounds had the same numbers of meteorites: %s.", listed(compared)).
		shownBy(observe.RoundsNumbered(seen.Hunts, 0)[0].Film)
}

func byMeteorites(a, b observe.Round) int { return a.Meteorites - b.Meteorites }

// withoutMiscount leaves out one round that is one short of two or more that agree.
// A blast can destroy a meteorite as it appears, before it has been seen to move.
func withoutMiscount(rounds []observe.Round) []observe.Round {
	sorted := slices.SortedFunc(slices.Values(rounds), byMeteorites)
	if last := len(sorted) - 1; last >= 2 && sorted[0].Meteorites+1 == sorted[1].Meteorites &&
		sorted[1].Meteorites == sorted[last].Meteorites {
		return sorted[1:]
	}
	return rounds
}

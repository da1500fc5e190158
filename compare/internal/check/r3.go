package check

import (
	"cmp"
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/slice"
)

func r3() Check {
	return Check{
		ID:       "R3",
		Group:    Rounds,
		Text:     "A new round is clearly announced.",
		Ours:     []string{"Playing::drawAnnouncement"},
		Moment:   "A new round begins",
		IsText:   true,
		Expected: "Something that a player cannot miss is shown when a round begins.",
		Hint:     `Show a large text such as "Round 2" for a second or two.`,
		ByHand:   "Win a round. There must be a message that a player cannot miss.",
		About:    reading.Code.RoundPlaces,
		Read:     readRounds,
		Play:     inRounds(playAnnouncement),
	}
}

func playAnnouncement(seen played) Verdict {
	const readable = 0.4
	// The last round of a recording may have ended too late for its banner to be seen whole.
	rounds := slice.Filter(observe.AllRounds(seen.Hunts), func(round observe.Round) bool { return round.IsFollowed })
	silent := slice.Filter(rounds, func(round observe.Round) bool { return round.Seconds < readable })
	if len(rounds) == 0 {
		return notChecked("No new round was seen to begin.")
	} else if 3*len(silent) <= len(rounds) {
		longest := slices.MaxFunc(rounds, func(a, b observe.Round) int { return cmp.Compare(a.Seconds, b.Seconds) })
		return met("At a new round, the screen showed %q for %.1f s.", longest.Banner.String, longest.Seconds).
			aboutText(longest.Banner).shownBy(longest.Film)
	}
	first := silent[0]
	switch {
	case 3*len(silent) < 2*len(rounds):
		return notChecked("Only some of the new rounds were announced.").shownBy(first.Film)
	case first.IsLarge || observe.Share(silent, func(round observe.Round) bool { return round.HasOther }) > 0.5:
		return notChecked("No message came at a new round, " +
			"but a sound, a picture or the large counter may announce it.").shownBy(first.Film)
	case first.Banner.String != "":
		return notMet("%q was shown for less than half a second.", first.Banner.String).
			aboutText(first.Banner).shownBy(first.Film)
	case first.Counter.String != "":
		return notMet("Only a small counter marks a new round, as in %q.", first.Counter.String).
			aboutText(first.Counter).shownBy(first.Film)
	default:
		return notMet("Nothing on the screen marks a new round.").shownBy(first.Film)
	}
}

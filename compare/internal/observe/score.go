package observe

import (
	"cmp"
	"regexp"
	"slices"

	"missile-command/compare/internal/recording"
)

// Score is the points of one game. It is the number that rises at kills, or one that rises and is so named.
type Score struct {
	Kills   int
	Text    recording.Text // as it was last shown; with no string if none was found
	Rose    bool
	Shown   float64 // for what part of the game
	Unclear string  // another number that kept rising, and may be the score
	Film    *Film
}

var (
	scoreWords = regexp.MustCompile(`score|point|poäng|poang|pts|punkte|puntos`)
	bestWords  = regexp.MustCompile(`\b(hi|high|best|top|record|rekord|bästa?|högsta)|highscore|topp`)
	timeWords  = regexp.MustCompile(`\b(time|tid|seconds?|sec|fps)\b`)
)

func score(hunts []*recording.Recording, ground float64) (found Score) {
	if len(hunts) == 0 {
		return found
	}
	seen := slices.MaxFunc(hunts, func(a, b *recording.Recording) int { return len(kills(a, ground)) - len(kills(b, ground)) })
	destroyed, counters := kills(seen, ground), countersIn(fieldsIn(seen.Play()))
	if found.Kills = len(destroyed); found.Kills == 0 {
		return found
	}
	found.Film = filmOf(seen, destroyed[min(len(destroyed)-1, 1)].meteorite.Last().Time+atOnce)
	if points := scoreAmong(counters, destroyed, seen); points != nil {
		found.Text, found.Rose = points.counts[len(points.counts)-1].text, points.last() > points.first()
		found.Shown = shownShare(seen, points.field)
		return found
	}
	rounds := skyOf(seen)
	for _, other := range counters {
		if len(other.counts) > 2 && Share(other.changes(), rises) == 1 && rounds.turnsOf(other) == nil {
			found.Unclear = other.counts[len(other.counts)-1].text.String
		}
	}
	return found
}

func scoreAmong(counters []*counter, destroyed []kill, seen *recording.Recording) *counter {
	const longestDelay, mostly = 0.7, 0.7
	ranks := map[*counter]int{}
	for _, candidate := range counters {
		isNamed := scoreWords.MatchString(candidate.label) && !bestWords.MatchString(candidate.label)
		followsKills := Share(destroyed, func(next kill) bool {
			time := next.meteorite.Last().Time
			return candidate.at(time+longestDelay) > candidate.at(time-atOnce)
		}) >= mostly && Share(candidate.changes(), rises) >= mostly && !timeWords.MatchString(candidate.label)
		isLasting := len(candidate.field.spans) <= 1+len(destroyed)/2 || shownShare(seen, candidate.field) > 0.5
		for bit, holds := range []bool{!bestWords.MatchString(candidate.label), followsKills, isNamed, candidate.last() > candidate.first()} {
			if holds && (isNamed || followsKills) && isLasting {
				ranks[candidate] |= 1 << bit
			}
		}
	}
	candidates := Those(counters, func(candidate *counter) bool { return ranks[candidate] > 0 })
	if len(candidates) == 0 {
		return nil
	}
	return slices.MaxFunc(candidates, func(a, b *counter) int { return cmp.Or(ranks[a]-ranks[b], a.last()-b.last()) })
}

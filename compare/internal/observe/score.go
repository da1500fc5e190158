package observe

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
	"missile-command/mathutil"
)

// Score is the points of one game. It is the number that rises at kills, or one that rises and is so named.
type Score struct {
	Kills   int
	Text    recording.Text // as it was last shown; with no string if none was found
	Rose    bool
	IsDrawn bool    // its digits are shapes or pictures, and Text is only its label
	Shown   float64 // for what part of the game
	Unclear string  // what else kept changing, and may be the score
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
	byKills := func(a, b *recording.Recording) int { return len(kills(a, ground)) - len(kills(b, ground)) }
	seen := slices.MaxFunc(hunts, byKills)
	fields := fieldsIn(seen.Play())
	destroyed, counters := kills(seen, ground), countersIn(fields)
	found.Kills = len(destroyed)
	if found.Kills == 0 {
		return found
	}
	found.Film = filmOf(seen, destroyed[min(len(destroyed)-1, 1)].meteorite.Last().Time+atOnce)
	if points := scoreAmong(counters, destroyed, seen); points != nil {
		found.Text, found.Rose = points.counts[len(points.counts)-1].text, points.last() > points.first()
		found.Shown = shownShare(seen, points.field, seen.End)
		return found
	}
	if label, changes := drawnScore(seen, destroyed, fields); label != nil {
		found.Text, found.IsDrawn, found.Rose, found.Shown = label.last(), true, true, shownShare(seen, label, seen.End)
		return found
	} else if changes {
		found.Unclear = "something that is drawn"
	}
	rounds := skyOf(seen)
	for _, other := range counters {
		if len(other.counts) > 2 && Share(other.changes(), rises) == 1 && rounds.roundStartsOf(other) == nil &&
			shownShare(seen, other.field, seen.End) > 0.5 {
			found.Unclear = strconv.Quote(other.counts[len(other.counts)-1].text.String)
		}
	}
	return found
}

func scoreAmong(counters []*counter, destroyed []kill, seen *recording.Recording) *counter {
	ranks := map[*counter]int{}
	for _, candidate := range counters {
		ranks[candidate] = rankAsScore(candidate, destroyed, seen)
	}
	candidates := slice.Filter(counters, func(candidate *counter) bool { return ranks[candidate] > 0 })
	if len(candidates) == 0 {
		return nil
	}
	return slices.MaxFunc(candidates, func(a, b *counter) int { return cmp.Or(ranks[a]-ranks[b], a.last()-b.last()) })
}

// rankAsScore is higher the more a counter looks like the score, and 0 if it does not.
func rankAsScore(candidate *counter, destroyed []kill, seen *recording.Recording) (rank int) {
	const countedWithin, mostly = 0.7, 0.7
	risesAt := func(next kill) bool {
		time := next.meteorite.Last().Time
		return candidate.at(time+countedWithin) > candidate.at(time-atOnce)
	}
	followsKills := Share(destroyed, risesAt) >= mostly && Share(candidate.changes(), rises) >= mostly &&
		!timeWords.MatchString(candidate.label)
	isNamed := isScoreLabel(candidate.label)
	isLasting := len(candidate.field.spans) <= 1+len(destroyed)/2 || shownShare(seen, candidate.field, seen.End) > 0.5
	if !isLasting || !isNamed && !followsKills {
		return 0
	}
	isBest, hasRisen := bestWords.MatchString(candidate.label), candidate.last() > candidate.first()
	// Each sign counts for more than all those before it.
	for bit, holds := range []bool{!isBest, followsKills, isNamed, hasRisen} {
		if holds {
			rank |= 1 << bit
		}
	}
	return rank
}

// drawnScore looks for one small place where something is drawn anew at most kills, and stays.
// It returns the text beside it that names it a score, if there is one.
func drawnScore(seen *recording.Recording, destroyed []kill, fields []*field) (label *field, changes bool) {
	const mostKills, near, mostly = 12, 130, 0.7
	destroyed = destroyed[:min(len(destroyed), mostKills)]
	var places [][]mathutil.Vector
	for _, next := range destroyed {
		places = append(places, lastingChanges(seen, next.meteorite.Last().Time))
	}
	changesNear := func(at mathutil.Vector) bool {
		return Share(places, func(changed []mathutil.Vector) bool {
			return len(changed) > 0 && mathutil.Distance(changed[recording.Nearest(changed, at)], at) < near
		}) >= mostly
	}
	for _, place := range fields {
		if text := place.last(); isScoreLabel(text.Words) && changesNear(text.Box.Center()) {
			return place, true
		}
	}
	return nil, slices.ContainsFunc(slices.Concat(places...), changesNear)
}

// lastingChanges returns where small things came or went for good at a moment, but for the towers.
func lastingChanges(seen *recording.Recording, moment float64) (places []mathutil.Vector) {
	const largest, settled = 80, 0.6
	type thing struct {
		look
		box mathutil.Rect
	}
	steady := func(from, to float64) (things []thing) {
		later := seen.At(to)
		for _, call := range seen.At(from).Scenery() {
			isLow := call.Bounds().Y > lowSky*later.Size.Y && later.Owners[call.Owner].Class != ""
			isSmallShape := call.Kind != drawing.Text && call.Bounds().Width < largest
			if isSmallShape && !isLow && slices.Contains(later.Calls, call) {
				things = append(things, thing{lookOf(call), call.Bounds()})
			}
		}
		return things
	}
	before, after := steady(moment-3*atOnce, moment-atOnce), steady(moment+settled, moment+settled+2*atOnce)
	for _, next := range slices.Concat(before, after) {
		if slices.Contains(before, next) != slices.Contains(after, next) {
			places = append(places, next.box.Center())
		}
	}
	return places
}

func isScoreLabel(words string) bool {
	return scoreWords.MatchString(words) && !bestWords.MatchString(words)
}

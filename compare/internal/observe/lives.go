package observe

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
)

// Lives is whatever goes down when a meteorite lands: a number, a row of signs or icons, or a bar.
type Lives struct {
	Start, Last int
	Text        recording.Text // with no string, but for a number or signs
	Shown       float64        // for what part of the game
	Unexplained int            // how many were lost with no meteorite to explain it
	LastLoss    int            // how many went at once, the last time, if the game then went on
	NoneAt      float64        // when the last was lost
	Overtime    float64        // for how long meteorites fell after the last was lost
	Film        *Film
}

var livesWords = regexp.MustCompile(`\b(li[fv]es?|liv|hp|health|hearts?|leben|vidas?|vies?)\b`)

// livesAmong returns the counter that goes down at landings.
// Of several, it takes one that is so named, or starts at three.
func livesAmong(counters []*counter, arrived []arrival) *counter {
	rank := func(candidate *counter) int { return rankAsLives(candidate, arrived) }
	best := slices.MaxFunc(append(counters, &counter{counts: []count{{}}}), func(a, b *counter) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(len(a.counts), len(b.counts)),
			cmp.Compare(b.counts[0].text.Drawn.Line, a.counts[0].text.Drawn.Line),
			slices.CompareFunc(a.counts, b.counts, compareCounts))
	})
	if rank(best) == 0 {
		return nil
	}
	return inLives(best)
}

// rankAsLives is higher the more a counter looks like the lives, and 0 if it does not.
func rankAsLives(candidate *counter, arrived []arrival) (rank int) {
	const usual = 3
	isAtLanding := func(change count) bool {
		return slices.ContainsFunc(arrived, func(next arrival) bool { return next.explains(change.time) })
	}
	changes := candidate.changes()
	falls := len(changes) > 0 && changes[0].value < 0 && isAtLanding(changes[0]) && Share(changes, isAtLanding) > 0.6
	isSteady := !slices.ContainsFunc(changes, func(change count) bool {
		isRestart := candidate.at(change.time) == candidate.first() && candidate.at(change.time-0.01) <= 1
		return rises(change) && !isRestart
	})
	isNamed := livesWords.MatchString(candidate.label)
	if isNamed && candidate.first() > 0 && (falls || number.MatchString(candidate.counts[0].text.String)) {
		rank += 4
	}
	if falls && isSteady && inLives(candidate).first() == usual {
		rank += 3
	} else if falls && isSteady && inLives(candidate).last() <= 1 {
		rank++
	}
	return rank
}

// compareCounts breaks the last tie, so that the choice never depends on the order of a map.
func compareCounts(a, b count) int { return cmp.Or(cmp.Compare(a.time, b.time), a.value-b.value) }

// inLives scales a counter such as 100, 67, 34, or six circles that make three hearts.
func inLives(raw *counter) *counter {
	const largestPlain = 5
	changes := raw.changes()
	if raw.first() <= largestPlain || len(changes) == 0 || changes[0].value >= -1 {
		return raw
	}
	scaled := &counter{field: raw.field, label: raw.label}
	for _, next := range raw.counts {
		next.value = int(math.Round(float64(next.value) / float64(-changes[0].value)))
		scaled.add(next)
	}
	return scaled
}

// takeOnePerLanding is for icons that the game lasts one landing each for.
// If two seem to go at once, one has only changed its look.
func takeOnePerLanding(lives *counter, arrived []arrival) {
	for index, next := range lives.counts {
		landed := len(slice.Filter(arrived, func(landing arrival) bool { return landing.from <= next.time }))
		lives.counts[index].value = max(next.value, lives.first()-landed)
	}
}

// countsUp reports whether a number rises at each landing, as one of hits taken does.
func countsUp(counters []*counter, arrived []arrival) bool {
	risesAtLanding := func(change count) bool {
		isThen := func(next arrival) bool { return math.Abs(next.time-change.time) < 2*atOnce }
		return rises(change) && slices.ContainsFunc(arrived, isThen)
	}
	return slices.ContainsFunc(counters, func(candidate *counter) bool {
		return len(candidate.counts) > 1 && Share(candidate.changes(), risesAtLanding) == 1
	})
}

func livesOf(seen *recording.Recording, lives *counter, unexplained int) *Lives {
	found := &Lives{
		Start: lives.first(), Last: lives.last(), Text: lives.counts[0].text, Shown: 1, Unexplained: unexplained,
	}
	found.Film = filmOf(seen, lives.counts[min(len(lives.counts)-1, 1)].time)
	none := slices.IndexFunc(lives.counts, func(next count) bool { return next.value <= 0 })
	if lives.field != nil && (none < 0 || lives.counts[none].text.String != "") {
		found.Shown = shownShare(seen, lives.field, lastLifeAt(seen, lives))
	}
	if changes := lives.changes(); len(changes) > 0 && changes[len(changes)-1].time+longestDelay/4 < seen.LastOfPlay() {
		found.LastLoss = -changes[len(changes)-1].value
	}
	if none >= 0 {
		found.NoneAt = lives.counts[none].time
		for _, track := range seen.Tracks(recording.Meteorite) {
			found.Overtime = max(found.Overtime, track.Last().Time-lives.counts[none].time)
		}
	}
	return found
}

// lastLifeAt returns when one life was left. A game may then let it blink, or say so in words.
func lastLifeAt(seen *recording.Recording, lives *counter) float64 {
	if arrived := arrivals(seen); lives.first() > 1 && len(arrived) >= lives.first()-1 {
		return arrived[lives.first()-2].time
	}
	return seen.End
}

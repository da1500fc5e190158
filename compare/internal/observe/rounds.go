package observe

import (
	"math"
	"slices"

	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
	"missile-command/mathutil"
)

// Hunt is a game in which meteorites were shot down. A round is a burst of meteorites.
type Hunt struct {
	Meteorites int
	Rounds     []Round // those that were seen to give way to another
	Unfinished int     // the meteorites that came after them
	Stall      *Film   // not nil if the sky stayed empty for good, though the game went on
	HadLanding bool
	Film       *Film
}

// Round is one that has ended, and how the next began.
type Round struct {
	Meteorites    int
	IsClean       bool    // every one of them was shot down
	Waited        float64 // how long its last meteorite was in the sky with no new one coming
	Cleared, Next float64 // when its sky was clear, and the next round began, from its game's first meteorite
	Survivors     int     // of its meteorites, when the next round began
	IsFollowed    bool    // by enough play to see how the next was made known
	Notice
	Film *Film
}

// Counts returns the number of meteorites in each round.
func (h Hunt) Counts() (counts []int) {
	for _, round := range h.Rounds {
		counts = append(counts, round.Meteorites)
	}
	return counts
}

// AllRounds returns the rounds of all games.
func AllRounds(hunts []Hunt) (rounds []Round) {
	for _, hunt := range hunts {
		rounds = append(rounds, hunt.Rounds...)
	}
	return rounds
}

// RoundsNumbered returns one round of each game that has it. The first is number 0.
func RoundsNumbered(hunts []Hunt, number int) (rounds []Round) {
	for _, hunt := range hunts {
		if number < len(hunt.Rounds) {
			rounds = append(rounds, hunt.Rounds[number])
		}
	}
	return rounds
}

// sky is the meteorites of one game, in the order in which they came.
type sky struct {
	seen       *recording.Recording
	meteorites []*recording.Track
	gaps       []span // when it was empty, after the first had come
}

func skyOf(seen *recording.Recording) sky {
	found := sky{seen: seen, meteorites: seen.Tracks(recording.Meteorite)}
	clearAt := math.Inf(-1)
	for index, meteorite := range found.meteorites {
		if born := meteorite.First().Time; index > 0 && clearAt <= born {
			found.gaps = append(found.gaps, span{clearAt, born})
		}
		clearAt = max(clearAt, found.goneAt(meteorite))
	}
	if len(found.meteorites) > 0 && clearAt < seen.LastOfPlay() {
		found.gaps = append(found.gaps, span{clearAt, seen.LastOfPlay() + 1})
	}
	return found
}

// goneAt returns when a meteorite ended, or left the window for good.
func (s sky) goneAt(meteorite *recording.Track) float64 {
	size := s.seen.First().Size
	for _, sample := range slices.Backward(meteorite.Samples) {
		if (mathutil.Rect{Y: -math.MaxInt32, Width: size.X, Height: size.Y + math.MaxInt32}).Contains(sample.At) {
			return sample.Time
		}
	}
	return meteorite.Last().Time
}

// gapAt returns the empty sky that a moment belongs to.
func (s sky) gapAt(time float64) (span, bool) {
	index := slices.IndexFunc(s.gaps, func(gap span) bool { return gap.from-atOnce/2 <= time && time <= gap.to+atOnce })
	if index < 0 {
		return span{}, false
	}
	return s.gaps[index], true
}

func (s sky) isGap(time float64) bool {
	_, found := s.gapAt(time)
	return found
}

func (s sky) bornIn(from, to float64) []*recording.Track {
	return slice.Filter(s.meteorites, func(track *recording.Track) bool {
		return from <= track.First().Time && track.First().Time < to
	})
}

// waitedFor returns the time from the last meteorite's coming until a gap.
func (s sky) waitedFor(gap span) float64 {
	before := s.bornIn(math.Inf(-1), gap.from)
	return gap.from - before[len(before)-1].First().Time
}

// pauses returns the gaps for which the meteorites have plainly waited: they stopped coming while the sky was
// not clear. It stops at any other gap, which may or may not have ended a round.
func (s sky) pauses() (waits []span) {
	const fewestMeteorites, clearly, shortestWait = 3, 1.5, 1.5
	from := math.Inf(-1)
	for _, gap := range s.gaps {
		burst, longest := s.bornIn(from, gap.from), 0.0
		for index := 1; index < len(burst); index++ {
			longest = max(longest, burst[index].First().Time-burst[index-1].First().Time)
		}
		isAfterPlay := gap.to > s.seen.LastOfPlay()
		if isAfterPlay || len(burst) < fewestMeteorites || s.waitedFor(gap) < max(clearly*longest, shortestWait) {
			break
		}
		waits, from = append(waits, gap), gap.to
	}
	return waits
}

// roundStarts returns the moments at which new rounds began, by what the screen shows, or else by the meteorites alone.
func (s sky) roundStarts(fields []*field) []float64 {
	if shown := s.shownStarts(fields); shown != nil {
		return shown
	}
	var silent []float64
	for _, gap := range s.pauses() {
		silent = append(silent, gap.to-atOnce/4)
	}
	return silent
}

func (s sky) shownStarts(fields []*field) []float64 {
	if counted := s.countedStarts(fields); counted != nil {
		return counted
	}
	return s.announcedStarts(fields)
}

// CountRounds returns how many rounds have ended so far in a game.
func CountRounds(seen *recording.Recording) int {
	return len(skyOf(seen).roundStarts(fieldsIn(seen.Play())))
}

func huntsIn(games []*recording.Recording, ground float64) (hunts []Hunt) {
	skies, fields, starts := make([]sky, len(games)), make([][]*field, len(games)), make([][]float64, len(games))
	overlaps := false
	for index, seen := range games {
		skies[index], fields[index] = skyOf(seen), fieldsIn(seen.Play())
		starts[index] = skies[index].roundStarts(fields[index])
		overlaps = overlaps || Share(starts[index], skies[index].isGap) < 1 && starts[index] != nil
	}
	// Meteorites that come at random pause now and then. Rounds do so in every game that lasts.
	withRounds := len(slice.Filter(starts, func(moments []float64) bool { return moments != nil }))
	for index := range games {
		if withRounds == 1 && len(starts[index]) == 1 && skies[index].shownStarts(fields[index]) == nil {
			starts[index] = nil
		}
		hunts = append(hunts, skies[index].hunt(starts[index], fields[index], ground, overlaps))
	}
	return hunts
}

func (s sky) hunt(starts []float64, fields []*field, ground float64, overlaps bool) Hunt {
	const longestCalm = 11
	hunt := Hunt{Meteorites: len(s.meteorites), Film: filmOf(s.seen, s.seen.LastOfPlay()-2)}
	size := s.seen.First().Size
	isShotDown := func(track *recording.Track) bool { return EndsInSky(track, ground, size) }
	from := math.Inf(-1)
	for _, start := range starts {
		cut, gap := s.cutAt(start, overlaps)
		own := s.bornIn(from, cut)
		if len(own) == 0 {
			continue
		}
		hunt.Rounds = append(hunt.Rounds, Round{
			Meteorites: len(own), IsClean: Share(own, isShotDown) == 1, Survivors: s.survivors(own, start),
			Cleared: gap.from - s.meteorites[0].First().Time, Next: start - s.meteorites[0].First().Time,
			Waited: max(gap.from-own[len(own)-1].First().Time, 0), Notice: s.noticeAt(gap, fields),
			IsFollowed: gap.to+1 < s.seen.LastOfPlay(),
			Film:       filmBetween(s.seen, gap.from-1.5, min(gap.to, gap.from+3)+1.5, start+2*atOnce),
		})
		from = cut
	}
	hunt.Unfinished, hunt.HadLanding = len(s.bornIn(from, math.Inf(1))), Share(s.meteorites, isShotDown) < 1
	if calm := s.seen.Calm(); !s.seen.HasEnded() && calm > longestCalm && len(s.meteorites) > 0 {
		before := s.seen.At(s.seen.Last().Time - calm - 1)
		if len(recording.MarksOf(s.seen.Last()).Without(recording.MarksOf(before))) == 0 {
			hunt.Stall = filmOf(s.seen, s.seen.Last().Time-calm+1)
		}
	}
	return hunt
}

// cutAt returns the time that parts two rounds' meteorites, and the pause between them.
func (s sky) cutAt(start float64, overlaps bool) (cut float64, pause span) {
	gap, isGap := s.gapAt(start)
	switch {
	case isGap && !overlaps:
		return gap.to - atOnce/10, gap
	case len(s.bornIn(start-atOnce/2, start+atOnce/2)) == 1: // the round was counted as its last meteorite came
		return start + atOnce/2, span{start, start}
	default:
		return start - atOnce/2, span{start, start}
	}
}

// survivors counts the meteorites that were still falling when a new round began, or that it swept away.
func (s sky) survivors(own []*recording.Track, start float64) int {
	if s.isGap(start) {
		return 0
	}
	return len(slice.Filter(own, func(track *recording.Track) bool { return s.goneAt(track) > start }))
}

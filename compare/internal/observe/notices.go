package observe

import (
	"math"
	"slices"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
	"missile-command/mathutil"
)

// This file finds what the screen says of rounds.

// Notice is how a new round was made known.
type Notice struct {
	Banner   recording.Text // a text that came for it, if any
	Seconds  float64        // for which that was shown
	Counter  recording.Text // one that is always there, and went up
	IsLarge  bool           // the counter is
	HasOther bool           // a sound, a picture or a flash came
}

// isBanner is false of a text that is always there, and of one that comes at every shot or kill.
func (s sky) isBanner(place *field) bool {
	const nearKill, small, mostly = 80, 32, 0.85
	isAtKill := func(shown show) bool {
		return shown.Size < small && slices.ContainsFunc(s.meteorites, func(track *recording.Track) bool {
			isNear := mathutil.Distance(track.Last().At, shown.Box.Center()) < nearKill
			return isNear && math.Abs(track.Last().Time-shown.time) < 2*atOnce
		})
	}
	isRare := len(place.spans) <= 2+len(s.meteorites)/2 || place.last().Size >= small
	return isRare && !isAtKill(place.shows[0]) && shownShare(s.seen, place, s.seen.End) < mostly
}

// countedStarts returns when a number went up by one that does so seldom, and starts at the beginning.
func (s sky) countedStarts(fields []*field) (best []float64) {
	for _, candidate := range countersIn(fields) {
		starts := s.roundStartsOf(candidate)
		inGaps, bestInGaps := Share(starts, s.isGap), Share(best, s.isGap)
		isBetter := inGaps > bestInGaps || inGaps == bestInGaps && len(starts) > len(best)
		if starts != nil && isBetter {
			best = starts
		}
	}
	return best
}

func (s sky) roundStartsOf(candidate *counter) (starts []float64) {
	const shortestRound, highestStart = 1.4, 2
	countsOtherThing := scoreWords.MatchString(candidate.label) || timeWords.MatchString(candidate.label)
	if len(s.meteorites) == 0 || candidate.first() > highestStart || countsOtherThing {
		return nil
	}
	begun := s.meteorites[0].First().Time + 2*atOnce
	first := candidate.counts[0]
	if first.time > begun+1 && first.value > 0 && s.isGap(first.time) && s.isBanner(candidate.field) {
		starts = append(starts, first.time) // a banner that the first round does not get
	}
	for _, change := range candidate.changes() {
		if change.value != 1 || len(starts) > 0 && change.time-starts[len(starts)-1] < shortestRound {
			return nil
		} else if change.time > begun {
			starts = append(starts, change.time)
		}
	}
	if len(starts) == 0 || !s.mayBeRounds(starts) {
		return nil
	}
	return s.undelayed(starts)
}

// mayBeRounds is false of a number that counts the kills, the landings or the shots.
func (s sky) mayBeRounds(starts []float64) bool {
	until := starts[len(starts)-1] + atOnce
	ended := slice.Filter(s.meteorites, func(track *recording.Track) bool { return track.Last().Time <= until })
	born := s.bornIn(math.Inf(-1), until)
	isAtLanding := func(start float64) bool {
		return !s.isGap(start) && slices.ContainsFunc(ended, func(track *recording.Track) bool {
			return math.Abs(track.Last().Time-start) < atOnce && track.Last().At.Y > 0.8*s.seen.First().Size.Y
		})
	}
	isAtEnd := func(start float64) bool {
		endsThen := func(track *recording.Track) bool { return math.Abs(track.Last().Time-start) < atOnce }
		return slices.ContainsFunc(ended, endsThen)
	}
	countsLandings := Share(starts, isAtLanding) == 1
	countsKills := Share(starts, isAtEnd) == 1 && len(ended) <= 3*len(starts)/2
	return len(born) >= 2*len(starts) && !countsLandings && !countsKills && !s.countsShots(starts)
}

func (s sky) countsShots(rises []float64) bool {
	isAtShot := func(rise float64) bool {
		return slices.ContainsFunc(s.seen.Tracks(recording.Missile), func(missile *recording.Track) bool {
			return math.Abs(missile.First().Time-rise) < atOnce
		})
	}
	return Share(rises, isAtShot) == 1
}

// undelayed allows for a counter that is only redrawn with the score or the lives, at each round's first hit.
func (s sky) undelayed(starts []float64) []float64 {
	if Share(starts, s.isGap) == 1 {
		return starts
	}
	var earlier []float64
	for _, start := range starts {
		before := slice.Filter(s.gaps, func(gap span) bool { return gap.to < start-atOnce })
		from := math.Inf(-1)
		if len(before) > 0 {
			from = before[len(before)-1].to
		}
		firstEnd := math.Inf(1)
		for _, track := range s.bornIn(from, math.Inf(1)) {
			firstEnd = min(firstEnd, track.Last().Time)
		}
		if math.Abs(firstEnd-start) > atOnce {
			return starts
		} else if len(before) > 0 {
			earlier = append(earlier, from)
		}
	}
	return earlier
}

// announcedStarts returns when a text came that only ever comes to an empty sky.
func (s sky) announcedStarts(fields []*field) (starts []float64) {
	if len(s.meteorites) == 0 {
		return nil
	}
	for _, place := range fields {
		var own []float64
		for _, shown := range place.spans {
			if shown.from > s.meteorites[0].First().Time+2*atOnce {
				own = append(own, shown.from)
			}
		}
		if words := place.last().Words; words == "" || bestWords.MatchString(words) {
			continue
		}
		if Share(own, s.isGap) < 1 || !s.isBanner(place) || !s.mayBeRounds(own) {
			continue
		}
		for _, start := range own {
			gap, _ := s.gapAt(start)
			isInSameGap := func(other float64) bool { return gap.from-atOnce <= other && other <= gap.to+atOnce }
			if !slices.ContainsFunc(starts, isInSameGap) {
				starts = append(starts, start)
			}
		}
	}
	slices.Sort(starts)
	return starts
}

func (s sky) noticeAt(pause span, fields []*field) (notice Notice) {
	const large = 0.07
	around := span{pause.from - atOnce, min(pause.to, s.seen.LastOfPlay()) + 1}
	for _, place := range fields {
		for _, shown := range place.shows {
			if !around.holds(shown.time) || shown.Words == "" && shown.Box.Height < large*s.seen.First().Size.Y/2 {
				continue
			}
			if seconds := place.secondsShown(around); s.isBanner(place) && seconds >= notice.Seconds {
				notice.Banner, notice.Seconds = shown.Text, seconds
			}
		}
	}
	for _, candidate := range countersIn(fields) {
		if s.roundStartsOf(candidate) != nil && !s.isBanner(candidate.field) {
			notice.Counter = candidate.counts[len(candidate.counts)-1].text
			notice.IsLarge = notice.Counter.Box.Height > large*s.seen.First().Size.Y
		}
	}
	notice.HasOther = s.hasOtherSign(around)
	return notice
}

// secondsShown adds up the times that a text was there, of those that began in a span. It may blink.
func (f *field) secondsShown(within span) (seconds float64) {
	for _, shown := range f.spans {
		if within.holds(shown.from) {
			seconds += shown.to - shown.from
		}
	}
	return seconds
}

// hasOtherSign reports whether a sound, or something wide, came after the last blast was over.
func (s sky) hasOtherSign(around span) bool {
	calm := s.seen.At(around.from - 2*atOnce)
	wide := func(screen recording.Screen) (looks []look) {
		for _, call := range screen.Scenery() {
			box := call.Bounds()
			if call.Kind != drawing.Text && box.Width > screen.Size.X/4 && box.Width > 1.5*box.Height {
				looks = append(looks, lookOf(call))
			}
		}
		if len(screen.Calls) > 0 {
			looks = append(looks, lookOf(screen.Calls[0]))
		}
		return looks
	}
	quiet := s.seen.At(around.from + 3*atOnce)
	isNew := func(found look) bool { return !slices.Contains(wide(calm), found) }
	screens := s.seen.Between(around.from, min(around.to, s.seen.End))
	return slices.ContainsFunc(screens, func(screen recording.Screen) bool {
		hasSound := screen.Sounds > quiet.Sounds && screen.Time < around.to-1+atOnce || quiet.Sounds > calm.Sounds+1
		return hasSound || slices.ContainsFunc(wide(screen), isNew)
	})
}

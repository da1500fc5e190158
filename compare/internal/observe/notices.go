package observe

import (
	"math"
	"slices"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/recording"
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
			return math.Abs(track.Last().Time-shown.time) < 2*atOnce && mathutil.Distance(track.Last().At, shown.Box.Center()) < nearKill
		})
	}
	isRare := len(place.spans) <= 2+len(s.meteorites)/2 || place.last().Size >= small
	return isRare && !isAtKill(place.shows[0]) && shownShare(s.seen, place, s.seen.End) < mostly
}

// countedTurns returns when a number went up by one that does so seldom, and starts at the beginning.
func (s sky) countedTurns(fields []*field) (best []float64) {
	for _, candidate := range countersIn(fields) {
		turns := s.turnsOf(candidate)
		isBetter := Share(turns, s.isGap) > Share(best, s.isGap) || Share(turns, s.isGap) == Share(best, s.isGap) && len(turns) > len(best)
		if turns != nil && isBetter {
			best = turns
		}
	}
	return best
}

func (s sky) turnsOf(candidate *counter) (turns []float64) {
	const shortestRound, highestStart = 1.4, 2
	if len(s.meteorites) == 0 || candidate.first() > highestStart || scoreWords.MatchString(candidate.label) || timeWords.MatchString(candidate.label) {
		return nil
	}
	begun := s.meteorites[0].First().Time + 2*atOnce
	if first := candidate.counts[0]; first.time > begun+1 && first.value > 0 && s.isGap(first.time) && s.isBanner(candidate.field) {
		turns = append(turns, first.time) // a banner that the first round does not get
	}
	for _, change := range candidate.changes() {
		if change.value != 1 || len(turns) > 0 && change.time-turns[len(turns)-1] < shortestRound {
			return nil
		} else if change.time > begun {
			turns = append(turns, change.time)
		}
	}
	if len(turns) == 0 || !s.areApart(turns) {
		return nil
	}
	return s.undelayed(turns)
}

// areApart is false of a number that counts the kills, or the landings.
func (s sky) areApart(turns []float64) bool {
	ended := Those(s.meteorites, func(track *recording.Track) bool { return track.Last().Time <= turns[len(turns)-1]+atOnce })
	born := s.bornIn(math.Inf(-1), turns[len(turns)-1]+atOnce)
	isAtLanding := func(turn float64) bool {
		return !s.isGap(turn) && slices.ContainsFunc(ended, func(track *recording.Track) bool {
			return math.Abs(track.Last().Time-turn) < atOnce && track.Last().At.Y > 0.8*s.seen.First().Size.Y
		})
	}
	isAtEnd := func(turn float64) bool {
		return slices.ContainsFunc(ended, func(track *recording.Track) bool { return math.Abs(track.Last().Time-turn) < atOnce })
	}
	return len(born) >= 2*len(turns) && Share(turns, isAtLanding) < 1 && (Share(turns, isAtEnd) < 1 || len(ended) > 3*len(turns)/2)
}

// undelayed allows for a counter that is only redrawn with the score or the lives, at each round's first hit.
func (s sky) undelayed(turns []float64) []float64 {
	if Share(turns, s.isGap) == 1 {
		return turns
	}
	var earlier []float64
	for _, turn := range turns {
		before := Those(s.gaps, func(gap span) bool { return gap.to < turn-atOnce })
		from := math.Inf(-1)
		if len(before) > 0 {
			from = before[len(before)-1].to
		}
		firstEnd := math.Inf(1)
		for _, track := range s.bornIn(from, math.Inf(1)) {
			firstEnd = min(firstEnd, track.Last().Time)
		}
		if math.Abs(firstEnd-turn) > atOnce {
			return turns
		} else if len(before) > 0 {
			earlier = append(earlier, from)
		}
	}
	return earlier
}

// announcedTurns returns when a text came that only ever comes to an empty sky.
func (s sky) announcedTurns(fields []*field) (turns []float64) {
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
		if place.last().Words == "" || bestWords.MatchString(place.last().Words) || Share(own, s.isGap) < 1 || !s.isBanner(place) || !s.areApart(own) {
			continue
		}
		for _, turn := range own {
			gap, _ := s.gapAt(turn)
			if !slices.ContainsFunc(turns, func(other float64) bool { return gap.from-atOnce <= other && other <= gap.to+atOnce }) {
				turns = append(turns, turn)
			}
		}
	}
	slices.Sort(turns)
	return turns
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
		if s.turnsOf(candidate) != nil && !s.isBanner(candidate.field) {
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
			if box := call.Bounds(); call.Kind != drawing.Text && box.Width > screen.Size.X/4 && box.Width > 1.5*box.Height {
				looks = append(looks, lookOf(call))
			}
		}
		if len(screen.Calls) > 0 {
			looks = append(looks, lookOf(screen.Calls[0]))
		}
		return looks
	}
	quiet := s.seen.At(around.from + 3*atOnce)
	return slices.ContainsFunc(s.seen.Between(around.from, min(around.to, s.seen.End)), func(screen recording.Screen) bool {
		hasSound := screen.Sounds > quiet.Sounds && screen.Time < around.to-1+atOnce || quiet.Sounds > calm.Sounds+1
		return hasSound || slices.ContainsFunc(wide(screen), func(found look) bool { return !slices.Contains(wide(calm), found) })
	})
}

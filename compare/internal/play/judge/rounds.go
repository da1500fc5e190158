package judge

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/result"
)

// Things that happen within so many seconds happen at once.
const atOnce = 0.15

// campaign is one hunt, cut into rounds by the counter on the screen.
type campaign struct {
	frames.Flights
	play      []frames.Frame
	counter   frames.Counter
	starts    []float64     // of the second round, the third, and so on
	survivor  *frames.Track // a meteorite that was not destroyed when the counter went on
	overtaken frames.Count  // and that change of the counter
}

func (g game) campaigns() (all []campaign) {
	for index, flights := range g.hunts {
		found := campaign{Flights: flights, play: g.Hunts[index].Play()}
		found.counter, _ = frames.Labelled(found.play, frames.RoundWords)
		rises := filter(found.counter.Changes(), func(change frames.Count) bool {
			return change.Value == found.counter.At(change.Time-0.01)+1 && len(flights.Meteorites) > 0 && change.Time > flights.Meteorites[0].First().Time+atOnce
		})
		if len(rises) == 0 {
			continue
		}
		if !found.cutAt(rises) {
			found.cutBefore(rises)
		}
		all = append(all, found)
	}
	return all
}

// cutAt begins a round at each rise of the counter. It returns false if a meteorite outlived its round.
func (c *campaign) cutAt(rises []frames.Count) bool {
	for _, rise := range rises {
		c.starts = append(c.starts, rise.Time-atOnce/2)
		for _, meteorite := range c.Meteorites {
			place, wasRemoved := meteorite.At(rise.Time), meteorite.Flies(rise.Time-atOnce) && c.Ended(meteorite) && !c.isExplained(meteorite)
			isInSky := place.X > 0 && place.X < c.Size.X && place.Y < c.Size.Y*frames.HighestGround
			if c.survivor == nil && isInSky && meteorite.First().Time < rise.Time-2*atOnce && (wasRemoved || meteorite.Flies(rise.Time+2*atOnce)) {
				c.survivor, c.overtaken = meteorite, rise
			}
		}
	}
	return c.survivor == nil
}

// cutBefore allows for a counter that is only redrawn when the score or the lives change, at each round's first hit.
func (c *campaign) cutBefore(rises []frames.Count) {
	var starts []float64
	for _, rise := range rises {
		first := c.Meteorites[0] // the first meteorite since the sky was last clear
		for _, meteorite := range c.Meteorites {
			if start := meteorite.First().Time; start < rise.Time-atOnce && start-atOnce/2 > first.First().Time && c.clearSince(start) < start {
				first = meteorite
			}
		}
		firstEnd := math.Inf(1)
		for _, meteorite := range c.during(first.First().Time, math.Inf(1)) {
			firstEnd = min(firstEnd, meteorite.Last().Time)
		}
		if math.Abs(firstEnd-rise.Time) > atOnce {
			return
		} else if first != c.Meteorites[0] {
			starts = append(starts, first.First().Time-0.01)
		}
	}
	if len(rises) > 1 {
		c.starts, c.survivor = starts, nil
	}
}

// clearSince returns when the last of the meteorites that came before a time ended.
func (c campaign) clearSince(time float64) (latest float64) {
	for _, meteorite := range c.during(0, time) {
		latest = max(latest, meteorite.Last().Time)
	}
	return latest
}

func (c campaign) during(from, to float64) []*frames.Track {
	return filter(c.Meteorites, func(meteorite *frames.Track) bool {
		return from <= meteorite.First().Time && meteorite.First().Time < to
	})
}

func (c campaign) isExplained(meteorite *frames.Track) bool {
	_, landed := c.Landing(meteorite)
	return landed || c.Killers[meteorite] != nil
}

// counts returns the meteorites of each whole round, up to the first in which a path was lost.
func (c campaign) counts() (counts []int) {
	from := 0.0
	for _, to := range c.starts {
		round := c.during(from, to)
		if share(round, func(meteorite *frames.Track) bool {
			return c.isExplained(meteorite) && meteorite.First().At.Y < c.Size.Y/3
		}) < 1 {
			break
		}
		from, counts = to, append(counts, len(round))
	}
	return counts
}

func listed(numbers []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", ", ")
}

const noRounds = `No text such as "Round 2" was seen to count up, so rounds could not be told apart.`

// roundWaitsForLastMeteorite is R2.
func roundWaitsForLastMeteorite(g game) result.Judgement {
	const steady = 0.5
	var delays []float64
	for _, c := range g.campaigns() {
		if c.survivor != nil {
			return notMet("The screen changed to %q while a meteorite of the round before was still in the sky. A round is won only when all are destroyed.", c.overtaken.Text.String)
		}
		for _, start := range c.starts {
			delays = append(delays, start-c.clearSince(start))
		}
	}
	switch {
	case delays == nil:
		return notChecked(noRounds)
	case len(delays) < 2 || slices.Max(delays)-slices.Min(delays) > steady:
		return notChecked("The sky was clear at each new round, but the rounds did not clearly follow the last meteorite.")
	default:
		return met("%d rounds were played, some of them slowly. Each time the next began only when the last meteorite was gone.", len(delays))
	}
}

// roundCounts returns the counts of each game, the longest first, or else why there are none.
func (g game) roundCounts() (all [][]int, doubt result.Judgement) {
	for _, c := range g.campaigns() {
		if c.survivor != nil {
			return nil, notChecked("The rounds overlap (R2), so their meteorites could not be counted.")
		}
		all = append(all, c.counts())
	}
	slices.SortStableFunc(all, func(a, b []int) int { return len(b) - len(a) })
	return all, notChecked(noRounds)
}

// fixedRounds is R1.
func fixedRounds(g game) result.Judgement {
	all, doubt := g.roundCounts()
	if all == nil {
		return doubt
	}
	for _, counts := range all[1:] {
		if !slices.Equal(counts, all[0][:len(counts)]) {
			return notMet("The rounds had %s meteorites in one game, and %s in another. Each round must have a fixed number.", listed(all[0][:len(counts)]), listed(counts))
		}
	}
	if len(all) < 2 || len(all[1]) < 2 {
		return notChecked("Two whole rounds could not be counted in two games.")
	}
	return met("In different games, the first rounds had the same numbers of meteorites: %s.", listed(all[1]))
}

// roundsGrow is R4.
func roundsGrow(g game) result.Judgement {
	all, doubt := g.roundCounts()
	if all == nil {
		return doubt
	}
	counts := all[0]
	switch {
	case !slices.IsSorted(counts) || len(slices.Compact(slices.Clone(counts))) < len(counts):
		return notMet("The rounds had %s meteorites. Each must have more than the last.", listed(counts))
	case len(counts) < 3:
		return notChecked("Three whole rounds could not be counted.")
	default:
		return met("The rounds had %s meteorites.", listed(counts))
	}
}

var announcement = regexp.MustCompile(frames.RoundWords.String() + `|get ready|incoming|cleared|complete`)

// roundAnnounced is R3.
func roundAnnounced(g game) result.Judgement {
	const readable, large = 0.4, 0.06
	index := slices.IndexFunc(g.campaigns(), func(c campaign) bool { return len(c.starts) > 0 })
	if index < 0 {
		return notChecked(noRounds)
	}
	c := g.campaigns()[index]
	play, start := frames.Recording{Frames: c.play}, c.starts[0]
	from := min(c.clearSince(start), start)
	calm, around := play.At(from-2*atOnce), play.Between(from, start+3)
	for _, frame := range around {
		for _, text := range frame.Texts {
			if !announcement.MatchString(text.String) || showsAt(calm, text) {
				continue
			}
			if showing := filter(around, func(other frames.Frame) bool { return showsAt(other, text) }); showing[len(showing)-1].Time-showing[0].Time >= readable {
				return g.pictured(frames.PictureOfNewRound, met("When a round was won, the screen showed %q.", text.String))
			}
		}
	}
	counter := c.counter.Changes()[0].Text
	if g.HasSound || counter.Box.Height > large*c.Size.Y || slices.ContainsFunc(around, func(frame frames.Frame) bool { return differs(calm, frame) }) {
		return g.pictured(frames.PictureOfNewRound, notChecked("No message came at a new round, but a sound, a picture or the large counter may announce it."))
	}
	return g.pictured(frames.PictureOfNewRound, notMet("Only a small counter marks a new round, as in %q. Show a message that a player cannot miss.", counter.String))
}

// showsAt reports whether a frame has a text's words on the same line of the screen, whatever its numbers.
func showsAt(frame frames.Frame, text frames.Text) bool {
	return slices.ContainsFunc(frame.Texts, func(other frames.Text) bool {
		return frames.Words(other.String) == frames.Words(text.String) && math.Abs(other.Box.Center().Y-text.Box.Center().Y) < other.Box.Height && text.Box.Height < 1.5*other.Box.Height
	})
}

// differs reports whether a frame has words or large shapes that a calm one lacks.
func differs(calm, frame frames.Frame) bool {
	hasNewWords := slices.ContainsFunc(frame.Texts, func(text frames.Text) bool { return frames.Words(text.String) != "" && !showsAt(calm, text) })
	return hasNewWords || slices.ContainsFunc(frame.Objects, func(object frames.Object) bool {
		return object.Kind == frames.Other && object.Body().Box.Width > frame.Size.X/8 && !slices.ContainsFunc(calm.Objects, func(other frames.Object) bool { return other.Body() == object.Body() })
	})
}

package observe

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
)

// This file finds the counters that are no numbers: rows of signs or icons, and bars.

// No row or bar of lives has more parts than this.
const longestRow = 12

// signRows counts each sign that a text repeats, as in "♥ ♥ ♥".
func signRows(fields []*field, end float64) (all []*counter) {
	for _, place := range fields {
		first := place.shows[0].String
		for _, sign := range slices.Compact(slices.Sorted(slices.Values([]rune(first)))) {
			if repeats := countSigns(first, sign); repeats < 2 || unicode.IsSpace(sign) || unicode.IsDigit(sign) {
				continue
			}
			row := &counter{field: place, label: place.shows[0].Words}
			for _, shown := range place.shows {
				row.add(count{shown.time, countSigns(shown.String, sign), shown.Text})
			}
			if gone := place.spans[len(place.spans)-1].to; gone < end && row.last() == 1 {
				row.add(count{time: gone, value: 0})
			}
			all = append(all, row)
		}
	}
	return all
}

// countSigns counts a letter only in words that have no other, as in "LIVES III".
func countSigns(text string, sign rune) (count int) {
	if !unicode.IsLetter(sign) {
		return strings.Count(text, string(sign))
	}
	for word := range strings.FieldsFuncSeq(text, func(letter rune) bool { return !unicode.IsLetter(letter) }) {
		if strings.Trim(word, string(sign)) == "" {
			count += utf8.RuneCountInString(word)
		}
	}
	return count
}

// look is how something is drawn, wherever that is.
type look struct {
	kind          drawing.Kind
	fill, outline color.NRGBA
	picture       *drawing.Picture
	part          image.Rectangle
	text          string
	width, height int
	isAnyColor    bool
}

func lookOf(call drawing.Call) look {
	short, long := recording.Sides(call)
	found := look{
		kind: call.Kind, fill: call.Fill, outline: call.Outline, picture: call.Texture, part: call.TextureRect,
		text: call.String, width: int(short), height: int(long),
	}
	if len(call.Vertices) > 0 {
		found.fill = call.Vertices[0].Color
	}
	return found
}

// inAnyColor lets icons be counted whose last one turns red.
func (l look) inAnyColor() look {
	l.fill, l.outline, l.isAnyColor = color.NRGBA{}, color.NRGBA{}, true
	return l
}

// tally counts the scenery of one screen.
type tally struct {
	time  float64
	looks map[look]int     // how many there are of each
	areas map[part]float64 // of each thing
	lines map[look]machine.Line
}

// part names a thing by the line that draws it, and by how many that line has drawn before it.
type part struct {
	line  machine.Line
	index int
}

// tallyScenery looks a few times a second, from the first meteorite on.
func tallyScenery(seen *recording.Recording) (all []tally) {
	const every = 3
	meteorites := seen.Tracks(recording.Meteorite)
	if len(meteorites) == 0 {
		return nil
	}
	screens := seen.Between(meteorites[0].Samples[1].Time, seen.End)
	for index, screen := range screens {
		if index%every != 0 && index != len(screens)-1 || !slices.ContainsFunc(screen.Calls, isNoText) {
			continue
		}
		next := tally{screen.Time, map[look]int{}, map[part]float64{}, map[look]machine.Line{}}
		drawnBy := map[machine.Line]int{}
		for _, call := range screen.Scenery() {
			line, found := screen.Owners[call.Owner].Drawn, lookOf(call)
			next.looks[found]++
			next.looks[found.inAnyColor()]++
			next.lines[found], next.lines[found.inAnyColor()] = line, line
			if call.Kind != drawing.Text {
				next.areas[part{line, drawnBy[line]}] = call.Bounds().Width * call.Bounds().Height
				drawnBy[line]++
			}
		}
		all = append(all, next)
	}
	return all
}

func isNoText(call drawing.Call) bool { return call.Kind != drawing.Text && call.Kind != drawing.Clear }

// iconRows counts each look that is drawn a few times at first.
func iconRows(all []tally) (rows []*counter) {
	for found, first := range firstOf(all).looks {
		if first < 2 || first > longestRow {
			continue
		}
		row := &counter{}
		for _, next := range all {
			row.add(count{next.time, next.looks[found], recording.Text{Drawn: all[0].lines[found]}})
		}
		rows = append(rows, row)
	}
	return rows
}

// bars counts the thirds, or the fourths or fifths, that are left of each thing that shrinks in such steps.
func bars(all []tally) (found []*counter) {
	const slack, mostly = 0.15, 0.85
	for thing, whole := range firstOf(all).areas {
		for _, steps := range []float64{3, 4, 5} {
			bar := &counter{}
			level := func(next tally) float64 { return steps * next.areas[thing] / whole }
			for _, next := range all {
				bar.add(count{next.time, int(math.Round(level(next))), recording.Text{Drawn: thing.line}})
			}
			isAtStep := func(next tally) bool { return math.Abs(level(next)-math.Round(level(next))) < slack }
			isInSteps := Share(all, isAtStep) > mostly
			isPartial := func(next count) bool { return 0 < next.value && next.value < int(steps) }
			if isInSteps && slices.ContainsFunc(bar.counts, isPartial) {
				found = append(found, bar)
				break
			}
		}
	}
	return found
}

func firstOf(all []tally) tally {
	if len(all) == 0 {
		return tally{}
	}
	return all[0]
}

// hasLastingChange reports whether something that stood still before a moment is gone or different for good after it.
func hasLastingChange(all []tally, moment float64) bool {
	before := slice.Filter(all, func(next tally) bool { return next.time < moment-2*atOnce })
	after := slice.Filter(all, func(next tally) bool { return next.time > moment+2*atOnce })
	if len(before) == 0 || len(after) == 0 {
		return true
	}
	for found, number := range before[0].looks {
		isSame := func(next tally) bool { return next.looks[found] == number }
		hasNumber := strings.ContainsFunc(found.text, unicode.IsDigit)
		if !hasNumber && Share(before, isSame) == 1 && Share(after, isSame) == 0 {
			return true
		}
	}
	return false
}

package observe

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
)

// field is one place for a text on the screen, followed through a game.
type field struct {
	shows []show // each time its text changed, or came back
	spans []span // when it was there
}

type show struct {
	time float64
	recording.Text
}

type span struct{ from, to float64 }

func (s span) holds(time float64) bool { return s.from <= time && time <= s.to }

func (f *field) last() recording.Text { return f.shows[len(f.shows)-1].Text }

func (f *field) isThere(time float64) bool {
	return slices.ContainsFunc(f.spans, func(shown span) bool { return shown.holds(time) })
}

// fieldsIn follows the texts of some screens.
func fieldsIn(screens []recording.Screen) (fields []*field) {
	const mostFields = 300
	var before []recording.Text
	var current []*field
	for _, screen := range screens {
		// Screens with the same texts share one slice, so its address tells whether they have changed.
		isSame := len(before) == len(screen.Texts) && (len(before) == 0 || &before[0] == &screen.Texts[0])
		if !isSame {
			var next []*field
			for _, text := range screen.Texts {
				found := fieldFor(text, screen.Texts, fields, current, next)
				if found == nil && len(fields) == mostFields {
					continue
				} else if found == nil {
					found = &field{}
					fields = append(fields, found)
				}
				found.see(screen.Time, text, slices.Contains(current, found))
				next = append(next, found)
			}
			before, current = screen.Texts, next
		}
		for _, shown := range current {
			shown.spans[len(shown.spans)-1].to = screen.Time
		}
	}
	return fields
}

func (f *field) see(time float64, text recording.Text, wasThere bool) {
	if !wasThere {
		f.spans = append(f.spans, span{time, time})
	}
	if !wasThere || f.last().String != text.String {
		f.shows = append(f.shows, show{time, text})
	}
	f.shows[len(f.shows)-1].Box = text.Box
}

// fieldFor returns the field with a text's words at its place. Failing that, it returns
// one that was at that place just now, as when "2 lives" becomes "1 life", or one that has moved there.
func fieldFor(text recording.Text, beside []recording.Text, all, current, taken []*field) *field {
	isAtPlace := func(other *field) bool {
		last := other.last()
		return recording.Overlap(last.Box, text.Box) && last.Size == text.Size && !slices.Contains(taken, other)
	}
	hasWords := func(other *field) bool { return other.last().Words == text.Words && isAtPlace(other) }
	isAlike := func(other *field) bool {
		const sameStart = 2
		words := other.last().Words
		return isAtPlace(other) && words[:min(len(words), sameStart)] == text.Words[:min(len(text.Words), sameStart)]
	}
	hasMoved := func(other *field) bool {
		last := other.last()
		isSame := last.Words == text.Words && last.Size == text.Size && last.Drawn == text.Drawn
		takesItsPlace := func(next recording.Text) bool { return recording.Overlap(next.Box, last.Box) }
		return isSame && !slices.ContainsFunc(beside, takesItsPlace) && !slices.Contains(taken, other)
	}
	if index := slices.IndexFunc(current, hasWords); index >= 0 {
		return current[index]
	}
	if index := slices.IndexFunc(all, hasWords); index >= 0 {
		return all[index]
	}
	if index := slices.IndexFunc(current, isAlike); index >= 0 {
		return current[index]
	}
	if index := slices.IndexFunc(current, hasMoved); index >= 0 {
		return current[index]
	}
	return nil
}

var number = regexp.MustCompile(`(?:\B-)?(?:\d{1,3}(?:[,']\d{3})+\b|\d+)`)

// numbersIn returns the integers in a text.
func numbersIn(text string) (values []int) {
	for _, digits := range number.FindAllString(text, -1) {
		plain := strings.NewReplacer(",", "", "'", "").Replace(digits)
		value, _ := strconv.Atoi(plain) // too large a number counts nothing
		values = append(values, value)
	}
	return values
}

// counter is something on the screen that can be read as a number.
type counter struct {
	field  *field // nil for icons or a bar
	label  string // the words that name it, if any
	counts []count
}

// count is a counter's first value, or a new one.
type count struct {
	time  float64
	value int
	text  recording.Text
}

func (c *counter) add(next count) {
	if len(c.counts) == 0 || c.last() != next.value {
		c.counts = append(c.counts, next)
	}
}

func (c *counter) first() int { return c.counts[0].value }

func (c *counter) last() int { return c.counts[len(c.counts)-1].value }

func (c *counter) at(time float64) int {
	after := slices.IndexFunc(c.counts, func(next count) bool { return next.time > time })
	if after < 0 {
		return c.last()
	}
	return c.counts[max(after-1, 0)].value
}

// changes returns the counts after the first, each with the difference as its value.
func (c *counter) changes() (all []count) {
	for index, next := range c.counts[1:] {
		next.value -= c.counts[index].value
		all = append(all, next)
	}
	return all
}

func rises(change count) bool { return change.value > 0 }

// countersIn returns one for each number in each field.
func countersIn(fields []*field) (all []*counter) {
	for _, place := range fields {
		var own []*counter
		for _, shown := range place.shows {
			for index, value := range numbersIn(shown.String) {
				if index == len(own) {
					own = append(own, &counter{field: place, label: labelOf(shown, index, fields)})
				}
				own[index].add(count{shown.time, value, shown.Text})
			}
		}
		all = append(all, own...)
	}
	return all
}

// labelOf returns the words before a number, or else after it, or else in a text just to its left or above it.
func labelOf(shown show, index int, fields []*field) string {
	parts := number.Split(shown.String, -1)
	if recording.Words(parts[0]) != "" {
		return recording.Words(parts[index])
	} else if shown.Words != "" {
		return recording.Words(parts[index+1])
	}
	nearest, label := 5*float64(shown.Size), ""
	for _, other := range fields {
		box, words := other.shows[0].Box, other.shows[0].Words
		gap, rise := shown.Box.X-box.X-box.Width, shown.Box.Center().Y-box.Center().Y
		if isAbove := rise > 0 && gap < 0 && shown.Box.X+shown.Box.Width > box.X; isAbove {
			gap = 2 * rise
		} else if math.Abs(rise) > shown.Box.Height || gap < -shown.Box.Height {
			continue
		}
		if gap < nearest && words != "" && other.isThere(shown.time) && !number.MatchString(other.shows[0].String) {
			nearest, label = gap, words
		}
	}
	return label
}

// shownShare returns in what part of the screens with a meteorite in flight a field is there, up to a time.
func shownShare(seen *recording.Recording, place *field, until float64) float64 {
	meteorites := seen.Tracks(recording.Meteorite)
	attacks := slice.Filter(seen.Between(0, until), func(screen recording.Screen) bool {
		return slices.ContainsFunc(meteorites, func(track *recording.Track) bool { return track.Flies(screen.Time) })
	})
	return Share(attacks, func(screen recording.Screen) bool { return place.isThere(screen.Time) })
}

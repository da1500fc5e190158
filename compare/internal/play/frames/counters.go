package frames

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Number is a number on the screen.
type Number struct {
	Value int
	Label string // the words that name it, in lower case, or "" if it stands alone
	Text  Text
}

var (
	number = regexp.MustCompile(`\d{1,3}(?:,\d{3})+\b|\d+`)
	rank   = regexp.MustCompile(`^\s*(?:#\d[.):]?|\d[.):])(?:\s|$|\pL)`)
)

// Integers returns the numbers in a line, but not a rank such as "1." at its start.
func Integers(line string) (values []int) {
	for _, digits := range number.FindAllString(rank.ReplaceAllString(line, ""), -1) {
		value, _ := strconv.Atoi(strings.ReplaceAll(digits, ",", "")) // too large a number is no score
		values = append(values, value)
	}
	return values
}

// Numbers returns every number in the frame's texts. Its label is the words before
// it, or else after it, or else in a text of their own just to its left or above it.
func (f Frame) Numbers() (numbers []Number) {
	for _, text := range f.Texts {
		words := number.Split(text.String, -1)
		for index, digits := range number.FindAllString(text.String, -1) {
			value, _ := strconv.Atoi(strings.ReplaceAll(digits, ",", ""))
			label := Words(words[index])
			if Words(words[0]) == "" {
				label = Words(words[index+1])
			}
			if len(words) == 2 && label == "" {
				label = f.labelBeside(text)
			}
			numbers = append(numbers, Number{value, label, text})
		}
	}
	return numbers
}

// Words returns the words of a text in lower case, without digits and signs.
func Words(text string) string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(text, func(letter rune) bool { return !unicode.IsLetter(letter) }), " "))
}

func (f Frame) labelBeside(value Text) string {
	reach := 3 * value.Box.Height
	for _, text := range f.Texts {
		gap, rise := value.Box.X-text.Box.X-text.Box.Width, value.Box.Center().Y-text.Box.Center().Y
		isLeft := math.Abs(rise) < value.Box.Height && gap > -value.Box.Height && gap < reach
		isAbove := rise > 0 && rise < reach && gap < 0 && value.Box.X+value.Box.Width > text.Box.X
		if (isLeft || isAbove) && !number.MatchString(text.String) {
			return Words(text.String)
		}
	}
	return ""
}

// Counter is something on the screen that can be read as a number in each frame.
type Counter struct {
	Label   string // empty if no word names it
	Samples []Count
}

// Count is a counter's value in one frame.
type Count struct {
	Time  float64
	Value int
	Text  Text // empty for a row of icons
}

// At returns the value that was last shown at or before a time, or else the first.
func (c Counter) At(time float64) int {
	after := slices.IndexFunc(c.Samples, func(count Count) bool { return count.Time > time })
	if after < 0 {
		after = len(c.Samples)
	}
	return c.Samples[max(after-1, 0)].Value
}

// Changes returns the samples that differ from the one before.
func (c Counter) Changes() (changes []Count) {
	for index := 1; index < len(c.Samples); index++ {
		if c.Samples[index].Value != c.Samples[index-1].Value {
			changes = append(changes, c.Samples[index])
		}
	}
	return changes
}

// The words that name the counters.
var (
	LivesWords = regexp.MustCompile(`\b(li[fv]es?|liv|hp|health|hearts?)\b`)
	ScoreWords = regexp.MustCompile(`^(your |total |current |player )?(score|points?|poäng|pts)$`)
	RoundWords = regexp.MustCompile(`(?i)\b(round|wave|level|stage|runda|våg|nivå)\b`)
)

// Labelled returns the counter whose label matches pattern.
func Labelled(frames []Frame, pattern *regexp.Regexp) (counter Counter, found bool) {
	for _, frame := range frames {
		numbers := frame.Numbers()
		if index := slices.IndexFunc(numbers, func(number Number) bool { return pattern.MatchString(number.Label) }); index >= 0 {
			counter.Label, counter.Samples = numbers[index].Label, append(counter.Samples, Count{frame.Time, numbers[index].Value, numbers[index].Text})
		}
	}
	return counter, counter.Samples != nil
}

// Unlabelled returns all else that can be counted, and stands in at least half of the
// frames: other numbers, signs that are repeated as in "♥ ♥ ♥", and icons that look alike.
func Unlabelled(frames []Frame) (counters []Counter) {
	byKey, keys := map[string]*Counter{}, []string(nil)
	for _, frame := range frames {
		for _, found := range frame.countables() {
			if byKey[found.Label] == nil {
				byKey[found.Label], keys = &Counter{}, append(keys, found.Label)
			}
			byKey[found.Label].Samples = append(byKey[found.Label].Samples, Count{frame.Time, found.Value, found.Text})
		}
	}
	for _, key := range keys {
		if 2*len(byKey[key].Samples) >= len(frames) {
			counters = append(counters, *byKey[key])
		}
	}
	return counters
}

// countables returns numbers whose labels are keys that stay the same from frame to frame.
func (f Frame) countables() (found []Number) {
	const regions = 5
	for _, number := range f.Numbers() {
		if !LivesWords.MatchString(number.Label) && !ScoreWords.MatchString(number.Label) && !RoundWords.MatchString(number.Label) {
			number.Label = fmt.Sprint(number.Label, int(regions*number.Text.Box.X/f.Size.X), int(regions*number.Text.Box.Y/f.Size.Y))
			found = append(found, number)
		}
	}
	for _, text := range f.Texts {
		_, after, _ := strings.Cut(text.String[max(strings.LastIndex(text.String, ":"), 0):]+":"+text.String, ":")
		signs, _, _ := strings.Cut(strings.ReplaceAll(after, " ", ""), ":")
		if first := append([]rune(signs), ' ')[0]; signs != "" && !unicode.IsDigit(first) && strings.Trim(signs, string(first)) == "" {
			found = append(found, Number{strings.Count(signs, string(first)), string(first), text})
		}
	}
	icons := map[Part]int{}
	for _, object := range f.Objects {
		for _, part := range object.Parts {
			if object.Kind != Other && object.Kind != Tower || !f.Shows(part.Box) {
				continue
			}
			part.Box.X, part.Box.Y = 0, 0
			if icons[part] == 0 {
				found, icons[part] = append(found, Number{Label: fmt.Sprint(part)}), len(found)+1
			}
			found[icons[part]-1].Value++
		}
	}
	return found
}

// Score returns the score's counter: the one so labelled, or else the number that rises the most and never falls.
func Score(frames []Frame) (best Counter, found bool) {
	if counter, found := Labelled(frames, ScoreWords); found {
		return counter, true
	}
	for _, counter := range Unlabelled(frames) {
		rises := slices.IsSortedFunc(counter.Samples, func(a, b Count) int { return a.Value - b.Value })
		first, last := counter.Samples[0], counter.At(math.Inf(1))
		if rises && first.Value == 0 && first.Text.String != "" && last > 0 && (!found || last > best.At(math.Inf(1))) {
			best, found = counter, true
		}
	}
	return best, found
}

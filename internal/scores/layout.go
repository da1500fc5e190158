package scores

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

const scorePattern = `"?(?P<score>\+?\d+|\d{1,3}(?:[\pZ,]\d{3})+)(?:\.00?)?"?` // 900, 900.0, 12 300

var (
	// What we write: anything after the one tab is the name, digits too.
	ownForm    = regexp.MustCompile(`^(?P<score>0|[1-9]\d*)(?:\t(?P<name>[^\t]+))?$`)
	scoreLabel = regexp.MustCompile(`(?i)^\W*((high[ -]?)?scores?|points|poäng)\W*$`)
	nameLabel  = regexp.MustCompile(`(?i)^\W*(name|player( name)?|initials|namn)\W*$`)
	rankLabel  = regexp.MustCompile(`(?i)^(rank|place|pos(ition)?|no|nr|plats)\W+\w+$`)
	// Only a header, a tab or a semicolon can settle "1,200", "12:30", "900 Bo: 3" and "Player 1 900".
	doubtful = regexp.MustCompile(`(^|[\s;|:=])\d+[,:]\d|^\d+ +\pL.*[ ;|,:=]-?\d+$|(^|[\s;|,:=])\d+\pZ+\d`)
)

// layout is one way to write a line: a pattern with a score and perhaps a name.
type layout struct {
	*regexp.Regexp
	separator string
	certain   bool // a header or our own form says so
}

var separators = []string{"\t", `;`, `|`, `,`, `:`, `=`, `\s\pZ`}

// patternsFor returns the patterns of the gap between two cells, of any cell, and of the name's cell.
func patternsFor(separator string) (gap, cell, name string) {
	cell = `"(?:[^"]|"")*"|[^` + separator + `]*`
	return `\s*[` + separator + `]\s*`, cell, `(?P<name>` + strings.Replace(cell, `\s\pZ`, `\t`, 1) + `)`
}

// plainLayouts returns the layouts of a file with no header, the likeliest first.
var plainLayouts = sync.OnceValue(func() (layouts []layout) {
	for _, separator := range separators {
		gap, _, name := patternsFor(separator)
		layouts = append(layouts,
			layout{regexp.MustCompile(`^` + scorePattern + `(?:` + gap + name + `)?$`), separator, false},
			layout{regexp.MustCompile(`^(?:` + name + `?` + gap + `)?` + scorePattern + `$`), separator, false})
	}
	return layouts
})

// layoutsOf returns every layout that a file may have: first the one that a header names, if any.
func layoutsOf(headings []string) []layout {
	for _, separator := range separators {
		gap, cell, name := patternsFor(separator)
		for _, heading := range headings {
			labels := regexp.MustCompile(gap).Split(heading, -1)
			scoreAt, nameAt := slices.IndexFunc(labels, scoreLabel.MatchString), slices.IndexFunc(labels, nameLabel.MatchString)
			if scoreAt >= 0 && (nameAt >= 0 || rankLabel.MatchString(heading)) {
				cells := slices.Repeat([]string{`(?:` + cell + `)`}, len(labels)+1)
				cells[1+scoreAt], cells[1+nameAt] = scorePattern, name // the first is spare, for a name that is missing
				return append([]layout{{regexp.MustCompile(`^` + strings.Join(cells[1:], gap) + `$`), "", true}}, plainLayouts()...)
			}
		}
	}
	return plainLayouts()
}

// choose returns the first layout that fits the most lines. If the same columns
// the other way round fit as many, it returns one that fits none.
func choose(layouts []layout, lines []string) (chosen layout) {
	var best []Entry
	for _, candidate := range layouts {
		var entries []Entry
		for _, line := range lines {
			if entry, ok := candidate.read(line); ok {
				entries = append(entries, entry)
			}
		}
		if len(entries) > len(best) {
			chosen, best = candidate, entries
		} else if len(entries) == len(best) && candidate.separator == chosen.separator && !slices.Equal(entries, best) {
			chosen.Regexp = nil
		}
	}
	return chosen
}

func (l layout) read(line string) (Entry, bool) {
	plain := l.certain || strings.ContainsAny(l.separator, "\t;|") && strings.Contains(line, l.separator)
	if l.Regexp == nil || !l.MatchString(line) || !plain && doubtful.MatchString(line) {
		return Entry{}, false
	}
	score, err := strconv.Atoi(strings.Join(strings.Fields(strings.ReplaceAll(l.ReplaceAllString(line, "$score"), ",", "")), ""))
	name := l.ReplaceAllString(line, "$name")
	if l.Regexp != ownForm {
		unquoted := strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(name, `"`), `"`), `""`, `"`)
		name = strings.Join(strings.Fields(unquoted), " ")
	}
	return Entry{Score: score, Name: cleanName(name)}, err == nil && score <= MaxScore
}

package scores

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"missile-command/internal/textfile"
)

var (
	// Comments, rules such as "-----", and the hint that Excel reads.
	decoration = regexp.MustCompile(`^(#(\D|$)|//|[-=*_~+|: ]+$|sep=.$)`)
	titleWords = regexp.MustCompile(`(?i)\b(high[ -]?|hi-?)?scores?\b|\bleaderboard\b|\bhall of fame\b|\btop ?(\d+|five|ten)\b|missile command`)
	topCount   = regexp.MustCompile(`(?i)\btop ?\d+\b`)
	scoreLabel = regexp.MustCompile(`(?i)^((high[ -]?)?scores?|points|poäng)$`)
	sumRow     = regexp.MustCompile(`(?i)^"?(total|sum|summa)"?[\s;,:=|]+"?\d`)
	nameLabel  = regexp.MustCompile(`(?i)^(name|player( name)?|initials|namn)$`)
)

// reading is what a file turned out to hold.
type reading struct {
	entries  []Entry  // in the file's order
	warnings []string // one for each skipped line
	// foreign is set if some line is not as we would write it, so that a
	// rewrite could lose something.
	foreign bool
	columns *columns // set by a header line
	rows    int      // lines so far that should have held a score
}

// columns says which fields hold what. Name is -1 if no field does.
type columns struct {
	score, name int
}

// parse reads a score file in any of the forms that people write. It never
// guesses: a line with more than one reading is skipped, with a warning.
func parse(data []byte) reading {
	text, err := textfile.Decode(data)
	if err != nil {
		return reading{warnings: []string{err.Error()}, foreign: true}
	}
	var result reading
	for number, line := range textfile.Lines(text) {
		if decoration.MatchString(line) || (result.rows == 0 && result.readHeading(line)) {
			result.foreign = true
			continue
		}
		result.rows++
		entry, err := result.readEntry(line)
		if err != nil {
			result.warnings = append(result.warnings, fmt.Sprintf("line %d skipped: %v: %.60q", number, err, line))
		} else {
			result.entries = append(result.entries, entry)
		}
		result.foreign = result.foreign || err != nil || entry.String() != line
	}
	return result
}

// readHeading reports whether line is a title or names the columns.
func (r *reading) readHeading(line string) bool {
	if strings.ContainsAny(topCount.ReplaceAllString(line, ""), digits) || ownForm.MatchString(line) {
		return false
	}
	fields, _ := splitFields(line)
	if score := slices.IndexFunc(fields, scoreLabel.MatchString); score >= 0 && len(fields) > 1 {
		r.columns = &columns{score: score, name: slices.IndexFunc(fields, nameLabel.MatchString)}
		return true
	}
	return titleWords.MatchString(line) || slices.ContainsFunc(strings.Fields(line), scoreLabel.MatchString)
}

func (r *reading) readEntry(line string) (Entry, error) {
	if r.rows > 1 && sumRow.MatchString(line) {
		return Entry{}, errAmbiguous // a spreadsheet's sum, or a player called Total
	}
	if fields, _ := splitFields(line); r.columns != nil && r.columns.name >= 0 && len(fields) > max(r.columns.score, r.columns.name) {
		if entry, err := newEntry(fields[r.columns.score], fields[r.columns.name]); !errors.Is(err, errNoScore) {
			return entry, err
		}
	}
	if r.rows == 1 && !ownForm.MatchString(line) && titleWords.MatchString(line) {
		return Entry{}, errAmbiguous // "High scores 2026"
	}
	return parseLine(line, r.rows)
}

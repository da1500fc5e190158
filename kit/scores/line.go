package scores

import (
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const digits = "0123456789"

var (
	errNoScore   = errors.New("no score in it")
	errAmbiguous = errors.New("it could be read in more than one way")
	errRange     = fmt.Errorf("a score must be from 0 to %d", MaxScore)

	// What we write: anything after the one tab is the name, digits too.
	ownForm   = regexp.MustCompile(`^(0|[1-9]\d*) *\t+([^\t]+)$`)
	wholeWord = regexp.MustCompile(`^[+-]?\d+(\.00?)?$`) // spreadsheets write 900.0
	rank      = regexp.MustCompile(`^(?:#\d{1,3}[.):]?\s+|\d{1,3}(?:\)\s*|\.\s+|(?:st|nd|rd|th)\.?\s+)|\d{1,3}\.(\pL))`)
	thousands = regexp.MustCompile(`(^|\s)\d{1,3},\d{3}\b`)
	leader    = regexp.MustCompile(`\s*\.{2,}\s*|\s+[-–—]+\s+`)
)

// parseLine reads the row-th entry of a file that has no header.
func parseLine(line string, row int) (Entry, error) {
	if match := ownForm.FindStringSubmatch(line); match != nil {
		return newEntry(match[1], match[2])
	}
	line = rank.ReplaceAllString(line, "$1")
	fields, separator := splitFields(line)
	fields = slices.DeleteFunc(fields, func(field string) bool { return field == "" })
	if len(fields) == 3 && fields[0] == strconv.Itoa(row) && slices.ContainsFunc(fields[1:], wholeWord.MatchString) {
		fields = fields[1:] // a column of ranks
	}
	switch {
	case separator == ',' && thousands.MatchString(line):
		return Entry{}, errAmbiguous
	case !slices.ContainsFunc(fields, wholeWord.MatchString):
		return pickScore(strings.Fields(line))
	case separator != '\t' && startsWithNumber(fields[0]):
		return Entry{}, errAmbiguous // "900 Bo: 3"
	default:
		return pickScore(fields)
	}
}

// pickScore takes the only whole number as the score, if it stands first or
// last, and the rest as the name.
func pickScore(parts []string) (Entry, error) {
	at := slices.IndexFunc(parts, wholeWord.MatchString)
	if at < 0 {
		return Entry{}, errNoScore
	}
	rest := slices.Concat(parts[:at], parts[at+1:])
	if slices.ContainsFunc(rest, wholeWord.MatchString) || (at != 0 && at != len(rest)) {
		return Entry{}, errAmbiguous
	}
	return newEntry(parts[at], strings.Join(rest, " "))
}

func startsWithNumber(field string) bool {
	words := strings.Fields(field)
	return len(words) > 1 && wholeWord.MatchString(words[0])
}

// splitFields cuts line at the likeliest separator in it, and returns that too.
func splitFields(line string) ([]string, rune) {
	for _, separator := range "\t;|,:=" {
		if strings.ContainsRune(line, separator) {
			return splitAt(line, separator), separator
		}
	}
	return splitAt(leader.ReplaceAllString(line, ";"), ';'), ';'
}

func splitAt(line string, separator rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, true
	fields, err := reader.Read()
	if err != nil {
		return []string{line}
	}
	for index, field := range fields {
		fields[index] = strings.TrimSpace(field)
	}
	return fields
}

func newEntry(score, name string) (Entry, error) {
	if !wholeWord.MatchString(score) {
		return Entry{}, errNoScore
	}
	whole, _, _ := strings.Cut(score, ".")
	value, err := strconv.Atoi(whole)
	if err != nil || value < 0 || value > MaxScore {
		return Entry{}, errRange
	}
	return Entry{Score: value, Name: cleanName(name)}, nil
}

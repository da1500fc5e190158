// Package likeness finds how much of a hand-in is our own C++ version. It compares tokens, with all names
// and values alike, so that neither renaming nor reformatting hides anything.
package likeness

import (
	"cmp"
	"html"
	"html/template"
	"maps"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/reference"
)

const (
	shortestMatch = 30  // tokens in a row. Shorter rows are common to all C++.
	leastMatched  = 500 // tokens. Less is a borrowed helper or two, however small the hand-in is.
	largeShare    = 50  // per cent
	mostMatches   = 5
)

// Likeness is the evidence that a hand-in is largely ours.
type Likeness struct {
	OfTheirs int     `json:"per_cent_of_theirs"` // of the student's tokens, those that match
	OfOurs   int     `json:"per_cent_of_ours"`
	Matches  []Match `json:"matches"` // the longest
}

// Match is a passage that both programs have.
type Match struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Last    int    `json:"last"`
	OurFile string `json:"our_file"`
	OurLine int    `json:"our_line"`
	Tokens  int    `json:"tokens"`
}

// Index is our version, ready to be searched. It is safe for concurrent use.
type Index struct {
	ours   map[string][]token // by file
	places map[string][]place // for each row of shortestMatch tokens
	size   int                // in tokens
}

// place is a token in our version.
type place struct {
	file  string
	token int
}

// NewIndex prepares the search.
func NewIndex(solution reference.Solution) *Index {
	index := &Index{ours: map[string][]token{}, places: map[string][]place{}}
	for _, name := range slices.Sorted(maps.Keys(solution.Files)) {
		tokens := tokenize(plainText(solution.Files[name]))
		index.ours[name], index.size = tokens, index.size+len(tokens)
		for start := range len(tokens) - shortestMatch + 1 {
			key := rowAt(tokens, start)
			index.places[key] = append(index.places[key], place{name, start})
		}
	}
	return index
}

var tag = regexp.MustCompile(`<[^>]*>`)

func plainText(highlighted []template.HTML) string {
	var text strings.Builder
	for _, line := range highlighted {
		text.WriteString(html.UnescapeString(tag.ReplaceAllString(string(line), "")) + "\n")
	}
	return text.String()
}

// Find returns nil, unless much of the program is ours, or much of ours is in the program.
func (i *Index) Find(program *cpp.Program) *Likeness {
	found, matched := i.measure(program)
	if matched < leastMatched || max(found.OfTheirs, found.OfOurs) < largeShare {
		return nil
	}
	return &found
}

func (i *Index) measure(program *cpp.Program) (found Likeness, matched int) {
	total, ours := 0, map[place]bool{}
	for _, file := range program.Files {
		tokens := tokenize(file.Text)
		total += len(tokens)
		for _, match := range i.matches(tokens, ours) {
			match.File, matched = file.Path, matched+match.Tokens
			found.Matches = append(found.Matches, match)
		}
	}
	slices.SortStableFunc(found.Matches, func(a, b Match) int { return cmp.Compare(b.Tokens, a.Tokens) })
	found.Matches = found.Matches[:min(len(found.Matches), mostMatches)]
	found.OfTheirs, found.OfOurs = 100*matched/max(total, 1), 100*len(ours)/max(i.size, 1)
	return found, matched
}

// matches returns the passages of a file that are ours, and adds our tokens in them to a set.
func (i *Index) matches(tokens []token, ours map[place]bool) (all []Match) {
	end := 0 // of the last match
	for start := range len(tokens) - shortestMatch + 1 {
		places := i.places[rowAt(tokens, start)]
		if places == nil {
			continue
		}
		for _, first := range places {
			for offset := range shortestMatch {
				ours[place{first.file, first.token + offset}] = true
			}
		}
		if start >= end {
			file, line := places[0].file, i.ours[places[0].file][places[0].token].line
			all, end = append(all, Match{Line: tokens[start].line, OurFile: file, OurLine: line}), start
		}
		match := &all[len(all)-1]
		match.Tokens += start + shortestMatch - end
		end = start + shortestMatch
		match.Last = tokens[end-1].line
	}
	return all
}

func rowAt(tokens []token, start int) string {
	var row strings.Builder
	for _, one := range tokens[start : start+shortestMatch] {
		row.WriteString(one.text + " ")
	}
	return row.String()
}

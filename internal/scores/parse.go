package scores

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"missile-command/internal/textfile"
)

var (
	// Comments, rules such as "-----", empty rows, and the hint that Excel reads.
	decoration  = regexp.MustCompile(`^(#(\D|$)|//|[-=*_~+|:;,\s]+$|sep=.$)`)
	title       = regexp.MustCompile(`(?i)^(\D*(scores?|points|poäng|leaderboard|hall of fame|top ?(\d+|five|ten)|missile command)\b\D*)+$`)
	sumOrYear   = regexp.MustCompile(`(?i)^"?(total|summa|sum|.*(scores|leaderboard|missile command))"?[\s;,:=|]+"?\d`)
	trimmings   = regexp.MustCompile(`^(?:#\d{1,3}[.):]?\s+|\d{1,3}(?:\)\s*|\.\s+|(?:st|nd|rd|th)\.?\s+)|\d{1,3}\.(\pL))|^[|;,\s]+|[|;,\s]+$`)
	labelled    = regexp.MustCompile(`(?i)^(?:(?:name|player) ?[:=] *(.*?)[\s;,|]*)?(?:score|points) ?[:=] *(\d+)$`)
	leader      = regexp.MustCompile(`\s*\.{2,}\s*|\s+[-–—]+\s+`)
	ranked      = regexp.MustCompile(`^(\d+)[\s;|,:]+((?:.*[\s;|,:])?\d+(?:[\s;|,:].*)?)$`)
	typedReturn = regexp.MustCompile(`\r([ \t;,:]+\d+\r?\n)`) // SFML hands over the Enter that ends a name
	thousands   = regexp.MustCompile(`^\d+[ ,]\d{3}$`)
	nameOnly    = regexp.MustCompile(`(?i)^(player \d|[^\s;|,:=]*\pL[^\s;|,:=]*( \pL\S*)*)$`)
)

// parse reads a score file in any of the forms that people write. It decides
// the layout once. A line that does not fit is skipped, unless it is clear by
// itself. If most lines are skipped, the file is refused.
func parse(data []byte) (entries []Entry, warnings []string, err error) {
	text, err := textfile.Decode(typedReturn.ReplaceAll(data, []byte("$1")))
	if err != nil {
		return nil, nil, err
	}
	var headings, rows []string
	var numbers []int
	lines := strings.Split(strings.TrimSpace("-\n"+text), "\n") // the first line gets index 1
	for number := range lines {
		if line := strings.TrimSpace(lines[number]); rows == nil && (number == 0 || title.MatchString(line)) {
			headings = append(headings, trimmings.ReplaceAllString(line, ""))
			joinPairs(lines[number+1:])
		} else if line != "" && !decoration.MatchString(line) {
			rows, numbers = append(rows, tidy(line)), append(numbers, number)
		}
	}
	layouts := layoutsOf(headings[1:]) // the first is the "-" that was put in front
	candidates := layouts
	if !layouts[0].certain { // there is no header
		rows, candidates = withoutRanks(rows), append([]layout{{ownForm, "own", true}}, layouts...)
	}
	form := choose(candidates, rows)
	for index, row := range rows {
		entry, ok := form.read(row)
		if !ok {
			entry, ok = choose(layouts, rows[index:index+1]).read(row)
		}
		if ok && !sumOrYear.MatchString(row) {
			entries = append(entries, entry)
		} else {
			warnings = append(warnings, fmt.Sprintf("line %d skipped: it has no one clear score from 0 to %d: %.60q", numbers[index], MaxScore, row))
		}
	}
	if len(warnings) > len(entries) {
		return nil, nil, fmt.Errorf("its layout is unclear: %s", strings.Replace(warnings[0], " skipped", "", 1))
	}
	return entries, warnings, nil
}

// joinPairs moves each name to its score's line, if names and scores take turns
// on lines. A blank line is an empty name.
func joinPairs(lines []string) {
	if len(lines)%2 == 1 && strings.TrimSpace(lines[0]) == "" {
		lines = lines[1:]
	}
	for _, scoreAt := range []int{1, 0} {
		var joined []string
		names, others := 0, 0
		for pair := range slices.Chunk(lines[:len(lines)/2*2], 2) {
			score, name := strings.TrimSpace(pair[scoreAt]), strings.TrimSpace(pair[1-scoreAt])
			if _, err := strconv.Atoi(score); err == nil {
				joined = append(joined, score+"\t"+name, "")
			}
			if nameOnly.MatchString(name) && !title.MatchString(name) {
				names++
			} else if name != "" {
				others++
			}
		}
		if len(joined) == len(lines) && names > 0 && names+scoreAt > others {
			copy(lines, joined)
			return
		}
	}
}

func tidy(line string) string {
	if ownForm.MatchString(line) {
		return line
	}
	return strings.TrimSpace(leader.ReplaceAllString(labelled.ReplaceAllString(trimmings.ReplaceAllString(line, "$1"), "$2\t$1"), ";"))
}

// withoutRanks drops a first column that counts up from 1 beside a score.
func withoutRanks(rows []string) (rest []string) {
	for index, row := range rows {
		match := ranked.FindStringSubmatch(row)
		if match == nil || match[1] != strconv.Itoa(index+1) || thousands.MatchString(row) || len(rows) == 1 && ownForm.MatchString(row) {
			return rows
		}
		rest = append(rest, match[2])
	}
	return rest
}

package mapmaker

import (
	"regexp"
	"strings"
	"testing"
)

const (
	sampleRow = ".MFTWA....F\n"
	tenRows   = sampleRow + sampleRow + sampleRow + sampleRow + sampleRow + sampleRow + sampleRow + sampleRow + sampleRow + sampleRow
	sample    = sampleRow + tenRows
)

func TestParseBoardReadsWhatPeopleType(t *testing.T) {
	between := func(separator string) string { return strings.Join(strings.Split(sample, ""), separator) }
	for name, text := range map[string]string{
		"plain":            sample,
		"lower case":       strings.ToLower(sample),
		"spaces":           between(" "),
		"commas":           between(","),
		"both":             between(", "),
		"CRLF and a BOM":   "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"blank lines":      "\n" + strings.ReplaceAll(sample, "\n", "\n \t\n,,,\n"),
		"no final newline": strings.TrimSpace(sample),
		"UTF-16":           "\xFF\xFE" + between("\x00") + "\x00",
	} {
		board, err := ParseBoard([]byte(text))
		want := Line{Empty, Mountain, Forest, Town, Water, Farm, 10: Forest}
		if err != nil || len(board.findRows(func(row Line) bool { return row == want })) != Size {
			t.Errorf("%s: got %v, error %v", name, board.letters(), err)
		}
	}
}

func TestParseBoardGivesLineAndColumn(t *testing.T) {
	for text, want := range map[string]string{
		"..X":                        "line 1, column 3: 'X' is not a cell",
		"\uFEFF.é":                   "line 1, column 2: 'é' is not a cell",
		"\r\n\r\n  F, F;":            "line 3, column 7: ';' is not a cell",
		sampleRow + "F\tF":           `line 2, column 2: '\t' is not a cell`,
		sampleRow + "F F\n":          "line 2, column 4: the row ends after 2 of its 11 cells",
		" ...........  W":            "line 1, column 15: one cell too many",
		sample + "\n  " + sampleRow:  "line 13, column 3: one row too many",
		tenRows:                      "line 11, column 1: the file ends after 10 of the map's 11 rows",
		strings.TrimSpace(sampleRow): "line 1, column 12: the file ends after 1 of",
		"":                           "line 1, column 1: the file ends after 0 of",
	} {
		if _, err := ParseBoard([]byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParseBoard(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte("\uFEFFf, m\r\n"))
	located := regexp.MustCompile(`^line [1-9]\d*, column [1-9]\d*: `)
	f.Fuzz(func(t *testing.T, data []byte) {
		board, err := ParseBoard(data)
		if err != nil {
			if !located.MatchString(err.Error()) {
				t.Fatalf("no line and column in %q", err)
			}
			return
		}
		if again := boardOf(t, board.letters()...); again != board {
			t.Fatalf("%v came back as %v", board.letters(), again.letters())
		}
		for _, mission := range Missions() {
			if mission.Score(board) < 0 {
				t.Fatalf("%s is negative", mission.Name)
			}
		}
	})
}

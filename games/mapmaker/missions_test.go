package mapmaker

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
)

// boardOf returns a map with these rows in its top left corner.
func boardOf(t testing.TB, rows ...string) Board {
	t.Helper()
	var text strings.Builder
	for _, row := range append(rows, make([]string, Size-len(rows))...) {
		text.WriteString(row + strings.Repeat(".", Size-len(row)) + "\n")
	}
	board, err := ParseBoard([]byte(text.String()))
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func missionNamed(t testing.TB, name string) Mission {
	t.Helper()
	for _, mission := range Missions() {
		if mission.Name == name {
			return mission
		}
	}
	t.Fatalf("there is no mission %s", name)
	return Mission{}
}

type referenceBoard struct {
	Rows      []string
	Scores    map[string]int
	Encircled int `json:"encircled_mountains"`
}

func referenceBoards(t *testing.T) []referenceBoard {
	t.Helper()
	data, err := os.ReadFile("testdata/boards.json")
	if err != nil {
		t.Fatal(err)
	}
	var references []referenceBoard
	if err := json.Unmarshal(data, &references); err != nil || len(references) != 30 {
		t.Fatalf("%d boards, error %v", len(references), err)
	}
	return references
}

func TestReferenceBoards(t *testing.T) {
	for index, reference := range referenceBoards(t) {
		board := boardOf(t, reference.Rows...)
		if got := board.EncircledMountains(); got != reference.Encircled {
			t.Errorf("board %d: %d encircled mountains, want %d", index, got, reference.Encircled)
		}
		for name, want := range reference.Scores {
			if got := missionNamed(t, name).Score(board); got != want {
				t.Errorf("board %d: %s gives %d, want %d", index, name, got, want)
			}
		}
	}
}

func TestMissionsAtTheirLimits(t *testing.T) {
	const twoColumns = "WW/WW/WW/WW/WW/MW/WW/WW/WW/WW/WW"
	for _, test := range []struct {
		mission, why, rows string
		want               int
	}{
		{"edge-of-the-forest", "a corner counts once", "FF/.F", 2},
		{"sleepy-valley", "exactly three", "FF/F.F.F/FFFF", 4},
		{"watering-potatoes", "once for each water cell, and not across a corner", "AWA/...W", 2},
		{"borderlands", "a mountain fills", twoColumns, 12},
		{"tree-line", "one of two tied runs", "F.F/F.F/./F", 4},
		{"watering-canal", "equal and not zero", "AA./WW./.W.", 4},
		{"wealthy-town", "town and mountain are terrains, and empty is not", ".M...M/TTW.WT", 3},
		{"magicians-valley", "once for each water cell", "MWM/...W", 3},
		{"empty-site", "once for each empty cell", "T.T", 8},
		{"terraced-house", "every tied run, in one row too", "TT.TT/T/TT", 12},
		{"odd-numbered-silos", "counted from 1", twoColumns, 10},
		{"rich-countryside", "all five", "MFTWA/FTWA", 4},
	} {
		if got := missionNamed(t, test.mission).Score(boardOf(t, strings.Split(test.rows, "/")...)); got != test.want {
			t.Errorf("%s (%s) gives %d, want %d", test.mission, test.why, got, test.want)
		}
	}
}

func TestAMountainOnTheEdgeIsNeverEncircled(t *testing.T) {
	board := boardOf(t, "FMF", "FMF", ".F")
	if got := board.EncircledMountains(); got != 1 {
		t.Errorf("%d are encircled, want only the inner one", got)
	}
}

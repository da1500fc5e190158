package mapmaker

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/scene"
)

// litCells points at a mission, and reads from the picture which cells are bright.
func litCells(t *testing.T, mission Mission, board Board) (lit []Cell, words string) {
	t.Helper()
	g := NewGame(1, nil, nil)
	g.missions[0], g.board = mission, board
	g.HandleEvent(scenetest.Move(cardArea(0).Center()))
	picture := scenetest.Look(t, g)
	topmost := map[Cell]scene.Color{}
	for _, shape := range picture.Shapes {
		if shape.Figure == tileFigure && mapArea().Contains(shape.Center) {
			topmost[cellAt(shape.Center)] = shape.Color
		}
	}
	for cell := range everyCell() {
		if opaque := uint8(topmost[cell]) == 0xFF; opaque {
			lit = append(lit, cell)
		}
	}
	return lit, picture.Words()
}

func TestLitCellsAgreeWithTheScoreOfEveryMission(t *testing.T) {
	// From the rules: the points for one lit cell, or for one wholly lit line.
	perCell := map[string]int{
		"edge-of-the-forest": 1, "watering-potatoes": 2, "tree-line": 2, "wealthy-town": 3,
		"magicians-valley": 3, "empty-site": 2, "terraced-house": 2,
	}
	perRow := map[string]int{"sleepy-valley": 4, "rich-countryside": 4, "borderlands": 6}
	perColumn := map[string]int{"watering-canal": 4, "odd-numbered-silos": 10, "borderlands": 6}
	for _, mission := range Missions() {
		scored := false
		for index, reference := range referenceBoards(t) {
			lit, words := litCells(t, mission, boardOf(t, reference.Rows...))
			var marked Board
			marked.fill(lit, Cell{}, Town)
			name, want := mission.Name, reference.Scores[mission.Name]
			got := perCell[name]*len(lit) + perRow[name]*len(marked.findRows(Line.full)) + perColumn[name]*len(marked.findColumns(Line.full))
			if got != want || want == 0 && len(lit) > 0 || !strings.Contains(words, fmt.Sprintf(" = %d\n", want)) {
				t.Errorf("board %d, %s: the lit cells %v give %d, want %d", index, name, lit, got, want)
			}
			scored = scored || want > 0
		}
		if !scored {
			t.Errorf("no board scores for %s", mission.Name)
		}
	}
}

func TestTheCellsThatScoreAreTheOnesLit(t *testing.T) {
	for _, test := range []struct {
		mission, rows string
		want          []Cell
	}{
		{"edge-of-the-forest", ".F/.F", []Cell{{0, 1}}},
		{"watering-potatoes", "AW.W", []Cell{{0, 1}}},
		{"tree-line", "F.F.F/..F.F", []Cell{{0, 2}, {1, 2}}},
		{"empty-site", "TF", []Cell{{1, 0}}},
		{"terraced-house", "T........TT/TT", []Cell{{0, 9}, {0, 10}, {1, 0}, {1, 1}}},
	} {
		if lit, _ := litCells(t, missionNamed(t, test.mission), boardOf(t, strings.Split(test.rows, "/")...)); !slices.Equal(lit, test.want) {
			t.Errorf("%s lights %v, want %v", test.mission, lit, test.want)
		}
	}
}

func TestEveryDeviceLightsEachMissionAndPutsItOut(t *testing.T) {
	for _, key := range []scene.Key{scene.KeyTab, scene.PadB} {
		g := NewGame(1, nil, nil)
		for _, mission := range append(slices.Clone(g.missions), Mission{title: "Mountains"}) {
			g.HandleEvent(scenetest.Press(key))
			expectWords(t, g, mission.title+": 0 ×")
		}
		g.HandleEvent(scenetest.Press(key))
		expectWords(t, g, "See what scores")
	}
	for _, event := range []scene.Event{scenetest.Move(mapArea().Center()), scenetest.Press("r")} {
		g := NewGame(1, nil, nil)
		g.HandleEvent(scenetest.Move(mountainPanel().Center()))
		expectWords(t, g, "Mountains: 0 × 1 = 0")
		g.HandleEvent(event)
		expectWords(t, g, "See what scores")
	}
}

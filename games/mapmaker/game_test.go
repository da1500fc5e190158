package mapmaker

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/scene"
)

// stack makes these the element in hand and the next ones.
func stack(g *Game, elements ...element) {
	g.hand.element, g.deck.left = elements[0], elements[1:]
	g.preview()
}

func dot(terrain Terrain, time int) element { return element{terrain, time, newShape("1")} }

func clickOn(g *Game, row, column int) {
	g.HandleEvent(scenetest.Click(cellArea(Cell{row, column}).Center()))
}

func anyMove(g *Game, random *rand.Rand) Move {
	var moves []Move
	for move := range g.Moves() {
		moves = append(moves, move)
	}
	return moves[random.IntN(len(moves))]
}

func expectWords(t *testing.T, drawable scene.Drawable, phrases ...string) {
	t.Helper()
	picture := scenetest.Look(t, drawable)
	for _, phrase := range phrases {
		if !picture.Says(phrase) {
			t.Errorf("%q is not on the screen:\n%s", phrase, picture.Words())
		}
	}
}

func draws(picture *scenetest.Picture, figure scene.Figure) bool {
	return slices.ContainsFunc(picture.Shapes, func(shape scene.Shape) bool { return shape.Figure == figure })
}

func TestTheMapStartsWithItsMountains(t *testing.T) {
	want := boardOf(t, "", ".M", "", "........M", "", "...M", "", "", ".........M", ".....M")
	if board := NewGame(1, nil, nil).board; board != want {
		t.Errorf("the map is\n%s", strings.Join(board.letters(), "\n"))
	}
}

func TestFourDifferentMissionsAreDealt(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(50) {
		names := NewGame(seed, nil, nil).missionNames()
		if len(slices.Compact(slices.Sorted(slices.Values(names)))) != 4 {
			t.Fatalf("seed %d deals %v", seed, names)
		}
		seen[names[0]] = true
	}
	if len(seen) != 12 {
		t.Errorf("only %d missions were ever A", len(seen))
	}
}

func TestEveryDevicePosesMovesAndPlaces(t *testing.T) {
	press, goal := scenetest.Press, scenetest.Click(cellArea(Cell{4, 6}).Center())
	for name, events := range map[string][]scene.Event{
		"keys":      {press("r"), press("f"), press(scene.KeyUp), press(scene.KeyRight), press(scene.KeySpace)},
		"letters":   {press("f"), press("q"), press("q"), press("e"), press("w"), press("d"), press(scene.KeyEnter)},
		"gamepad":   {press(scene.PadX), press(scene.PadY), press(scene.PadUp), press(scene.StickRight), press(scene.PadA)},
		"shoulders": {press(scene.PadRightShoulder), press(scene.PadRightShoulder), press(scene.PadLeftShoulder), press(scene.PadY), goal},
		"mouse":     {press(scene.WheelDown), {Kind: scene.MousePressed, Key: scene.MouseRight}, goal},
		"buttons":   {scenetest.Click(rotateButton().Area.Center()), scenetest.Click(mirrorButton().Area.Center()), goal},
	} {
		g := NewGame(1, nil, nil)
		stack(g, element{Farm, 2, newShape("111/001")})
		for _, event := range events {
			g.HandleEvent(event)
		}
		want := boardOf(t, "", ".M", "", "......A.M", "......A", "...M..AA", "", "", ".........M", ".....M")
		if g.board != want {
			t.Errorf("%s drew\n%s", name, strings.Join(g.board.letters(), "\n"))
		}
	}
}

func TestAnElementLiesWhollyOnEmptyCells(t *testing.T) {
	var heard []HappeningKind
	g := NewGame(1, nil, func(happening Happening) { heard = append(heard, happening.Kind) })
	stack(g, element{Water, 2, newShape("111")})
	clickOn(g, 1, 2)
	g.HandleEvent(scenetest.Click(mathutil.Vector{X: 1100, Y: 300}))
	if g.board != startingBoard() || g.time != 0 || !slices.Equal(heard, []HappeningKind{Refused}) {
		t.Fatalf("clicks over a mountain and off the map gave %v, time %d", heard, g.time)
	}
	if g.place(Move{Cell: Cell{0, 0}}) {
		t.Fatal("it was placed over the edge")
	}
	if clickOn(g, 0, 0); g.board.letters()[0] != "WWW........" {
		t.Errorf("a click in the corner drew %s", g.board.letters()[0])
	}
}

func TestThePreviewShowsFitAndGain(t *testing.T) {
	g := NewGame(1, nil, nil)
	g.missions[0], g.missions[1] = missionNamed(t, "edge-of-the-forest"), missionNamed(t, "sleepy-valley")
	g.missions[2], g.missions[3] = missionNamed(t, "tree-line"), missionNamed(t, "borderlands")
	stack(g, element{Forest, 2, newShape("111")}, dot(Forest, 1))
	expectWords(t, g, "Forest", "Takes 2")

	g.HandleEvent(scenetest.Move(cellArea(Cell{1, 1}).Center()))
	if expectWords(t, g, "does not fit"); !draws(scenetest.Look(t, g), crossFigure) {
		t.Error("the cell in the way has no cross")
	}
	g.HandleEvent(scenetest.Move(cellArea(Cell{0, 5}).Center()))
	if expectWords(t, g, "gains 7 this season", "+7", "+3", "+4", "+2"); draws(scenetest.Look(t, g), crossFigure) {
		t.Error("an element that fits has a cross")
	}
	clickOn(g, 0, 5)
	expectWords(t, g, "Move the next element")
	g.HandleEvent(scenetest.Move(cellArea(Cell{0, 0}).Center()))
	expectWords(t, g, "loses 3 this season", "−4", "+1")
}

func TestAnElementThatFitsNowhereBecomesOneCell(t *testing.T) {
	g := NewGame(1, nil, nil)
	for cell := range everyCell() {
		if g.board.at(cell) == Empty && cell.Row > 0 {
			g.board[cell.Row][cell.Column] = Town
		}
	}
	stack(g, dot(Town, 1), element{Water, 2, newShape("11/11")}, element{Forest, 1, newShape("111")})
	clickOn(g, 0, 0)
	expectWords(t, g, "fits nowhere")
	clickOn(g, 0, 1)
	if scenetest.Look(t, g).Says("fits nowhere") {
		t.Error("the next element does fit")
	}
	if clickOn(g, 0, 9); g.board.letters()[0] != "TW......FFF" || g.time != 4 {
		t.Errorf("the top row is %s at time %d", g.board.letters()[0], g.time)
	}
}

func TestSeasonsEndOnTimeAndScoreTheirTwoMissions(t *testing.T) {
	g := NewGame(1, nil, nil)
	for index := range g.missions {
		// Mission A gives 1 for each town cell, B 2, C 3 and D 4.
		g.missions[index].Score = func(board Board) int {
			return (index + 1) * len(board.findCells(Town, func(Cell) bool { return true }))
		}
	}
	stack(g, slices.Repeat([]element{dot(Town, 2)}, 14)...)
	var endings []int
	for index := range 14 {
		if clickOn(g, 2*(index/Size), index%Size); len(g.results) > len(endings) {
			endings = append(endings, g.time)
		}
		if index == 3 {
			expectWords(t, g, "Time left: 6", "20 of 28", "Spring is over, and earned 12")
		}
	}
	want := []Points{{Missions: [4]int{4, 8, 0, 0}}, {Missions: [4]int{0, 14, 21, 0}}, {Missions: [4]int{0, 0, 33, 44}}, {Missions: [4]int{14, 0, 0, 56}}}
	if !slices.Equal(endings, []int{8, 14, 22, 28}) || !slices.Equal(g.results, want) {
		t.Errorf("seasons ended at %v with %v", endings, g.results)
	}
	expectWords(t, g, "Total: 194", "Earned 18", "Earned 22", "Earned 54", "Earned 100", "\n35\n", "\n77\n", "\n70\n")
}

func TestTheSeasonsTwoMissionsAreHighlighted(t *testing.T) {
	g := NewGame(1, nil, nil)
	for _, want := range []string{"AB", "BC", "CD", "AD"} {
		lit := ""
		for card := range scene.All[*card](g.Scene()) {
			if slices.ContainsFunc(scenetest.Look(t, card).Shapes, func(shape scene.Shape) bool { return shape.Color == art.Accent }) {
				lit += missionLetters[card.index : card.index+1]
			}
		}
		if lit != want {
			t.Errorf("%s lights %s, want %s", g.Season(), lit, want)
		}
		g.spend(seasonTime)
	}
}

func TestAnEncircledMountainEarnsOnceAtTheSeasonsEnd(t *testing.T) {
	g := NewGame(1, nil, nil)
	stack(g, dot(Farm, 1), dot(Town, 1), dot(Water, 1), dot(Forest, 1), dot(Farm, 3), dot(Farm, 7))
	for _, side := range (Cell{1, 1}).sides() {
		clickOn(g, side.Row, side.Column)
	}
	if g.Earned().Mountains != 0 || !draws(scenetest.Look(t, g), flagFigure) {
		t.Fatal("before the season's end the mountain should have a flag and no point")
	}
	clickOn(g, 6, 6)
	clickOn(g, 7, 7)
	if g.results[0].Mountains != 1 || g.results[1].Mountains != 0 {
		t.Errorf("the results are %v", g.results)
	}
}

func TestTerrainsDifferBySymbolAndColour(t *testing.T) {
	symbols, colors := map[scene.Figure]bool{}, map[scene.Color]bool{}
	for terrain := Mountain; terrain <= Farm; terrain++ {
		shapes := scenetest.Look(t, &piece{element: dot(terrain, 1), placed: true}).Shapes
		colors[shapes[0].Color], symbols[shapes[1].Figure] = true, true
	}
	if len(symbols) != 5 || len(colors) != 5 {
		t.Errorf("%d symbols and %d colours", len(symbols), len(colors))
	}
}

func TestEveryRuleFitsOnItsCard(t *testing.T) {
	for _, mission := range Missions() {
		if lines := newCard(NewGame(1, nil, nil), 0).ruleLines(mission.rule); len(lines) > 2 {
			t.Errorf("%s needs %d lines", mission.Name, len(lines))
		}
	}
}

func TestRandomGamesEndAndPayWhatThePreviewPromised(t *testing.T) {
	shrunk := 0
	for seed := range uint64(100) {
		g, random := NewGame(seed, nil, nil), rand.New(rand.NewPCG(seed, 2))
		for !g.yearIsOver() {
			move, seasons := anyMove(g, random), len(g.results)
			if g.hand.shrunk {
				shrunk++
			}
			g.cursor = move.Cell
			g.pose(move.Pose)
			promised := g.worth.in(g.Season()).Total() + g.seasonGain()
			if g.confirm(); g.moves[len(g.moves)-1] != move {
				t.Fatalf("seed %d: %+v cannot be reached with the cursor", seed, move)
			}
			if len(g.results) > seasons && g.results[seasons].Total() != promised {
				t.Fatalf("seed %d: promised %d, paid %v", seed, promised, g.results[seasons])
			}
		}
		for range admireTicks {
			g.HandleEvent(scenetest.Press(scene.KeySpace))
			g.Update(scene.Step)
		}
		if !g.Over() || g.Placed() != 17 {
			t.Fatalf("seed %d: over=%t after %d elements", seed, g.Over(), g.Placed())
		}
	}
	if shrunk == 0 {
		t.Error("no game met an element that fits nowhere")
	}
}

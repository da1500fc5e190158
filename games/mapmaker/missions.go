package mapmaker

// Mission is one way to earn points from a map.
type Mission struct {
	Name  string // as -score-map prints it
	Score func(board Board) int
	title string
	rule  string

	// The score and the lit cells both come from these two, so they cannot disagree.
	find   func(board Board) []patch
	points int // for each patch that is found
}

func newMission(name, title string, points int, find func(Board) []patch, rule string) Mission {
	score := func(board Board) int { return points * len(find(board)) }
	return Mission{Name: name, Score: score, title: title, rule: rule, find: find, points: points}
}

// Missions returns all twelve missions.
func Missions() []Mission {
	return []Mission{
		newMission("edge-of-the-forest", "Edge of the forest", 1, edgeOfTheForest, "1 point for each forest cell on the edge of the map."),
		newMission("sleepy-valley", "Sleepy valley", 4, sleepyValley, "4 points for each row with exactly three forest cells."),
		newMission("watering-potatoes", "Watering potatoes", 2, wateringPotatoes, "2 points for each water cell that touches a farm."),
		newMission("borderlands", "Borderlands", 6, borderlands, "6 points for each full row, and 6 for each full column."),
		newMission("tree-line", "Tree line", 2, treeLine, "2 points for each cell of the longest vertical run of forest. One run only."),
		newMission("watering-canal", "Watering canal", 4, wateringCanal, "4 points for each column with as many farm as water cells, and at least one."),
		newMission("wealthy-town", "Wealthy town", 3, wealthyTown, "3 points for each town cell that touches three or more different terrains."),
		newMission("magicians-valley", "Magicians' valley", 3, magiciansValley, "3 points for each water cell that touches a mountain."),
		newMission("empty-site", "Empty site", 2, emptySite, "2 points for each empty cell that touches a town."),
		newMission("terraced-house", "Terraced house", 2, terracedHouse, "2 points for each cell of the longest horizontal run of town. Ties all score."),
		newMission("odd-numbered-silos", "Odd-numbered silos", 10, oddNumberedSilos, "10 points for each full column among 1, 3, 5, 7, 9 and 11."),
		newMission("rich-countryside", "Rich countryside", 4, richCountryside, "4 points for each row with all five terrains. A mountain is one."),
	}
}

func edgeOfTheForest(board Board) []patch {
	return board.findCells(Forest, Cell.onEdge)
}

func sleepyValley(board Board) []patch {
	return board.findRows(func(row Line) bool { return row.count(Forest) == 3 })
}

func wateringPotatoes(board Board) []patch {
	return board.findTouching(Water, Farm)
}

func borderlands(board Board) []patch {
	return append(board.findRows(Line.full), board.findColumns(Line.full)...)
}

func treeLine(board Board) []patch {
	cells, length := longestRuns(board.Columns(), Forest)
	return transposed(cells[:length])
}

func wateringCanal(board Board) []patch {
	return board.findColumns(func(column Line) bool {
		return column.count(Farm) > 0 && column.count(Farm) == column.count(Water)
	})
}

func wealthyTown(board Board) []patch {
	return board.findCells(Town, func(cell Cell) bool {
		return countTerrains(func(terrain Terrain) bool { return board.touches(cell, terrain) }) >= 3
	})
}

func magiciansValley(board Board) []patch {
	return board.findTouching(Water, Mountain)
}

func emptySite(board Board) []patch {
	return board.findTouching(Empty, Town)
}

func terracedHouse(board Board) []patch {
	cells, _ := longestRuns(board, Town)
	return cells
}

func oddNumberedSilos(board Board) []patch {
	var silos []patch
	for _, column := range board.findColumns(Line.full) {
		if number := column.first.Column + 1; number%2 == 1 {
			silos = append(silos, column)
		}
	}
	return silos
}

func richCountryside(board Board) []patch {
	return board.findRows(func(row Line) bool {
		return countTerrains(func(terrain Terrain) bool { return row.count(terrain) > 0 }) == terrainCount
	})
}

// countTerrains returns how many of the five terrains are present.
func countTerrains(present func(Terrain) bool) int {
	count := 0
	for terrain := Mountain; terrain <= Farm; terrain++ {
		if present(terrain) {
			count++
		}
	}
	return count
}

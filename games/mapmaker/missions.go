package mapmaker

// Mission is one way to earn points from a map.
type Mission struct {
	Name  string // as -score-map prints it
	Score func(board Board) int
	title string
	rule  string
}

// Missions returns all twelve missions.
func Missions() []Mission {
	return []Mission{
		{"edge-of-the-forest", edgeOfTheForest, "Edge of the forest", "1 point for each forest cell on the edge of the map."},
		{"sleepy-valley", sleepyValley, "Sleepy valley", "4 points for each row with exactly three forest cells."},
		{"watering-potatoes", wateringPotatoes, "Watering potatoes", "2 points for each water cell that touches a farm."},
		{"borderlands", borderlands, "Borderlands", "6 points for each full row, and 6 for each full column."},
		{"tree-line", treeLine, "Tree line", "2 points for each cell of the longest vertical run of forest. One run only."},
		{"watering-canal", wateringCanal, "Watering canal", "4 points for each column with as many farm as water cells, and at least one."},
		{"wealthy-town", wealthyTown, "Wealthy town", "3 points for each town cell that touches three or more different terrains."},
		{"magicians-valley", magiciansValley, "Magicians' valley", "3 points for each water cell that touches a mountain."},
		{"empty-site", emptySite, "Empty site", "2 points for each empty cell that touches a town."},
		{"terraced-house", terracedHouse, "Terraced house", "2 points for each cell of the longest horizontal run of town. Ties all score."},
		{"odd-numbered-silos", oddNumberedSilos, "Odd-numbered silos", "10 points for each full column among 1, 3, 5, 7, 9 and 11."},
		{"rich-countryside", richCountryside, "Rich countryside", "4 points for each row with all five terrains. A mountain is one."},
	}
}

func edgeOfTheForest(board Board) int {
	return board.countCells(Forest, Cell.onEdge)
}

func sleepyValley(board Board) int {
	return 4 * board.countRows(func(row Line) bool { return row.count(Forest) == 3 })
}

func wateringPotatoes(board Board) int {
	return 2 * board.countTouching(Water, Farm)
}

func borderlands(board Board) int {
	columns := board.Columns()
	return 6 * (board.countRows(Line.full) + columns.countRows(Line.full))
}

func treeLine(board Board) int {
	length, _ := longestRuns(board.Columns(), Forest)
	return 2 * length
}

func wateringCanal(board Board) int {
	columns := board.Columns()
	return 4 * columns.countRows(func(column Line) bool {
		return column.count(Farm) > 0 && column.count(Farm) == column.count(Water)
	})
}

func wealthyTown(board Board) int {
	return 3 * board.countCells(Town, func(cell Cell) bool {
		return countTerrains(func(terrain Terrain) bool { return board.touches(cell, terrain) }) >= 3
	})
}

func magiciansValley(board Board) int {
	return 3 * board.countTouching(Water, Mountain)
}

func emptySite(board Board) int {
	return 2 * board.countTouching(Empty, Town)
}

func terracedHouse(board Board) int {
	length, runs := longestRuns(board, Town)
	return 2 * length * runs
}

func oddNumberedSilos(board Board) int {
	points := 0
	for index, column := range board.Columns() {
		if number := index + 1; number%2 == 1 && column.full() {
			points += 10
		}
	}
	return points
}

func richCountryside(board Board) int {
	return 4 * board.countRows(func(row Line) bool {
		return countTerrains(func(terrain Terrain) bool { return row.count(terrain) > 0 }) == terrainCount
	})
}

// countTouching returns how many cells of one terrain touch another.
func (b *Board) countTouching(terrain, neighbour Terrain) int {
	return b.countCells(terrain, func(cell Cell) bool { return b.touches(cell, neighbour) })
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

// longestRuns returns the length of the longest unbroken run of terrain along
// any row, and how many runs are that long.
func longestRuns(board Board, terrain Terrain) (longest, runs int) {
	for _, row := range board {
		length := 0
		for _, found := range row {
			if found != terrain {
				length = 0
				continue
			}
			if length++; length > longest {
				longest, runs = length, 0
			}
			if length == longest {
				runs++
			}
		}
	}
	return longest, runs
}

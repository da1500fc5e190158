package mapmaker

import (
	"iter"
	"slices"
	"strings"
)

// Size is the number of rows of the map, and of columns.
const Size = 11

const sideCount = 4 // of a cell

// Terrain is what fills a cell.
type Terrain uint8

// The terrains. Empty is the lack of one.
const (
	Empty Terrain = iota
	Mountain
	Forest
	Town
	Water
	Farm

	terrainCount = int(Farm) // Empty is not counted
)

// terrainLetters has the letter of each terrain in a map file, in order.
const terrainLetters = ".MFTWA"

// Cell is a place on the map, counted from 0, or a step between two places.
type Cell struct {
	Row, Column int
}

func (c Cell) plus(step Cell) Cell {
	return Cell{c.Row + step.Row, c.Column + step.Column}
}

func (c Cell) onMap() bool {
	return c.Row >= 0 && c.Row < Size && c.Column >= 0 && c.Column < Size
}

func (c Cell) onEdge() bool {
	return c.Row == 0 || c.Row == Size-1 || c.Column == 0 || c.Column == Size-1
}

// sides returns the four cells that share a side with c, on the map or not.
func (c Cell) sides() []Cell {
	return []Cell{{c.Row - 1, c.Column}, {c.Row, c.Column + 1}, {c.Row + 1, c.Column}, {c.Row, c.Column - 1}}
}

// everyCell yields the cells of the map, row by row.
func everyCell() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for index := range Size * Size {
			if !yield(Cell{index / Size, index % Size}) {
				return
			}
		}
	}
}

// Line is one row or one column of the map.
type Line [Size]Terrain

func (l Line) count(terrain Terrain) int {
	count := 0
	for _, found := range l {
		if found == terrain {
			count++
		}
	}
	return count
}

func (l Line) full() bool { return l.count(Empty) == 0 }

// Board is the map, as its rows. It is an array, so assigning it makes a copy
// on which a move can be tried.
type Board [Size]Line

// startingBoard returns the map with nothing on it but its mountains.
func startingBoard() Board {
	var board Board
	for _, peak := range [...]Cell{{2, 2}, {4, 9}, {6, 4}, {9, 10}, {10, 6}} { // counted from 1
		board[peak.Row-1][peak.Column-1] = Mountain
	}
	return board
}

// at returns the terrain of cell. Beyond the map there is none.
func (b *Board) at(cell Cell) Terrain {
	if !cell.onMap() {
		return Empty
	}
	return b[cell.Row][cell.Column]
}

// Columns returns the board with its columns as rows.
func (b *Board) Columns() Board {
	var columns Board
	for cell := range everyCell() {
		columns[cell.Column][cell.Row] = b.at(cell)
	}
	return columns
}

// fits reports whether shape, with its pivot at the given cell, lies wholly on
// empty cells of the map.
func (b *Board) fits(shape shape, pivot Cell) bool {
	for _, step := range shape {
		if cell := pivot.plus(step); !cell.onMap() || b.at(cell) != Empty {
			return false
		}
	}
	return true
}

// fill writes terrain under a shape that fits.
func (b *Board) fill(shape shape, pivot Cell, terrain Terrain) {
	for _, step := range shape {
		cell := pivot.plus(step)
		b[cell.Row][cell.Column] = terrain
	}
}

// EncircledMountains returns how many mountains have all four sides filled.
func (b *Board) EncircledMountains() int { return len(encircledMountains(*b)) }

func encircledMountains(board Board) []patch { return board.findCells(Mountain, board.encircled) }

func (b *Board) encircled(cell Cell) bool { return b.filledSides(cell) == sideCount }

func (b *Board) filledSides(cell Cell) int {
	count := 0
	for _, side := range cell.sides() {
		if b.at(side) != Empty {
			count++
		}
	}
	return count
}

// touches reports whether cell shares a side with terrain.
func (b *Board) touches(cell Cell, terrain Terrain) bool {
	return slices.ContainsFunc(cell.sides(), func(side Cell) bool { return b.at(side) == terrain })
}

// letters returns the rows as they are written in a map file.
func (b *Board) letters() []string {
	rows := make([]string, Size)
	for index, row := range b {
		var letters strings.Builder
		for _, terrain := range row {
			letters.WriteByte(terrainLetters[terrain])
		}
		rows[index] = letters.String()
	}
	return rows
}

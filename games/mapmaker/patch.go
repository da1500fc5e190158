package mapmaker

// patch is a part of the map that earns points once: a cell, a row or a column.
type patch struct {
	first, last Cell
}

func (p patch) contains(cell Cell) bool {
	return p.first.Row <= cell.Row && cell.Row <= p.last.Row && p.first.Column <= cell.Column && cell.Column <= p.last.Column
}

// findCells returns the cells of a terrain that pass the test.
func (b *Board) findCells(terrain Terrain, test func(Cell) bool) []patch {
	found := make([]patch, 0, Size*Size) // on the stack; only what is found is copied
	for cell := range everyCell() {
		if b.at(cell) == terrain && test(cell) {
			found = append(found, patch{cell, cell})
		}
	}
	return append([]patch(nil), found...)
}

// findTouching returns the cells of one terrain that touch another.
func (b *Board) findTouching(terrain, neighbour Terrain) []patch {
	return b.findCells(terrain, func(cell Cell) bool { return b.touches(cell, neighbour) })
}

// findRows returns the rows that pass the test.
func (b *Board) findRows(test func(Line) bool) []patch {
	var found []patch
	for index, row := range b {
		if test(row) {
			found = append(found, patch{Cell{index, 0}, Cell{index, Size - 1}})
		}
	}
	return found
}

// findColumns returns the columns that pass the test.
func (b *Board) findColumns(test func(Line) bool) []patch {
	columns := b.Columns()
	return transposed(columns.findRows(test))
}

// transposed takes patches that were found on [Board.Columns] back to the map.
func transposed(patches []patch) []patch {
	var result []patch
	for _, p := range patches {
		result = append(result, patch{Cell{p.first.Column, p.first.Row}, Cell{p.last.Column, p.last.Row}})
	}
	return result
}

// longestRuns finds the longest unbroken runs of terrain along the rows. It
// returns their cells, one run after another, and the length of one run.
func longestRuns(board Board, terrain Terrain) (cells []patch, longest int) {
	var run []patch
	for cell := range everyCell() {
		if cell.Column == 0 || board.at(cell) != terrain {
			run = run[:0]
		}
		if board.at(cell) == terrain {
			run = append(run, patch{cell, cell})
		}
		if len(run) > longest {
			cells, longest = cells[:0], len(run)
		}
		if len(run) == longest {
			cells = append(cells, run...)
		}
	}
	return cells, longest
}

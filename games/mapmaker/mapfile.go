package mapmaker

import (
	"fmt"
	"strings"
	"unicode"

	"missile-command/internal/textfile"
)

const separators = " ,"

// ParseBoard reads a map file: 11 rows of 11 letters, in either case, with or
// without spaces and commas between them. Blank lines are skipped. An error
// gives its line and its column, in characters, both counted from 1.
func ParseBoard(data []byte) (Board, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return Board{}, fmt.Errorf("line 1, column 1: %w", err)
	}
	var board Board
	rows := 0
	lines := strings.Split(text, "\n")
	for index, line := range lines {
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		start := strings.IndexFunc(line, func(character rune) bool { return !isSeparator(character) })
		if start < 0 {
			continue
		}
		row, err := parseRow([]rune(line))
		if err != nil {
			return Board{}, fmt.Errorf("line %d, %w", index+1, err)
		}
		if rows == Size {
			return Board{}, fmt.Errorf("line %d, column %d: one row too many; a map has %d", index+1, start+1, Size)
		}
		board[rows] = row
		rows++
	}
	if rows < Size {
		end := len([]rune(lines[len(lines)-1])) + 1
		return Board{}, fmt.Errorf("line %d, column %d: the file ends after %d of the map's %d rows", len(lines), end, rows, Size)
	}
	return board, nil
}

func parseRow(characters []rune) (Line, error) {
	var row Line
	cells := 0
	for index, character := range characters {
		if isSeparator(character) {
			continue
		}
		terrain := strings.IndexRune(terrainLetters, unicode.ToUpper(character))
		if terrain < 0 {
			return row, fmt.Errorf("column %d: %q is not a cell; write . for empty, M, F, T, W, or A for farm, "+
				"with only spaces or commas between them", index+1, character)
		}
		if cells == Size {
			return row, fmt.Errorf("column %d: one cell too many; a row has %d", index+1, Size)
		}
		row[cells] = Terrain(terrain)
		cells++
	}
	if cells < Size {
		return row, fmt.Errorf("column %d: the row ends after %d of its %d cells", len(characters)+1, cells, Size)
	}
	return row, nil
}

func isSeparator(character rune) bool { return strings.ContainsRune(separators, character) }

package instrument

import (
	"cmp"
	"debug/dwarf"
	"errors"
	"io"
	"path"
	"slices"
	"strings"
)

// Line is a line of the student's code.
type Line struct {
	File string // from the top of the hand-in; "" if no line is known
	Line int
}

// row says that the code from an offset in the code section on comes from a line.
type row struct {
	offset int
	line   int // an index of lineTable.lines, and 0 if it is not the student's
}

// lineTable is the compiler's debug information, as far as it is about the student's files.
type lineTable struct {
	lines   []Line
	numbers map[Line]int
	rows    []row // in order of offset
}

// readLines takes the files under root for the student's.
func readLines(sections map[string][]byte, root string) (*lineTable, error) {
	table := &lineTable{lines: []Line{{}}, numbers: map[Line]int{}}
	if sections[".debug_info"] == nil {
		return table, nil
	}
	data, err := dwarf.New(sections[".debug_abbrev"], nil, nil, sections[".debug_info"], sections[".debug_line"],
		nil, sections[".debug_ranges"], sections[".debug_str"])
	if err != nil {
		return nil, err
	}
	for units := data.Reader(); ; units.SkipChildren() {
		unit, err := units.Next()
		if unit == nil {
			slices.SortStableFunc(table.rows, func(a, b row) int { return cmp.Compare(a.offset, b.offset) })
			return table, err
		}
		if lines, err := data.LineReader(unit); err != nil {
			return nil, err
		} else if err := table.addUnit(lines, root); err != nil {
			return nil, err
		}
	}
}

func (t *lineTable) addUnit(lines *dwarf.LineReader, root string) error {
	const discarded = 1 << 31 // the linker gives the code that it left out such an address
	beginsFunction, isKept := true, false
	for lines != nil {
		var entry dwarf.LineEntry
		if err := lines.Next(&entry); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if beginsFunction {
			isKept = entry.Address > 0 && entry.Address < discarded
		}
		beginsFunction = entry.EndSequence
		if isKept && !entry.EndSequence && entry.File != nil && entry.Line > 0 {
			t.rows = append(t.rows, row{int(entry.Address), t.number(entry.File.Name, entry.Line, root)})
		}
	}
	return nil
}

func (t *lineTable) number(file string, line int, root string) int {
	name, isOwn := strings.CutPrefix(path.Clean("/"+strings.ReplaceAll(file, `\`, "/")), root+"/")
	if !isOwn {
		return 0
	}
	place := Line{name, line}
	if t.numbers[place] == 0 {
		t.numbers[place], t.lines = len(t.lines), append(t.lines, place)
	}
	return t.numbers[place]
}

// between returns the rows from one offset up to another.
func (t *lineTable) between(from, to int) []row {
	index := func(offset int) int {
		found, _ := slices.BinarySearchFunc(t.rows, offset, func(r row, offset int) int { return r.offset - offset })
		return found
	}
	return t.rows[index(from):index(to)]
}

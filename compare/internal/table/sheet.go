package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// sheet is a table in a workbook, whose rows and columns are found by name. It counts both from 0.
type sheet struct {
	file   *excelize.File
	name   string
	cells  [][]string
	header int   // the row with the columns' names
	err    error // the first
}

// readSheet returns an empty sheet if there is none of that name.
func readSheet(file *excelize.File, name string) *sheet {
	cells, _ := file.GetRows(name, excelize.Options{RawCellValue: true})
	return &sheet{file: file, name: name, cells: cells}
}

func (s *sheet) do(err error) { s.err = cmp.Or(s.err, err) }

func (s *sheet) findHeader() bool {
	s.header = slices.IndexFunc(s.cells, func(row []string) bool { return indexOf(row, idColumn) >= 0 })
	return s.header >= 0
}

func (s *sheet) at(row, column int) string {
	if row >= len(s.cells) || column < 0 || column >= len(s.cells[row]) {
		return ""
	}
	return s.cells[row][column]
}

// column returns -1 if there is none of that name.
func (s *sheet) column(name string) int {
	if s.header >= len(s.cells) {
		return -1
	}
	return indexOf(s.cells[s.header], name)
}

// indexOf finds a heading also after the teacher has changed its letter case, or the spaces around it.
func indexOf(headings []string, name string) int {
	if exact := slices.Index(headings, name); exact >= 0 { // the teacher may have a "Late" beside our "late"
		return exact
	}
	isNamed := func(heading string) bool { return strings.EqualFold(strings.TrimSpace(heading), name) }
	return slices.IndexFunc(headings, isNamed)
}

// width reaches to the last column that has anything in it, from the header down.
func (s *sheet) width() (width int) {
	for _, row := range s.cells[min(s.header, len(s.cells)):] {
		width = max(width, len(row))
	}
	return width
}

// ids returns the cells of the column that names the hand-ins.
func (s *sheet) ids() (ids []string) {
	column := s.column(idColumn)
	for row := s.header + 1; row < len(s.cells); row++ {
		ids = append(ids, s.at(row, column))
	}
	return ids
}

// byID returns each hand-in's cells, by the names of their columns.
func (s *sheet) byID() map[string]map[string]string {
	all := map[string]map[string]string{}
	for index, id := range s.ids() {
		all[id] = map[string]string{}
		for column, name := range s.cells[s.header] {
			all[id][name] = s.at(s.header+1+index, column)
		}
	}
	delete(all, "")
	return all
}

// rowFor finds a hand-in's row, or adds one below all that is there.
func (s *sheet) rowFor(id string) int {
	if index := slices.Index(s.ids(), id); index >= 0 {
		return s.header + 1 + index
	}
	row := len(s.cells)
	s.set(row, s.column(idColumn), id)
	return row
}

// set stores a text as text, whatever it begins with. Only the count of advice is a number.
func (s *sheet) set(row, column int, text string) {
	if s.at(row, column) == text {
		return
	}
	s.cells = append(s.cells, make([][]string, max(0, row+1-len(s.cells)))...)
	s.cells[row] = append(s.cells[row], make([]string, max(0, column+1-len(s.cells[row])))...)
	s.cells[row][column] = text
	var value any = text
	if number, err := strconv.Atoi(text); err == nil && column == s.column(adviceColumn) {
		value = number
	} else if text == "" {
		value = nil
	}
	s.do(s.file.SetCellValue(s.name, s.address(row, column), value))
}

func (s *sheet) hasFormula(row, column int) bool {
	formula, err := s.file.GetCellFormula(s.name, s.address(row, column))
	s.do(err)
	return formula != ""
}

// link leads from a row to its page, or nowhere.
func (s *sheet) link(row int, page string) {
	if column := s.column(pageColumn); column >= 0 {
		s.do(s.file.SetCellHyperLink(s.name, s.address(row, column), "", "None"))
		if page != "" {
			s.do(s.file.SetCellHyperLink(s.name, s.address(row, column), page, "External"))
		}
	}
}

func (s *sheet) address(row, column int) string {
	address, err := excelize.CoordinatesToCellName(column+1, row+1)
	s.do(err)
	return address
}

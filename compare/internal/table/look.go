package table

import (
	"fmt"
	"slices"

	"github.com/xuri/excelize/v2"

	"missile-command/compare/internal/result"
)

// This file gives results.xlsx its look.

// freeze keeps the header and the students' names in view.
func (s *sheet) freeze() {
	s.do(s.file.SetPanes(s.name, &excelize.Panes{
		Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight",
	}))
}

// addFilters covers the teacher's columns too, or sorting would part them from their students.
func (s *sheet) addFilters() {
	area := s.address(s.header, 0) + ":" + s.address(len(s.cells)-1, s.width()-1)
	s.do(s.file.AutoFilter(s.name, area, nil))
	for row := s.header; row < len(s.cells); row++ { // the filter that hid any is gone
		s.do(s.file.SetRowVisible(s.name, row+1, true))
	}
}

func (s *sheet) addColumn(name string) {
	column := s.width()
	letters, err := excelize.ColumnNumberToName(column + 1)
	s.do(err)
	width, style := lookOf(name)
	s.do(s.file.SetColWidth(s.name, letters, letters, width))
	s.do(s.file.SetColStyle(s.name, letters, s.style(style)))
	s.set(s.header, column, name)
	heading := s.address(s.header, column)
	s.do(s.file.SetCellStyle(s.name, heading, heading, s.style(excelize.Style{
		Font: &excelize.Font{Bold: true}, Fill: fill("DCE3F0"),
	})))
	if slices.Contains(criterionIDs(), name) {
		s.colorVerdicts(fmt.Sprintf("%s:%s%d", heading, letters, excelize.TotalRows))
	}
}

func lookOf(column string) (width float64, style excelize.Style) {
	const asText = 49 // the number format that keeps =1+1 a text even when the cell is edited
	switch column {
	case studentColumn, idColumn:
		return 28, excelize.Style{NumFmt: asText}
	case pageColumn:
		return 8, excelize.Style{Font: &excelize.Font{Color: "0B5CAD", Underline: "single"}}
	case ownGradeColumn:
		return 14, excelize.Style{}
	case commentColumn:
		return 30, excelize.Style{}
	case gradeColumn:
		return 23, excelize.Style{}
	case remarksColumn:
		return 48, excelize.Style{}
	default:
		return 12, excelize.Style{}
	}
}

// colorVerdicts uses rules, so that the colours follow when the teacher sorts or corrects a verdict.
func (s *sheet) colorVerdicts(area string) {
	rule := func(verdict result.Verdict, text, ground string) excelize.ConditionalFormatOptions {
		style, err := s.file.NewConditionalStyle(&excelize.Style{Font: &excelize.Font{Color: text}, Fill: fill(ground)})
		s.do(err)
		return excelize.ConditionalFormatOptions{
			Type: "cell", Criteria: "==", Value: `"` + string(verdict) + `"`, Format: &style,
		}
	}
	s.do(s.file.SetConditionalFormat(s.name, area, []excelize.ConditionalFormatOptions{
		rule(result.Met, "14532D", "D7F0DC"), rule(result.NotMet, "8A1C15", "F9D0CC"),
		rule(result.NotChecked, "39425A", "E8EBF1"),
	}))
}

func (s *sheet) style(style excelize.Style) int {
	if style.Font != nil {
		style.Font.Family, style.Font.Size = "Calibri", 11 // as in the other cells
	}
	id, err := s.file.NewStyle(&style)
	s.do(err)
	return id
}

func fill(color string) excelize.Fill {
	return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{color}}
}

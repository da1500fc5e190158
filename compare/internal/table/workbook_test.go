package table

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"missile-command/compare/internal/result"
)

func rowOf(id, grade string) Row {
	criteria := map[string]Judgement{"E1": {Verdict: result.Met}, "E2": {Verdict: result.NotChecked}}
	return Row{ID: id, Student: id, Folder: "in-" + id, Summary: &Summary{Grade: grade, Criteria: criteria}}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func opened(data []byte) *sheet {
	visible, _, err := findSheets(must(excelize.OpenReader(bytes.NewReader(data))))
	return must(visible, err)
}

func (s *sheet) saved() []byte { return must(s.file.WriteToBuffer()).Bytes() }

func (s *sheet) linkOf(id string) string {
	_, target, err := s.file.GetCellHyperLink(s.name, s.address(s.rowFor(id), s.column(pageColumn)))
	return must(target, err)
}

func expectCells(t *testing.T, found *sheet, want map[string]string) {
	t.Helper()
	for place, text := range want {
		id, column, _ := strings.Cut(place, ": ")
		if got, isThere := found.byID()[id][column]; got != text || !isThere {
			t.Errorf("%s is %q, not %q", place, got, text)
		}
	}
}

func TestANewWorkbookHasTextsLinksAndAFrozenHeader(t *testing.T) {
	found := opened(must(NewWorkbook([]Row{rowOf("=1+1", "A"), {ID: "007", Student: "007", Error: "cut"}})))
	expectCells(t, found, map[string]string{
		"=1+1: student": "=1+1", "=1+1: E1": "met", "=1+1: your grade": "", "=1+1: report": "no", "=1+1: late": "",
		"007: student": "007", "007: remarks": "Not read: cut", "007: page": "",
	})
	panes, colors := must(found.file.GetPanes(found.name)), must(found.file.GetConditionalFormats(found.name))
	if found.hasFormula(1, 0) || !panes.Freeze || found.linkOf("=1+1") != "in-=1+1/index.html" || len(colors) != 31 {
		t.Errorf("panes %+v, link %q, %d columns with colours", panes, found.linkOf("=1+1"), len(colors))
	}
}

func TestWhatTheTeacherWroteSurvivesEveryRun(t *testing.T) {
	s := opened(must(NewWorkbook([]Row{rowOf("anna", "A"), rowOf("bo", "B"), rowOf("gone", "C")})))
	s.set(s.rowFor("anna"), s.column(ownGradeColumn), "VG")
	s.set(s.rowFor("anna"), s.column("E2"), "met")
	s.set(s.rowFor("gone"), s.column(commentColumn), "Moved abroad")
	s.set(4, 0, "A row of my own")
	file := s.file
	err := errors.Join(file.DuplicateRowTo(s.name, 2, 5), file.RemoveRow(s.name, 2), file.InsertCols(s.name, "B", 1),
		file.SetCellStr(s.name, "B1", "oral"), file.SetCellStr(s.name, "B2", "Monday"), file.InsertRows(s.name, 1, 1),
		file.SetCellStr(s.name, "A1", "Autumn"), file.SetCellFormula(s.name, "D3", "1+1"),
		file.SetSheetName(s.name, "Betyg"))
	if err != nil {
		t.Fatal(err)
	}
	data := s.saved()
	for _, verdict := range []result.Verdict{result.NotMet, result.Met, result.NotChecked} {
		rows := []Row{rowOf("new", "E"), rowOf("bo", "D"), rowOf("anna", "A")}
		for _, row := range rows {
			row.Summary.Criteria["E2"] = Judgement{Verdict: verdict}
		}
		data = must(UpdateWorkbook(data, rows))
		s = opened(data)
		expectCells(t, s, map[string]string{
			"anna: your grade": "VG", "anna: E2": "met", "bo: E2": string(verdict), "bo: oral": "Monday",
			"bo: grade not ruled out": "D", "gone: your comment": "Moved abroad", "gone: remarks": goneRemark,
			"new: grade not ruled out": "E",
		})
		if !slices.Equal(s.ids(), []string{"bo", "gone", "anna", "", "new"}) || s.at(0, 0) != "Autumn" ||
			s.at(5, 0) != "A row of my own" || !s.hasFormula(2, 3) {
			t.Errorf("the cells are %q", s.cells)
		}
		if s.linkOf("anna") != "in-anna/index.html" || s.linkOf("gone") != "in-gone/index.html" {
			t.Errorf("the links are %q and %q", s.linkOf("anna"), s.linkOf("gone"))
		}
	}
}

// The sample is of version 1. It was written in, given a column and a row, sorted and saved with LibreOffice.
func TestAWorkbookOfVersion1IsUpdated(t *testing.T) {
	s := opened(must(UpdateWorkbook(must(os.ReadFile("testdata/results-1.xlsx")), []Row{rowOf("anna", "D")})))
	expectCells(t, s, map[string]string{
		"anna: your grade": "VG", "anna: E2": "met", "anna: grade not ruled out": "D", "anna: oral": "måndag",
		"bo: your comment": "Ask about the menu", "bo: remarks": goneRemark,
	})
}

func TestAWorkbookThatIsNewerOrNoneOfOursIsNotUpdated(t *testing.T) {
	newer := opened(must(NewWorkbook(nil)))
	newer.do(newer.file.SetCellInt(ownSheet, "B1", workbookVersion+1))
	if _, err := UpdateWorkbook(newer.saved(), nil); !errors.Is(err, ErrNewerWorkbook) {
		t.Error(err)
	}
	for _, foreign := range [][]byte{[]byte("cut"), must(excelize.NewFile().WriteToBuffer()).Bytes()} {
		if _, err := UpdateWorkbook(foreign, nil); !errors.Is(err, ErrNoTable) {
			t.Error(err)
		}
	}
}

func TestAHeaderIsFoundInCapitalsAndWithSpacesAround(t *testing.T) {
	edited := opened(must(NewWorkbook([]Row{rowOf("anna", "E")})))
	edited.set(1, edited.column(commentColumn), "Good")
	for column, name := range edited.cells[0] {
		edited.set(0, column, " "+strings.ToUpper(name))
	}
	updated := opened(must(UpdateWorkbook(edited.saved(), []Row{rowOf("anna", "A")})))
	if row := updated.cells[1]; len(updated.cells) != 2 || !slices.Contains(row, "A") || !slices.Contains(row, "Good") {
		t.Errorf("the table is %q", updated.cells)
	}
}

func TestAFormulaKeepsNoResultOfEarlierVerdicts(t *testing.T) {
	s := opened(must(NewWorkbook([]Row{rowOf("anna", "E")})))
	column := s.column(ownGradeColumn)
	s.do(s.file.SetCellInt(s.name, s.address(1, column), 17))
	s.do(s.file.SetCellFormula(s.name, s.address(1, column), `COUNTIF(I2:AM2,"met")`))
	if s = opened(s.saved()); s.at(1, column) != "17" {
		t.Fatalf("the formula has the result %q", s.at(1, column))
	}
	s = opened(must(UpdateWorkbook(s.saved(), []Row{rowOf("anna", "A")})))
	if s.at(1, column) != "" || !s.hasFormula(1, column) {
		t.Errorf("the formula is gone, or still has the result %q", s.at(1, column))
	}
}

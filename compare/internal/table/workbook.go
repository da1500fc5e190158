package table

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"missile-command/compare/internal/rescue"
	"missile-command/internal/storage"
)

// results.xlsx has a hidden sheet, ownSheet. Its first row is the format and its version, and below is the table
// as it was last written, with its header. A cell in the visible table that differs from that is the teacher's.
const (
	ownSheet        = "missile-compare"
	workbookFormat  = "missile-compare results"
	workbookVersion = 1

	firstSheet = "Results"

	pageColumn    = "page"
	remarksColumn = "remarks"
	// These two are for the teacher.
	ownGradeColumn = "your grade"
	commentColumn  = "your comment"

	goneRemark = "Not among the hand-ins of the latest run."
)

// Why a workbook cannot be updated.
var (
	ErrNewerWorkbook = errors.New("a newer missile-compare wrote it")
	ErrNoTable       = errors.New("the table was not found in it")
)

func workbookColumns() []string {
	return slices.Concat(
		[]string{studentColumn, pageColumn, ownGradeColumn, commentColumn, gradeColumn, remarksColumn},
		[]string{lateColumn, reportColumn}, criterionIDs(), []string{adviceColumn, idColumn})
}

// NewWorkbook returns results.xlsx.
func NewWorkbook(rows []Row) ([]byte, error) {
	file := excelize.NewFile()
	defer file.Close()
	visible := &sheet{file: file, name: firstSheet, cells: [][]string{nil}}
	visible.do(file.SetSheetName(file.GetSheetName(0), firstSheet))
	_, err := file.NewSheet(ownSheet)
	visible.do(errors.Join(err, file.SetSheetVisible(ownSheet, false)))
	visible.do(file.SetDocProps(&excelize.DocProperties{Creator: "missile-compare"}))
	visible.freeze()
	return update(visible, &sheet{file: file, name: ownSheet}, rows)
}

// UpdateWorkbook returns a results.xlsx that a teacher has worked in, with new results. It finds rows and columns
// by their names, removes none, and changes only cells that hold what it wrote itself.
func UpdateWorkbook(earlier []byte, rows []Row) (data []byte, err error) {
	err = rescue.Wrap(func() error {
		file, err := excelize.OpenReader(bytes.NewReader(earlier), excelize.Options{UnzipSizeLimit: 512 * storage.MiB})
		if err != nil {
			return fmt.Errorf("%w (%w)", ErrNoTable, err)
		}
		defer file.Close()
		visible, own, err := findSheets(file)
		if err == nil {
			data, err = update(visible, own, rows)
		}
		return err
	})()
	return data, err
}

func findSheets(file *excelize.File) (visible, own *sheet, err error) {
	own = readSheet(file, ownSheet)
	version, _ := strconv.Atoi(own.at(0, 1))
	switch {
	case own.at(0, 0) == workbookFormat && version > workbookVersion:
		return nil, nil, ErrNewerWorkbook
	case own.at(0, 0) != workbookFormat || !own.findHeader():
		return nil, nil, ErrNoTable
	}
	for _, name := range append([]string{firstSheet}, file.GetSheetList()...) { // the others may be copies of it
		if visible = readSheet(file, name); name != ownSheet && visible.findHeader() {
			return visible, own, nil
		}
	}
	return nil, nil, ErrNoTable
}

func update(visible, own *sheet, rows []Row) ([]byte, error) {
	written, height := own.byID(), len(visible.cells)
	addHeaders(visible, own)
	for _, row := range rows {
		put(visible, own, row.ID, row.workbookCells(), written[row.ID])
		visible.link(visible.rowFor(row.ID), row.Page())
		delete(written, row.ID)
	}
	for _, id := range visible.ids() {
		if old, isGone := written[id]; isGone {
			put(visible, own, id, map[string]string{remarksColumn: goneRemark}, old)
		}
	}
	if len(visible.cells) != height {
		visible.addFilters()
	}
	visible.do(visible.file.UpdateLinkedValue()) // or the teacher's formulas would show their old results
	data, err := visible.file.WriteToBuffer()
	if err = errors.Join(visible.err, own.err, err); err != nil {
		return nil, err
	}
	return data.Bytes(), nil
}

// addHeaders adds the columns that the workbook has never had, but none that the teacher has removed or renamed.
func addHeaders(visible, own *sheet) {
	own.header = 1
	own.set(0, 0, workbookFormat)
	own.set(0, 1, strconv.Itoa(workbookVersion))
	for _, column := range workbookColumns() {
		if own.column(column) >= 0 {
			continue
		}
		own.set(own.header, own.width(), column)
		if visible.column(column) < 0 {
			visible.addColumn(column)
		}
	}
}

// put writes a hand-in's cells, but none that the teacher has changed. A cell that was emptied is filled again.
func put(visible, own *sheet, id string, cells, written map[string]string) {
	row, ownRow := visible.rowFor(id), own.rowFor(id)
	for _, name := range workbookColumns() {
		text, isOurs := cells[name]
		column := visible.column(name)
		if !isOurs || column < 0 {
			continue
		}
		now := visible.at(row, column)
		if visible.hasFormula(row, column) || now != "" && now != written[name] && name != idColumn {
			own.set(ownRow, own.column(name), "") // so it stays the teacher's, even if we come to agree for a while
			continue
		}
		visible.set(row, column, text)
		own.set(ownRow, own.column(name), text)
	}
}

// workbookCells has a text, which may be empty, for each column but the teacher's own.
func (r Row) workbookCells() map[string]string {
	known, cells := r.Cells(), map[string]string{}
	for _, column := range workbookColumns() {
		if column != ownGradeColumn && column != commentColumn {
			cells[column] = known[column]
		}
	}
	if cells[remarksColumn] = strings.Join(r.Remarks(), " "); r.Page() != "" {
		cells[pageColumn] = "open"
	}
	return cells
}

package table

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strings"
)

// CSV returns the table for a script. New columns go at the end.
func CSV(rows []Row) []byte {
	const byteOrderMark = "\uFEFF" // without it Excel misreads å, ä and ö
	header := slices.Concat([]string{idColumn, gradeColumn, adviceColumn, errorColumn}, criterionIDs(),
		[]string{studentColumn, lateColumn, reportColumn})
	records := [][]string{header}
	for _, row := range rows {
		var record []string
		cells := row.Cells()
		for _, column := range header {
			record = append(record, asText(cells[column]))
		}
		records = append(records, record)
	}
	data := bytes.NewBufferString(byteOrderMark)
	_ = csv.NewWriter(data).WriteAll(records) // a buffer never fails
	return data.Bytes()
}

// asText keeps a spreadsheet from taking a student's text for a formula.
func asText(cell string) string {
	if strings.IndexAny(cell, "=+-@\t\r ") == 0 {
		return "'" + cell
	}
	return cell
}

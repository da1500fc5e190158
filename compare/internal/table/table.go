// Package table shows many hand-ins side by side.
package table

import (
	"bytes"
	"embed"
	"encoding/csv"
	"fmt"
	"html/template"
	"slices"
	"strings"

	"missile-command/compare/internal/check"
	"missile-command/compare/internal/result"
)

// Row is one hand-in among many.
type Row struct {
	Path   string
	Folder string         // where its own page is
	Result *result.Result // nil if it could not be read
	Error  string
}

type table struct {
	Criteria []check.Check
	Rows     []Row
}

func programCriteria() []check.Check {
	return slices.DeleteFunc(check.All(), check.Check.IsAboutReport)
}

// Many returns the page with a row for each hand-in.
func Many(rows []Row) ([]byte, error) {
	css := func(verdict result.Verdict) string { return strings.ReplaceAll(string(verdict), " ", "-") }
	templates, err := template.New("class.html").Funcs(template.FuncMap{"css": css}).ParseFS(files, "*")
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = templates.Execute(&page, table{programCriteria(), rows})
	return page.Bytes(), err
}

//go:embed class.html class.css
var files embed.FS

// CSV returns the same table for a spreadsheet.
func CSV(rows []Row) []byte {
	const byteOrderMark = "\uFEFF" // without it Excel misreads å, ä and ö
	data := bytes.NewBufferString(byteOrderMark)
	header := []string{"hand-in", "grade not ruled out", "advice", "error"}
	for _, criterion := range programCriteria() {
		header = append(header, criterion.ID)
	}
	records := [][]string{header}
	for _, row := range rows {
		record := []string{asText(row.Path), "", "", asText(row.Error)}
		if found := row.Result; found != nil {
			record[1], record[2] = found.Grade, fmt.Sprint(len(found.Findings))
			for _, criterion := range programCriteria() {
				record = append(record, string(found.Criteria[criterion.ID].Verdict))
			}
		}
		records = append(records, append(record, make([]string, len(header)-len(record))...))
	}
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

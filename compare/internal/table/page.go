package table

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	_ "embed" // for the page's parts
	"encoding/base64"
	"html/template"
	"slices"
	"strings"

	"missile-command/compare/internal/check"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/slice"
)

var (
	//go:embed class.html
	layout string
	//go:embed class.css
	style string
	//go:embed class.js
	script string
)

// Class is what the class page shows.
type Class struct {
	Rows     []Row
	Notes    []string // on how the hand-ins were found
	Warnings []string
}

// view is a class, with all else that its page shows.
type view struct {
	Class
	Criteria []check.Check
	Stuck    []Row // not read, not built or not played
	Marked   []Row // largely ours
	Judged   int   // the rows that have verdicts

	Unchecked       []count // among the games that are not stuck
	UncheckedForAll []check.Check
	Failed          []failures

	Style     template.CSS
	Script    template.JS
	ScriptSum string
}

// count is a criterion, and the rows that have some verdict for it.
type count struct {
	check.Check
	Rows []Row
}

// failures are the criteria of one kind that are most often not met.
type failures struct {
	Title  string
	Counts []count
}

// mostFailed keeps the extras apart, or those that few have tried would hide the rest.
func mostFailed(rows []Row) []failures {
	const mostOfAKind = 6
	base, extras := failures{Title: "Required"}, failures{Title: "Extras, tried or not"}
	for _, failed := range mostFirst(rows, result.NotMet) {
		kind := &base
		if failed.IsExtra() {
			kind = &extras
		}
		if len(kind.Counts) < mostOfAKind {
			kind.Counts = append(kind.Counts, failed)
		}
	}
	return []failures{base, extras}
}

// Page returns the class page. It is one file, and needs no network.
func Page(class Class) ([]byte, error) {
	templates, err := template.New("class").Funcs(template.FuncMap{
		"css":  func(verdict result.Verdict) string { return strings.ReplaceAll(string(verdict), " ", "-") },
		"sign": sign,
	}).Parse(layout)
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = templates.Execute(&page, newView(class))
	return page.Bytes(), err
}

func newView(class Class) view {
	code := strings.ReplaceAll(script, "\r\n", "\n") // as a browser reads it, whatever git checked out
	sum := sha256.Sum256([]byte(code))
	page := view{
		Class: class, Criteria: programCriteria(),
		Style: template.CSS(style), Script: template.JS(code), ScriptSum: base64.StdEncoding.EncodeToString(sum[:]),
	}
	judged := slice.Filter(class.Rows, func(row Row) bool { return row.Summary != nil })
	page.Judged, page.Failed = len(judged), mostFailed(judged)
	page.Stuck = slice.Filter(class.Rows, Row.IsStuck)
	page.Marked = slice.Filter(judged, func(row Row) bool { return row.Summary.Likeness != nil })
	rest := slice.Filter(judged, func(row Row) bool { return !row.IsStuck() })
	for _, unchecked := range mostFirst(rest, result.NotChecked) {
		if len(unchecked.Rows) == len(rest) {
			page.UncheckedForAll = append(page.UncheckedForAll, unchecked.Check)
		} else {
			page.Unchecked = append(page.Unchecked, unchecked)
		}
	}
	return page
}

// IsStuck reports whether the hand-in could not be read, built or played.
func (r Row) IsStuck() bool {
	return r.Summary == nil || r.Summary.NotBuilt != "" || r.Summary.NotPlayed != ""
}

// mostFirst returns the criteria for which any row has a verdict.
func mostFirst(rows []Row, verdict result.Verdict) (all []count) {
	for _, criterion := range programCriteria() {
		hasVerdict := func(row Row) bool { return row.Summary.Criteria[criterion.ID].Verdict == verdict }
		if found := slice.Filter(rows, hasVerdict); len(found) > 0 {
			all = append(all, count{criterion, found})
		}
	}
	slices.SortStableFunc(all, func(a, b count) int { return cmp.Compare(len(b.Rows), len(a.Rows)) })
	return all
}

func sign(verdict result.Verdict) string {
	switch verdict {
	case result.Met:
		return "✓"
	case result.NotMet:
		return "✗"
	default:
		return "·"
	}
}

package table

import (
	"crypto/sha256"
	"encoding/base64"
	"html"
	"strings"
	"testing"

	"missile-command/compare/internal/result"
)

func TestThePageBeginsWithWhatNeedsAPersonAndCountsWhatFails(t *testing.T) {
	anna, bo, unbuilt := rowOf("anna", "A"), rowOf("bo", "B"), rowOf("cia", "A")
	bo.Summary.Criteria = map[string]Judgement{
		"E1": {Verdict: result.NotChecked}, "E2": {Verdict: result.NotChecked},
		"M1": {Verdict: result.NotMet}, "T1": {Verdict: result.NotMet},
	}
	anna.Summary.Criteria["T1"], unbuilt.Summary.NotBuilt = Judgement{Verdict: result.NotMet}, "a.cpp:1: oops"
	page := newView(Class{Rows: []Row{anna, bo, unbuilt, {ID: "dan", Error: "cut"}}})
	worstExtra := page.Failed[1].Counts[0]
	if len(page.Stuck) != 2 || page.Judged != 3 || worstExtra.ID != "T1" || len(worstExtra.Rows) != 2 ||
		len(page.Unchecked) != 1 || page.Unchecked[0].Rows[0].ID != "bo" || page.UncheckedForAll[0].ID != "E2" {
		t.Errorf("%+v", page)
	}
}

func TestOnlyOurOwnScriptIsOnThePageAndMayRun(t *testing.T) {
	const attack = `"><script>alert(1)</script>`
	rows := []Row{rowOf(attack, "A"), {ID: attack, Student: attack, Error: attack}}
	page := string(must(Page(Class{Rows: rows, Notes: []string{attack}})))
	_, code, _ := strings.Cut(page, "<script>")
	code, _, _ = strings.Cut(code, "</script>")
	sum := sha256.Sum256([]byte(code))
	if strings.Count(page, "<script") != 1 ||
		!strings.Contains(html.UnescapeString(page), "'sha256-"+base64.StdEncoding.EncodeToString(sum[:])+"'") {
		t.Error(page)
	}
}

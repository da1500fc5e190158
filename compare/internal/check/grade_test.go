package check

import (
	"fmt"
	"strings"
	"testing"

	"missile-command/compare/internal/result"
)

func TestTheBaseGameGivesEAndEachWholeExtraOneGradeMore(t *testing.T) {
	for failed, want := range map[string]string{
		"": "A", "H2 H4": "B", "M1 R3": "C", "M1 T2 R3": "D", "M1 T1 R1 H1": "E",
		"E7": result.NoGrade, "C1": result.NoGrade,
	} {
		found := &result.Result{Criteria: map[string]result.Judgement{"E2": {Verdict: result.NotChecked}}}
		for _, id := range strings.Fields(failed) {
			found.Criteria[id] = result.Judgement{Verdict: result.NotMet}
		}
		if got := HighestGrade(found); got != want {
			t.Errorf("without %q the grade is %s, not %s", failed, got, want)
		}
	}
}

func TestUntriedExtrasAreTheLastSteps(t *testing.T) {
	noMenu := result.Judgement{Verdict: result.NotMet, Seen: "No menu.", Reason: "No menu.", Untried: true}
	unsorted := result.Judgement{Verdict: result.NotMet, Seen: "Unsorted.", Reason: "Unsorted. Sort it."}
	found := &result.Result{Criteria: map[string]result.Judgement{"M1": noMenu, "M3": noMenu, "H2": unsorted}}
	if got := fmt.Sprint(Steps(found)); got != "[{[H2] Unsorted. Sort it.} {[M1 M3] No menu.}]" {
		t.Error(got)
	}
}

package result

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"
)

func TestTheBaseGameGivesEAndEachWholeExtraOneGradeMore(t *testing.T) {
	for notMet, want := range map[string]string{"": "A", "H2 H4": "B", "M1 R3": "C", "M1 T2 R3": "D", "M1 T1 R1 H1": "E", "E7": NoGrade, "C1": NoGrade} {
		found := Result{Criteria: map[string]Judgement{"E2": {Verdict: NotChecked}}}
		for _, id := range strings.Fields(notMet) {
			found.Criteria[id] = Judgement{Verdict: NotMet}
		}
		if got := found.HighestGrade(); got != want {
			t.Errorf("without %q the grade is %s, not %s", notMet, got, want)
		}
	}
}

func TestAResultOfVersion1IsStillReadAndWrittenWhole(t *testing.T) {
	stored, err := os.ReadFile("testdata/result-1.json")
	if err != nil {
		t.Fatal(err)
	}
	var found Result
	if err := json.Unmarshal(stored, &found); err != nil {
		t.Fatal(err)
	}
	if written, _ := json.MarshalIndent(found, "", "  "); !bytes.Equal(written, bytes.TrimSpace(stored)) || found.Version != Version {
		t.Errorf("it comes out as\n%s", written)
	}
}

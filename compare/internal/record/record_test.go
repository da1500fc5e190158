package record

import (
	"os"
	"strings"
	"testing"

	"missile-command/compare/internal/output"
	"missile-command/compare/internal/result"
)

// withSample returns an output folder that has the sample of version 1, with a change in its text.
func withSample(t *testing.T, old, changed string) *output.Folder {
	sample, err := os.ReadFile("testdata/progress-1.json")
	if err != nil {
		t.Fatal(err)
	}
	out, err := output.Choose(t.TempDir(), nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { out.Close() })
	if err := out.Write("01-karl/"+fileName, []byte(strings.Replace(string(sample), old, changed, 1))); err != nil {
		t.Fatal(err)
	}
	return out
}

func TestProgressOfVersion1IsReadWholeAndUsedOnlyWithItsFiles(t *testing.T) {
	out := withSample(t, "", "")
	records := Load(out, []Place{{"karl_2", "Karl"}, {"karl_1", "karl"}})
	stored := records[1]
	if records[0].Folder != "02-Karl" || stored.Folder != "01-karl" || stored.Summary == nil {
		t.Fatalf("%+v", records)
	}
	if found := stored.Summary; found.Grade != "A" || found.Criteria["E3"].Verdict != result.Met ||
		len(found.Criteria) != 35 || len(found.Notes) != 1 || found.Likeness.Matches[0].OurLine == 0 {
		t.Errorf("%+v", found)
	}
	for _, name := range stored.Files {
		if stored.Reuse(out, stored.Fingerprint) || out.Write(name, nil) != nil {
			t.Errorf("it is used without %s", name)
		}
	}
	if !stored.Reuse(out, stored.Fingerprint) || stored.Reuse(out, "another") {
		t.Error("the fingerprint does not decide")
	}
}

func TestProgressOfANewerVersionGivesOnlyTheFolder(t *testing.T) {
	stored := Load(withSample(t, `"version": 1`, `"version": 2`), []Place{{"a", "a"}, {"karl_1", "karl"}})[1]
	if stored.Folder != "01-karl" || stored.Summary != nil || stored.Fingerprint != "" {
		t.Errorf("%+v", stored)
	}
}

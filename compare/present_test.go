package main

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"missile-command/compare/internal/advice"
	"missile-command/compare/internal/check"
	"missile-command/compare/internal/draft"
	"missile-command/compare/internal/examine"
	"missile-command/compare/internal/result"
	"missile-command/compare/reference"
	"missile-command/compare/uml"
)

const towerWithCooldown = "class Tower {\n  void fire() {\n    cooldown = 1;\n  }\n};"

// judged reads a small hand-in, and then calls the base game met and each extra untried, but for the changes.
func judged(t *testing.T, code string, changes map[string]result.Verdict) examine.Examination {
	found, err := examine.Examiner{}.Examine(t.Context(), handIn(t, "game", code))
	if err != nil {
		t.Fatal(err)
	}
	for _, one := range check.All() {
		judgement := result.Judgement{Verdict: result.Met, Evidence: []result.Evidence{{File: "game.cpp", Line: 3}}}
		if verdict, isChanged := changes[one.ID]; isChanged {
			judgement.Verdict = verdict
		} else if one.IsExtra() {
			judgement.Verdict, judgement.Untried = result.NotMet, true
		}
		found.Criteria[one.ID] = judgement
	}
	found.Grade = check.HighestGrade(found.Result)
	return found
}

func presented(t *testing.T, found examine.Examination, withOurSource bool, name string) string {
	files, err := examiner{graphviz: uml.Render, withOurSource: withOurSource}.present(found)
	if err != nil {
		t.Fatal(err)
	}
	return string(files[slices.IndexFunc(files, func(one file) bool { return one.name == name })].data)
}

func withoutTags(markup string) string {
	return strings.Join(strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(markup, "")), " ")
}

func TestTheFirstScreenSaysWhereOneIsAndWhatComesNext(t *testing.T) {
	type verdicts = map[string]result.Verdict
	for _, row := range []struct {
		changes verdicts
		want    []string
	}{
		{nil, []string{"The evidence supports E", "go on to D", "Guide: 7. A menu"}},
		{verdicts{"H1": result.NotMet}, []string{"High scores One grade up", "go on to D"}},
		{verdicts{"T1": result.Met, "T2": result.Met}, []string{"supports D", "go on to C"}},
		{verdicts{"T1": result.Met, "T2": result.NotChecked}, []string{"supports E", "raise it to D", "Try by hand T2"}},
		{verdicts{"E7": result.NotChecked}, []string{"only if E7 works"}},
		{verdicts{"E2": result.NotMet, "E5": result.NotMet}, []string{"Not yet E", "Mend E5", "Then mend E2"}},
	} {
		page := presented(t, judged(t, towerWithCooldown, row.changes), true, pageName)
		_, body, _ := strings.Cut(page, "<main>")
		first, _, _ := strings.Cut(body, `id="criteria"`)
		for _, want := range row.want {
			if !strings.Contains(withoutTags(first), want) {
				t.Errorf("with %v it lacks %q: %s", row.changes, want, withoutTags(first))
			}
		}
		if row.changes == nil && strings.Contains(body, "not-met") {
			t.Error("a correct game for grade E is shown in red")
		}
	}
}

func TestAPageWithoutOurSourceHasNoLineOfItAndNoDeadLink(t *testing.T) {
	found := judged(t, towerWithCooldown, nil)
	for _, rule := range advice.Rules() {
		found.Findings = append(found.Findings, result.Finding{Rule: rule.Name})
	}
	solution, _ := reference.Load()
	for _, withOurSource := range []bool{true, false} {
		page := presented(t, found, withOurSource, pageName)
		for _, link := range regexp.MustCompile(`href="#([^"]*)"`).FindAllStringSubmatch(page, -1) {
			if link[1] != "close" && !strings.Contains(page, `id="`+link[1]+`"`) {
				t.Errorf("%s leads nowhere", link[0])
			}
		}
		text := withoutTags(page)
		for name, lines := range solution.Files {
			for _, line := range lines {
				if code := withoutTags(string(line)); len(code) > 55 && strings.Contains(text, code) != withOurSource {
					t.Fatalf("with our source %v, %s has %q", withOurSource, name, code)
				}
			}
		}
	}
}

func TestEveryCriterionHasItsStepOfTheGuideAndItsCodeOfOurs(t *testing.T) {
	solution, _ := reference.Load()
	for _, one := range check.All() {
		if solution.Steps[one.ID].Anchor == "" || one.Play != nil && (one.Moment == "" || one.Ours == nil) {
			t.Errorf("%s lacks a step, a moment or code", one.ID)
		}
		for _, name := range one.Ours {
			if solution.Cpp[name].File == "" {
				t.Errorf("%s names %s, which our C++ does not have", one.ID, name)
			}
		}
	}
}

// wordsOf returns the text of a Word document, with a bar after each cell. It fails if any part is not well-formed.
func wordsOf(t *testing.T, document string) (words string) {
	archive, err := zip.NewReader(bytes.NewReader([]byte(document)), int64(len(document)))
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range archive.File {
		reader, _ := part.Open()
		for decoder := xml.NewDecoder(reader); !strings.HasSuffix(part.Name, ".png"); {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				t.Fatalf("%s: %v", part.Name, err)
			}
			if text, isText := token.(xml.CharData); isText {
				words += " " + string(text)
			} else if end, isEnd := token.(xml.EndElement); isEnd && end.Name.Local == "tc" {
				words += " |"
			}
		}
	}
	return strings.Join(strings.Fields(words), " ")
}

func TestTheDraftHasTheCriteriaOfItsGradeAndLeavesTheExplanationsEmpty(t *testing.T) {
	found := judged(t, towerWithCooldown, map[string]result.Verdict{"T1": result.Met, "T2": result.NotMet})
	found.Name = "</w:t><b>&\x00"
	words := wordsOf(t, presented(t, found, true, draft.FileName))
	for _, want := range []string{
		"</w:t><b>&", "D: the base game, and these extras: More towers.", "Cons of the design",
		"E2 | A tower cools down after a shot. | Tower::fire game.cpp, line 3 | |",
		"This was not met. See the page. | |",
	} {
		if !strings.Contains(words, want) {
			t.Errorf("it lacks %q: %s", want, words)
		}
	}
	if strings.Contains(words, "M1 |") {
		t.Error("it has an extra that was not attempted")
	}
}

func TestAnEditedDraftKeepsItsName(t *testing.T) {
	folder, out := handIn(t, "game", towerWithCooldown), t.TempDir()
	command(t, "-out", out, folder)
	write(t, filepath.Join(out, draft.FileName), "my words")
	for range 2 {
		command(t, "-out", out, folder)
	}
	drafts, _ := filepath.Glob(filepath.Join(out, "report-draft*"))
	if contents(t, out, draft.FileName) != "my words" || len(drafts) != 2 {
		t.Errorf("the drafts are %v", drafts)
	}
	if _, err := os.Stat(filepath.Join(out, "report-draft-new.docx")); err != nil {
		t.Error(err)
	}
}

package main

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"missile-command/compare/internal/result"
	"missile-command/compare/internal/sandboxtest"
	"missile-command/compare/uml"
)

const ourCpp = "../report/sfml"

func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
	}
	uml.ServeIfWorker()
	sandboxtest.Main(m)
}

func command(t *testing.T, arguments ...string) (status int, printed string) {
	var output strings.Builder
	status = run(t.Context(), append([]string{"-play=false"}, arguments...), &output, &output) // a later -play overrides it
	return status, output.String()
}

func write(t testing.TB, path, text string) {
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func contents(t testing.TB, parts ...string) string {
	data, err := os.ReadFile(filepath.Join(parts...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func handIn(t *testing.T, name, code string) string {
	folder := filepath.Join(t.TempDir(), name)
	write(t, filepath.Join(folder, "game.cpp"), code)
	return folder
}

// resultOf runs the command, and returns its result.json and its folder.
func resultOf(t *testing.T, arguments ...string) (found result.Result, out string) {
	out = t.TempDir()
	if status, printed := command(t, append(arguments, "-out", out)...); status != exitRan || !strings.Contains(printed, filepath.Join(out, "index.html")) {
		t.Fatalf("status %d:\n%s", status, printed)
	}
	if err := json.Unmarshal([]byte(contents(t, out, "result.json")), &found); err != nil {
		t.Fatal(err)
	}
	return found, out
}

func TestOurOwnCppMeetsAllThatReadingSettlesAndNeedsNoAdvice(t *testing.T) {
	found, out := resultOf(t, ourCpp)
	for _, id := range strings.Fields("C4 E1 E3 E4 E8 E12") {
		if judgement := found.Criteria[id]; judgement.Verdict != result.Met || len(judgement.Evidence) == 0 {
			t.Errorf("%s: %v", id, judgement)
		}
	}
	if len(found.Criteria) != 35 || found.Grade != "A" || len(found.Findings)+len(found.Problems) > 0 {
		t.Errorf("%d criteria, grade %s, advice %v, problems %v", len(found.Criteria), found.Grade, found.Findings, found.Problems)
	}
	if !strings.HasPrefix(contents(t, out, "classes.png"), "\x89PNG") || !strings.Contains(contents(t, out, "classes.svg"), ">Meteorite<") {
		t.Error("a picture is missing")
	}
}

func TestThePageIsOneFileAndEveryLinkLeadsSomewhere(t *testing.T) {
	_, out := resultOf(t, handIn(t, "game", "class Tower { sf::Clock clock; };"))
	page := contents(t, out, "index.html")
	links := regexp.MustCompile(`(?:href|src)="([^":]*)(?:"|://)`).FindAllStringSubmatch(page, -1)
	for _, link := range links {
		if _, err := os.Stat(filepath.Join(out, link[1])); err == nil && link[1] != "" {
			continue
		}
		if anchor, isLocal := strings.CutPrefix(link[1], "#"); !isLocal || anchor != "close" && !strings.Contains(page, `id="`+anchor+`"`) {
			t.Errorf("%s leads nowhere", link[0])
		}
	}
	for _, part := range []string{"Your game.cpp", "Tower::update", "Ours in Go", "Not yet E"} {
		if !strings.Contains(page, part) {
			t.Errorf("the page lacks %q", part)
		}
	}
}

func TestAStudentsTextStaysText(t *testing.T) {
	const attack = "</pre></svg><script>alert(1)</script>"
	folder := handIn(t, "<b>\x1b[2J", `class Tower { Box<"`+attack+`"> box; sf::Clock clock; /* `+attack+" */ };")
	_, out := resultOf(t, folder)
	for _, name := range []string{"index.html", "classes.svg"} {
		if text := contents(t, out, name); strings.Contains(text, "<script>alert") || !strings.Contains(text, "&lt;") {
			t.Errorf("%s obeys it", name)
		}
	}
	if _, printed := command(t, "-out", out, folder); strings.Contains(printed, "\x1b") {
		t.Error("the terminal obeys it")
	}
}

func TestATeacherGetsARowForEachHandInThoughOneIsBroken(t *testing.T) {
	t.Chdir(filepath.Dir(handIn(t, "=1+1", "class Tower {}; Tower tower;")))
	out := t.TempDir()
	status, printed := command(t, "-out", out, "gone", "=1+1", handIn(t, "=1+1", "int main() {}"))
	rows, err := csv.NewReader(strings.NewReader(contents(t, out, "results.csv"))).ReadAll()
	if status != exitRan || err != nil || len(rows) != 4 || !strings.Contains(printed, "[3/3]") || !strings.Contains(contents(t, out, "index.html"), "sets no grade") {
		t.Fatalf("status %d, rows %v, %v:\n%s", status, rows, err, printed)
	}
	const errorColumn, e1Column = 3, 8
	if !strings.Contains(rows[1][errorColumn], "no such folder") || rows[2][0] != "'=1+1" || rows[0][e1Column] != "E1" || rows[2][e1Column] != "met" || rows[3][e1Column] != "not met" {
		t.Errorf("the rows are %q", rows)
	}
	if contents(t, out, "02--1-1", "result.json") == contents(t, out, "03--1-1", "result.json") {
		t.Error("two hand-ins with one name share a result")
	}
}

func TestTheOutputReplacesOnlyOurOwnFiles(t *testing.T) {
	folder, out := handIn(t, "game", "class Tower {};"), t.TempDir()
	command(t, "-out", out, folder, folder)
	write(t, filepath.Join(out, "notes.txt"), "mine")
	write(t, filepath.Join(out, "index.html"), "edited")
	status, printed := command(t, "-out", out, folder)
	if status != exitRan || contents(t, out, "notes.txt") != "mine" || contents(t, out, "index.html.backup-1") != "edited" || !strings.Contains(printed, "backup-1") {
		t.Errorf("status %d:\n%s", status, printed)
	}
	if _, err := os.Stat(filepath.Join(out, "01-game")); err == nil {
		t.Error("the earlier output is still there")
	}
	foreign := handIn(t, "other", "")
	for _, refused := range []string{foreign, folder, filepath.Join(folder, "new", "out")} {
		if status, printed := command(t, "-out", refused, folder); status != exitFailed || !strings.Contains(printed, "-out") {
			t.Errorf("-out %s gives status %d:\n%s", refused, status, printed)
		}
	}
}

func TestTheStudentsFolderIsNotWrittenToFromInsideIt(t *testing.T) {
	t.Chdir(handIn(t, "game", "class Tower {};"))
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	t.Setenv("HOME", t.TempDir())
	status, printed := command(t, ".")
	if entries, _ := os.ReadDir("."); status != exitRan || len(entries) != 1 {
		t.Errorf("status %d, files %v:\n%s", status, entries, printed)
	}
}

func TestTheExitStatusSaysOnlyWhetherTheComparisonRan(t *testing.T) {
	empty, poor := t.TempDir(), handIn(t, "poor", "this is not C++ {{{")
	for want, cases := range map[int][][]string{
		exitRan:      {{poor}, {"-h"}},
		exitFailed:   {{empty}, {empty, empty}, {"-role", "Tower=Gone", poor}},
		exitBadUsage: {{}, {"-nonsense", poor}, {"-role", "Castle=A", poor}},
	} {
		for _, arguments := range cases {
			if status, printed := command(t, append([]string{"-out", t.TempDir()}, arguments...)...); status != want || printed == "" {
				t.Errorf("%v gives %d, not %d:\n%s", arguments, status, want, printed)
			}
		}
	}
}

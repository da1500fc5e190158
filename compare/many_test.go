package main

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"missile-command/compare/internal/build"
	"missile-command/compare/internal/draft"
	"missile-command/compare/internal/likeness"
	"missile-command/compare/internal/output"
	"missile-command/compare/internal/project"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/table"
	"missile-command/compare/reference"
)

const smallGame = "class Tower {}; int main() { Tower tower; }"

func classOf(t *testing.T, students ...string) (folder string) {
	folder = t.TempDir()
	for _, student := range students {
		write(t, filepath.Join(folder, student, "main.cpp"), smallGame)
	}
	return folder
}

// mustRun returns what was printed.
func mustRun(t *testing.T, arguments ...string) string {
	t.Helper()
	status, printed := command(t, arguments...)
	if status != exitRan {
		t.Fatalf("status %d:\n%s", status, printed)
	}
	return printed
}

func TestADownloadGivesTheStudentLatenessAndReportAndNoneOfOurSource(t *testing.T) {
	download, out := t.TempDir(), t.TempDir()
	for _, name := range []string{"berg_1_5_main.cpp", "berg_1_6_report.pdf", "ek_LATE_2_7_main.cpp", "ek_3_8_a.7z"} {
		write(t, filepath.Join(download, name), smallGame)
	}
	printed := mustRun(t, "-out", out, download)
	rows, _ := csv.NewReader(strings.NewReader(contents(t, out, csvName))).ReadAll()
	var ends []string
	for _, row := range rows {
		ends = append(ends, strings.Join(row[len(row)-3:], ","))
	}
	if want := []string{"student,late,report", "berg,no,yes", "ek,no,", "ek,yes,no"}; !slices.Equal(ends, want) {
		t.Errorf("the rows end in %q", ends)
	}
	ourCode := reference.FileAnchor("Tower.cpp")
	if strings.ContainsAny(printed, "\r\x1b") || strings.Contains(contents(t, out, "01-berg", pageName), ourCode) {
		t.Errorf("our source is shown, or the output is not plain:\n%q", printed)
	}
	mustRun(t, "-our-source", "-out", out, download)
	if !strings.Contains(contents(t, out, "01-berg", pageName), ourCode) {
		t.Error("-our-source does not show it")
	}
}

func TestOnlyWhatHasChangedIsExaminedAgain(t *testing.T) {
	class, out := classOf(t, "bo", "cia", "dan"), t.TempDir()
	expect := func(when string, unchanged int, flags ...string) {
		printed := mustRun(t, append(flags, "-out", out, class)...)
		if strings.Count(printed, "(unchanged)") != unchanged {
			t.Errorf("%s:\n%s", when, printed)
		}
	}
	expect("at first", 0)
	write(t, filepath.Join(class, "anna", "main.cpp"), smallGame)
	expect("with a new student first", 3)
	write(t, filepath.Join(class, "bo", "main.cpp"), strings.ToUpper(smallGame))
	write(t, filepath.Join(out, "01-bo", draft.FileName), "edited")
	expect("with one changed", 3)
	if err := errors.Join(os.Remove(filepath.Join(out, "02-cia", pageName)), os.RemoveAll(class+"/dan")); err != nil {
		t.Fatal(err)
	}
	expect("with a page missing and a student gone", 2)
	expect("with another flag", 0, "-role", "Menu=none")
	_, err := os.Stat(filepath.Join(out, "03-dan", pageName))
	if err != nil || contents(t, out, "01-bo", draft.FileName) != "edited" {
		t.Error("the gone student's page or the edited draft is lost")
	}
}

func TestAFailureToPlayIsTriedAgainUnlessItIsTheCodes(t *testing.T) {
	lasting := []error{nil, &build.Error{}, &project.GapError{}}
	if !mayPassLater(io.ErrShortWrite) || slices.ContainsFunc(lasting, mayPassLater) {
		t.Error("the wrong failures are kept")
	}
}

func TestAStarDoesNotTakeOurOutputForAHandIn(t *testing.T) {
	t.Chdir(classOf(t, "anna", "bo"))
	mustRun(t, "anna", "bo")
	first := contents(t, output.UsualName, csvName)
	if mustRun(t, "anna", "bo", output.UsualName); contents(t, output.UsualName, csvName) != first {
		t.Error(contents(t, output.UsualName, csvName))
	}
}

func TestARunThatDoesNotFinishLeavesTheEarlierResults(t *testing.T) {
	class, out := classOf(t, "anna", "bo"), t.TempDir()
	mustRun(t, "-out", out, class)
	before := contents(t, out, pageName) + contents(t, out, "02-bo", "result.json")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for _, path := range []string{classOf(t, "cia", "dan"), handIn(t, "one", smallGame)} {
		if run(stopped, []string{"-play=false", "-out", out, path}, io.Discard, io.Discard) != exitFailed {
			t.Errorf("%s was not stopped", path)
		}
	}
	command(t, "-out", out, t.TempDir())
	held, err := output.Choose(out, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer held.Close()
	status, printed := command(t, "-out", out, class)
	if status != exitFailed || !strings.Contains(printed, "another run") {
		t.Errorf("a second run gives status %d:\n%s", status, printed)
	}
	if contents(t, out, pageName)+contents(t, out, "02-bo", "result.json") != before {
		t.Error("they have changed")
	}
}

func TestATeachersWorkbookIsNeverLost(t *testing.T) {
	class, out := classOf(t, "anna", "bo"), t.TempDir()
	mustRun(t, "-out", out, class)
	name, lock := filepath.Join(out, workbookName), filepath.Join(out, "~$"+workbookName)
	book, err := excelize.OpenFile(name)
	if err != nil || book.SetCellStr("Results", "C2", "VG") != nil || book.Save() != nil {
		t.Fatal(err)
	}
	edited := contents(t, name)
	write(t, lock, "")
	write(t, filepath.Join(class, "cia", "main.cpp"), smallGame)
	printed := mustRun(t, "-out", out, class)
	if contents(t, name) != edited || !strings.Contains(printed, "it is open") ||
		!strings.Contains(contents(t, out, pageName), "it is open") {
		t.Errorf("while it is open:\n%s", printed)
	}
	_ = os.Remove(lock)
	for _, path := range []string{class, class, handIn(t, "one", smallGame), class} {
		mustRun(t, "-out", out, path)
	}
	if book, err = excelize.OpenFile(name); err != nil {
		t.Fatal(err)
	}
	if rows, _ := book.GetRows("Results"); len(rows) != 4 || rows[1][2] != "VG" {
		t.Errorf("the rows are %q", rows)
	}
	write(t, name, "damaged")
	if mustRun(t, "-out", out, class); contents(t, name+".backup-1") != "damaged" {
		t.Error("a damaged workbook is not kept")
	}
}

func TestTheBarShowsTheTimeLeftAndGivesWayToTheCompiler(t *testing.T) {
	var screen strings.Builder
	now := time.Now()
	s := &status{stdout: &screen, isTerminal: true, now: func() time.Time { return now }}
	s.start(4)
	done := s.yieldTo(func(task string) func() { return func() { fmt.Fprintln(&screen, task) } })("Preparing")
	now = now.Add(time.Hour)
	done()
	now = now.Add(time.Minute)
	s.finished(table.Row{ID: "anna", Summary: &table.Summary{}}, false)
	var visible []string
	for line := range strings.Lines(screen.String()) {
		visible = append(visible, line[strings.LastIndex(line, "\r")+1:])
	}
	want := []string{
		"Preparing\n", "[1/4] anna: 0 met, 0 not met, 0 not checked\n",
		"[######------------------] 1 of 4, about 3 min left",
	}
	if !slices.Equal(visible, want) {
		t.Errorf("the screen shows %q", visible)
	}
}

// asCommand, in the environment, makes the test program missile-compare itself.
const asCommand = "MISSILE_COMPARE_TEST_AS_COMMAND"

func commandIn(program string, arguments ...string) *exec.Cmd {
	started := exec.Command(program, append([]string{"-play=false"}, arguments...)...)
	started.Env = append(os.Environ(), asCommand+"=1")
	return started
}

func TestAfterAKillAtAnyMomentTheNextRunGivesTheSameTable(t *testing.T) {
	class, whole := classOf(t, "anna", "bo", "cia", "dan"), t.TempDir()
	began := time.Now()
	if printed, err := commandIn(os.Args[0], "-out", whole, class).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	length := time.Since(began)
	for range 10 {
		out, moment := t.TempDir(), rand.N(length)
		killed := commandIn(os.Args[0], "-out", out, class)
		if err := killed.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(moment)
		_, _ = killed.Process.Kill(), killed.Wait() // it may have finished
		printed := mustRun(t, "-out", out, class)
		t.Logf("killed after %v of %v, with %d finished", moment, length, strings.Count(printed, "(unchanged)"))
		differs := func(name string) bool { return contents(t, out, name) != contents(t, whole, name) }
		if differs(csvName) || differs(pageName) || !slices.Equal(namesIn(out), namesIn(whole)) {
			t.Errorf("the files are %q, after:\n%s", namesIn(out), printed)
		}
	}
}

func namesIn(folder string) (names []string) {
	_ = filepath.WalkDir(folder, func(name string, _ os.DirEntry, err error) error {
		names = append(names, strings.TrimPrefix(name, folder))
		return err
	})
	return names
}

func TestARebuiltProgramUsesNoEarlierResult(t *testing.T) {
	class, out, rebuilt := classOf(t, "anna", "bo"), t.TempDir(), filepath.Join(t.TempDir(), "rebuilt.exe")
	mustRun(t, "-out", out, class)
	if err := os.WriteFile(rebuilt, []byte(contents(t, os.Args[0])+"more"), 0o755); err != nil {
		t.Fatal(err)
	}
	if printed, err := commandIn(rebuilt, "-out", out, class).CombinedOutput(); err != nil ||
		strings.Contains(string(printed), "(unchanged)") {
		t.Errorf("%v\n%s", err, printed)
	}
}

func TestOnlyWhatTheCompilerRefusesDidNotBuild(t *testing.T) {
	run := classRun{ours: likeness.NewIndex(reference.Solution{})}
	for cause, want := range map[error]string{
		&build.Error{}: "Did not build", &project.GapError{}: "Not played", errors.New("too slow"): "Not played",
	} {
		found := judged(t, smallGame, nil)
		found.NotPlayed, found.Play = cause, &result.Play{Notes: []string{"Why."}}
		row := table.Row{Summary: run.summarize(examination{Examination: found})}
		if got := row.Remarks(); !slices.Equal(got, []string{want + ": Why."}) {
			t.Errorf("after a %T, the remarks are %q", cause, got)
		}
	}
}

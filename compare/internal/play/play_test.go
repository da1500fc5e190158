package play

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"missile-command/compare/cpp/cpptest"
	"missile-command/compare/internal/check"
	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/play/judge"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
)

var (
	withSFML = flag.Bool("sfml", false, "build and play C++, which needs g++, SFML and Xvfb")
	record   = flag.Bool("record", false, "store the frames that package judge is tested on")

	player = sync.OnceValue(func() *Player { return NewPlayer(context.Background()) })
)

func TestMain(m *testing.M) {
	if m.Run(); *withSFML {
		player().Close()
	}
}

const fileMark = "\n//// "

// edited reads a hand-in from testdata, with some of its text replaced. A line "//// NAME" begins a file.
func edited(t *testing.T, name string, edits ...string) Subject {
	if !*withSFML {
		t.Skip("run make test-sfml")
	}
	t.Parallel()
	entries, err := os.ReadDir(filepath.Join("testdata", name))
	folder, text := filepath.Join(t.TempDir(), "Åsa's game"), ""
	for _, entry := range entries {
		data, errRead := os.ReadFile(filepath.Join("testdata", name, entry.Name()))
		text, err = text+fileMark+entry.Name()+"\n"+string(data), errors.Join(err, errRead)
	}
	for _, file := range strings.Split(cpptest.Edit(t, text, edits...), fileMark)[1:] {
		path, code, _ := strings.Cut(file, "\n")
		err = errors.Join(err, os.MkdirAll(filepath.Dir(filepath.Join(folder, path)), 0o755), os.WriteFile(filepath.Join(folder, path), []byte(code), 0o644))
	}
	archive, errOpen := handin.Open(folder)
	if err := errors.Join(err, errOpen); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { archive.Close() })
	own, err := handin.Read(archive)
	if err != nil {
		t.Fatal(err)
	}
	classes, _ := roles.Find(own.Program, nil)
	return Subject{Archive: archive, HandIn: own, Roles: classes}
}

func trialsOf(t *testing.T, subject Subject) *frames.Trials {
	trials, err := player().Record(t.Context(), subject)
	if err != nil {
		t.Fatalf("%v: %+v", err, errors.Unwrap(err))
	}
	return trials
}

// examined reads and plays, as the command does.
func examined(t *testing.T, subject Subject) *result.Result {
	found := result.New("game", subject.Program)
	found.Criteria = check.Judge(reading.Code{Program: subject.Program, Roles: subject.Roles}, nil)
	player().Examine(t.Context(), subject, found)
	return found
}

// expect checks which criteria have a verdict.
func expect(t *testing.T, judgements map[string]result.Judgement, verdict result.Verdict, want string) {
	t.Helper()
	for _, id := range slices.Sorted(maps.Keys(judgements)) {
		if judgement := judgements[id]; (judgement.Verdict == verdict) != slices.Contains(strings.Fields(want), id) {
			t.Errorf("%s is %s: %s", id, judgement.Verdict, judgement.Reason)
		}
	}
}

const (
	forAPerson = "C3 E11 P1 P2 P3 P4"
	notInKeys  = "T1 T2 R1 R2 R3 R4 H1 H2 H3 H4"
	notInBare  = notInKeys + " M1 M2 M3"
)

func TestEachStyleGetsEveryVerdictThatNeedsNoPerson(t *testing.T) {
	for _, style := range []struct{ name, notMet, advice string }{
		{"buttons", "", ""},
		{"guide", "", ""},
		{"keys", notInKeys, "frame-rate raw-mouse-pixels"},
		{"bare", notInBare, "frame-rate"},
	} {
		t.Run(style.name, func(t *testing.T) {
			found := examined(t, edited(t, style.name))
			expect(t, found.Criteria, result.NotMet, style.notMet)
			expect(t, found.Criteria, result.NotChecked, forAPerson)
			var rules []string
			for _, finding := range found.Findings {
				rules = append(rules, finding.Rule)
			}
			if strings.Join(rules, " ") != style.advice || found.Criteria["E11"].Picture == nil {
				t.Errorf("the advice is %+v, and the picture has %d bytes", found.Findings, len(found.Criteria["E11"].Picture))
			}
		})
	}
}

func TestTheSameGameGivesTheSameFrames(t *testing.T) {
	subject := edited(t, "buttons")
	first, second := trialsOf(t, subject), trialsOf(t, subject)
	if !reflect.DeepEqual(first, second) {
		t.Errorf("two plays differ. Their runs ended so:\n%+v\n%+v", first.Endings, second.Endings)
	}
	if *record {
		file, err := os.Create("judge/testdata/buttons.json.gz")
		packer, _ := gzip.NewWriterLevel(file, gzip.BestCompression)
		if err := errors.Join(err, json.NewEncoder(packer).Encode(first), packer.Close(), file.Close()); err != nil {
			t.Fatal(err)
		}
	}
}

func TestOneFaultFailsExactlyItsCriterion(t *testing.T) {
	for _, fault := range faults() {
		t.Run(fault.fails+" "+fault.name, func(t *testing.T) {
			subject := edited(t, fault.style, fault.edits...)
			judgements := judge.Criteria(trialsOf(t, subject), describe(subject.Program))
			for _, id := range strings.Fields(map[string]string{"keys": notInKeys, "bare": notInBare}[fault.style]) {
				delete(judgements, id)
			}
			expect(t, judgements, result.NotMet, fault.fails)
			judgement := judgements[strings.Fields(fault.fails)[0]]
			if judgement.Evidence != nil {
				judgement.Reason += judgement.Evidence[0].Code
			}
			if !strings.Contains(judgement.Reason, fault.says) {
				t.Errorf("it says: %s", judgement.Reason)
			}
		})
	}
}

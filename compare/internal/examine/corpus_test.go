package examine

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"missile-command/compare/internal/play"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/sandboxtest"
)

var corpus = flag.String("corpus", "testdata/corpus", "the folder of hand-ins with true verdicts, to score a new batch")

func TestMain(m *testing.M) { sandboxtest.Main(m) }

// truth is a hand-in's truth.json. Its labels are model-labelled.
type truth struct {
	Fonts    []string // to add
	Met      []string
	NotMet   []string `json:"not met"`
	Arguable []string
	// Undecided has the criteria that are known to get no verdict. No other may join them.
	Undecided []string
}

func readTruth(t *testing.T, folder string) (known truth) {
	data, err := os.ReadFile(filepath.Join(folder, "truth.json"))
	if err = errors.Join(err, json.Unmarshal(data, &known)); err != nil {
		t.Fatal(err)
	}
	return known
}

func write(t *testing.T, path string, data []byte) {
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
		t.Fatal(err)
	}
}

// withFonts returns a copy of a hand-in, with the Go font at each of the paths.
func withFonts(t *testing.T, game string, fonts []string) string {
	copied := filepath.Join(t.TempDir(), "Åsa's game")
	if err := os.CopyFS(copied, os.DirFS(game)); err != nil {
		t.Fatal(err)
	}
	for _, font := range fonts {
		write(t, filepath.Join(copied, font), goregular.TTF)
	}
	return copied
}

func examiner(t *testing.T) Examiner { return Examiner{Player: play.With(sandboxtest.Builder(t))} }

func examined(t *testing.T, with Examiner, folder string) *result.Result {
	found, err := with.Examine(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	return found.Result
}

func TestTheCorpusGetsItsTrueVerdicts(t *testing.T) {
	testFolder(t, *corpus)
}

func TestEachKindOfWrongVerdictStaysMended(t *testing.T) { testFolder(t, "testdata/kinds") }

func testFolder(t *testing.T, folder string) {
	folders, err := filepath.Glob(filepath.Join(folder, "*", "game"))
	if err != nil || len(folders) == 0 {
		t.Fatalf("there is no corpus (%v)", err)
	}
	var all, decided, wrong atomic.Int32
	t.Cleanup(func() { t.Logf("%d verdicts, %d decided, %d wrong", all.Load(), decided.Load(), wrong.Load()) })
	for _, game := range folders {
		t.Run(filepath.Base(filepath.Dir(game)), func(t *testing.T) {
			with, known := examiner(t), readTruth(t, filepath.Dir(game))
			t.Parallel()
			found := examined(t, with, withFonts(t, game, known.Fonts))
			for _, id := range slices.Concat(known.Met, known.NotMet, known.Arguable) {
				judgement := found.Criteria[id]
				all.Add(1)
				if judgement.Verdict != result.NotChecked {
					decided.Add(1)
				}
				if known.isWrong(id, judgement.Verdict) {
					wrong.Add(1)
					t.Errorf("WRONG: %s is %s: %s", id, judgement.Verdict, judgement.Seen)
				} else if judgement.Verdict == result.NotChecked && !slices.Contains(known.Undecided, id) {
					t.Errorf("%s is not checked: %s", id, judgement.Seen)
				}
			}
			if t.Failed() {
				t.Logf("%q %+v", found.Play.Notes, found.Play.Errors)
			}
		})
	}
}

func (known truth) isWrong(id string, verdict result.Verdict) bool {
	isWronglyMet := verdict == result.Met && slices.Contains(known.NotMet, id)
	isWronglyFailed := verdict == result.NotMet && slices.Contains(known.Met, id)
	return isWronglyMet || isWronglyFailed
}

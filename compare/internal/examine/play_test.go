package examine

import (
	"cmp"
	"errors"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"missile-command/compare/cpp/cpptest"
	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/recording/recordingtest"
	"missile-command/compare/internal/result"
)

var record = flag.Bool("record", false, "store the frames that observations and checks are tested on")

const fileMark = "\n//// "

// edited copies a game from testdata, with some of its text replaced. A line "//// NAME" begins a file.
func edited(t *testing.T, name string, edits ...string) (Examiner, string) {
	with := examiner(t)
	t.Parallel()
	entries, err := os.ReadDir(filepath.Join("testdata", name))
	folder, text := filepath.Join(t.TempDir(), "Åsa's game"), ""
	for _, entry := range entries {
		data, errRead := os.ReadFile(filepath.Join("testdata", name, entry.Name()))
		text, err = text+fileMark+entry.Name()+"\n"+string(data), errors.Join(err, errRead)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range strings.Split(cpptest.Edit(t, text, edits...), fileMark)[1:] {
		path, code, _ := strings.Cut(file, "\n")
		write(t, filepath.Join(folder, path), []byte(code))
	}
	write(t, filepath.Join(folder, "font.ttf"), goregular.TTF)
	return with, folder
}

func played(t *testing.T, name string, edits ...string) *result.Result {
	with, folder := edited(t, name, edits...)
	return examined(t, with, folder)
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
	forAPerson = "C3 P1 P2 P3 P4"
	notInKeys  = "T1 T2 R1 R2 R3 R4 H1 H2 H3 H4"
	notInBare  = notInKeys + " M1 M2 M3"
)

func TestEachStyleGetsEveryVerdictThatNeedsNoPerson(t *testing.T) {
	const hud = `write("Score: "`
	for _, style := range []struct {
		name, what, notMet, advice string
		edits                      []string
	}{
		{
			name: "buttons", what: "with a menu's words in play",
			edits: []string{hud, `write("P: pause/play  Exit", 10, 40); ` + hud},
		},
		{
			name: "buttons", what: "with a count of shots",
			edits: []string{
				hud, `write("Shots: " + std::to_string(m_shots), 10, 40); ` + hud,
				"sf::Font m_font;", "sf::Font m_font; int m_shots = 0;",
				"m_game->shoot(at);", "m_game->shoot(at); ++m_shots;",
				"m_game = std::make", "m_shots = 0; m_game = std::make",
			},
		},
		{name: "guide"},
		{name: "keys", notMet: notInKeys, advice: "frame-rate raw-mouse-pixels"},
		{name: "bare", notMet: notInBare, advice: "frame-rate"},
	} {
		t.Run(style.name+style.what, func(t *testing.T) {
			found := played(t, style.name, style.edits...)
			expect(t, found.Criteria, result.NotMet, style.notMet)
			expect(t, found.Criteria, result.NotChecked, forAPerson)
			var rules []string
			for _, finding := range found.Findings {
				if finding.File == "" { // the rest comes from reading
					rules = append(rules, finding.Rule)
				}
			}
			if strings.Join(rules, " ") != style.advice {
				t.Errorf("the advice is %+v", found.Findings)
			}
		})
	}
}

func TestAMenuThatComesOnlyAfterAGameFailsOnlyM1(t *testing.T) {
	found := played(t, "buttons", "m_state = State::Menu;\n    std::unique_ptr<Game> m_game;",
		"m_state = State::Playing; std::unique_ptr<Game> m_game = std::make_unique<Game>();")
	expect(t, found.Criteria, result.NotMet, "M1")
	if m1 := found.Criteria["M1"]; m1.Untried {
		t.Errorf("the code has a menu, but M1 says: %s", m1.Seen)
	}
}

func TestTheSameGameGivesTheSameFrames(t *testing.T) {
	with, folder := edited(t, "buttons")
	archive, err := handin.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	subject, err := with.read(archive)
	var stored [2]strings.Builder
	for index := 0; index < len(stored) && err == nil; index++ {
		trials, errPlay := with.Player.Record(t.Context(), subject)
		if err = errPlay; err == nil {
			err = recordingtest.Save(&stored[index], trials)
		}
	}
	if err != nil || stored[0].String() != stored[1].String() {
		t.Fatalf("two plays differ (%v)", err)
	}
	if *record {
		write(t, "../recording/recordingtest/buttons.gob.gz", []byte(stored[0].String()))
	}
}

func TestOneFaultFailsExactlyItsCriterion(t *testing.T) {
	for _, fault := range faults() {
		t.Run(fault.fails+" "+fault.name, func(t *testing.T) {
			judgements := played(t, fault.style, fault.edits...).Criteria
			for id := range strings.FieldsSeq(map[string]string{"keys": notInKeys, "bare": notInBare}[fault.style]) {
				delete(judgements, id)
			}
			expect(t, judgements, result.NotMet, fault.fails)
			judgement := judgements[strings.Fields(fault.fails)[0]]
			code := cmp.Or(append(judgement.Evidence, result.Evidence{})...).Code
			if !strings.Contains(judgement.Seen+code, fault.says) {
				t.Errorf("it says: %s", judgement.Seen)
			}
		})
	}
}

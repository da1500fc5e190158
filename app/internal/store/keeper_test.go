package store

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gofrs/flock"

	"missile-command/app/internal/notices"
	"missile-command/app/internal/run"
	"missile-command/kit/info"
	"missile-command/play"
	"missile-command/scene"
)

// tally is a game that is only a score, and is its own save.
type tally struct {
	scene           scene.Scene
	score, revision int
	decided         bool
}

func (*tally) HandleEvent(scene.Event) {}
func (*tally) Update(float64)          {}
func (*tally) Draw(scene.RenderTarget) {}
func (*tally) Over() bool              { return false }
func (t *tally) Scene() *scene.Scene   { return &t.scene }

func (t *tally) match() play.Match {
	return play.Match{
		Game: t, Outcome: func() info.Outcome { return info.Outcome{Score: t.score} },
		Status: play.Status{Decided: func() bool { return t.decided }},
		State:  func() ([]byte, error) { return json.Marshal(t.score) }, Revision: func() int { return t.revision },
	}
}

// session is one window, with a game in progress that has 700 points.
type session struct {
	*testing.T
	*Store
	game   *tally
	run    *run.Run
	slot   *Slot
	keeper *Keeper
}

func newSession(t *testing.T, folder string, isSaved bool) *session {
	s := &session{T: t, game: &tally{score: 700}}
	s.Store = New(Options{Folder: folder, HighScores: true, UsesSaves: true}, &notices.Notices{Terminal: &strings.Builder{}})
	t.Cleanup(s.CloseSlot)
	game := play.Definition{Name: "tally", ScoreFile: "list", SaveVersion: 1, New: func(play.Setup) play.Match { return s.game.match() }}
	if isSaved {
		game.Resume = func(play.Setup, []byte) (play.Match, error) { return (&tally{score: 700, revision: 1}).match(), nil }
	}
	s.slot = s.OpenSlot(game, false, func(state []byte) (*run.Run, error) { return run.New(run.Config{Definition: game, State: state}) })
	s.run, _ = run.New(run.Config{Definition: game})
	s.keeper = s.slot.Keep(s.run)
	return s
}

func (s *session) save() {
	s.game.revision++
	s.keeper.SaveIfDue()
}

func (s *session) path(name string) string { return filepath.Join(s.Folder, name) }

func (s *session) read(name string) string {
	data, _ := os.ReadFile(s.path(name))
	return string(data)
}

func (s *session) makeReadOnly(name string) {
	if err := cmp.Or(os.WriteFile(s.path(name), []byte(s.read(name)), 0o644), os.Chmod(s.path(name), 0o444)); err != nil {
		s.Fatal(err)
	}
}

func (s *session) lock(name string) (unlock func()) {
	lock := flock.New(s.path(name + ".lock"))
	if err := lock.Lock(); err != nil {
		s.Fatal(err)
	}
	return func() {
		_ = lock.Unlock()
		for range ticksBetweenTries {
			s.Update()
		}
	}
}

// kept names what is in the folder: "score", "save" and "backup".
func (s *session) kept() string {
	var found []string
	for _, file := range [][2]string{{"list", "score"}, {"tally-save.json", "save"}, {"tally-save.json.backup-1", "backup"}} {
		if s.read(file[0]) != "" {
			found = append(found, file[1])
		}
	}
	return strings.Join(found, "+")
}

// Each row is a state of a game, and each column a reason to stop it: Ended, Left and Abandoned.
func TestWhatIsKeptWhenAGameStops(t *testing.T) {
	for _, row := range []struct {
		state            string
		isSaved          bool
		reach            func(*session)
		kept, ifReadOnly [3]string // the second if the list cannot be written
	}{
		{"never saved", false, func(*session) {}, [3]string{"score", "score", "score"}, [3]string{}},
		{"no points", false, func(s *session) { s.game.score = 0 }, [3]string{"score", "", ""}, [3]string{}},
		{"nothing to save yet", true, func(*session) {}, [3]string{"score", "score", "score"}, [3]string{}},
		{"saved", true, (*session).save, [3]string{"score", "save", "score"}, [3]string{"save", "save", "backup"}},
		{"saved with no points", true, func(s *session) { s.game.score = 0; s.save() }, [3]string{"score", "save", ""}, [3]string{"save", "save", ""}},
		{"decided", true, func(s *session) { s.save(); s.game.decided = true }, [3]string{"score", "score", "score"}, [3]string{"save", "save", "backup"}},
		{"saving fails", true, func(s *session) { s.save(); s.makeReadOnly("tally-save.json") },
			[3]string{"score+save", "score+save", "score+save"}, [3]string{"save", "save", "save"}},
		{"practice", true, func(s *session) { s.save(); s.keeper.Stop(Left) }, [3]string{"save", "save", "save"}, [3]string{"save", "save", "save"}},
		{"autopilot", true, func(s *session) { s.run.Mode = run.Autopilot; s.keeper = s.slot.Keep(s.run); s.save() }, [3]string{}, [3]string{}},
		{"replay", true, func(s *session) { s.run.Mode = run.Replay; s.keeper = s.slot.Keep(s.run); s.save() }, [3]string{}, [3]string{}},
	} {
		for _, reason := range []Reason{Ended, Left, Abandoned} {
			for list, want := range map[string]string{"free": row.kept[reason], "locked": row.kept[reason], "read-only": row.ifReadOnly[reason]} {
				s := newSession(t, t.TempDir(), row.isSaved)
				row.reach(s)
				if s.stop(reason, list); s.kept() != want {
					t.Errorf("%s, reason %d, list %s: kept %q, want %q", row.state, reason, list, s.kept(), want)
				}
			}
		}
	}
}

func (s *session) stop(reason Reason, list string) {
	switch list {
	case "locked":
		defer s.lock("list")()
	case "read-only":
		s.makeReadOnly("list")
	}
	s.keeper.Stop(reason)
}

func TestWhileTheListIsLockedTheSaveIsABackupAndTheScoreTakesAName(t *testing.T) {
	s := newSession(t, t.TempDir(), true)
	s.save()
	unlock := s.lock("list")
	placing := s.keeper.Stop(Ended)
	if placing.Name("Kim"); s.kept() != "backup" || placing.Place != 0 || placing.List[0].Name != "Kim" || placing.Err == nil {
		t.Errorf("kept %q, and placed %+v", s.kept(), placing)
	}
	if unlock(); s.kept() != "score" || s.read("list") != "700\tKim\n" || placing.Err != nil {
		t.Errorf("kept %q, with the list %q and %v", s.kept(), s.read("list"), placing.Err)
	}
}

func TestANewGameOverASaveKeepsItsScore(t *testing.T) {
	first := newSession(t, t.TempDir(), true)
	first.save()
	first.CloseSlot()
	next := newSession(t, first.Folder, true)
	if next.slot.Abandon(); next.read("list") != "700\n" || next.kept() != "score" {
		t.Errorf("kept %q", next.kept())
	}
}

func TestASecondWindowCannotOpenTheSlot(t *testing.T) {
	first := newSession(t, t.TempDir(), true)
	first.save()
	second := newSession(t, first.Folder, true)
	second.save()
	if second.slot.Saved != nil || second.keeper.CanContinue() || !strings.Contains(fmt.Sprint(second.notices.Terminal), "another window") {
		t.Errorf("it said %v", second.notices.Terminal)
	}
	if second.keeper.Stop(Abandoned); second.kept() != "score+save" {
		t.Errorf("kept %q", second.kept())
	}
}

func TestARewoundGameKeepsItsLatestScoreAndSave(t *testing.T) {
	for isSaved, file := range map[bool]string{true: "tally-save.json", false: "list"} {
		s := newSession(t, t.TempDir(), isSaved)
		s.run.Step()
		s.game.revision++
		s.keeper.Save()
		s.run.Ticks, s.game.score = 0, 5
		if s.keeper.Stop(Left); !strings.Contains(s.read(file), "700") {
			t.Errorf("%s holds %q", file, s.read(file))
		}
	}
}

func TestWritesToALockedFileKeepTheirOrder(t *testing.T) {
	s, order := newSession(t, t.TempDir(), false), ""
	lock := flock.New(s.path("list.lock"))
	_ = lock.Lock()
	s.writes.whenFree(s.path("list"), func() { order += "1" })
	_ = lock.Unlock()
	s.writes.whenFree(s.path("list"), func() { order += "2" })
	if s.Close(); order != "12" {
		t.Errorf("the order was %q", order)
	}
}

package app

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gofrs/flock"

	"missile-command/games"
	"missile-command/scene"
)

func TestAnOutputReplacesOnlyAnEmptyFileOrItsOwnKind(t *testing.T) {
	for flag, other := range map[string]string{"-record": "\x89PNG\r\n\x1a\n", "-screenshot": "missile-command replay 1\n"} {
		path := filepath.Join(t.TempDir(), "file")
		write := func() error {
			_, _, err := command(t, "-headless", "-ticks", "1", "-size", "16x9", flag, path)
			return err
		}
		if writeFile(t, path, ""); errors.Join(write(), write()) != nil {
			t.Errorf("%s: %v", flag, write())
		}
		for _, text := range []string{"900\tÅsa\n", other} {
			writeFile(t, path, text)
			if err := write(); err == nil || !strings.Contains(err.Error(), "will not replace") || contents(path) != text {
				t.Errorf("%s over %q: %v", flag, text, err)
			}
		}
	}
}

func contents(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func TestTheReplayBeingPlayedIsBackedUpBeforeItIsReplaced(t *testing.T) {
	original := contents("testdata/replays/pickup.replay")
	path := writeFile(t, filepath.Join(t.TempDir(), "a"), original)
	_, warning, err := command(t, "-headless", "-replay", path, "-record", filepath.Dir(path)+"/./a", "-ticks", "100")
	if err != nil || contents(path+".backup-1") != original || !strings.Contains(contents(path), "ticks=100 ") || !strings.Contains(warning, "backup-1") {
		t.Errorf("%s%v", warning, err)
	}
}

func TestARecordingOfNothingSaysSo(t *testing.T) {
	p := open(t, "-play", "arcade", "-record", filepath.Join(t.TempDir(), "a"))
	if p.close(); !strings.Contains(p.warnings(), "no game was started") {
		t.Errorf("it said %v", p.warnings())
	}
}

// score plays until there are points.
func (p *player) score() int {
	p.pilotUntil(func() bool { return p.run().Score() > 0 })
	return p.run().Score()
}

func TestClosingAtThePromptKeepsTheNameWhichIsOfferedNextTime(t *testing.T) {
	folder := t.TempDir()
	for _, typed := range []string{"Åsa #1", "", "Bo"} {
		p := open(t, "-play", courseGame, "-data", folder, "-seed", "1")
		p.score()
		if p.waitForEnd(); typed != "" {
			p.HandleEvent(scene.Event{Kind: scene.TextEntered, Text: typed})
		}
		p.close()
	}
	if got := contents(filepath.Join(folder, courseScoreFile)); got != "100\tÅsa #1\n100\tÅsa #1\n100\tBo\n" {
		t.Errorf("the file is %q", got)
	}
}

// The test runs in one goroutine, so a write that waited for the lock would fail.
func TestALockedFileIsWrittenWhenItIsFree(t *testing.T) {
	for file, cause := range map[string]func(*player){
		"settings.txt":  func(p *player) { p.choose("Settings", "Effects volume", "Effects volume") },
		courseScoreFile: func(p *player) { p.choose("Play"); p.waitForEnd(); p.expect("the score is waiting") },
		mapmakerSave:    func(p *player) { p.switchTo(p.navigator.Open(games.Mapmaker())); p.choose("Start"); p.placeElement() },
	} {
		p := open(t)
		lock := flock.New(filepath.Join(p.store.Folder, file+".lock"))
		if err := lock.Lock(); err != nil {
			t.Fatal(err)
		}
		if cause(p); p.file(file) != "" || strings.Count(p.warnings(), "\n") != 1 {
			t.Errorf("%s was written, or it said %v", file, p.warnings())
		}
		_ = lock.Unlock()
		if p.wait(scene.TicksPerSecond); p.file(file) == "" {
			t.Errorf("%s was never written", file)
		}
	}
}

func TestTheHighScoresPageSaysWhatIsWrongWithAFile(t *testing.T) {
	for text, want := range map[string]string{"900\n12 34\n700\n": "line 2 skipped", "Bo;1;900\nCy;1;800\n": "unclear"} {
		p := open(t)
		writeFile(t, filepath.Join(p.store.Folder, courseScoreFile), text)
		if p.choose("High scores"); !strings.Contains(strings.ReplaceAll(p.look().Words(), "\n", " "), want) {
			t.Errorf("the page says\n%s", p.look().Words())
		}
	}
}

package app

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"missile-command/app/internal/cli"
	"missile-command/app/internal/store"
	"missile-command/internal/scenetest"
	"missile-command/scene"
)

var recordAgain = flag.Bool("record-again", false, "give the stored replays the results that they reach now")

func TestRecordedGamesStillReachTheirResults(t *testing.T) {
	for _, game := range everyMode() {
		paths, _ := filepath.Glob("testdata/replays/" + store.FileStem(game) + "*.replay")
		if len(paths) == 0 {
			t.Errorf("%s has no stored replay", game.Name)
		}
		for _, path := range paths {
			line, _, err := command(t, "-headless", "-replay", path)
			recorded, _ := os.ReadFile(path)
			inputs, _, _ := strings.Cut(string(recorded), "result ticks=")
			_, result, ran := strings.Cut(line, " ticks=")
			if reached := inputs + "result ticks=" + result; *recordAgain && ran {
				writeFile(t, path, reached)
			} else if err != nil || reached != string(recorded) {
				t.Errorf("%s: %s%v\nIf you have changed a rule on purpose, run: make replays", path, line, err)
			}
		}
	}
}

func TestAnAutopilotsGameReplaysTheSameWithAnySettings(t *testing.T) {
	for _, game := range everyMode() {
		path := filepath.Join(t.TempDir(), "game")
		recorded, _, err := command(t, "-headless", "-autoplay", "-play", game.Name, "-mode", cli.ModeName(game), "-seed", "5", "-ticks", "6000", "-record", path)
		if replayed, _, replayErr := command(t, "-headless", "-replay", path); err != nil || replayErr != nil || replayed != recorded {
			t.Fatalf("%s%v\n%s%v", recorded, err, replayed, replayErr)
		}
		p := open(t, "-replay", path, "-inspector")
		p.settings.Calm = true
		played := p.run()
		for p.run() != nil {
			p.HandleEvent(scenetest.Click(scene.Canvas().Center())) // a watcher cannot interfere
			p.Draw(scenetest.Blank{})
			p.wait(1)
		}
		p.close()
		if written, _ := os.ReadDir(p.store.Folder); len(written) > 0 || !strings.HasSuffix(recorded, played.Result().String()+"\n") {
			t.Errorf("%s in a window: %s, and wrote %v", recorded, played.Result(), written)
		}
	}
}

func TestAPersonsGameReplaysTheSame(t *testing.T) {
	for _, game := range everyMode() {
		path := filepath.Join(t.TempDir(), "game")
		p, random := open(t, "-play", game.Name, "-mode", cli.ModeName(game), "-seed", "5", "-record", path), rand.New(rand.NewPCG(1, 2))
		if game.Cover.Briefed {
			p.choose("Start")
		}
		for step := 0; step < 3000 && p.run() != nil; step++ {
			if p.HandleEvent(randomEvent(random)); !p.isPlaying() {
				p.press("p")
			}
			p.wait(random.IntN(3))
		}
		p.close()
		if recording, _ := os.ReadFile(path); strings.Count(string(recording), "\n") < 100 {
			t.Errorf("%s recorded only\n%s", game.Name, recording)
		}
		if _, _, err := command(t, "-headless", "-replay", path); err != nil {
			t.Error(err)
		}
	}
}

func TestAResultThatIsNoLongerReachedIsReported(t *testing.T) {
	path := writeFile(t, filepath.Join(t.TempDir(), "game"),
		"missile-command replay 1\ngame missile-command\nseed 1\nresult ticks=50 over=false score=700\n")
	line, _, err := command(t, "-headless", "-replay", path)
	if !strings.Contains(line, "score=0") || err == nil || !strings.Contains(err.Error(), "no longer reaches") {
		t.Errorf("%s%v", line, err)
	}
	p := open(t, "-replay", path)
	p.waitForEnd()
	p.expect("End of the replay", "no longer")
}

func TestAReplayOfNoTicksReachesItsResultInAWindow(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game")
	if _, _, err := command(t, "-headless", "-ticks", "0", "-record", path); err != nil {
		t.Fatal(err)
	}
	p := open(t, "-replay", path)
	p.waitForEnd()
	p.expect("End of the replay")
	p.close()
}

func TestTheAutopilotsScoreNeverEntersTheFile(t *testing.T) {
	p := open(t, "-autoplay", "-seed", "1")
	p.waitForEnd()
	if p.expect("Final score"); p.file(courseScoreFile) != "" {
		t.Error("it did")
	}
}

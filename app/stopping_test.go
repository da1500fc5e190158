package app

import (
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/gofrs/flock"

	"missile-command/games"
	"missile-command/play"
	"missile-command/scene"
)

// The rules of what is kept are tested in package store. These tests show that every way out of a real game leads there.

// openOn shows a game's first page, with this text as its save.
func openOn(t *testing.T, game, save string) *player {
	t.Helper()
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, game+"-save.json"), save)
	return open(t, "-data", folder, "-play", game)
}

func TestEveryWayOutOfASavedGameKeepsItsSaveOrItsScore(t *testing.T) {
	saves := map[string]string{
		"siege":    contents("testdata/stopping/siege-won-endless.json"),
		"mapmaker": keptSample(t, mapmakerSave),
		"geoscape": keptSample(t, "geoscape-save.json"),
	}
	for name, way := range map[string]struct {
		take     func(*player)
		endsGame bool
	}{
		"leave":    {func(p *player) { p.press("p"); p.choose("Main menu") }, false},
		"close":    {(*player).close, false},
		"practice": {func(p *player) { p.press("p", ",", "p"); p.wait(1); p.expect("waits where it was"); p.close() }, false},
		"restart":  {func(p *player) { p.press("p"); p.choose("Restart", "Restart") }, true},
		"new game": {func(p *player) {
			game := p.run().Definition
			p.navigator.Leave()
			p.switchTo(p.navigator.Open(game))
			p.choose("New game", "Start afresh")
		}, true},
	} {
		for game, save := range saves {
			p := openOn(t, game, save)
			p.choose("Continue")
			p.pilotUntil(func() bool { return p.run().Ticks > 3 && p.run().Score() > 0 })
			want := ""
			if way.endsGame {
				want = fmt.Sprintln(p.run().Score())
			}
			way.take(p)
			if list, left := p.file(game+"-scores.txt"), p.file(game+"-save.json"); list != want || (left == "") != way.endsGame {
				t.Errorf("%s, %s: the list is %q, and the save has %d bytes", game, name, list, len(left))
			}
		}
	}
}

func TestEveryWayOutOfAnUnsavedGameKeepsItsScore(t *testing.T) {
	for name, take := range map[string]func(*player){
		"leave":   func(p *player) { p.press("p"); p.expect("LEAVING ENDS THE GAME"); p.choose("Main menu", "Leave") },
		"close":   (*player).close,
		"restart": func(p *player) { p.press("p"); p.choose("Restart", "Restart") },
		"rewind":  func(p *player) { p.press("p"); p.goTo(5); p.press("p"); p.expect("until now is kept"); p.close() },
		"speed":   func(p *player) { p.press(scene.KeyF3, "="); p.wait(1); p.expect("PRACTICE") },
		"step":    func(p *player) { p.press("p", ".", "p"); p.expect("PRACTICE") },
	} {
		for _, game := range []play.Definition{games.MissileCommand(), games.Siege(), games.Arcade()} {
			p := open(t)
			if p.switchTo(p.navigator.Open(game)); game.Cover.Briefed {
				p.choose("Start")
			}
			want := fmt.Sprintln(p.score())
			if take(p); p.file(game.ScoreFile) != want {
				t.Errorf("%s, %s: the list is %q, and not %q", game.Name, name, p.file(game.ScoreFile), want)
			}
		}
	}
}

func TestAScoreThatWaitsForItsListGetsANameAndThenShowsAsSaved(t *testing.T) {
	p := openOn(t, "siege", contents("testdata/stopping/siege-won.json"))
	lock := flock.New(filepath.Join(p.store.Folder, "siege-scores.txt.lock"))
	if err := lock.Lock(); err != nil {
		t.Fatal(err)
	}
	p.choose("Continue")
	p.waitForEnd()
	p.HandleEvent(scene.Event{Kind: scene.TextEntered, Text: "Kim"})
	p.press(scene.KeyEnter)
	p.expect("waiting")
	_ = lock.Unlock()
	p.look()
	p.until(func() bool { return p.file("siege-scores.txt") != "" }, func() { p.look() })
	if !p.NeedsFrame() || p.look().Says("is waiting") || p.file("siege-scores.txt") != "3000000\tKim\n" {
		t.Errorf("the list is %q, and the screen says\n%s", p.file("siege-scores.txt"), p.look().Words())
	}
}

func TestClosingDuringSiegesDefeatDoesNotUndoIt(t *testing.T) {
	p := openOn(t, "siege", contents("testdata/stopping/siege-won-endless.json"))
	p.choose("Continue")
	p.wait(1)
	p.press("p")
	p.expect("SAVED, EXCEPT FOR THIS NIGHT")
	p.press("p")
	p.until(p.run().IsDecided, func() {})
	if p.close(); p.file(siegeSave) != "" || p.file("siege-scores.txt") == "" {
		t.Errorf("the save is %q", p.file(siegeSave))
	}
}

func TestSiegesGameOverSaysThatItWasPractice(t *testing.T) {
	p := openOn(t, "siege", contents("testdata/stopping/siege-won.json"))
	p.choose("Continue")
	p.press("p", ".", "p")
	p.waitForEnd()
	p.expect("NIGHTS HELD", "This was a practice game")
}

func TestAContinuedGameKeepsItsSeedAndDifficulty(t *testing.T) {
	p := openOn(t, "siege", keptSample(t, siegeSave))
	p.choose("Continue")
	if recording := p.run().Recording(); recording.Seed != 544057 || *recording.Difficulty != play.Hard {
		t.Errorf("its replay has seed %d, and is %s", recording.Seed, recording.Difficulty)
	}
	p.press("p")
	if p.choose("Restart", "Restart"); p.run().Setup.Difficulty != play.Hard {
		t.Error("Restart has changed the difficulty")
	}
}

func TestTodaysGameHasTheDateAsItsSeedEvenAfterARestart(t *testing.T) {
	p := open(t, "-play", "siege")
	before := time.Now().Format("20060102")
	p.choose("Today's game")
	p.press("p")
	p.choose("Restart", "Restart")
	if seed := fmt.Sprint(p.run().Setup.Seed); seed != before && before == time.Now().Format("20060102") {
		t.Errorf("the seed is %s", seed)
	}
}

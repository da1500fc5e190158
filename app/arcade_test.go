package app

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"missile-command/games"
	"missile-command/games/arcade"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

func TestArcadeEndsWhenLeftAlone(t *testing.T) {
	run := newRun(t, games.Arcade(), 4)
	for run.ticks < 100_000 && !run.finished() {
		run.step()
	}
	if facts := run.result().Facts; !regexp.MustCompile(`^over=true score=\d+ cities=0 wave=\d+$`).MatchString(facts) {
		t.Errorf("the result is %q", facts)
	}
	if run.View().Zoom == 1 {
		t.Error("the inspector cannot find the field")
	}
}

func TestArcadeReplaysTwoPlayers(t *testing.T) {
	live := newRun(t, games.Arcade(), 4)
	live.send(scenetest.Press("j"))
	for tick := 0; !live.finished(); tick++ {
		live.step()
		switch tick % 200 {
		case 0:
			live.send(scenetest.Click(mathutil.Vector{X: float64(300 + tick%611), Y: 200}))
		case 50, 150:
			live.send(scene.Event{Kind: scene.StickMoved, Position: mathutil.Heading(float64(tick)).Scale(0.3)})
		case 100:
			live.send(scenetest.Press(scene.PadY))
		}
	}
	again := newRun(t, games.Arcade(), 4)
	again.tape, again.watching = live.recording(), true
	for again.ticks < live.ticks && !again.finished() {
		again.step()
	}
	if again.result() != live.result() || !scenetest.Look(t, again.Game).Says("Leave") {
		t.Errorf("played %v, but replayed %v", live.result(), again.result())
	}
}

func TestClosingTheWindowDuringArcadesEndingKeepsTheScore(t *testing.T) {
	p := launch(t, "-play", "arcade", "-seed", "1")
	p.choose("Start")
	for !p.current.Decided() {
		p.wait(1)
	}
	want := strconv.Itoa(p.current.Outcome().Score) + "\n"
	if p.close(); p.file("arcade-scores.txt") != want || p.file(courseScoreFile) != "" {
		t.Errorf("the file holds %q, want %q", p.file("arcade-scores.txt"), want)
	}
}

func TestArcadeStartsAtTheChosenWaveAndReplaysFromIt(t *testing.T) {
	for level, wave := range []int{1, 3, 5, 7, 9, 11} {
		path := filepath.Join(t.TempDir(), "game")
		p := launch(t, "-play", "arcade", "-seed", "1", "-record", path)
		for _, name := range games.Arcade().Levels[:level] {
			p.choose("Start at: " + name)
		}
		p.expect(fmt.Sprintf("Start at: Wave %d", wave))
		p.choose("Start")
		p.expect(fmt.Sprintf("WAVE %d\nPOINTS × %d\n", wave, level+1))
		p.wait(100)
		p.close()
		if line, _, err := command(t, "-headless", "-replay", path); err != nil || !strings.HasSuffix(line, fmt.Sprintf("score=0 cities=6 wave=%d\n", wave)) {
			t.Errorf("%s%v", line, err)
		}
	}
}

func TestArcadesMouseButtonsKeepTheirSidesAndReplayWithoutTheSetting(t *testing.T) {
	for _, swapped := range []bool{false, true} {
		path := filepath.Join(t.TempDir(), "game")
		p := launch(t, "-play", "arcade", "-seed", "1", "-record", path)
		p.settings.SwapButtons = swapped
		p.settings.SetSwitch(games.Arcade().Switches[0].Name, true)
		p.choose("Start")
		p.press("j")
		for _, button := range []scene.Key{scene.MouseLeft, scene.MouseMiddle, scene.MouseMiddle, scene.MouseRight, scene.MouseRight, scene.MouseRight} {
			p.HandleEvent(scene.Event{Kind: scene.MousePressed, Key: button, Position: scene.Canvas().Center()})
		}
		p.wait(1)
		live := p.current
		p.close()
		again := launch(t, "-replay", path)
		replayed := again.current
		again.wait(1)
		for _, run := range []*session{live, replayed} {
			var stocks []int
			for base := range scene.All[*arcade.Base](run.Game.Scene()) {
				stocks = append(stocks, base.Stock())
			}
			if !slices.Equal(stocks, []int{9, 8, 7}) {
				t.Errorf("swapped=%t, watching=%t: the bases hold %v", swapped, run.watching, stocks)
			}
		}
	}
}

package app

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"missile-command/app/internal/run"
	"missile-command/games"
	"missile-command/games/arcade"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

func TestArcadeEndsWhenLeftAlone(t *testing.T) {
	played := newRun(t, games.Arcade(), 4)
	for played.Ticks < 100_000 && !played.Finished() {
		played.Step()
	}
	if facts := played.Result().Facts; !regexp.MustCompile(`^over=true score=\d+ cities=0 wave=\d+$`).MatchString(facts) {
		t.Errorf("the result is %q", facts)
	}
	if played.Inspect.View().Zoom == 1 {
		t.Error("the inspector cannot find the field")
	}
}

func TestArcadeReplaysTwoPlayers(t *testing.T) {
	live := newRun(t, games.Arcade(), 4)
	live.Send(scenetest.Press("j"))
	for tick := 0; !live.Finished(); tick++ {
		live.Step()
		switch tick % 200 {
		case 0:
			live.Send(scenetest.Click(mathutil.Vector{X: float64(300 + tick%611), Y: 200}))
		case 50, 150:
			live.Send(scene.Event{Kind: scene.StickMoved, Position: mathutil.Heading(float64(tick)).Scale(0.3)})
		case 100:
			live.Send(scenetest.Press(scene.PadY))
		}
	}
	again := newRun(t, games.Arcade(), 4)
	again.FollowTape(live.Recording())
	for again.Ticks < live.Ticks && !again.Finished() {
		again.Step()
	}
	if again.Result() != live.Result() || !scenetest.Look(t, again.Game).Says("Leave") {
		t.Errorf("played %v, but replayed %v", live.Result(), again.Result())
	}
}

func TestClosingTheWindowDuringArcadesEndingKeepsTheScore(t *testing.T) {
	p := open(t, "-play", "arcade", "-seed", "1")
	p.choose("Start")
	p.until(p.run().Status.Decided, func() {})
	want := strconv.Itoa(p.run().Outcome().Score) + "\n"
	if p.close(); p.file("arcade-scores.txt") != want || p.file(courseScoreFile) != "" {
		t.Errorf("the file holds %q, want %q", p.file("arcade-scores.txt"), want)
	}
}

func TestArcadeStartsAtTheChosenWaveAndReplaysFromIt(t *testing.T) {
	for level, wave := range []int{1, 3, 5, 7, 9, 11} {
		path := filepath.Join(t.TempDir(), "game")
		p := open(t, "-play", "arcade", "-seed", "1", "-record", path)
		for _, name := range games.Arcade().Choices.Levels[:level] {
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
		p := open(t, "-play", "arcade", "-seed", "1", "-record", path)
		p.settings.SwapButtons = swapped
		p.settings.SetSwitch(games.Arcade().Choices.Switches[0].Name, true)
		p.choose("Start")
		p.press("j")
		for _, button := range []scene.Key{scene.MouseLeft, scene.MouseMiddle, scene.MouseMiddle, scene.MouseRight, scene.MouseRight, scene.MouseRight} {
			p.HandleEvent(scene.Event{Kind: scene.MousePressed, Key: button, Position: scene.Canvas().Center()})
		}
		p.wait(1)
		live := p.run()
		p.close()
		again := open(t, "-replay", path)
		replayed := again.run()
		again.wait(1)
		for _, played := range []*run.Run{live, replayed} {
			var stocks []int
			for base := range scene.All[*arcade.Base](played.Game.Scene()) {
				stocks = append(stocks, base.Stock())
			}
			if !slices.Equal(stocks, []int{9, 8, 7}) {
				t.Errorf("swapped=%t, mode=%d: the bases hold %v", swapped, played.Mode, stocks)
			}
		}
	}
}

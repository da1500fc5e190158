package app

import (
	"regexp"
	"strconv"
	"testing"

	"missile-command/internal/replay"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

func TestArcadeEndsWhenLeftAlone(t *testing.T) {
	run := newRun(arcadeGame(), 4)
	for run.Ticks() < 100_000 && !run.Finished() {
		run.Step()
	}
	if facts := run.Result().Facts; !regexp.MustCompile(`^over=true score=\d+ cities=0 wave=\d+$`).MatchString(facts) {
		t.Errorf("the result is %q", facts)
	}
	if _, ok := run.Game.(play.Viewed); !ok {
		t.Error("the inspector cannot find the field")
	}
}

func TestArcadeReplaysTwoPlayers(t *testing.T) {
	live := newRun(arcadeGame(), 4)
	live.Recording = &replay.Replay{}
	live.Send(scenetest.Press("j"))
	for tick := 0; live.Step(); tick++ {
		switch tick % 200 {
		case 0:
			live.Send(scenetest.Click(mathutil.Vector{X: float64(300 + tick%611), Y: 200}))
		case 50, 150:
			live.Send(scene.Event{Kind: scene.StickMoved, Position: mathutil.Heading(float64(tick)).Scale(0.3)})
		case 100:
			live.Send(scenetest.Press(scene.PadY))
		}
	}
	again := newRun(arcadeGame(), 4)
	again.Script = live.Recording
	for again.Ticks() < live.Ticks() && !again.Finished() {
		again.Step()
	}
	if again.Result() != live.Result() || !scenetest.Look(t, again).Says("Leave") {
		t.Errorf("played %v, but replayed %v", live.Result(), again.Result())
	}
}

func TestClosingTheWindowDuringArcadesEndingKeepsTheScore(t *testing.T) {
	p := launch(t, "-play", "arcade", "-seed", "1")
	p.choose("Start")
	for !p.current.run.Decided() {
		p.wait(1)
	}
	want := strconv.Itoa(p.current.run.Outcome().Score) + "\n"
	if p.close(); p.file("arcade-scores.txt") != want || p.file(courseScoreFile) != "" {
		t.Errorf("the file holds %q, want %q", p.file("arcade-scores.txt"), want)
	}
}

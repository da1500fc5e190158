package app

import (
	"regexp"
	"strconv"
	"testing"

	"missile-command/games"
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

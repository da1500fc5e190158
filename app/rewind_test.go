package app

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"missile-command/games"
	"missile-command/internal/property"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/play"
	"missile-command/scene"
)

// state is all that can be seen of a game, without its sparks.
func (p *player) state() string {
	return fmt.Sprint(p.current.result(), scenetest.Look(p.t, p.current.Game).Shapes, scenetest.Look(p.t, p.current.Game).Words())
}

// goTo seeks during a pause, and waits until the game is there.
func (p *player) goTo(tick int) {
	for p.current.seek(tick); p.current.seeking; {
		p.wait(1)
	}
}

// playFor sends the autopilot's input, and some that is stray, as the player's own.
func (p *player) playFor(ticks int, random *rand.Rand) {
	for end := p.current.ticks + ticks; p.current != nil && p.current.ticks < end; p.wait(1) {
		if event, ok := p.current.Pilot.Next(); ok {
			p.current.send(event)
		}
		if random.IntN(50) == 0 {
			p.current.send(scenetest.Click(mathutil.Vector{X: 1200 * random.Float64(), Y: 500 * random.Float64()}))
		}
	}
}

func launchGame(t *testing.T, game play.Definition, arguments ...string) *player {
	p := launch(t, arguments...)
	p.switchTo(p.briefingOf(game).start())
	return p
}

func TestGoingBackAndForwardAgainGivesTheSameState(t *testing.T) {
	for _, game := range testProgram().Games {
		p, random := launchGame(t, game, "-seed", "4"), rand.New(rand.NewPCG(1, 1))
		seen := map[int]string{}
		for range 5 {
			p.playFor(1+random.IntN(200), random)
			seen[p.current.ticks] = p.state()
		}
		p.press("p")
		heard := maps.Clone(p.window.played)
		ticks := slices.Sorted(maps.Keys(seen))
		for _, index := range append(random.Perm(len(ticks)), len(ticks)-1) {
			if p.goTo(ticks[index]); p.state() != seen[ticks[index]] {
				t.Errorf("%s differs at tick %d", game.Name, ticks[index])
			}
		}
		if p.press("p"); p.current.practice || !maps.Equal(heard, p.window.played) {
			t.Errorf("%s: looking back made it practice, or was heard", game.Name)
		}
	}
}

func TestAnyWalkAlongTheTimelineEndsInThePresent(t *testing.T) {
	p := launchGame(t, games.MissileCommand(), "-seed", "2", "-inspector")
	p.playFor(1500, rand.New(rand.NewPCG(1, 1)))
	p.press("p")
	present, tape := p.state(), slices.Clone(p.current.tape.Inputs)
	point := rapid.Custom(func(t *rapid.T) mathutil.Vector {
		return mathutil.Vector{X: rapid.Float64Range(215, 1000).Draw(t, "x"), Y: rapid.SampledFrom([]float64{17, 300}).Draw(t, "y")}
	})
	event := rapid.OneOf(rapid.Map(point, scenetest.Click), rapid.Map(point, scenetest.Move), rapid.Just(scene.Event{Kind: scene.MouseReleased}),
		rapid.Map(rapid.SampledFrom([]scene.Key{",", scene.KeyLeft, scene.KeyRight, scene.KeyDown, scene.KeyTab, "w"}), scenetest.Press))
	property.Check(t, func(t *rapid.T) {
		for _, next := range rapid.SliceOfN(event, 1, 6).Draw(t, "events") {
			p.HandleEvent(next)
			p.wait(1)
		}
		if p.goTo(p.current.end()); p.state() != present || !slices.Equal(p.current.tape.Inputs, tape) {
			t.Fatal("the game or its recording has changed")
		}
	})
}

func TestPlayingOnFromThePastIsPracticeAndKeepsNoScore(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game")
	p := launch(t, "-seed", "1", "-record", path)
	p.score()
	p.wait(50)
	p.press("p", ",", ",", "p")
	p.expect("PRACTICE")
	p.waitForEnd()
	p.close()
	if _, _, err := command(t, "-headless", "-replay", path); err != nil || p.file(courseScoreFile) != "" {
		t.Errorf("the list is %q, and the recording gives %v", p.file(courseScoreFile), err)
	}
}

func TestAResumedGameRewindsToItsSaveAndPracticeLeavesThatAlone(t *testing.T) {
	p := launchMapmakerOn(t, keptSample(t, mapmakerSave))
	p.press(scene.KeyEnter)
	p.placeElement()
	p.press("p")
	saved := p.file(mapmakerSave)
	if p.goTo(0); p.current.Revision() != 6 {
		t.Fatalf("the timeline begins after %d moves", p.current.Revision())
	}
	p.press("p")
	for p.current.Revision() < 17 {
		p.placeElement()
	}
	p.waitForEnd()
	p.choose("Save the replay")
	replays, _ := filepath.Glob(filepath.Join(p.folder, "replays", "mapmaker-*.replay"))
	if len(replays) != 1 || p.file(mapmakerSave) != saved {
		t.Fatalf("the replays are %v, and the save is %s", replays, p.file(mapmakerSave))
	}
	if line, _, err := command(t, "-headless", "-replay", replays[0]); err != nil || !strings.Contains(line, "over=true") {
		t.Errorf("%s%v", line, err)
	}
}

func TestLeavingWhileLookingBackKeepsThePresent(t *testing.T) {
	p := launch(t, "-seed", "1", "-play", courseGame)
	p.score()
	p.press("p")
	p.goTo(5)
	if p.close(); p.file(courseScoreFile) != "100\n" {
		t.Errorf("the list is %q", p.file(courseScoreFile))
	}
}

func TestTheGameJustPlayedCanBeWatchedAtAnySpeed(t *testing.T) {
	p := launch(t, "-seed", "1", "-extras", "menu,rounds")
	p.choose("Play")
	p.waitForEnd()
	p.choose("Watch the replay")
	p.press("=", "=")
	p.wait(10)
	p.press(scene.KeySpace)
	p.expect("REPLAY", "×4", "tick 40")
	lost := p.current.marks[len(p.current.marks)-1]
	p.HandleEvent(scenetest.Move(mathutil.Vector{X: 854, Y: 17}))
	p.expect(lost.What)
	p.goTo(p.current.end())
	p.press(scene.KeySpace)
	p.waitForEnd()
	p.expect("Game Over", "Play again")
	p.close()
}

func TestThePointerProbesInAPause(t *testing.T) {
	p := launch(t, "-seed", "1", "-play", courseGame, "-inspector")
	p.wait(400)
	p.press("p")
	meteorite := slices.Collect(scene.All[*objects.Meteorite](p.current.Game.Scene()))[0]
	p.HandleEvent(scenetest.Click(meteorite.Position()))
	p.expect("catches 1 now", "nearest ready, fires", "Projectile, Enemy")
	p.HandleEvent(scenetest.Move(mathutil.Vector{X: 1000, Y: 574}))
	p.expect("catches 0 now", "distance 10: nearest ready, fires")
	if inputs := p.current.tape.Inputs; len(inputs) != 1 {
		t.Errorf("the tape holds %v", inputs)
	}
}

func TestRestartAsksFirstAndStartsAtOnce(t *testing.T) {
	p := launchMapmakerOn(t, keptSample(t, mapmakerSave))
	p.press(scene.KeyEnter, "p")
	if p.choose("Restart", "Keep playing", "Resume"); p.current.Revision() != 6 {
		t.Fatal("the game was lost")
	}
	p.press("p")
	if p.choose("Restart", "Restart"); p.current.Revision() != 0 || p.isPaused() || p.file(mapmakerSave) != "" {
		t.Errorf("the game has %d moves", p.current.Revision())
	}
}

// BenchmarkJump goes one tick back after ten minutes of Missile Command, which
// is the longest jump there is. The target is 200 ms.
func BenchmarkJump(b *testing.B) {
	p := launch(b, "-autoplay", "-seed", "1", "-inspector")
	p.wait(10 * ticksPerMinute)
	if p.current == nil {
		b.Fatal("the game has ended")
	}
	for b.Loop() {
		p.current.seek(p.current.ticks - 1)
		p.current.pursue(forever)
	}
}

func TestEscapeLeadsOutOfAReplayWithTheInspectorOpen(t *testing.T) {
	p := launch(t, "-inspector", "-replay", filepath.Join("testdata", "replays", "pickup-restless-1.replay"))
	p.press(scene.KeyEscape, scene.KeyEscape)
	p.expect("PAUSED", "Main menu")
}

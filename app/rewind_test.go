package app

import (
	"fmt"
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
	return fmt.Sprint(p.run().Result(), scenetest.Look(p.t, p.run().Game).Shapes, scenetest.Look(p.t, p.run().Game).Words())
}

// goTo moves along the timeline with the inspector's keys, during a pause.
func (p *player) goTo(tick int) {
	wasVisible := p.inspector.Visible
	p.inspector.Visible = true
	p.until(func() bool { return p.isStill() && p.run().Ticks == tick }, func() {
		switch away := tick - p.run().Ticks; {
		case !p.isStill():
		case away >= scene.TicksPerSecond:
			p.press(scene.KeyRight)
		case away > 0:
			p.press(".")
		default:
			p.press(scene.KeyLeft)
		}
	})
	p.inspector.Visible = wasVisible
}

// playFor sends the autopilot's input, and some that is stray, as the player's own.
func (p *player) playFor(ticks int, random *rand.Rand) {
	for end := p.run().Ticks + ticks; p.run() != nil && p.run().Ticks < end; p.wait(1) {
		if event, ok := p.run().Pilot.Next(); ok {
			p.run().Send(event)
		}
		if random.IntN(50) == 0 {
			p.run().Send(scenetest.Click(mathutil.Vector{X: 1200 * random.Float64(), Y: 500 * random.Float64()}))
		}
	}
}

func launchGame(t *testing.T, game play.Definition, arguments ...string) *player {
	p := open(t, arguments...)
	p.switchTo(p.navigator.StartUnsaved(game))
	return p
}

func TestAnyWalkAlongTheTimelineEndsInThePresent(t *testing.T) {
	p := launchGame(t, games.MissileCommand(), "-seed", "2", "-inspector")
	p.playFor(1500, rand.New(rand.NewPCG(1, 1)))
	p.press("p")
	present, tape := p.state(), slices.Clone(p.run().Recording().Inputs)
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
		p.HandleEvent(scene.Event{Kind: scene.FocusLost}) // lets go of the bar and the keys
		if p.goTo(1500); p.state() != present || !slices.Equal(p.run().Recording().Inputs, tape) {
			t.Fatal("the game or its recording has changed")
		}
	})
}

func TestPlayingOnFromThePastIsPracticeAndKeepsOnlyTheScoreUntilThen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game")
	p := open(t, "-seed", "1", "-record", path)
	p.score()
	p.wait(50)
	p.press("p", ",", ",", "p")
	p.expect("PRACTICE")
	p.pilotUntil(func() bool { return p.run().Score() > 100 })
	p.waitForEnd()
	p.close()
	if _, _, err := command(t, "-headless", "-replay", path); err != nil || p.file(courseScoreFile) != "100\n" {
		t.Errorf("the list is %q, and the recording gives %v", p.file(courseScoreFile), err)
	}
}

func TestAResumedGameRewindsToItsSaveAndPracticeLeavesThatAlone(t *testing.T) {
	p := launchMapmakerOn(t, keptSample(t, mapmakerSave))
	p.press(scene.KeyEnter)
	p.placeElement()
	p.press("p")
	saved := p.file(mapmakerSave)
	if p.goTo(0); p.run().Revision() != 6 {
		t.Fatalf("the timeline begins after %d moves", p.run().Revision())
	}
	p.press("p")
	for p.run().Revision() < 17 {
		p.placeElement()
	}
	p.waitForEnd()
	p.choose("Save the replay")
	replays, _ := filepath.Glob(filepath.Join(p.store.Folder, "replays", "mapmaker-*.replay"))
	if len(replays) != 1 || p.file(mapmakerSave) != saved {
		t.Fatalf("the replays are %v, and the save is %s", replays, p.file(mapmakerSave))
	}
	if line, _, err := command(t, "-headless", "-replay", replays[0]); err != nil || !strings.Contains(line, "over=true") {
		t.Errorf("%s%v", line, err)
	}
}

func TestLeavingWhileLookingBackKeepsThePresent(t *testing.T) {
	p := open(t, "-seed", "1", "-play", courseGame)
	p.score()
	p.press("p")
	p.goTo(5)
	if p.close(); p.file(courseScoreFile) != "100\n" {
		t.Errorf("the list is %q", p.file(courseScoreFile))
	}
}

func TestTheGameJustPlayedCanBeWatchedAtAnySpeed(t *testing.T) {
	p := open(t, "-seed", "1", "-extras", "menu,rounds")
	p.choose("Play")
	p.waitForEnd()
	p.choose("Watch the replay")
	p.press("=", "=")
	p.wait(10)
	p.press(scene.KeySpace)
	p.expect("REPLAY", "×4", "tick 40")
	lost := p.run().Marks[len(p.run().Marks)-1]
	p.HandleEvent(scenetest.Move(mathutil.Vector{X: 854, Y: 17}))
	p.expect(lost.What)
	p.goTo(lost.Tick - 1)
	p.press(scene.KeySpace)
	p.waitForEnd()
	p.expect("Game Over", "Play again")
	p.close()
}

func TestThePointerProbesInAPause(t *testing.T) {
	p := open(t, "-seed", "1", "-play", courseGame, "-inspector")
	p.wait(400)
	p.press("p")
	meteorite := slices.Collect(scene.All[*objects.Meteorite](p.run().Game.Scene()))[0]
	p.HandleEvent(scenetest.Click(meteorite.Position()))
	p.expect("1 caught", "nearest ready, fires", "Projectile, Enemy")
	p.HandleEvent(scenetest.Move(mathutil.Vector{X: 1000, Y: 574}))
	p.expect("0 caught", "distance 10: nearest ready, fires")
	if inputs := p.run().Recording().Inputs; len(inputs) != 1 {
		t.Errorf("the tape holds %v", inputs)
	}
}

func TestRestartAsksFirstAndStartsAtOnce(t *testing.T) {
	p := launchMapmakerOn(t, keptSample(t, mapmakerSave))
	p.press(scene.KeyEnter, "p")
	if p.choose("Restart", "Keep playing", "Resume"); p.run().Revision() != 6 {
		t.Fatal("the game was lost")
	}
	p.press("p")
	if p.choose("Restart", "Restart"); p.run().Revision() != 0 || p.isPaused() || p.file(mapmakerSave) != "" {
		t.Errorf("the game has %d moves", p.run().Revision())
	}
}

func TestEscapeLeadsOutOfAReplayWithTheInspectorOpen(t *testing.T) {
	p := open(t, "-inspector", "-replay", filepath.Join("testdata", "replays", "pickup-restless-1.replay"))
	p.press(scene.KeyEscape, scene.KeyEscape)
	p.expect("PAUSED", "Main menu")
}

func TestPlayEndsALongSeekInAReplay(t *testing.T) {
	p := open(t, "-replay", writeFile(t, filepath.Join(t.TempDir(), "far"), "missile-command replay 1\ngame mapmaker\nseed 1\nresult ticks=9000000000 over=false\n"))
	p.HandleEvent(scenetest.Click(mathutil.Vector{X: 800, Y: 17}))
	p.wait(1)
	if p.press("p"); !p.isPlaying() {
		t.Error("it does not play")
	}
}

func TestTheWheelScrollsTheLogToBothEnds(t *testing.T) {
	p := open(t, "-play", courseGame, "-seed", "1")
	p.pilotFor(1200)
	p.press(scene.KeyF3, "p")
	count := len(p.run().Marks)
	latest := fmt.Sprintf("Log, %d to %d of %d", count-5, count, count)
	title, _ := p.look().Find(latest)
	p.HandleEvent(scenetest.Move(title))
	p.press(slices.Repeat([]scene.Key{scene.WheelUp}, 2*count)...)
	p.expect("Log, 1 to 6", p.run().Marks[0].What)
	p.press(scene.WheelDown)
	p.expect("Log, 2 to 7")
	p.press(slices.Repeat([]scene.Key{scene.WheelDown}, 2*count)...)
	p.expect(latest)
}

func TestTheLogLeadsToEachShotAndBlast(t *testing.T) {
	p := open(t, "-seed", "7", "-play", courseGame, "-inspector")
	p.wait(100)
	p.HandleEvent(scenetest.Click(mathutil.Vector{X: 600, Y: 400}))
	p.wait(100)
	p.expect("blast caught")
	p.press("p")
	p.choose("0:01 middle tower fired: it was the nearest, 184 away")
	if p.wait(5); !p.isPaused() || p.run().Ticks != 101 || p.look().Says("blast caught") {
		t.Fatalf("at tick %d the screen says\n%s", p.run().Ticks, p.look().Words())
	}
	p.press("]")
	if p.wait(5); scene.Count[*objects.Explosion](p.run().Game.Scene()) != 1 {
		t.Errorf("there is no blast at tick %d", p.run().Ticks)
	}
	p.expect("blast caught")
	p.press("[")
	if p.wait(5); p.run().Ticks != 101 {
		t.Errorf("it went back to tick %d", p.run().Ticks)
	}
}

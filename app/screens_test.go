package app

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"missile-command/games/missilecommand"
	"missile-command/internal/scenetest"
	"missile-command/kit/sound"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/play"
	"missile-command/scene"
)

func TestE14_TheBaseGameStartsAtOnceAndEndsWithGameOver(t *testing.T) {
	p := launch(t, "-extras", "none")
	if p.wait(1); scene.Count[*objects.Meteorite](p.current.Game.Scene()) == 0 {
		t.Error("no meteorite after the first tick")
	}
	p.waitForEnd()
	p.expect("Game Over")
	if p.choose("Exit"); p.IsRunning() || p.file(courseScoreFile) != "" {
		t.Error("it goes on, or kept a score")
	}
}

func TestM1_TheMenuShowsAtStartAndAfterEachGame(t *testing.T) {
	p := launch(t)
	for range 2 {
		p.expect("MISSILE COMMAND")
		p.choose("Play")
		p.waitForEnd()
		p.choose("Done", "Main menu")
	}
	p.expect("MISSILE COMMAND")
}

func TestM2_TenThousandGamesLeaveMemoryAndStackFlat(t *testing.T) {
	const trips, tripsPerLostGame, slack = 10_000, 50, 64 << 10
	p := launch(t, "-seed", "1")
	var heap int64
	var stack int
	for trip := range trips {
		p.press(scene.KeyEnter)
		if trip%tripsPerLostGame == 0 {
			p.waitForEnd()
			p.press(scene.KeyEscape, scene.KeyEscape) // past the name, and home
			p.press(scene.KeyEscape, scene.KeyDown)   // to Exit, and round to Play
		} else {
			p.wait(3)
			p.press(scene.KeyEscape, scene.KeyUp, scene.KeyEnter, scene.KeyDown, scene.KeyEnter) // and yes, leave
		}
		if _, home := p.screen.(*lobby); !home || !p.IsRunning() {
			t.Fatalf("trip %d ended on %T", trip, p.screen)
		}
		if trip == 10*tripsPerLostGame {
			heap, stack = liveHeap(), p.window.deepest
		}
	}
	if grown := liveHeap() - heap; grown > slack || p.window.deepest != stack {
		t.Errorf("the heap grew by %d bytes, and the stack from %d calls to %d", grown, stack, p.window.deepest)
	}
	runtime.KeepAlive(p)
}

func TestM3_TheMenuStartsAGameAndExits(t *testing.T) {
	byMouse, byKeys, byPad := launch(t), launch(t), launch(t)
	byMouse.choose("Play")
	byMouse.press("p")
	byMouse.choose("Main menu", "Leave", "Exit")
	byKeys.press(scene.KeyEnter, scene.KeyEscape, scene.KeyUp, scene.KeySpace, scene.KeyUp, scene.KeySpace, scene.KeyUp, scene.KeyEnter)
	byPad.press(scene.PadA, scene.PadStart, scene.PadUp, scene.PadA, scene.PadUp, scene.PadA)
	byPad.HandleEvent(scene.Event{Kind: scene.StickMoved, Position: mathutil.Vector{Y: -1}})
	byPad.press(scene.PadA)
	for device, p := range []*player{byMouse, byKeys, byPad} {
		if !p.hasPlayed || p.IsRunning() {
			t.Errorf("device %d: played %t, running %t", device, p.hasPlayed, p.IsRunning())
		}
	}
}

func TestH4_GameOverShowsTheFinalScoreAndTheUpdatedList(t *testing.T) {
	path := writeFile(t, filepath.Join(t.TempDir(), "mine.txt"), "90000\tBo\n")
	p := launch(t, "-scores", path, "-seed", "1", "-play", courseGame)
	for run := p.current; !strings.HasPrefix(run.Facts(), "score=1"); p.wait(1) {
		if event, ok := run.Pilot.Next(); ok {
			p.HandleEvent(event)
		}
	}
	p.waitForEnd()
	p.HandleEvent(scene.Event{Kind: scene.TextEntered, Text: "Åsa"})
	p.press("m", scene.KeyEnter)
	p.expect("Game Over", "Final score: 100", "Bo\n90000", "Åsa\n100")
	p.choose("Main menu", "High scores")
	if p.expect("Åsa\n100"); p.muted {
		t.Error("an M in a name muted the sound")
	}
}

func TestAllSixteenCombinationsOfExtrasWork(t *testing.T) {
	for bits := range 16 {
		extras := play.Extras{Menu: bits&1 != 0, Towers: bits&2 != 0, Rounds: bits&4 != 0, HighScores: bits&8 != 0}
		t.Run(formatExtras(extras), func(t *testing.T) {
			p := launch(t, "-extras", formatExtras(extras))
			if extras.Menu {
				p.choose("Play")
			}
			got := play.Extras{
				Towers: scene.Count[*objects.Tower](p.current.Game.Scene()) == 3,
				Rounds: p.look().Says("ROUND 1"), HighScores: p.look().Says("SCORE"),
			}
			p.waitForEnd()
			if p.expect("Game Over"); extras.HighScores {
				p.choose("Done")
			}
			p.press(scene.KeyEnter)
			if got.Menu = p.IsRunning(); got != extras || (p.file(courseScoreFile) != "") != extras.HighScores {
				t.Errorf("got %v, and the file %q", got, p.file(courseScoreFile))
			}
			if line, _, err := command(t, "-headless", "-autoplay", "-seed", "1", "-extras", formatExtras(extras)); err != nil || !strings.Contains(line, "over=true") {
				t.Errorf("the autopilot's game: %s%v", line, err)
			}
		})
	}
}

func TestPausingStopsEverything(t *testing.T) {
	for _, pause := range []scene.Event{scenetest.Press(scene.KeyEscape), scenetest.Press("p"), {Kind: scene.FocusLost}} {
		p := launch(t, "-extras", "none")
		tower := slices.Collect(scene.All[*objects.Tower](p.current.Game.Scene()))[0]
		p.press(scene.KeySpace)
		p.HandleEvent(pause)
		p.NeedsFrame()
		p.wait(1000)
		if p.expect("PAUSED"); tower.Ready() || p.current.ticks != 0 || p.NeedsFrame() {
			t.Fatalf("after %+v something went on", pause)
		}
		p.press("p")
		if p.wait(objects.CooldownTicks); !tower.Ready() {
			t.Error("it did not resume")
		}
	}
}

func TestThePauseSaysWhatLeavingCosts(t *testing.T) {
	p := launch(t, "-play", "mapmaker")
	p.choose("Start")
	p.press("p")
	p.expect("LEAVING ENDS THE GAME")
	p.press("p", scene.KeySpace)
	p.wait(1)
	p.press("p")
	p.expect("THE GAME IS SAVED")
}

func TestTheHelpNamesSwappedButtons(t *testing.T) {
	p := launch(t)
	p.settings.SwapButtons = true
	p.choose("How to play")
	if p.expect("Right button"); p.look().Says("Left button") {
		t.Error("it still names the left one")
	}
}

func TestAFurtherGameCanBePlayedAgainFromItsEnd(t *testing.T) {
	p := launch(t, "-play", "arcade", "-extras", "menu")
	p.choose("Start")
	p.waitForEnd()
	if p.choose("Play again"); p.current.game.Name != "arcade" || p.current.ticks != 0 {
		t.Errorf("%s is at tick %d", p.current.game.Name, p.current.ticks)
	}
}

func TestTheTickLimitWaitsOnEveryPageOfAPause(t *testing.T) {
	p := launch(t, "-play", courseGame, "-ticks", "10")
	p.press("p")
	p.choose("Settings")
	if p.wait(100); !p.IsRunning() {
		t.Fatal("it ran out during the pause")
	}
	p.press(scene.KeyEscape, "p")
	if p.wait(100); p.IsRunning() || p.current.ticks != 10 {
		t.Errorf("it stands at tick %d", p.current.ticks)
	}
}

func TestASteeredCrosshairLeavesTheGroundAtOnce(t *testing.T) {
	p := launch(t, "-play", courseGame)
	p.HandleEvent(scenetest.Press(scene.KeyDown))
	p.wait(scene.TicksPerSecond)
	p.HandleEvent(scenetest.Release(scene.KeyDown))
	p.HandleEvent(scenetest.Press(scene.KeyUp))
	p.wait(1)
	if cursor := p.current.Game.(*missilecommand.Battle).Cursor(); cursor.Y >= missilecommand.GroundLevel {
		t.Errorf("it is at %v", cursor)
	}
}

func TestTheInspectorListsTheSceneAndStepsOneTick(t *testing.T) {
	p := launch(t, "-play", courseGame)
	p.HandleEvent(scenetest.Click(mathutil.Vector{X: 200, Y: 284}))
	p.press(scene.KeyF3, "p", ".", ".")
	p.expect("Scene: 4 objects", "tick 2", "frame 1.23 ms", "textures 1", "*objects.Tower\n3 / 0", "03 *objects.Missile",
		"(0.00, -1.00)", "-90°", "blast radius 55", "distance 300: cooling", "distance 500: nearest ready, fires")
}

func TestSettingsTakeEffectAndAreKept(t *testing.T) {
	first := launch(t)
	first.choose("Settings", "Volume", "Full screen", "Reduced motion and flashes", "Swap mouse buttons")
	p := launch(t, "-data", first.folder, "-play", courseGame)
	if !first.window.fullscreen || !p.windowOptions().Fullscreen || p.window.volume != 0.9 || !p.current.setup.Stage.Calm() {
		t.Errorf("got %+v", p.settings.Settings)
	}
	for button, want := range []scene.Key{scene.MouseLeft, scene.MouseRight} {
		if p.HandleEvent(scene.Event{Kind: scene.MousePressed, Key: want}); p.window.played[sound.Launch] != button {
			t.Errorf("%d shots after %s", p.window.played[sound.Launch], want)
		}
	}
}

func TestMuting(t *testing.T) {
	p := launch(t, "-mute")
	silent := p.window.volume
	if p.press("m"); silent != 0 || p.window.volume != 0.8 {
		t.Errorf("volume %v, and then %v", silent, p.window.volume)
	}
}

func TestADemoPlaysWhenTheMenuIsLeftAloneAndKeepsNoScore(t *testing.T) {
	p := launch(t)
	p.wait(ticksBeforeDemo)
	p.expect("DEMO")
	p.press(scene.KeyEnter)
	p.expect("MISSILE COMMAND")
	if p.wait(100_000); p.file(courseScoreFile) != "" {
		t.Error("the demo's score was kept")
	}
	p.HandleEvent(scene.Event{Kind: scene.FocusLost})
	p.wait(2 * ticksBeforeDemo)
	p.expect("MISSILE COMMAND")
}

func TestEveryHappeningHasItsSound(t *testing.T) {
	p := launch(t, "-seed", "1")
	p.press(scene.KeyDown, scene.KeyUp, scene.KeyEnter, scene.KeySpace, scene.KeySpace, scene.KeySpace, scene.KeySpace)
	p.waitForEnd()
	for _, effect := range []sound.Effect{sound.Launch, sound.Refused, sound.Blast, sound.Impact, sound.Round, sound.GameOver, sound.Move, sound.Select} {
		if p.window.played[effect] == 0 {
			t.Errorf("effect %d was not played", effect)
		}
	}
}

func TestWithNoHomeFolderTheGameStillPlays(t *testing.T) {
	for _, variable := range []string{"HOME", "XDG_DATA_HOME", "AppData"} {
		t.Setenv(variable, "")
	}
	t.Chdir(t.TempDir())
	p := &player{App: appFor(t), t: t}
	p.start(newFakeDevice())
	p.choose("Play")
	p.waitForEnd()
	p.expect("Game Over", "no home folder")
}

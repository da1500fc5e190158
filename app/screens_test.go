package app

import (
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"missile-command/app/internal/replay"
	"missile-command/app/internal/screens"
	"missile-command/games/missilecommand"
	"missile-command/internal/scenetest"
	"missile-command/kit/sound"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/play"
	"missile-command/scene"
)

func TestE14_TheBaseGameStartsAtOnceAndEndsWithGameOver(t *testing.T) {
	p := open(t, "-extras", "none")
	if p.wait(1); scene.Count[*objects.Meteorite](p.run().Game.Scene()) == 0 {
		t.Error("no meteorite after the first tick")
	}
	p.waitForEnd()
	p.expect("Game Over")
	if p.choose("Exit"); p.IsRunning() || p.file(courseScoreFile) != "" {
		t.Error("it goes on, or kept a score")
	}
}

func TestM1_TheMenuShowsAtStartAndAfterEachGame(t *testing.T) {
	p := open(t)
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
	p := open(t, "-seed", "1")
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
		if !p.isHome() || !p.IsRunning() {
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
	byMouse, byKeys, byPad := open(t), open(t), open(t)
	byMouse.choose("Play")
	byMouse.press("p")
	byMouse.choose("Main menu", "Leave", "Exit")
	byKeys.press(scene.KeyEnter, scene.KeyEscape, scene.KeyUp, scene.KeySpace, scene.KeyUp, scene.KeySpace, scene.KeyUp, scene.KeyEnter)
	byPad.press(scene.PadA, scene.PadStart, scene.PadUp, scene.PadA, scene.PadUp, scene.PadA)
	byPad.HandleEvent(scene.Event{Kind: scene.StickMoved, Position: mathutil.Vector{Y: -1}})
	byPad.press(scene.PadA)
	for device, p := range []*player{byMouse, byKeys, byPad} {
		if p.window.played[sound.Select] < 4 || p.IsRunning() {
			t.Errorf("device %d: %d choices, running %t", device, p.window.played[sound.Select], p.IsRunning())
		}
	}
}

func TestH4_GameOverShowsTheFinalScoreAndTheUpdatedList(t *testing.T) {
	path := writeFile(t, filepath.Join(t.TempDir(), "mine.txt"), "90000\tBo\n")
	p := open(t, "-scores", path, "-seed", "1", "-play", courseGame)
	p.score()
	p.waitForEnd()
	p.HandleEvent(scene.Event{Kind: scene.TextEntered, Text: "Åsa"})
	p.press("m", scene.KeyEnter)
	p.expect("Game Over", "Final score: 100", "Bo\n90000", "Åsa\n100")
	p.choose("Main menu", "High scores")
	if p.expect("Åsa\n100"); p.desktop.muted {
		t.Error("an M in a name muted the sound")
	}
}

func TestAllSixteenCombinationsOfExtrasWork(t *testing.T) {
	for bits := range 16 {
		extras := play.Extras{Menu: bits&1 != 0, Towers: bits&2 != 0, Rounds: bits&4 != 0, HighScores: bits&8 != 0}
		t.Run(replay.FormatExtras(extras), func(t *testing.T) {
			p := open(t, "-extras", replay.FormatExtras(extras))
			if extras.Menu {
				p.choose("Play")
			}
			got := play.Extras{
				Towers: scene.Count[*objects.Tower](p.run().Game.Scene()) == 3,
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
			if line, _, err := command(t, "-headless", "-autoplay", "-seed", "1", "-extras", replay.FormatExtras(extras)); err != nil || !strings.Contains(line, "over=true") {
				t.Errorf("the autopilot's game: %s%v", line, err)
			}
		})
	}
}

func TestPausingStopsEverything(t *testing.T) {
	for _, pause := range []scene.Event{scenetest.Press(scene.KeyEscape), scenetest.Press("p"), {Kind: scene.FocusLost}} {
		p := open(t, "-extras", "none")
		tower := slices.Collect(scene.All[*objects.Tower](p.run().Game.Scene()))[0]
		p.press(scene.KeySpace)
		p.HandleEvent(pause)
		p.look()
		p.wait(1000)
		if p.expect("PAUSED"); tower.Ready() || p.run().Ticks != 0 || p.NeedsFrame() {
			t.Fatalf("after %+v something went on", pause)
		}
		p.press("p")
		if p.wait(objects.CooldownTicks); !tower.Ready() {
			t.Error("it did not resume")
		}
	}
}

func TestThePauseSaysWhatLeavingCosts(t *testing.T) {
	p := open(t, "-play", "mapmaker")
	p.choose("Start")
	p.press("p")
	p.expect("LEAVING ENDS THE GAME")
	p.press("p")
	p.placeElement()
	p.press("p")
	p.expect("THE GAME IS SAVED")
}

func TestTheHelpNamesSwappedButtons(t *testing.T) {
	p := open(t)
	p.settings.SwapButtons = true
	p.choose("How to play")
	if p.expect("Right button"); p.look().Says("Left button") {
		t.Error("it still names the left one")
	}
}

func TestAFurtherGameCanBePlayedAgainFromItsEnd(t *testing.T) {
	p := open(t, "-play", "arcade", "-extras", "menu")
	p.choose("Start")
	p.waitForEnd()
	if p.choose("Play again"); p.run().Definition.Name != "arcade" || p.run().Ticks != 0 {
		t.Errorf("%s is at tick %d", p.run().Definition.Name, p.run().Ticks)
	}
}

func TestTheTickLimitWaitsOnEveryPageOfAPause(t *testing.T) {
	p := open(t, "-play", courseGame, "-ticks", "10")
	p.press("p")
	p.choose("Settings")
	if p.wait(100); !p.IsRunning() {
		t.Fatal("it ran out during the pause")
	}
	p.press(scene.KeyEscape, "p")
	if p.wait(100); p.IsRunning() || p.run().Ticks != 10 {
		t.Errorf("it stands at tick %d", p.run().Ticks)
	}
}

func TestASteeredCrosshairLeavesTheGroundAtOnce(t *testing.T) {
	p := open(t, "-play", courseGame)
	p.HandleEvent(scenetest.Press(scene.KeyDown))
	p.wait(scene.TicksPerSecond)
	p.HandleEvent(scenetest.Release(scene.KeyDown))
	p.HandleEvent(scenetest.Press(scene.KeyUp))
	p.wait(1)
	if cursor := p.run().Game.(*missilecommand.Battle).Cursor(); cursor.Y >= missilecommand.GroundLevel {
		t.Errorf("it is at %v", cursor)
	}
}

func TestTheInspectorListsTheSceneAndStepsOneTick(t *testing.T) {
	p := open(t, "-play", courseGame)
	p.HandleEvent(scenetest.Click(mathutil.Vector{X: 200, Y: 284}))
	p.press(scene.KeyF3, "p", ".", ".")
	p.expect("Scene: 4 objects", "tick 2", "frame 1.23 ms", "textures 1", "*objects.Tower\n3 / 0", "03 *objects.Missile",
		"(0.00, -1.00)", "-90°", "radius 55", "distance 300: cooling", "distance 500: nearest ready, fires")
}

func TestSettingsTakeEffectAndAreKept(t *testing.T) {
	first := open(t)
	first.choose("Settings", "Effects volume", "Full screen", "Reduced motion and flashes", "Swap mouse buttons")
	p := open(t, "-data", first.store.Folder, "-play", courseGame)
	if !first.window.fullscreen || !p.windowOptions().Fullscreen || p.window.volume != 0.9 || !p.run().Setup.Stage.Calm() {
		t.Errorf("got %+v", p.settings.Settings)
	}
	for button, want := range []scene.Key{scene.MouseLeft, scene.MouseRight} {
		if p.HandleEvent(scene.Event{Kind: scene.MousePressed, Key: want, Position: scene.Canvas().Center()}); p.window.played[sound.Launch] != button {
			t.Errorf("%d shots after %s", p.window.played[sound.Launch], want)
		}
	}
}

func TestMuting(t *testing.T) {
	p := open(t, "-mute")
	silent := p.window.volume
	if p.press("m"); silent != 0 || p.window.volume != 0.8 {
		t.Errorf("volume %v, and then %v", silent, p.window.volume)
	}
}

func TestADemoPlaysWhenTheMenuIsLeftAloneAndKeepsNoScore(t *testing.T) {
	p := open(t)
	p.wait(screens.TicksBeforeDemo)
	p.expect("DEMO")
	p.press(scene.KeyEnter)
	p.expect("MISSILE COMMAND")
	if p.wait(100_000); p.file(courseScoreFile) != "" {
		t.Error("the demo's score was kept")
	}
	p.window.unfocused = true
	p.HandleEvent(scene.Event{Kind: scene.FocusLost})
	p.wait(2 * screens.TicksBeforeDemo)
	p.expect("MISSILE COMMAND")
}

func TestEveryHappeningHasItsSound(t *testing.T) {
	p := open(t, "-seed", "1")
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

func TestAChangeNeedsAFrameUntilItIsDrawn(t *testing.T) {
	p := open(t)
	p.choose("Settings")
	for _, change := range []struct {
		what string
		make func()
	}{
		{"a key", func() { p.press(scene.KeyDown) }},
		{"a notice", func() { p.notices.Show("Hello") }},
		{"the end of the notice", func() { p.wait(10 * scene.TicksPerSecond) }},
	} {
		if p.look(); p.NeedsFrame() {
			t.Errorf("before %s, a picture that has been drawn needs a frame", change.what)
		}
		change.make()
		for range 2 {
			if !p.NeedsFrame() {
				t.Errorf("%s needs no frame, although it has not been drawn", change.what)
			}
		}
	}
}

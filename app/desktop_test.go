package app

import (
	"path/filepath"
	"strings"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

func TestAMouseAloneReachesThePauseInEveryGameAndChangesNoReplay(t *testing.T) {
	corner := mathutil.Vector{X: 15, Y: 15}
	for _, game := range everyMode() {
		p := launchGame(t, game)
		if p.HandleEvent(scenetest.Move(corner)); p.window.mode.HidePointer {
			t.Errorf("%s hides the pointer on the button", game.Name)
		}
		p.HandleEvent(scenetest.Click(corner))
		p.expect("PAUSED")
		if p.window.mode.HoldPointer || strings.Contains(string(p.run().Recording().Format()), "click") {
			t.Errorf("%s holds the pointer, or got the click", game.Name)
		}
	}
	p := open(t, "-inspector", "-replay", filepath.Join("testdata", "replays", "pickup.replay"))
	p.HandleEvent(scenetest.Click(corner))
	p.choose("Main menu")
}

func TestMusicWaitsWhileTheWindowHasNoFocus(t *testing.T) {
	p := open(t)
	for _, unfocused := range []bool{true, false} {
		p.window.unfocused = unfocused
		if p.wait(1); (p.window.musicVolume == 0) != unfocused {
			t.Errorf("unfocused %t: the volume is %g", unfocused, p.window.musicVolume)
		}
	}
}

func TestTheDifficultyAndAMaximisedWindowAreRemembered(t *testing.T) {
	p := open(t, "-play", "siege")
	p.choose("Difficulty: normal")
	p.window.maximized = true
	p.close()
	again := open(t, "-play", "siege", "-data", p.store.Folder)
	if again.expect("Difficulty: hard"); !again.windowOptions().Maximized {
		t.Error("the window is not maximised")
	}
	open(t, "-play", "siege", "-data", p.store.Folder, "-seed", "1").expect("Difficulty: normal")
}

func TestFireCanBeOnShiftCtrlOrTheKeyBesideZ(t *testing.T) {
	for _, key := range []scene.Key{scene.KeyShift, scene.KeyCtrl, "<"} {
		p := open(t)
		p.choose("Settings", "Keys", "Fire")
		p.press(key)
		p = open(t, "-data", p.store.Folder, "-play", courseGame)
		if p.press(key); scene.Count[*objects.Missile](p.run().Game.Scene()) != 1 || p.window.mode.PlainCtrl != (key == scene.KeyCtrl) {
			t.Errorf("%s does not fire, in the mode %+v", key, p.window.mode)
		}
	}
}

func TestTheDemoIsSilent(t *testing.T) {
	p := open(t)
	p.startDemo()
	p.wait(10 * scene.TicksPerSecond)
	if p.expect("DEMO"); len(p.window.played) > 0 {
		t.Errorf("it played %v", p.window.played)
	}
}

func TestAMinimisedWindowIsSilentWhileTheAutopilotPlaysOn(t *testing.T) {
	p := open(t, "-autoplay")
	for _, minimised := range []bool{true, false} {
		p.window.minimised = minimised
		if p.wait(1); (p.window.volume == 0) != minimised || (p.window.musicVolume == 0) != minimised || !p.isPlaying() {
			t.Errorf("minimised %t: the volumes are %g and %g", minimised, p.window.volume, p.window.musicVolume)
		}
	}
}

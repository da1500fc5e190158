package app

import (
	"image"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"missile-command/app/internal/settings"
	"missile-command/scene"
	"missile-command/window"
)

func TestAReboundKeyIsKeptShownAndRecordedAsTheUsualOne(t *testing.T) {
	first := open(t)
	first.choose("Settings", "Keys", "Fire")
	first.press(scene.KeyUp, "r")
	first.choose("Pause")
	if first.press("m"); first.desktop.muted {
		t.Error("choosing M muted the sound")
	}
	path := filepath.Join(t.TempDir(), "game")
	p := open(t, "-data", first.store.Folder, "-play", "mapmaker", "-record", path)
	p.choose("How to play")
	p.expect("R or Enter", "Space, or Q and E", "Esc or M")
	p.choose("Back", "Start")
	p.press("r", "m")
	p.expect("PAUSED")
	p.choose("Settings", "Keys", "Use the default keys")
	if p.close(); !strings.Contains(contents(path), "0 press space\n") || open(t, "-data", p.store.Folder).settings.Keys != settings.Defaults().Keys {
		t.Errorf("the keys are %v, and it recorded\n%s", p.settings.Keys, contents(path))
	}
}

func TestEveryScreenShowsThePlayersOwnKeys(t *testing.T) {
	for _, game := range everyMode() {
		p := open(t)
		p.window.labels = map[scene.Key]scene.Key{}
		for index, letter := range []rune("фисвуапршолдьтщзйкыегмцчня") {
			p.window.labels[scene.Key('a'+rune(index))] = scene.Key(letter)
		}
		p.switchTo(p.navigator.StartUnsaved(game))
		words := p.look().Words()
		p.press("p")
		p.choose("How to play")
		// A, B, X and Y are also the gamepad's buttons, C and D missions, and I a word.
		if found := regexp.MustCompile(`[{}]|WASD|(?m)(^|\s)[E-HJ-WZ](\s|,|$)`).FindString(words + p.look().Words()); found != "" {
			t.Errorf("%s shows %q", game.Name, found)
		}
		p.expect("ЦФЫВ")
	}
}

func TestTheDesktopIsToldWhatThePlayerIsDoing(t *testing.T) {
	p := open(t)
	expect := func(when string, want window.Mode) {
		if p.window.mode != want {
			t.Errorf("%s: %+v", when, p.window.mode)
		}
	}
	expect("in the menu", window.Mode{FewFrames: true})
	p.choose("Play")
	expect("in a battle", window.Mode{Playing: true, HidePointer: true, HoldPointer: true})
	p.press("p")
	expect("in a pause", window.Mode{NoTimers: true})
	p.press("m")
	expect("while a notice shows", window.Mode{})
	p.press("p")
	p.score()
	p.waitForEnd()
	expect("at the name", window.Mode{Typing: true})
	p.choose("Done")
	expect("after the name", window.Mode{})
}

func TestTheWindowsPlaceIsKeptUnlessASizeIsGiven(t *testing.T) {
	moved := image.Rect(10, 20, 810, 470)
	for flag, want := range map[string]image.Rectangle{"-mute": moved, "-size=400x300": {}} {
		p := open(t, flag)
		p.window.place = moved
		if p.close(); open(t, "-data", p.store.Folder).windowOptions().Place != want {
			t.Errorf("with %s the file is\n%s", flag, p.file("settings.txt"))
		}
	}
}

func TestTheWindowsNoticeIsShown(t *testing.T) {
	p := open(t)
	p.HandleEvent(scene.Event{Kind: scene.Notice, Text: "unknown gamepad"})
	p.expect("unknown gamepad")
}

func TestCtrlAsTheFireKeyChoosesNothingInAMenu(t *testing.T) {
	p := open(t)
	p.choose("Settings", "Keys", "Fire")
	p.press(scene.KeyCtrl, scene.KeyEscape, scene.KeyEscape)
	if p.press(scene.KeyCtrl); !p.isHome() || !slices.Contains(p.settings.Keys[:], scene.KeyCtrl) {
		t.Errorf("with the keys %v, it shows:\n%s", p.settings.Keys, p.look().Words())
	}
}

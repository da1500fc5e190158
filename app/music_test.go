package app

import (
	"testing"

	"missile-command/kit/sound"
)

func TestTheMusicFollowsTheScreenAndTheDanger(t *testing.T) {
	p := open(t, "-seed", "1")
	expect := func(theme sound.Theme, volume float64) {
		t.Helper()
		if p.window.music.Theme != theme || p.window.musicVolume != volume {
			t.Errorf("%+v at volume %v", p.window.music, p.window.musicVolume)
		}
	}
	p.choose("Settings", "Music volume", "Back")
	expect(sound.MenuTheme, 0.7)
	p.choose("Play")
	calm := p.window.music.Danger
	p.until(func() bool { return p.window.played[sound.Impact] > 0 }, func() {})
	if expect(sound.BattleTheme, 0.7); p.window.music.Danger <= calm {
		t.Error("a lost life adds no danger")
	}
	p.press("p")
	expect(sound.BattleTheme, 0)
	p.choose("Main menu", "Leave", "Mapmaker", "Start")
	expect(sound.CalmTheme, 0.7)
	p.press("m")
	expect(sound.CalmTheme, 0)
}

package app

import (
	"image"
	"slices"

	"missile-command/app/internal/inspector"
	"missile-command/app/internal/run"
	"missile-command/app/internal/screens"
	"missile-command/app/internal/settings"
	"missile-command/kit/sound"
	"missile-command/menu"
	"missile-command/scene"
	"missile-command/window"
)

// device is what the program needs of a window, besides being drawn on it.
type device interface {
	sound.Stereo
	inspector.Gauges
	SetVolume(volume float64)
	SetMusicVolume(volume float64)
	SetMusic(music sound.Music)
	SetFullscreen(on bool)
	SetMode(mode window.Mode)
	KeyLabel(key scene.Key) scene.Key
	PixelSize() image.Point
	Place() image.Rectangle
	IsMaximized() bool
	HasFocus() bool
	IsVisible() bool
}

// desktop tells the window what the settings and the player's activity need of it.
type desktop struct {
	device
	settings *settings.Store
	applied  settings.Settings // what the device was last told
	openedAt image.Rectangle   // the window's first place
	muted    bool
}

// activity is what the player is doing.
type activity struct {
	screen     scene.Screen // nil before the first
	run        *run.Run     // the game in progress, or nil
	paused     bool
	noTimers   bool // nothing will happen until the player does something
	needsArrow bool // for the inspector, or for the button in the corner
}

func (d *desktop) update(now activity) {
	wanted := d.settings.Settings
	if d.applied.Fullscreen != wanted.Fullscreen {
		d.SetFullscreen(wanted.Fullscreen)
	}
	// Whoever sets a volume wants to hear it.
	d.muted = d.muted && d.applied.Volume == wanted.Volume && d.applied.MusicVolume == wanted.MusicVolume
	d.applied = wanted
	d.SetVolume(d.loudness(wanted.Volume))
	if now.paused || !d.HasFocus() {
		d.SetMusicVolume(0)
	} else {
		d.SetMusicVolume(d.loudness(wanted.MusicVolume))
	}
	d.SetMusic(now.music())
	mode := now.mode()
	mode.PlainCtrl = mode.Playing && slices.Contains(wanted.Keys[:], scene.KeyCtrl)
	d.SetMode(mode)
}

func (d *desktop) loudness(volume int) float64 {
	if d.muted || !d.IsVisible() {
		return 0
	}
	return float64(volume) / settings.MaxVolume
}

func (d *desktop) toggleFullscreen() {
	on := !d.settings.Fullscreen
	d.settings.Change(func(s *settings.Settings) { s.Fullscreen = on })
}

// rememberPlace lets the window open next time where the player has put it.
func (d *desktop) rememberPlace() {
	if place, maximized := d.Place(), d.IsMaximized(); place != d.openedAt || maximized != d.settings.Maximized {
		d.settings.Change(func(s *settings.Settings) { s.Window, s.Maximized = place, maximized })
	}
}

// music returns what should be playing. Game Over has none, because it plays a short tune as an effect.
func (a activity) music() sound.Music {
	switch _, ended := a.screen.(*menu.GameOver); {
	case ended, a.screen == nil:
		return sound.Music{}
	case a.run == nil:
		return sound.Music{Theme: sound.MenuTheme}
	case a.run.Music == nil:
		return sound.Music{Theme: sound.CalmTheme}
	default:
		return a.run.Music()
	}
}

func (a activity) mode() window.Mode {
	if a.run == nil || a.paused {
		return window.Mode{Typing: screens.IsTyping(a.screen), FewFrames: screens.IsMainMenu(a.screen), NoTimers: a.noTimers}
	}
	game, byPerson := a.run.Definition, a.run.Mode.ByPerson()
	return window.Mode{
		Playing:     true,
		HidePointer: byPerson && game.HUD.DrawsPointer && !a.needsArrow,
		HoldPointer: byPerson && game.HUD.HoldsPointer,
	}
}

package app

import (
	"cmp"
	"fmt"
	"image"

	"missile-command/app/internal/inspector"
	"missile-command/internal/storage"
	"missile-command/kit/art"
	"missile-command/kit/settings"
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
}

func (a *App) windowOptions() window.Options {
	const iconSize = 128
	return window.Options{
		Title: a.options.program.title(), Icon: art.Icon(iconSize), Mappings: storage.In(a.folder, "gamecontrollerdb.txt"),
		Size: a.options.size, Place: a.settings.Window, Fullscreen: a.settings.Fullscreen,
	}
}

// start shows the first screen on device.
func (a *App) start(device device) {
	a.mouse = scene.Canvas().Center()
	a.device, a.inspector.Gauges, a.openedAt = device, device, device.Place()
	a.applied, a.muted, a.dirty = a.settings.Settings, a.options.mute, true
	a.poster = art.NewSky(scene.Height)
	if first := a.options.program.Games[0]; first.Poster != nil {
		a.poster = first.Poster()
	}
	a.updateDevice() // so that the first screen's sounds have their volume
	a.switchTo(a.firstScreen())
}

// close writes what is still to be written, and returns what went wrong.
func (a *App) close() error {
	if gameOver, ok := a.screen.(*menu.GameOver); ok {
		gameOver.Close()
	}
	a.leave()
	if place := a.device.Place(); place != a.openedAt && !a.options.given["size"] && a.folder != "" {
		a.settings.Change(func(s *settings.Settings) { s.Window = place })
	}
	a.writes.flush()
	if a.options.record != "" && !a.hasPlayed {
		a.warn(fmt.Sprintf("nothing is recorded in %s, because no game was started", a.options.record))
	}
	err := a.saveScreenshot(a, a.device.PixelSize())
	return cmp.Or(a.failure, err)
}

// updateDevice tells the window what the settings and the screen need of it.
func (a *App) updateDevice() {
	now := a.settings.Settings
	if a.applied.Fullscreen != now.Fullscreen {
		a.device.SetFullscreen(now.Fullscreen)
	}
	// Whoever sets a volume wants to hear it.
	a.muted = a.muted && a.applied.Volume == now.Volume && a.applied.MusicVolume == now.MusicVolume
	a.applied = now
	a.device.SetVolume(a.loudness(now.Volume))
	if a.isPaused() {
		a.device.SetMusicVolume(0)
	} else {
		a.device.SetMusicVolume(a.loudness(now.MusicVolume))
	}
	a.device.SetMusic(a.music())
	a.device.SetMode(a.mode())
}

func (a *App) loudness(volume int) float64 {
	if a.muted {
		return 0
	}
	return float64(volume) / settings.MaxVolume
}

// music leaves Game Over to its own tune.
func (a *App) music() sound.Music {
	switch _, ended := a.screen.(*menu.GameOver); {
	case ended, a.screen == nil:
		return sound.Music{}
	case a.current == nil:
		return sound.Music{Theme: sound.MenuTheme}
	case a.current.Music == nil:
		return sound.Music{Theme: sound.CalmTheme}
	default:
		return a.current.Music()
	}
}

func (a *App) mode() window.Mode {
	if a.current == nil || a.isPaused() {
		return window.Mode{Typing: a.isTyping()}
	}
	game, byPerson := a.current.game, a.current.byPerson()
	return window.Mode{Playing: true, HidePointer: byPerson && game.DrawsPointer && !a.inspector.Visible, HoldPointer: byPerson && game.HoldsPointer}
}

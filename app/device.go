package app

import (
	"cmp"
	"image"

	"missile-command/app/internal/inspector"
	"missile-command/kit/art"
	"missile-command/kit/settings"
	"missile-command/kit/sound"
	"missile-command/menu"
	"missile-command/scene"
	"missile-command/window"
)

// device is what the program needs of a window, besides being drawn on it.
type device interface {
	sound.Speaker
	inspector.Gauges
	SetVolume(volume float64)
	SetFullscreen(on bool)
	PixelSize() image.Point
}

func (a *App) windowOptions() window.Options {
	const iconSize = 128
	return window.Options{Title: a.options.program.title(), Size: a.options.size, Icon: art.Icon(iconSize), Fullscreen: a.settings.Fullscreen}
}

// start shows the first screen on device.
func (a *App) start(device device) {
	a.device, a.inspector.Gauges = device, device
	a.applied, a.muted, a.dirty = a.settings.Settings, a.options.mute, true
	a.applyVolume()
	a.poster = art.NewSky(scene.Height)
	if first := a.options.program.Games[0]; first.Poster != nil {
		a.poster = first.Poster()
	}
	a.screen = a.firstScreen()
}

// close writes what is still to be written, and returns what went wrong.
func (a *App) close() error {
	a.leave()
	err := a.saveScreenshot(a, a.device.PixelSize())
	return cmp.Or(a.failure, err)
}

// handleShortcut reports whether event is a key that works on every screen.
func (a *App) handleShortcut(event scene.Event) bool {
	gameOver, ok := a.screen.(*menu.GameOver)
	switch typing := ok && gameOver.Typing(); {
	case event.Presses(scene.KeyF3, scene.PadBack):
		a.inspector.Visible = !a.inspector.Visible
	case event.Presses(scene.KeyF11):
		on := !a.settings.Fullscreen
		a.settings.Change(func(s *settings.Settings) { s.Fullscreen = on })
		a.applySettings()
	case event.Presses("m") && !typing:
		a.muted = !a.muted
		a.applyVolume()
		a.show("Sound " + settings.OnOff(!a.muted))
	default:
		return false
	}
	return true
}

func (a *App) applySettings() {
	if a.applied == a.settings.Settings {
		return
	}
	if a.applied.Fullscreen != a.settings.Fullscreen {
		a.device.SetFullscreen(a.settings.Fullscreen)
	}
	a.muted = a.muted && a.applied.Volume == a.settings.Volume // whoever sets the volume wants to hear it
	a.applied = a.settings.Settings
	a.applyVolume()
}

func (a *App) applyVolume() {
	if a.muted {
		a.device.SetVolume(0)
	} else {
		a.device.SetVolume(float64(a.settings.Volume) / settings.MaxVolume)
	}
}

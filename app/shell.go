package app

import (
	"cmp"
	"image"

	"missile-command/internal/inspector"
	"missile-command/kit/art"
	"missile-command/kit/controls"
	"missile-command/kit/settings"
	"missile-command/kit/sound"
	"missile-command/play"
	"missile-command/scene"
	"missile-command/window"
)

// Device is what the program needs of a window, besides being drawn on it.
type Device interface {
	sound.Speaker
	inspector.Gauges
	SetVolume(volume float64)
	SetFullscreen(on bool)
	PixelSize() image.Point
}

// shell is the state of a program that has a window.
type shell struct {
	device  Device
	screen  scene.Screen
	pad     controls.Pad
	applied settings.Settings // what the device was last told
	muted   bool
	quit    bool
	dirty   bool // the picture has changed since it was last drawn
	ticks   int
}

// WindowOptions returns how the window should be opened.
func (a *App) WindowOptions() window.Options {
	const iconSize = 128
	return window.Options{Title: "Missile Command", Size: a.options.size, Icon: art.Icon(iconSize), Fullscreen: a.settings.Fullscreen}
}

// Start shows the first screen on device.
func (a *App) Start(device Device) {
	a.shell = shell{device: device, applied: a.settings.Settings, muted: a.options.mute, dirty: true}
	a.inspector.Gauges = device
	a.applyVolume()
	a.screen = a.firstScreen()
}

// IsRunning reports whether there is any reason to go on.
func (a *App) IsRunning() bool {
	return !a.quit && a.ticks != a.options.ticks && a.interrupted.Err() == nil
}

// HandleEvent gives event to the current screen, unless it works everywhere.
func (a *App) HandleEvent(event scene.Event) {
	a.dirty = true
	if !a.IsRunning() || a.handleShortcut(event) {
		return
	}
	if event.Kind == scene.MousePressed && a.settings.SwapButtons {
		event.Key = otherButton(event.Key)
	}
	before := a.screen
	a.switchTo(a.screen.HandleEvent(event))
	if event.Kind == scene.MousePressed && a.screen != before {
		// A new screen does not know yet where the mouse is.
		a.HandleEvent(scene.Event{Kind: scene.MouseMoved, Position: event.Position})
	}
	if press, ok := a.pad.HandleEvent(event); ok {
		a.HandleEvent(press)
	}
}

func otherButton(button scene.Key) scene.Key {
	if button == scene.MouseLeft {
		return scene.MouseRight
	}
	return scene.MouseLeft
}

func (a *App) handleShortcut(event scene.Event) bool {
	typist, ok := a.screen.(interface{ Typing() bool })
	switch typing := ok && typist.Typing(); {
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

// Update advances the current screen by one tick.
func (a *App) Update(seconds float64) {
	if repeat, ok := a.pad.Update(); ok {
		a.HandleEvent(repeat)
	}
	if !a.IsRunning() {
		return
	}
	if !a.isPaused() {
		a.ticks++
	}
	wasStill := a.isStill()
	a.switchTo(a.screen.Update(seconds))
	a.dirty = a.notices.update() || a.dirty || !wasStill
}

// switchTo keeps the last screen on quitting, for -screenshot.
func (a *App) switchTo(next scene.Screen) {
	if next == nil {
		a.quit = true
	} else if next != a.screen {
		a.screen, a.dirty = next, true
	}
	a.applySettings()
}

// isPaused reports whether a game is waiting behind a menu.
func (a *App) isPaused() bool {
	return a.current != nil && a.screen != scene.Screen(a.current.session)
}

func (a *App) isStill() bool {
	screen, ok := a.screen.(play.Resting)
	return ok && screen.Still()
}

// NeedsFrame reports whether the picture has changed since the last call.
func (a *App) NeedsFrame() bool {
	changed := a.dirty || !a.isStill()
	a.dirty = false
	return changed
}

// Draw draws the current screen and any notices.
func (a *App) Draw(target scene.RenderTarget) {
	a.screen.Draw(target)
	a.notices.Draw(target)
}

// Close writes what is still to be written, and returns what went wrong.
func (a *App) Close() error {
	a.leave()
	err := a.saveScreenshot(a, a.device.PixelSize())
	return cmp.Or(a.failure, err)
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

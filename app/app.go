// Package app is the program around any games. A program's main function calls [Main].
//
// To read it, start with flow.go. The rest is in app/internal, one job to a package:
// cli (flags), launch (starting a game), run (a game in progress), store (scores and
// saves), input (the player's keys), screens, notices and inspector.
package app

import (
	"cmp"
	"context"

	"missile-command/app/internal/cli"
	"missile-command/app/internal/input"
	"missile-command/app/internal/inspector"
	"missile-command/app/internal/launch"
	"missile-command/app/internal/notices"
	"missile-command/app/internal/screens"
	"missile-command/app/internal/settings"
	"missile-command/app/internal/store"
	"missile-command/scene"
)

// App is a running program, as its loop sees it. Only [Main] makes one.
type App struct {
	options     *cli.Options
	interrupted context.Context
	notices     *notices.Notices
	store       *store.Store
	settings    *settings.Store
	keymap      *input.Keymap
	pad         input.Pad
	launcher    *launch.Launcher
	inspector   inspector.Inspector

	// These are set once there is a window.
	desktop   *desktop
	navigator *screens.Navigator
	screen    scene.Screen

	ticks       int
	quit        bool
	dirty       bool   // the picture has changed since it was last drawn
	drawnNotice string // the notice in that picture
}

// IsRunning reports whether there is any reason to go on.
func (a *App) IsRunning() bool {
	return a.screen != nil && !a.quit && a.ticks != a.options.Ticks && a.interrupted.Err() == nil
}

// HandleEvent gives event to the current screen, unless it means the same on every screen.
func (a *App) HandleEvent(event scene.Event) {
	a.dirty = true
	if !a.IsRunning() {
		return
	}
	isRaw := screens.WantsRawKey(a.screen, event.Key)
	if !isRaw && event.Presses(scene.KeyCtrl) && (a.navigator.Current() == nil || a.isPaused()) {
		return // it begins a shortcut, even if it is the key that fires
	}
	if !isRaw {
		event.Key = a.keymap.Translate(event.Key)
	}
	if shortcut := a.shortcutFor(event, isRaw); shortcut != nil {
		shortcut()
		a.switchTo(a.screen)
		return
	}
	before := a.screen
	a.switchTo(a.screen.HandleEvent(event))
	if event.Kind == scene.MousePressed && a.screen != before {
		// A new screen does not know yet where the mouse is.
		a.HandleEvent(scene.Event{Kind: scene.MouseMoved, Position: event.Position})
	}
	press, pressed := a.pad.HandleEvent(event)
	if pressed {
		a.HandleEvent(press)
	}
}

// shortcutFor returns what an event does on every screen, or nil.
func (a *App) shortcutFor(event scene.Event, isRaw bool) func() {
	switch {
	case event.Kind == scene.Notice:
		return func() { a.notices.Notify(event.Text) }
	case event.Presses(scene.KeyF3, scene.PadBack):
		return func() { a.inspector.Visible = !a.inspector.Visible }
	case event.Presses(scene.KeyF11):
		return a.desktop.toggleFullscreen
	case event.Presses("m") && !isRaw:
		return func() {
			a.desktop.muted = !a.desktop.muted
			a.notices.Show("Sound " + settings.OnOff(!a.desktop.muted))
		}
	default:
		return nil
	}
}

// Update advances the current screen by one tick.
func (a *App) Update(seconds float64) {
	repeat, isDue := a.pad.Update()
	if isDue {
		a.HandleEvent(repeat)
	}
	if !a.IsRunning() {
		return
	}
	if !a.isPaused() {
		a.ticks++
	}
	hasWritten := a.store.Update() // Game Over may be waiting to show that
	a.dirty = a.dirty || hasWritten || !a.isStill()
	a.switchTo(a.screen.Update(seconds))
	a.notices.Update()
}

// NeedsFrame reports whether the picture has changed since it was last drawn.
func (a *App) NeedsFrame() bool {
	return a.dirty || a.notices.Showing() != a.drawnNotice || !a.isStill()
}

// Draw draws the current screen and any notice, and notes that the picture is up to date.
func (a *App) Draw(target scene.RenderTarget) {
	a.dirty, a.drawnNotice = false, a.notices.Showing()
	if a.screen != nil {
		a.screen.Draw(target)
	}
	a.notices.Draw(target, a.noticeTop())
}

// noticeTop keeps a notice clear of the strip across the top, where a game has its first tip.
func (a *App) noticeTop() float64 {
	const margin, strip = 8, 50
	game := a.navigator.Current()
	switch {
	case game == nil, a.isPaused() && !game.UsesTopStrip() && !screens.IsWaiting(a.screen):
		return margin
	case a.isPaused():
		return strip + margin
	default:
		return cmp.Or(game.Run.Definition.HUD.NoticeTop, strip+margin)
	}
}

// switchTo keeps the last screen on quitting, for -screenshot.
func (a *App) switchTo(next scene.Screen) {
	if next == nil {
		a.quit = true
	} else if next != a.screen {
		a.screen, a.dirty = next, true
	}
	a.desktop.update(a.activity())
}

func (a *App) activity() activity {
	now := activity{screen: a.screen, paused: a.isPaused()}
	isIdle := a.isStill() && a.notices.Showing() == "" && !a.store.IsWaiting()
	now.noTimers = isIdle && (now.paused || !a.desktop.HasFocus())
	if game := a.navigator.Current(); game != nil {
		now.run, now.needsArrow = game.Run, game.NeedsArrow()
	}
	return now
}

// isPaused reports whether a game is waiting behind a menu.
func (a *App) isPaused() bool {
	return a.navigator.Current() != nil && a.screen != scene.Screen(a.navigator.Current())
}

// isStill reports whether the screen stands still, and so need not be drawn.
func (a *App) isStill() bool {
	screen, ok := a.screen.(interface{ Still() bool })
	return ok && screen.Still()
}

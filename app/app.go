// Package app is the program around any games: the flags, the way between
// screens, and the game in progress. A program's main function calls [Main].
//
// To read it, start with flow.go. A click takes three steps to reach a game:
// App.HandleEvent here, and then HandleEvent and send in session.go.
package app

import (
	"context"
	"image"
	"io"
	"math/rand/v2"

	"missile-command/app/internal/inspector"
	"missile-command/app/internal/replay"
	"missile-command/kit/settings"
	"missile-command/mathutil"
	"missile-command/menu"
	"missile-command/scene"
)

// App is a running program, as its loop sees it. Only [Main] makes one.
type App struct {
	options        *options
	interrupted    context.Context
	stdout, stderr io.Writer
	warned         map[string]bool
	random         *rand.Rand // for the seeds of new games
	failure        error      // to be returned by close

	folder   string         // for data; "" if there is none
	script   *replay.Replay // from -replay, until it has been started
	settings *settings.Store
	applied  settings.Settings // what the device was last told

	device    device // nil without a window
	screen    scene.Screen
	current   *session // the game in progress, paused or not; or nil
	poster    scene.Drawable
	inspector inspector.Inspector
	notices   notices
	pad       pad
	writes    writes
	levels    map[string]int               // where each game is to start, by its name
	places    struct{ lobby, gallery int } // what these menus had selected
	openedAt  image.Rectangle              // the window's first place

	ticks                  int
	mouse                  mathutil.Vector // where it last was during a game
	hasPlayed, muted, quit bool
	silent                 bool // games are not heard: they are seeking, or are the demo
	dirty                  bool // the picture has changed since it was last drawn
}

// resting is a screen that often stands still, and then need not be drawn.
type resting interface {
	Still() bool
}

var _ = []resting{(*menu.Menu)(nil), (*pause)(nil), (*menu.GameOver)(nil), (*lobby)(nil), (*keyPrompt)(nil), (*session)(nil)}

// IsRunning reports whether there is any reason to go on.
func (a *App) IsRunning() bool {
	return a.screen != nil && !a.quit && a.ticks != a.options.ticks && a.interrupted.Err() == nil
}

// HandleEvent gives event to the current screen, unless it works everywhere.
func (a *App) HandleEvent(event scene.Event) {
	a.dirty = true
	if !a.IsRunning() {
		return
	}
	if event.Key = a.translated(event.Key); a.handleShortcut(event) {
		return
	}
	before := a.screen
	a.switchTo(a.screen.HandleEvent(event))
	if event.Kind == scene.MousePressed && a.screen != before {
		// A new screen does not know yet where the mouse is.
		a.HandleEvent(scene.Event{Kind: scene.MouseMoved, Position: event.Position})
	}
	if press, ok := a.pad.handleEvent(event); ok {
		a.HandleEvent(press)
	}
}

// Update advances the current screen by one tick.
func (a *App) Update(seconds float64) {
	if repeat, ok := a.pad.update(); ok {
		a.HandleEvent(repeat)
	}
	if !a.IsRunning() {
		return
	}
	if !a.isPaused() {
		a.ticks++
	}
	a.writes.update()
	wasStill := a.isStill()
	a.switchTo(a.screen.Update(seconds))
	a.dirty = a.notices.update() || a.dirty || !wasStill
}

// NeedsFrame reports whether the picture has changed since the last call.
func (a *App) NeedsFrame() bool {
	changed := a.dirty || !a.isStill()
	a.dirty = false
	return changed
}

// Draw draws the current screen and any notices.
func (a *App) Draw(target scene.RenderTarget) {
	if a.screen != nil {
		a.screen.Draw(target)
	}
	a.notices.draw(target, a.noticeTop())
}

// switchTo keeps the last screen on quitting, for -screenshot.
func (a *App) switchTo(next scene.Screen) {
	if next == nil {
		a.quit = true
	} else if next != a.screen {
		a.screen, a.dirty = next, true
	}
	a.updateDevice()
}

// isPaused reports whether a game is waiting behind a menu.
func (a *App) isPaused() bool {
	return a.current != nil && a.screen != scene.Screen(a.current)
}

func (a *App) isStill() bool {
	screen, ok := a.screen.(resting)
	return ok && screen.Still()
}

package app

import (
	"cmp"
	"context"
	"image"
	"io"

	"missile-command/app/internal/cli"
	"missile-command/app/internal/input"
	"missile-command/app/internal/launch"
	"missile-command/app/internal/notices"
	"missile-command/app/internal/screens"
	"missile-command/app/internal/settings"
	"missile-command/app/internal/store"
	"missile-command/internal/storage"
	"missile-command/kit/art"
	"missile-command/menu"
	"missile-command/scene"
	"missile-command/window"
)

// This file puts the program together from its parts, and takes it down again.

// newApp reads the command line and the files that it names. The program stops when interrupted is done.
func newApp(interrupted context.Context, program Program, arguments []string, stderr io.Writer) (*App, error) {
	options, err := cli.Parse(cli.Program(program), arguments)
	if err != nil {
		return nil, err
	}
	a := &App{options: options, interrupted: interrupted, notices: &notices.Notices{Program: program.Name, Terminal: stderr}}
	a.store = store.New(store.Options{
		Folder:     cmp.Or(options.Data, storage.DefaultFolder(program.Name)),
		ScoreFiles: map[string]string{program.Games[0].ScoreFile: options.Scores}, LocalScores: options.Data == "",
		HighScores: options.Extras.HighScores, UsesSaves: options.UsesSaves(),
	}, a.notices)
	if options.OnlyPrints() {
		return a, nil
	}
	if err := options.OpenFiles(); err != nil {
		return nil, err
	}
	a.store.HighScores = options.Extras.HighScores // a replay has its own extras
	a.settings = &settings.Store{Settings: settings.Defaults()}
	if !options.Headless {
		a.settings = a.store.OpenSettings()
	}
	a.settings.Fullscreen = a.settings.Fullscreen || options.Fullscreen
	a.keymap = &input.Keymap{Settings: &a.settings.Settings}
	a.launcher = launch.New(options, &a.settings.Settings, a.keymap.Name, a.notices)
	a.inspector.Visible = options.Inspector
	return a, nil
}

func (a *App) windowOptions() window.Options {
	const iconSize = 128
	return window.Options{
		Title: a.options.Program.Title, Icon: art.Icon(iconSize), Mappings: storage.In(a.store.Folder, "gamecontrollerdb.txt"),
		Size: a.options.Size, Place: a.settings.Window, Maximized: a.settings.Maximized, Fullscreen: a.settings.Fullscreen,
	}
}

// start shows the first screen on device.
func (a *App) start(device device) {
	options := a.options
	a.desktop = &desktop{device: device, settings: a.settings, applied: a.settings.Settings, openedAt: device.Place(), muted: options.Mute}
	a.keymap.Printed, a.launcher.Speaker = device.KeyLabel, device
	a.inspector.Gauges, a.inspector.Pointer = device, scene.Canvas().Center()
	pages := &screens.Pages{
		Program: options.Program, Extras: options.Extras, Speaker: device, HasFocus: device.HasFocus, Keymap: a.keymap, Preferences: a.settings, Store: a.store,
	}
	a.navigator = &screens.Navigator{Launcher: a.launcher, Store: a.store, Pages: pages, Inspector: &a.inspector, Notices: a.notices, Difficulty: options.DifficultyOr(a.settings.Difficulty)}
	screenFlow := flow{hasMenu: options.Extras.Menu, hasHighScores: options.Extras.HighScores, navigator: a.navigator, pages: pages}
	pages.Home, a.navigator.Ended = screenFlow.mainMenu, screenFlow.gameOver

	a.desktop.update(activity{}) // so that the first screen's sounds have their volume
	switch {
	case options.Autoplay || options.Script != nil:
		a.switchTo(a.navigator.StartUnsaved(options.Game))
	case options.SkipsMenu():
		a.switchTo(a.navigator.Open(options.Game))
	default:
		a.switchTo(screenFlow.mainMenu())
	}
}

// close writes what is still to be written, and returns what went wrong.
func (a *App) close() error {
	if gameOver, ok := a.screen.(*menu.GameOver); ok {
		gameOver.Close()
	}
	a.navigator.Leave()
	if a.options.Size == (image.Point{}) && a.store.Folder != "" {
		a.desktop.rememberPlace()
	}
	a.store.Close()
	a.launcher.Close()
	err := saveScreenshot(a.options, a, a.desktop.PixelSize())
	return cmp.Or(a.launcher.Failure, err)
}

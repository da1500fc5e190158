// Missile-command is a university course's Missile Command, written in Go on
// SDL2, and more games on the same Scene. Run it with -h for its flags.
package main

import (
	"time"

	"missile-command/app"
	"missile-command/games"
	"missile-command/play"
	"missile-command/scene"
	"missile-command/window"
)

// loop is the course's game loop: events, then rules, then the picture. The
// program hands each call to its current screen: a menu, or the game.
func loop(win *window.RenderWindow, program *app.App) {
	var clock scene.Clock
	for win.IsOpen() && program.IsRunning() {
		for event, ok := win.PollEvent(); ok; event, ok = win.PollEvent() {
			program.HandleEvent(event)
		}
		for range clock.Steps(time.Now()) {
			program.Update(scene.Step)
		}
		if win.IsVisible() && program.NeedsFrame() {
			win.Clear()
			win.Draw(program, clock.Blend())
			win.Display()
		} else {
			win.Rest()
		}
	}
}

// main lets app read the flags and open the window, and then run the loop.
func main() {
	app.Main(app.Program{
		Name:    "missile-command",
		Version: "1.3.0",
		Title:   "Missile Command",
		Motto:   "Keep the sky from falling",
		Games:   []play.Definition{games.MissileCommand(), games.Siege(), games.Arcade(), games.Pickup(), games.Mapmaker(), games.Geoscape()},
	}, loop)
}

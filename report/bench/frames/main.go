//go:build linux

// Frames finds the busiest half minute of each game and mode, lets the autopilot play it in
// a window, and prints what its frames cost as a Markdown table. Run it with make bench.
//
// It runs itself for each step, with the game's own flags and with the step in the environment.
package main

import (
	"cmp"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"

	"missile-command/app"
	"missile-command/games"
	"missile-command/play"
)

// The names of the steps, as variables of the environment. Each holds a tick.
const (
	surveyUntil = "SURVEY_UNTIL"
	measureFrom = "MEASURE_FROM"
)

func main() {
	all := []play.Definition{games.MissileCommand(), games.Siege(), games.Arcade(), games.Pickup(), games.Mapmaker(), games.Geoscape()}
	if len(os.Args) > 1 {
		app.Main(app.Program{Name: "frames", Games: all}, runStep)
		return
	}
	fmt.Println("| Game | From tick | CPU a frame, ms | Slowest frame in 100, ms | On time | Stolen, s |\n|---|---|---|---|---|---|")
	for _, game := range all {
		for _, mode := range slices.Concat([]play.Definition{game}, game.Modes) {
			figures, err := measureBusiest(mode)
			if err != nil {
				log.Fatalf("%s %s: %v", mode.Name, mode.Mode, err)
			}
			fmt.Printf("| %s | %s |\n", strings.TrimSpace(mode.Instructions.Title+" "+mode.Mode), figures)
		}
	}
}

func measureBusiest(game play.Definition) (string, error) {
	line, err := runSelf(game, "", "-headless")
	if err != nil {
		return "", err
	}
	_, ticks, _ := strings.Cut(line, "ticks=")
	lastTick, _, _ := strings.Cut(ticks, " ")
	busiest, err := runSelf(game, surveyUntil+"="+lastTick)
	if err != nil {
		return "", err
	}
	figures, err := runSelf(game, measureFrom+"="+busiest)
	return busiest + " | " + figures, err
}

// runSelf plays a game in a process of its own, which leaves no files behind, and returns the first line that it prints.
func runSelf(game play.Definition, step string, flags ...string) (string, error) {
	data, err := os.MkdirTemp("", "frames")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(data)
	flags = append(flags, "-play", game.Name, "-mode", cmp.Or(game.Mode, "classic"), "-size", "1920x1080", "-autoplay", "-seed", "1", "-data", data)
	command := exec.Command(os.Args[0], flags...)
	command.Env, command.Stderr = append(os.Environ(), "SDL_AUDIODRIVER=dummy", step), os.Stderr
	output, err := command.Output()
	line, _, _ := strings.Cut(string(output), "\n")
	return line, err
}

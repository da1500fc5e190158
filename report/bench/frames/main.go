//go:build linux

// Frames lets the autopilot play each real game in a window, and prints what
// its frames cost as a Markdown table. Run it with make bench.
//
// With no arguments it runs itself once for each row. With the game's own
// flags it measures one game, and prints the three figures.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"

	"missile-command/app"
	"missile-command/games"
	"missile-command/play"
	"missile-command/scene"
	"missile-command/window"
)

const (
	warmUp   = 3 * time.Second
	measured = 10 * time.Second
)

func main() {
	all := []play.Definition{games.MissileCommand(), games.Siege(), games.Arcade(), games.Pickup(), games.Mapmaker(), games.Geoscape()}
	if len(os.Args) > 1 {
		app.Main(app.Program{Name: "frames", Games: all}, measure)
		return
	}
	fmt.Println("| Game | Window | Frames a second | CPU a frame, ms | Slowest frame in 100, ms |\n|---|---|---|---|---|")
	for _, size := range []string{"1200x675", "1920x1080"} {
		for _, game := range all {
			figures, err := run(game.Name, size)
			if err != nil {
				log.Fatalf("%s at %s: %v", game.Name, size, err)
			}
			fmt.Printf("| %s | %s | %s |\n", game.Instructions.Title, strings.Replace(size, "x", "×", 1), figures)
		}
	}
}

// run measures one game in a process of its own, which leaves no files behind.
func run(game, size string) (string, error) {
	data, err := os.MkdirTemp("", "frames")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(data)
	command := exec.Command(os.Args[0], "-play", game, "-size", size, "-autoplay", "-seed", "1", "-data", data)
	command.Env, command.Stderr = append(os.Environ(), "SDL_AUDIODRIVER=dummy"), os.Stderr
	output, err := command.Output()
	figures, _, _ := strings.Cut(string(output), "\n")
	return figures, err
}

// measure takes the place of the program's loop.
func measure(win *window.RenderWindow, program *app.App) {
	var clock scene.Clock
	playFor(warmUp, win, program, &clock)
	began, used := time.Now(), processorTime()
	frames := playFor(measured, win, program, &clock)
	elapsed, used := time.Since(began), processorTime()-used
	slices.Sort(frames)
	count := float64(len(frames))
	fmt.Printf("%.0f | %.1f | %.1f\n", count/elapsed.Seconds(), milliseconds(used)/count, milliseconds(frames[len(frames)*99/100]))
}

// playFor is the loop of main.go, except that it draws every frame. It returns
// the time from each frame to the next.
func playFor(length time.Duration, win *window.RenderWindow, program *app.App, clock *scene.Clock) []time.Duration {
	var frames []time.Duration
	for end := time.Now().Add(length); time.Now().Before(end); {
		began := time.Now()
		for event, ok := win.PollEvent(); ok; event, ok = win.PollEvent() {
			program.HandleEvent(event)
		}
		for range clock.Steps(began) {
			program.Update(scene.Step)
		}
		if !win.IsOpen() || !program.IsRunning() {
			log.Fatal("the game was stopped before it had been measured")
		}
		win.Clear()
		win.Draw(program, clock.Blend())
		win.Display()
		frames = append(frames, time.Since(began))
	}
	return frames
}

// processorTime returns what all the threads of this process have used.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a wrong argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func milliseconds(length time.Duration) float64 { return 1000 * length.Seconds() }

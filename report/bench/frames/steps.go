//go:build linux

package main

import (
	"fmt"
	"log"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"missile-command/app"
	"missile-command/scene"
	"missile-command/window"
)

const (
	warmUpTicks    = 2 * scene.TicksPerSecond
	measuredTicks  = 30 * scene.TicksPerSecond
	ticksPerSample = scene.TicksPerSecond / 2
	// The wait between two frames can end a little late, and the next wait makes up for that.
	onTime = time.Second/scene.TicksPerSecond + time.Millisecond
)

// runStep takes the place of the program's loop.
func runStep(win *window.RenderWindow, program *app.App) {
	if tick, err := strconv.Atoi(os.Getenv(surveyUntil)); err == nil {
		fmt.Println(busiestTick(win, program, tick))
	} else if tick, err := strconv.Atoi(os.Getenv(measureFrom)); err == nil {
		measure(win, program, tick)
	} else {
		log.Fatalf("set %s or %s to a tick", surveyUntil, measureFrom)
	}
}

// busiestTick times two frames for each second of the whole game, and returns the start of the half minute that cost most.
func busiestTick(win *window.RenderWindow, program *app.App, lastTick int) int {
	const samples = measuredTicks / ticksPerSample
	skip(program, warmUpTicks)
	used := []time.Duration{0}
	for range (lastTick - warmUpTicks) / ticksPerSample {
		skip(program, ticksPerSample)
		draw(win, program, 1) // this one pays for all that the skipped ticks have changed
		before := processorTime()
		draw(win, program, 1)
		used = append(used, used[len(used)-1]+processorTime()-before)
	}
	busiest := 0
	for first := range len(used) - samples {
		if used[first+samples]-used[first] > used[busiest+samples]-used[busiest] {
			busiest = first
		}
	}
	return warmUpTicks + busiest*ticksPerSample
}

func measure(win *window.RenderWindow, program *app.App, firstTick int) {
	var clock scene.Clock
	skip(program, firstTick-warmUpTicks)
	playFor(warmUpTicks, win, program, &clock)
	before, stolenBefore := processorTime(), stolenTime()
	frames := playFor(measuredTicks, win, program, &clock)
	used, stolen, count := processorTime()-before, stolenTime()-stolenBefore, float64(len(frames))
	slices.Sort(frames)
	inTime, _ := slices.BinarySearch(frames, onTime)
	fmt.Printf("%.1f | %.1f | %.1f%% | %.1f\n", milliseconds(used)/count, milliseconds(frames[len(frames)*99/100]), 100*float64(inTime)/count, stolen.Seconds())
}

func skip(program *app.App, ticks int) {
	for range ticks {
		program.Update(scene.Step)
	}
}

// playFor is the loop of main.go, except that it draws every frame. It returns the time from each frame to the next.
func playFor(ticks int, win *window.RenderWindow, program *app.App, clock *scene.Clock) (frames []time.Duration) {
	for ticks > 0 {
		began := time.Now()
		for event, ok := win.PollEvent(); ok; event, ok = win.PollEvent() {
			program.HandleEvent(event)
		}
		steps := clock.Steps(began)
		skip(program, steps)
		ticks -= steps
		draw(win, program, clock.Blend())
		frames = append(frames, time.Since(began))
	}
	return frames
}

func draw(win *window.RenderWindow, program *app.App, blend float64) {
	if !win.IsOpen() || !program.IsRunning() {
		log.Fatal("the game was stopped before it had been measured")
	}
	win.Clear()
	win.Draw(program, blend)
	win.Display()
}

// processorTime returns what all the threads of this process have used.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a wrong argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// stolenTime returns how long the cores of a virtual machine have waited for its host.
func stolenTime() time.Duration {
	const column, unit = 8, 10 * time.Millisecond
	text, err := os.ReadFile("/proc/stat")
	if err != nil {
		log.Fatal(err)
	}
	units, _ := strconv.Atoi(strings.Fields(string(text))[column]) // the kernel writes only numbers there
	return time.Duration(units) * unit
}

func milliseconds(length time.Duration) float64 { return 1000 * length.Seconds() }

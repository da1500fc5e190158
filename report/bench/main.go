//go:build linux

// Bench compares the frame times and the peak memory of two programs that
// draw the same shower of meteorites. Run it with make bench.
//
// The Go program runs twice: on OpenGL, as SFML does, and with the renderer
// that it chooses for itself.
//
// Usage: bench GO-PROGRAM SFML-PROGRAM
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

const (
	// The programs take turns, so that a busy moment of the machine hits them all.
	turns         = 3
	warmUpFrames  = 10
	framesPerTurn = 50
)

// contender is one program, and what has been measured of it.
type contender struct {
	path         string
	renderer     string // for SDL; "" lets the program choose
	milliseconds []float64
	peakMiB      float64
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: bench GO-PROGRAM SFML-PROGRAM")
	}
	for _, objects := range []int{100, 1000, 10_000} {
		ours, theirs := &contender{path: os.Args[1], renderer: "opengl"}, &contender{path: os.Args[2]}
		chosen := &contender{path: os.Args[1]}
		for _, program := range slices.Repeat([]*contender{ours, chosen, theirs}, turns) {
			if err := program.run(objects); err != nil {
				log.Fatalf("%s: %v", program.path, err)
			}
		}
		fmt.Printf("objects=%d go_ms=%.2f sfml_ms=%.2f ratio=%.2f go_peak_mib=%.0f sfml_peak_mib=%.0f memory_ratio=%.2f",
			objects, ours.median(), theirs.median(), theirs.median()/ours.median(),
			ours.peakMiB, theirs.peakMiB, ours.peakMiB/theirs.peakMiB)
		fmt.Printf(" chosen_ms=%.2f chosen_ratio=%.2f chosen_peak_mib=%.0f\n", chosen.median(), theirs.median()/chosen.median(), chosen.peakMiB)
	}
}

func (c *contender) run(objects int) error {
	command := exec.Command(c.path, strconv.Itoa(objects), strconv.Itoa(warmUpFrames+framesPerTurn))
	if c.renderer != "" {
		command.Env = append(os.Environ(), "SDL_RENDER_DRIVER="+c.renderer)
	}
	var complaints strings.Builder
	command.Stderr = &complaints
	output, err := command.Output()
	frames := strings.Fields(string(output))
	if err != nil || len(frames) != warmUpFrames+framesPerTurn {
		return fmt.Errorf("stopped after %d frames (%s): %s", len(frames), command.ProcessState, &complaints)
	}
	for _, frame := range frames[warmUpFrames:] {
		microseconds, err := strconv.ParseFloat(frame, 64)
		if err != nil {
			return err
		}
		c.milliseconds = append(c.milliseconds, microseconds/1000)
	}
	c.peakMiB = max(c.peakMiB, float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024)
	return nil
}

func (c *contender) median() float64 {
	slices.Sort(c.milliseconds)
	return c.milliseconds[len(c.milliseconds)/2]
}

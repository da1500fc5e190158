//go:build linux

package test

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// desktop is an X server of the test's own. It has no window manager, so a
// window has no frame and stays where it is put.
type desktop struct {
	t       *testing.T
	display string
	screen  string // a file in the XWD format, which the server draws in
}

func newDesktop(t *testing.T) desktop {
	server := command(t, "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1200x675x24", "-fbdir", ".")
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) }
	number := firstLine(t, start(t, server))
	return desktop{t, ":" + strings.TrimSpace(number), filepath.Join(server.Dir, "Xvfb_screen0")}
}

// start starts a program that is stopped when the test ends, and returns its output.
func start(t *testing.T, program *exec.Cmd) io.Reader {
	output, err := program.StdoutPipe()
	if err == nil {
		err = program.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = program.Wait() })
	return output
}

func firstLine(t *testing.T, output io.Reader) string {
	line, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatalf("the program ended before it printed a line: %v", err)
	}
	return line
}

// program returns one of the C++ programs, ready to start on this desktop.
func (d desktop) program(name string, arguments ...string) *exec.Cmd {
	program := command(d.t, cpp(name), arguments...)
	program.Env, program.Stderr = append(program.Env, "DISPLAY="+d.display), os.Stderr
	return program
}

func (d desktop) xdotool(format string, values ...any) string {
	tool := exec.Command("xdotool", strings.Fields(fmt.Sprintf(format, values...))...)
	tool.Env = append(os.Environ(), "DISPLAY="+d.display)
	output, _ := tool.Output() // the caller waits for the effect
	return strings.TrimSpace(string(output))
}

// window waits for the game's window, gives it the whole screen and the keyboard, and returns its ID.
func (d desktop) window() (id string) {
	d.await("the window", func() bool {
		id = d.xdotool("search --onlyvisible --name ^Missile.Command.in.SFML$")
		return id != ""
	})
	d.xdotool("windowmove %[1]s 0 0 windowfocus --sync %[1]s", id)
	return id
}

func (d desktop) click(at image.Point) { d.xdotool("mousemove %d %d click 1", at.X, at.Y) }

// colorAt returns a pixel of the screen as 0xRRGGBB.
func (d desktop) colorAt(at image.Point) uint32 {
	const headerSize, bytesPerLine, colorCount, colorSize, pixelSize = 0, 12, 19, 12, 4
	data, err := os.ReadFile(d.screen)
	if err != nil {
		d.t.Fatal(err)
	}
	field := func(index int) int { return int(binary.BigEndian.Uint32(data[4*index:])) }
	pixels := data[field(headerSize)+field(colorCount)*colorSize:]
	return binary.NativeEndian.Uint32(pixels[at.Y*field(bytesPerLine)+at.X*pixelSize:]) & 0xFFFFFF
}

func (d desktop) awaitColor(what string, at image.Point, color uint32) {
	d.t.Helper()
	d.await(what, func() bool { return d.colorAt(at) == color })
}

func (d desktop) await(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

//go:build linux

package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// With this variable set, the test binary is the program itself.
const beTheProgram = "MISSILE_COMMAND_TEST_MAIN"

func TestMain(m *testing.M) {
	if os.Getenv(beTheProgram) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

func program(t *testing.T, display string, arguments ...string) *exec.Cmd {
	command := exec.CommandContext(t.Context(), os.Args[0], arguments...)
	command.Dir = t.TempDir()
	command.Env = append(os.Environ(), beTheProgram+"=1", "DISPLAY="+display, "WAYLAND_DISPLAY=", "SDL_VIDEODRIVER=", "SDL_AUDIODRIVER=dummy")
	return command
}

// desktop is an X server of the test's own, with a window manager.
type desktop struct {
	t       *testing.T
	display string
}

func newDesktop(t *testing.T) desktop {
	for _, tool := range []string{"Xvfb", "openbox", "xdotool"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is missing: make test installs it", tool)
		}
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1600x1000x24")
	output, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	startService(t, server)
	number, err := bufio.NewReader(output).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	d := desktop{t, ":" + strings.TrimSpace(number)}
	ready := filepath.Join(t.TempDir(), "ready")
	startService(t, d.command("openbox", "--startup", fmt.Sprintf("touch %q", ready)))
	d.await("the window manager", func() bool { return exists(ready) })
	return d
}

func startService(t *testing.T, service *exec.Cmd) {
	if err := service.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = service.Process.Signal(syscall.SIGTERM), service.Wait() })
}

func (d desktop) command(name string, arguments ...string) *exec.Cmd {
	command := exec.Command(name, arguments...)
	command.Env = append(os.Environ(), "DISPLAY="+d.display)
	return command
}

// xdotool leaves the program a moment to see each action before the next.
func (d desktop) xdotool(format string, values ...any) string {
	defer time.Sleep(300 * time.Millisecond)
	output, _ := d.command("xdotool", strings.Fields(fmt.Sprintf(format, values...))...).Output() // the caller checks the effect
	return strings.TrimSpace(string(output))
}

func (d desktop) await(what string, done func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			d.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// start runs the program, and returns it with its window's ID.
func (d desktop) start(arguments ...string) (*exec.Cmd, string) {
	game, window := program(d.t, d.display, arguments...), ""
	game.Stderr = os.Stderr
	if err := game.Start(); err != nil {
		d.t.Fatal(err)
	}
	d.await("the window", func() bool {
		window = d.xdotool("search --onlyvisible --name ^Missile.Command$")
		return window != "" && d.xdotool("getactivewindow") == window
	})
	return game, window
}

func (d desktop) awaitSize(window, size string) {
	d.await("the size "+size, func() bool { return strings.HasSuffix(d.xdotool("getwindowgeometry %s", window), size) })
	time.Sleep(time.Second)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func contents(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func TestARealWindowFromMenuToHighScoresAndBack(t *testing.T) {
	d, data := newDesktop(t), t.TempDir()
	game, window := d.start("-data", data, "-seed", "1", "-size", "600x338")
	d.awaitSize(window, "600x338")
	d.xdotool("mousemove --window %s 300 123 click 1", window) // Play
	scores := filepath.Join(data, "highscores.txt")
	d.await("the score, before any name", func() bool { return contents(scores) == "0\n" })
	time.Sleep(3 * time.Second) // Game Over ignores input at first
	d.xdotool("type Bo")
	d.xdotool("mousemove --window %s 300 313 click 1", window) // Done
	d.await("the name", func() bool { return contents(scores) == "0\tBo\n" })
	d.xdotool("mousemove --window %s 117 313 click 1", window) // Main menu
	d.xdotool("key Escape Return")                             // Exit
	defer time.AfterFunc(time.Minute, func() { _ = game.Process.Kill() }).Stop()
	if err := game.Wait(); err != nil {
		t.Error(err)
	}
}

func TestE5_RealClicksLandUnderTheCursorAtEverySize(t *testing.T) {
	d, path := newDesktop(t), filepath.Join(t.TempDir(), "game")
	// With this seed the first meteorites take long enough to fall.
	game, window := d.start("-data", t.TempDir(), "-record", path, "-seed", "1", "-size", "600x400")
	clickAt := func(size string, x, y int) {
		d.xdotool("key Escape") // the game waits while the window settles
		d.awaitSize(window, size)
		d.xdotool("key Escape")
		d.xdotool("mousemove --window %s %d %d click 1", window, x, y)
	}
	clickAt("600x400", 100, 131) // half size, with 31 pixels of black above
	d.xdotool("windowsize %s 1400 675", window)
	clickAt("1400x675", 500, 300) // full size, with 100 pixels of black to the left
	d.xdotool("key F11")
	clickAt("1600x1000", 1200, 450) // a third larger, with 50 above
	if err := errors.Join(game.Process.Signal(syscall.SIGTERM), game.Wait()); err != nil {
		t.Errorf("SIGTERM: %v", err)
	}
	for _, want := range []string{" click 200 200\n", " click 400 300\n", " click 900 300\n"} {
		if !strings.Contains(contents(path), want) {
			t.Errorf("no%sin the recording:\n%s", want, contents(path))
		}
	}
}

func TestFailuresGetOneLineAndTheirStatus(t *testing.T) {
	for _, test := range []struct {
		flag, want string
		status     int
	}{{"-mute", "no display", 1}, {"-cheat", "-cheat", 2}} {
		game := program(t, "", "-data", t.TempDir(), test.flag)
		output, _ := game.CombinedOutput()
		if game.ProcessState.ExitCode() != test.status || strings.Count(string(output), "\n") != 1 || !strings.Contains(string(output), test.want) {
			t.Errorf("%s: status %d, %q", test.flag, game.ProcessState.ExitCode(), output)
		}
	}
}

func TestEverySignalToEndKeepsTheRecording(t *testing.T) {
	// Under nohup the game would inherit an ignored SIGHUP. A signal that is handled here is not inherited.
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	defer signal.Stop(hangups)
	for _, ending := range []os.Signal{syscall.SIGHUP, syscall.SIGTERM, os.Interrupt} {
		folder := t.TempDir()
		script, path := filepath.Join(folder, "pipe"), filepath.Join(folder, "game")
		game := program(t, "", "-headless", "-replay", script, "-record", path)
		// Mapmaker waits for ever for its first move.
		feed(t, game, script, "missile-command replay 1\ngame mapmaker\nseed 1\nresult ticks=9000000000000 over=false\n").Close()
		time.Sleep(time.Second)
		if err := errors.Join(game.Process.Signal(ending), game.Wait()); err != nil || !strings.Contains(contents(path), "result ticks=") {
			t.Errorf("%v: %v, and the recording is %q", ending, err, contents(path))
		}
	}
}

// feed starts game, and returns a pipe at path once game has begun to read text from it.
func feed(t *testing.T, game *exec.Cmd, path, text string) *os.File {
	if err := errors.Join(syscall.Mkfifo(path, 0o600), game.Start()); err != nil {
		t.Fatal(err)
	}
	pipe, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		_, err = pipe.WriteString(text)
	}
	if err != nil {
		t.Fatal(err)
	}
	return pipe
}

func TestCtrlCEndsABlockedRead(t *testing.T) {
	for _, flags := range [][]string{{"-score-map"}, {"-replay"}, {"-list-scores", "-scores"}} {
		path := filepath.Join(t.TempDir(), "pipe")
		game := program(t, "", append(flags, path)...)
		pipe := feed(t, game, path, "")
		if err := errors.Join(game.Process.Signal(os.Interrupt), game.Wait(), pipe.Close()); err != nil {
			t.Errorf("%v: %v", flags, err)
		}
	}
}

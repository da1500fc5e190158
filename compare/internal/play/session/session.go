// Package session runs a game that has the probe in it. It gives the probe its
// orders and reads its reports, within limits on time, memory and output.
package session

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"missile-command/compare/internal/play/frames"
)

// Limits on one run. They are real time, and far above what a sound game needs on a busy machine.
const (
	longestFrame = 10 * time.Second
	mostMemoryMB = 1500
	mostOutput   = 32 << 20
)

// Game is a program that is ready to run.
type Game struct {
	Program string
	Files   string // the copy of the hand-in, which each run gets a copy of
	Folder  string // the working directory, from the top of the hand-in
	Classes map[string]frames.Kind
	Display string
	Scratch string                 // for each run's home
	IsOwn   func(path string) bool // of a path from the top of the hand-in
}

// Session is one run of a game. After it has ended, every method does nothing.
type Session struct {
	Frame      frames.Frame // the latest
	FrameLimit int          // the frame rate that the game has asked for, or 0

	game    Game
	disk    *Disk
	command *exec.Cmd
	stop    context.CancelCauseFunc
	ctx     context.Context
	orders  *os.File
	pending strings.Builder
	reports *os.File
	lines   *bufio.Scanner
	console *os.File // the game's standard input
	output  *tail
	ended   bool
}

// Start runs the game on a disk up to its first frame.
func Start(ctx context.Context, game Game, disk *Disk, seed int) (*Session, error) {
	s := &Session{game: game, disk: disk}
	s.ctx, s.stop = context.WithCancelCause(ctx)
	s.output = &tail{overflow: func() { s.stop(fmt.Errorf("it printed more than %d MiB", mostOutput>>20)) }}
	s.command = Command(s.ctx, game.Program)
	s.command.Dir, s.command.Env = disk.workingDirectory, s.environment(seed)
	s.command.Stdout, s.command.Stderr = s.output, s.output
	theirOrders, orders, errOrders := os.Pipe()
	reports, theirReports, errReports := os.Pipe()
	theirConsole, console, errConsole := os.Pipe()
	s.orders, s.reports, s.console, s.lines = orders, reports, console, bufio.NewScanner(reports)
	s.command.Stdin, s.command.ExtraFiles = theirConsole, []*os.File{theirOrders, theirReports}
	err := errors.Join(errOrders, errReports, errConsole)
	if err == nil {
		err = s.command.Start()
	}
	if err = errors.Join(err, theirOrders.Close(), theirReports.Close(), theirConsole.Close()); err != nil {
		s.stop(err)
		return nil, err
	}
	s.await()
	return s, nil
}

// environment has nothing of the user's: no desktop, no sound, and a home that is thrown away.
func (s *Session) environment(seed int) []string {
	classes := " "
	for name := range s.game.Classes {
		classes += name + " "
	}
	return []string{
		"DISPLAY=" + s.game.Display, "HOME=" + s.disk.home, "APPDATA=" + s.disk.home, "TMPDIR=" + s.disk.home, "LANG=C.UTF-8",
		"LIBGL_ALWAYS_SOFTWARE=1", "MESA_SHADER_CACHE_DISABLE=true", "LP_NUM_THREADS=0", "ALSOFT_DRIVERS=null",
		"PROBE_CLASSES=" + classes, fmt.Sprint("PROBE_SEED=", seed),
		// The game goes on after a fault if it can, so that one fault does not hide all else.
		// A missing virtual destructor is advice from reading, and no crash.
		fmt.Sprintf(`ASAN_OPTIONS=log_path="%s":halt_on_error=0:handle_abort=1:hard_rss_limit_mb=%d:quarantine_size_mb=64:`, s.disk.log, mostMemoryMB) +
			"new_delete_type_mismatch=0:alloc_dealloc_mismatch=0:detect_odr_violation=0:detect_stack_use_after_return=0:verify_asan_link_order=0",
	}
}

// Running reports whether the program still takes orders.
func (s *Session) Running() bool { return !s.ended }

// Order queues an order for the probe. Orders.cpp lists them.
func (s *Session) Order(name string, first, second int) {
	fmt.Fprintln(&s.pending, name, first, second)
}

// Run lets the game draw so many frames at a frame rate, and waits for the last.
func (s *Session) Run(count, rate int) {
	if !s.ended {
		s.Order("run", count, rate)
		s.send(s.pending.String())
		s.pending.Reset()
		s.await()
	}
}

// Picture runs like Run, and returns a real picture of the first frame as a JPEG, or nil.
func (s *Session) Picture(count, rate int) []byte {
	path := filepath.Join(s.disk.top, "picture.jpg")
	fmt.Fprintln(&s.pending, "picture", path)
	s.Run(count, rate)
	data, _ := os.ReadFile(path) // a game that is waiting draws none
	_ = os.Remove(path)
	return data
}

func (s *Session) send(text string) {
	_, _ = s.orders.WriteString(text) // if the game has ended, the next read shows it
}

// await reads reports until a frame is whole, or the game ends.
func (s *Session) await() {
	watchdog := time.AfterFunc(longestFrame, func() { s.stop(s.whyStalled()) })
	defer watchdog.Stop()
	reader := frameReader{classes: s.game.Classes}
	for s.lines.Scan() {
		kind, rest, _ := strings.Cut(s.lines.Text(), " ")
		if kind == "read" || kind == "write" {
			s.send(s.disk.locate(rest, kind == "read") + "\n")
		} else if reader.add(kind, rest) {
			s.Frame, s.FrameLimit = reader.frame, reader.frameLimit
			return
		}
	}
	s.ended = true
}

// whyStalled types a line on the game's console, and sees whether it is taken.
func (s *Session) whyStalled() error {
	const patience = 300 * time.Millisecond
	if _, err := s.console.WriteString("\n"); err == nil {
		time.Sleep(patience)
		if unread(s.console) == 0 {
			return errors.New("it waited for something to be typed in the console")
		}
	}
	return fmt.Errorf("it showed no new frame for %v", longestFrame)
}

// CloseConsole lets a last "press Enter" on the console pass.
func (s *Session) CloseConsole() { _ = s.console.Close() }

var errFinished = errors.New("the experiment is over")

// End stops the game if it is still running, and says how the run went.
func (s *Session) End() frames.Ending {
	if !s.ended {
		s.stop(errFinished)
	}
	watchdog := time.AfterFunc(longestFrame, func() { s.stop(errors.New("it closed its window, but did not end")) })
	_ = s.command.Wait() // the sanitizers change the exit status, so their log is what counts
	watchdog.Stop()
	s.ended = true
	_ = s.command.Cancel() // for what it may have started
	cause := context.Cause(s.ctx)
	s.stop(errFinished)
	_ = errors.Join(s.orders.Close(), s.reports.Close(), s.console.Close())
	ending := readLogs(s.disk.takeLog(), s.output.String(), s.game.IsOwn)
	ending.Missing = s.disk.missing
	if cause != nil && !errors.Is(cause, errFinished) {
		ending.Stopped = cause.Error()
	} else if cause == nil && ending.Stopped == "" && !s.command.ProcessState.Exited() {
		ending.Stopped = "it was ended by " + s.command.ProcessState.String()
	}
	ending.Returned = ending.Returned && cause == nil && ending.Stopped == ""
	ending.Clean = ending.Clean && ending.Returned
	return ending
}

// tail keeps the end of what a game prints.
type tail struct {
	data     []byte
	total    int
	overflow func()
}

func (t *tail) Write(data []byte) (int, error) {
	const kept = 256 << 10
	t.data = append(t.data, data...)
	if len(t.data) > 2*kept {
		t.data = append(t.data[:0], t.data[len(t.data)-kept:]...)
	}
	t.total += len(data)
	if t.total > mostOutput {
		t.overflow()
	}
	return len(data), nil
}

func (t *tail) String() string { return string(t.data) }

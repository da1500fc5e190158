package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"golang.org/x/term"

	"missile-command/compare/internal/cache"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/table"
)

// status prints a line for each finished hand-in. A terminal also gets a bar below them, with the time left.
// It is safe for concurrent use.
type status struct {
	stdout     io.Writer
	isTerminal bool
	now        func() time.Time

	mutex       sync.Mutex
	total, done int
	examined    int       // of those done, the ones that took time
	began       time.Time // moved on by the time that went to preparing the compiler
	bar         string    // as it is on the screen
}

func newStatus(stdout io.Writer) *status {
	file, isFile := stdout.(*os.File)
	return &status{stdout: stdout, isTerminal: isFile && term.IsTerminal(int(file.Fd())), now: time.Now}
}

func (s *status) start(total int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.total, s.began = total, s.now()
	s.draw()
}

func (s *status) stop() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.erase()
}

// yieldTo lets a slow task have the screen to itself.
func (s *status) yieldTo(begin cache.Progress) cache.Progress {
	return func(task string) func() {
		s.mutex.Lock()
		s.erase()
		paused, done := s.now(), begin(task)
		return func() {
			defer s.mutex.Unlock()
			done()
			s.began = s.began.Add(s.now().Sub(paused))
			s.draw()
		}
	}
}

func (s *status) finished(row table.Row, isUnchanged bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.done++
	text := row.Error
	if found := row.Summary; found != nil {
		text = counts(found.Count(result.Met), found.Count(result.NotMet), found.Count(result.NotChecked))
		if isUnchanged {
			text += " (unchanged)"
		} else {
			s.examined++
		}
		text = strings.Join(append([]string{text}, row.Remarks()...), " | ")
	}
	s.erase()
	fmt.Fprintf(s.stdout, "[%d/%d] %s: %s\n", s.done, s.total, row.ID, printable(text))
	s.draw()
}

func (s *status) draw() {
	const width = 24
	if !s.isTerminal || s.done == s.total {
		return
	}
	filled := width * s.done / s.total
	s.bar = fmt.Sprintf("[%s%s] %d of %d%s",
		strings.Repeat("#", filled), strings.Repeat("-", width-filled), s.done, s.total, s.timeLeft())
	fmt.Fprint(s.stdout, s.bar)
}

func (s *status) timeLeft() string {
	if s.examined == 0 {
		return ""
	}
	left := s.now().Sub(s.began) / time.Duration(s.examined) * time.Duration(s.total-s.done)
	if left < 100*time.Second {
		return fmt.Sprintf(", about %.0f s left", max(left.Seconds(), 1))
	}
	return fmt.Sprintf(", about %.0f min left", left.Minutes())
}

// erase uses spaces, since the older Windows console knows no escape codes.
func (s *status) erase() {
	if s.bar != "" {
		fmt.Fprint(s.stdout, "\r", strings.Repeat(" ", len(s.bar)), "\r")
		s.bar = ""
	}
}

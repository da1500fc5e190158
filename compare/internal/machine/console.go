package machine

import (
	"fmt"
	"strings"
)

// console is a game's standard input and output.
type console struct {
	typed     string // and not read yet
	isWaiting bool
	printed   []byte // the end of it
	unseen    int    // how much has been printed since the last frame
	total     int
}

const consoleKept = 16 << 10

func (c *console) Write(data []byte) (int, error) {
	c.total += len(data)
	if c.total > mostOutput {
		panic(limitError(fmt.Sprintf("it printed more than %d MiB", mostOutput>>20)))
	}
	c.printed, c.unseen = append(c.printed, data...), c.unseen+len(data)
	if len(c.printed) > 2*consoleKept {
		c.printed = append(c.printed[:0], c.printed[len(c.printed)-consoleKept:]...)
	}
	return len(data), nil
}

func (c *console) last(count int) string {
	return strings.ToValidUTF8(string(c.printed[max(len(c.printed)-count, 0):]), "?")
}

// takeNew returns the end of what has been printed since it was last called.
func (c *console) takeNew() string {
	const most = 1000
	text := c.last(min(c.unseen, most))
	c.unseen = 0
	return text
}

// readConsole lets time pass until something has been typed.
func (p *process) readConsole(buffer []byte) (int, error) {
	p.console.isWaiting = true
	for p.console.typed == "" {
		p.waitForInput()
	}
	count := copy(buffer, p.console.typed)
	p.console.typed, p.console.isWaiting = p.console.typed[count:], false
	return count, nil
}

type readerFunc func([]byte) (int, error)

func (read readerFunc) Read(buffer []byte) (int, error) { return read(buffer) }

package session

import (
	"bufio"
	"context"
	"errors"
	"os"
	"strings"
)

// StartScreen starts an X server that nobody sees. It returns its display, and a function that stops it.
func StartScreen(ctx context.Context) (display string, stop func(), err error) {
	ctx, cancel := context.WithCancel(ctx)
	server := Command(ctx, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1920x1080x24")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) } // so that it removes its socket
	answer, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	stop = func() {
		cancel()
		_ = server.Wait() // it was told to stop
	}
	if err != nil {
		cancel()
		return "", nil, err
	}
	number, err := bufio.NewReader(answer).ReadString('\n')
	if err != nil {
		stop()
		return "", nil, errors.New("the hidden screen, Xvfb, did not start")
	}
	return ":" + strings.TrimSpace(number), stop, nil
}

package session

import (
	"context"
	"os"
	"os/exec"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Command returns a command that is killed, with all that it has started, when
// ctx ends. It is also killed if this program is.
func Command(ctx context.Context, name string, arguments ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, name, arguments...)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
	command.WaitDelay = time.Second
	return command
}

// unread returns how many bytes wait in a pipe.
func unread(pipe *os.File) int {
	count, _ := unix.IoctlGetInt(int(pipe.Fd()), unix.TIOCINQ)
	return count
}

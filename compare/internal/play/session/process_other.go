//go:build !linux

package session

import (
	"context"
	"os"
	"os/exec"
)

// Games are played only on Linux. This file lets the rest build elsewhere.

// Command returns a command that is killed when ctx ends.
func Command(ctx context.Context, name string, arguments ...string) *exec.Cmd {
	return exec.CommandContext(ctx, name, arguments...)
}

func unread(*os.File) int { return 0 }

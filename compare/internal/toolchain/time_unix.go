//go:build unix

package toolchain

import (
	"syscall"
	"time"
)

// processorTime returns how long this process has computed. It does not grow while others have the processor.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for wrong arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

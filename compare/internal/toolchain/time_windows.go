package toolchain

import (
	"time"

	"golang.org/x/sys/windows"
)

// processorTime returns how long this process has computed. It does not grow while others have the processor.
func processorTime() time.Duration {
	const tick = 100 * time.Nanosecond
	var created, exited, kernel, user windows.Filetime
	_ = windows.GetProcessTimes(windows.CurrentProcess(), &created, &exited, &kernel, &user) // a process may always ask
	ticks := func(count windows.Filetime) int64 { return int64(count.HighDateTime)<<32 | int64(count.LowDateTime) }
	return time.Duration(ticks(kernel)+ticks(user)) * tick
}

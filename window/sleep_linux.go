package window

import (
	"errors"
	"syscall"
	"time"
)

// sleep stands in for time.Sleep, which on Linux can end a millisecond late and so makes frames uneven.
func sleep(length time.Duration) {
	left := syscall.NsecToTimespec(length.Nanoseconds())
	for length > 0 && errors.Is(syscall.Nanosleep(&left, &left), syscall.EINTR) {
		continue
	}
}

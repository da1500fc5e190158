package window

import (
	"errors"
	"syscall"
	"time"
)

// sleep is time.Sleep, which on Linux ends up to a millisecond late and so makes frames uneven.
func sleep(length time.Duration) {
	left := syscall.NsecToTimespec(length.Nanoseconds())
	for errors.Is(syscall.Nanosleep(&left, &left), syscall.EINTR) {
		continue
	}
}

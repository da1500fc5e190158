//go:build !linux

package window

import "time"

func sleep(length time.Duration) { time.Sleep(length) }

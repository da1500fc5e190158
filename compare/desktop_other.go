//go:build !windows

package main

// desktopFor returns nil, because only Windows starts the program without a shell.
func desktopFor([]string) *desktop { return nil }

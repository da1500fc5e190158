//go:build !linux

package toolchain

import "context"

// findInstalled returns nil, because only Linux lets us limit the memory of a program that we start.
func findInstalled(context.Context) compiler { return nil }

// Package console tells a start from Explorer from a start in a shell, on Windows.
package console

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// IsOwn reports whether Windows opened the console for this program alone. It then closes when the program ends.
func IsOwn() bool {
	var processes [2]uint32
	list := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	sharers, _, _ := list.Call(uintptr(unsafe.Pointer(&processes[0])), uintptr(len(processes)))
	return sharers == 1
}

package window

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// prepareDesktop does what the SDL of the static build leaves undone.
// If a call is refused, the program only looks worse.
func prepareDesktop() {
	// Without this, Windows stretches and blurs the window on a HiDPI display.
	_, _, _ = windows.NewLazySystemDLL("user32.dll").NewProc("SetProcessDPIAware").Call()
	dismissConsole()
}

// dismissConsole closes the console that a double click opened. The program
// asks for one so that its flags can print. A shell's console is left alone.
func dismissConsole() {
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	var processes [2]uint32
	sharers, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&processes[0])), uintptr(len(processes)))
	if sharers == 1 {
		_, _, _ = kernel.NewProc("FreeConsole").Call()
	}
}

// freePointer ends a grab. SDL 2.0.12 does not, if the window is partly off the screen (its bug 5329).
func freePointer() {
	_, _, _ = windows.NewLazySystemDLL("user32.dll").NewProc("ClipCursor").Call(0)
}

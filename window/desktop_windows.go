package window

import (
	"golang.org/x/sys/windows"

	"missile-command/internal/console"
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
	if console.IsOwn() {
		_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("FreeConsole").Call()
	}
}

// freePointer ends a grab. SDL 2.0.12 does not, if the window is partly off the screen (its bug 5329).
func freePointer() {
	_, _, _ = windows.NewLazySystemDLL("user32.dll").NewProc("ClipCursor").Call(0)
}

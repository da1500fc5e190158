package window

import "golang.org/x/sys/windows"

// declareDensityAware stops Windows from stretching, and so blurring, the
// window on a HiDPI display. The SDL of the static build does not do it.
func declareDensityAware() {
	if procedure := windows.NewLazySystemDLL("user32.dll").NewProc("SetProcessDPIAware"); procedure.Find() == nil {
		_, _, _ = procedure.Call() // a refusal only leaves the window blurred
	}
}

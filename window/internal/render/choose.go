package render

/*
// Go cannot call a C function through a pointer.
static const char *callGetString(void *getString, unsigned name) {
	return ((const char *(*)(unsigned))getString)(name);
}
*/
import "C"

import (
	"strings"

	"github.com/veandco/go-sdl2/sdl"
)

// ForWindow prefers the graphics card, and falls back on SDL's software renderer.
func ForWindow(handle *sdl.Window, vsync bool) (*sdl.Renderer, error) {
	flags := uint32(sdl.RENDERER_ACCELERATED)
	if vsync {
		flags |= sdl.RENDERER_PRESENTVSYNC
	}
	sdl.SetHint("SDL_RENDER_BATCHING", "1")
	return chooseRenderer(handle, flags)
}

// chooseRenderer returns a renderer with the given flags if it has a graphics
// card behind it or the user asked for it, and else SDL's software renderer.
func chooseRenderer(handle *sdl.Window, flags uint32) (*sdl.Renderer, error) {
	// X11 takes finished pixels directly. On other desktops they may have to pass through OpenGL.
	driver, _ := sdl.GetCurrentVideoDriver()
	direct := driver == "x11"
	if direct {
		sdl.SetHint(sdl.HINT_FRAMEBUFFER_ACCELERATION, "0")
	}
	if renderer, err := sdl.CreateRenderer(handle, -1, flags); err == nil {
		if !direct || sdl.GetHint(sdl.HINT_RENDER_DRIVER) != "" || !isSoftwareOpenGL(renderer) {
			return renderer, nil
		}
		_ = renderer.Destroy()
	}
	return sdl.CreateRenderer(handle, -1, sdl.RENDERER_SOFTWARE)
}

// isSoftwareOpenGL reports whether the renderer, which has just been made, is
// Mesa imitating a graphics card. That is several times slower than a [cpuBackend].
func isSoftwareOpenGL(renderer *sdl.Renderer) bool {
	const glRenderer = 0x1F01
	if info, err := renderer.GetInfo(); err != nil || !strings.HasPrefix(info.Name, "opengl") {
		return false
	}
	getString := sdl.GLGetProcAddress("glGetString")
	if getString == nil {
		return false
	}
	name := C.GoString(C.callGetString(getString, glRenderer))
	return strings.HasPrefix(name, "llvmpipe") || strings.HasPrefix(name, "softpipe")
}

package render

import (
	"image"
	"math"
	"runtime"
	"unicode/utf8"

	"github.com/veandco/go-sdl2/sdl"
	"github.com/veandco/go-sdl2/ttf"

	"missile-command/kit/ui"
	"missile-command/scene"
	"missile-command/window/internal/resources"
)

// fonts opens the embedded Go fonts at the sizes that are asked for.
type fonts struct {
	count *resources.Count
	open  map[fontKey]*ttf.Font
	// SDL_ttf goes on reading a font's bytes after it has been opened.
	pinned runtime.Pinner
}

type fontKey struct {
	face   scene.Face
	pixels int
}

// letterform is one letter as SDL_ttf draws it, cut down to its ink.
type letterform struct {
	mask    *image.Alpha // nil for a space
	offset  image.Point  // from the pen, which moves along the middle of the line
	advance int
}

func (f *fonts) start(count *resources.Count) error {
	if err := ttf.Init(); err != nil {
		return err
	}
	f.count, f.open = count, map[fontKey]*ttf.Font{}
	return nil
}

func (f *fonts) stop() {
	if f.open != nil {
		f.closeAll()
		ttf.Quit()
	}
}

func (f *fonts) closeAll() {
	for _, font := range f.open {
		font.Close()
		f.count.Others--
	}
	clear(f.open)
	f.pinned.Unpin()
}

func (f *fonts) font(key fontKey) (*ttf.Font, error) {
	if font, ok := f.open[key]; ok {
		return font, nil
	}
	file := ui.FontFile(key.face)
	f.pinned.Pin(&file[0])
	source, err := sdl.RWFromMem(file)
	if err != nil {
		return nil, err
	}
	const closeSourceWithFont = 1
	font, err := ttf.OpenFontRW(source, closeSourceWithFont, key.pixels)
	if err != nil {
		return nil, err
	}
	font.SetHinting(ttf.HINTING_LIGHT)
	f.open[key] = font
	f.count.Others++
	return font, nil
}

// draw returns the letter, or an empty form if the font cannot draw it.
func (f *fonts) draw(key fontKey, letter rune) letterform {
	if letter > math.MaxUint16 { // beyond what SDL_ttf can measure
		letter = utf8.RuneError
	}
	font, err := f.font(key)
	if err != nil {
		return letterform{}
	}
	metrics, err := font.GlyphMetrics(letter)
	if err != nil {
		return letterform{}
	}
	form := letterform{advance: metrics.Advance}
	surface, err := font.RenderUTF8Blended(string(letter), sdl.Color{A: math.MaxUint8})
	if err != nil {
		return form
	}
	defer surface.Free()
	form.mask = inkOf(surface)
	if form.mask != nil {
		const capitalHeight = 0.72 // of the font's size
		middle := font.Ascent() - int(math.Round(capitalHeight/2*float64(key.pixels)))
		form.offset = form.mask.Rect.Min.Add(image.Pt(min(metrics.MinX, 0), -middle))
	}
	return form
}

// inkOf returns the opacity of the part of surface that has any, with a clear
// pixel around it, or nil if the surface is blank.
func inkOf(surface *sdl.Surface) *image.Alpha {
	const alphaByte = 3 // of a little-endian ARGB pixel
	pixels, pitch := surface.Pixels(), int(surface.Pitch)
	var ink image.Rectangle
	for y := range int(surface.H) {
		for x := range int(surface.W) {
			if pixels[y*pitch+x*bytesPerPixel+alphaByte] != 0 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if ink.Empty() {
		return nil
	}
	mask := image.NewAlpha(ink.Inset(-1))
	for y := ink.Min.Y; y < ink.Max.Y; y++ {
		for x := ink.Min.X; x < ink.Max.X; x++ {
			mask.Pix[mask.PixOffset(x, y)] = pixels[y*pitch+x*bytesPerPixel+alphaByte]
		}
	}
	return mask
}

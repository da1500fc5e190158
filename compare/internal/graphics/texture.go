package graphics

import (
	"bytes"
	"image"
	"path"
	"sync"

	"missile-command/compare/internal/drawing"
)

// pictureOf gives what a surface shows now.
func (d *Device) pictureOf(s *surface) *drawing.Picture {
	switch {
	case s.picture != nil:
	case s.kind == texture:
		s.picture, s.depth = d.pictureOfPixels(d.canvasOf(s)), 0
	default:
		s.picture, s.depth = d.snapshot(s)
	}
	return s.picture
}

// pixelsOf gives a surface's pixels, to be read at once.
func (d *Device) pixelsOf(s *surface) *image.NRGBA {
	if s.kind == texture && s.picture == nil {
		return d.canvasOf(s)
	}
	return d.pictureOf(s).Pixels()
}

// canvasOf gives the pixels of a texture that may be written to.
func (d *Device) canvasOf(s *surface) *image.NRGBA {
	if s.canvas == nil {
		d.pixels.spend(s.size.X * s.size.Y)
		s.canvas = image.NewNRGBA(s.bounds())
		if s.picture != nil {
			copy(s.canvas.Pix, s.picture.Pixels().Pix)
		}
	}
	return s.canvas
}

func (d *Device) dropCanvas(s *surface) {
	if s.canvas != nil {
		d.pixels.refund(s.size.X * s.size.Y)
		s.canvas = nil
	}
}

func (d *Device) pictureOfPixels(pixels *image.NRGBA) *drawing.Picture {
	key := assetKey{kind: Picture, content: d.library.digest(pixels.Pix), area: pixels.Rect, bare: true}
	if d.pictures[key] == nil {
		d.memory.spend(figureBytes + len(pixels.Pix))
		d.pictures[key] = share(d.library, key, figureBytes+len(pixels.Pix), func() *drawing.Picture {
			kept := crop(pixels, pixels.Rect)
			return drawing.NewPicture("", kept.Rect.Size(), func() *image.NRGBA { return kept })
		})
	}
	return d.pictures[key]
}

// pictureOfFile gives nil if the data is no picture, or the area is outside it.
func (d *Device) pictureOfFile(name string, data []byte, area image.Rectangle) *drawing.Picture {
	key := assetKey{kind: Picture, name: name, content: d.library.digest(data), area: area}
	if known := d.pictures[key]; known != nil {
		return known
	}
	size := pictureSize(data)
	if min(size.X, size.Y) <= 0 || max(size.X, size.Y) > maxSide {
		return nil
	}
	var decode func() *image.NRGBA
	if area == (image.Rectangle{}) {
		d.memory.spend(figureBytes + len(data))
		area = image.Rectangle{Max: size}
	} else {
		corner := image.Pt(max(area.Min.X, 0), max(area.Min.Y, 0))
		if area = area.Add(corner.Sub(area.Min)).Intersect(image.Rectangle{Max: size}); area.Empty() {
			return nil
		}
		d.memory.spend(figureBytes)
		whole := d.pictureOfFile(name, data, image.Rectangle{})
		decode = func() *image.NRGBA { return crop(whole.Pixels(), area) }
	}
	d.pixels.spend(area.Dx() * area.Dy())
	d.pictures[key] = share(d.library, key, len(data)+4*area.Dx()*area.Dy(), func() *drawing.Picture {
		if decode == nil {
			kept := bytes.Clone(data)
			decode = func() *image.NRGBA { return decodePicture(kept, size) }
		}
		return drawing.NewPicture(name, area.Size(), sync.OnceValue(decode))
	})
	return d.pictures[key]
}

func (d *Device) loadSurface(r request) {
	data, name, found := d.asset(r, Picture)
	area := r.record(1, 4).area(0)
	if area.Dx() == 0 || area.Dy() == 0 {
		area = image.Rectangle{}
	}
	r.answer(0)
	if !found {
		return
	}
	if picture := d.pictureOfFile(name, data, area); picture != nil {
		r.record(2, 2).setInts(picture.Width, picture.Height)
		r.answer(d.register(&surface{size: image.Pt(picture.Width, picture.Height), picture: picture}))
	}
}

// writable gives the texture that has an id, if an area is within it. OpenGL ignores a write that is not.
func (d *Device) writable(id int32, area image.Rectangle) *surface {
	if s := d.surfaces[id]; s != nil && s.kind == texture && !area.Empty() && area.In(s.bounds()) {
		return s
	}
	return nil
}

func (d *Device) writePixels(r request) {
	area := r.record(1, 4).area(0)
	if s := d.writable(r.int(0), area); s != nil {
		copyRows(d.canvasOf(s), area, r.record(2, area.Dx()*area.Dy()), 4*area.Dx())
		s.picture = nil
	}
}

func (d *Device) readPixels(r request) {
	if s := d.surfaces[r.int(0)]; s != nil {
		copy(r.record(1, s.size.X*s.size.Y), d.pixelsOf(s).Pix)
	}
}

func (d *Device) pasteSurface(r request) {
	from := d.surfaces[r.int(1)]
	if from == nil {
		return
	}
	area := from.bounds().Add(image.Pt(int(r.int(2)), int(r.int(3))))
	s := d.writable(r.int(0), area)
	switch {
	case s == nil:
	case area == s.bounds():
		s.picture = d.pictureOf(from)
		s.depth = from.depth
		d.dropCanvas(s)
	default:
		pixels := d.pixelsOf(from)
		copyRows(d.canvasOf(s), area, pixels.Pix, pixels.Stride)
		s.picture = nil
	}
}

func (d *Device) savePicture(r request) {
	name, _ := r.source(1)
	s := d.surfaces[r.int(0)]
	if s == nil || len(name) > maxPath {
		r.answerBool(false)
		return
	}
	data, ok := encodePicture(d.pixelsOf(s), path.Ext(string(name)))
	r.answerBool(ok && d.files.WriteAsset(string(name), data))
}

func (d *Device) encodePicture(r request) {
	format, _ := r.source(1)
	s := d.surfaces[r.int(0)]
	if s == nil {
		r.answer(-1)
		return
	}
	data, ok := encodePicture(d.pixelsOf(s), "."+string(format))
	r.answerBytes(2, data, ok)
}

// copyRows keeps the colour of transparent pixels, which image/draw would lose.
func copyRows(to *image.NRGBA, area image.Rectangle, from []byte, stride int) {
	for row := range area.Dy() {
		copy(to.Pix[to.PixOffset(area.Min.X, area.Min.Y+row):], from[row*stride:][:4*area.Dx()])
	}
}

func crop(from *image.NRGBA, area image.Rectangle) *image.NRGBA {
	part := image.NewNRGBA(image.Rectangle{Max: area.Size()})
	if !area.Empty() {
		copyRows(part, part.Rect, from.Pix[from.PixOffset(area.Min.X, area.Min.Y):], from.Stride)
	}
	return part
}

package render

import (
	"image"

	"missile-command/scene"
)

// pictures keeps a backend's own copy of each scene.Image, for as long as it is
// drawn in every frame. A game therefore never has to free one.
type pictures[Copy any] struct {
	load   func(pixels *image.NRGBA) Copy
	free   func(Copy)
	loaded map[*scene.Image]*picture[Copy]
}

type picture[Copy any] struct {
	copied  Copy
	size    image.Point
	version int
	used    bool
}

func newPictures[Copy any](load func(*image.NRGBA) Copy, free func(Copy)) pictures[Copy] {
	return pictures[Copy]{load, free, map[*scene.Image]*picture[Copy]{}}
}

// copyOf returns an up-to-date copy.
func (p pictures[Copy]) copyOf(source *scene.Image) Copy {
	entry, size := p.loaded[source], source.Pixels.Rect.Size()
	if entry == nil || entry.size != size || entry.version != source.Version {
		p.drop(source)
		entry = &picture[Copy]{copied: p.load(source.Pixels), size: size, version: source.Version}
		p.loaded[source] = entry
	}
	entry.used = true
	return entry.copied
}

func (p pictures[Copy]) dropUnused() {
	for source, entry := range p.loaded {
		if !entry.used {
			p.drop(source)
		}
		entry.used = false
	}
}

func (p pictures[Copy]) dropAll() {
	for source := range p.loaded {
		p.drop(source)
	}
}

func (p pictures[Copy]) drop(source *scene.Image) {
	if entry, ok := p.loaded[source]; ok {
		p.free(entry.copied)
		delete(p.loaded, source)
	}
}

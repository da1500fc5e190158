package graphics

import (
	"hash/maphash"
	"image"
	"sync"
)

// maxLibraryMemory is how much a library holds before it starts afresh.
const maxLibraryMemory = 512 << 20

// A Library holds the fonts, pictures and figures that the runs of one game share. It is safe for concurrent use.
// Within a run, the same look is always the same pointer. Between runs it is, unless the library has filled up.
type Library struct {
	seeds [2]maphash.Seed

	mutex   sync.Mutex
	entries map[any]any
	memory  int
}

// NewLibrary makes an empty library.
func NewLibrary() *Library {
	return &Library{seeds: [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}, entries: map[any]any{}}
}

// A digest stands for some bytes. It is long enough that no two are ever the same by chance.
type digest [2]uint64

func (l *Library) digest(data []byte) digest {
	return digest{maphash.Bytes(l.seeds[0], data), maphash.Bytes(l.seeds[1], data)}
}

// An assetKey names a font or a picture by its content.
type assetKey struct {
	kind    AssetKind
	name    string
	content digest
	area    image.Rectangle // the part of a file, or the size of bare pixels
	bare    bool
}

// share gives the library's value for a key, and makes it if there is none. It takes about so many bytes.
func share[T any](l *Library, key any, bytes int, create func() T) T {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if known, ok := l.entries[key].(T); ok {
		return known
	}
	if l.memory += bytes; l.memory > maxLibraryMemory {
		l.entries, l.memory = map[any]any{}, bytes
	}
	created := create()
	l.entries[key] = created
	return created
}

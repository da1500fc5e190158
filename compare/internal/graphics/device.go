// Package graphics is the host's side of the stand-in's host/Graphics.hpp. It loads a game's pictures, fonts and
// sounds, and records what the game draws. It trusts nothing that the game passes to it.
package graphics

import (
	"slices"

	"missile-command/compare/internal/drawing"
)

// An AssetKind says what a game wants a file for.
type AssetKind int

// The kinds of asset.
const (
	Font AssetKind = iota
	Picture
	Sound
	Other
)

// Files are a game's files, by their paths as the game wrote them.
type Files interface {
	// ReadAsset gives a file's content, which is neither changed nor kept.
	ReadAsset(path string, kind AssetKind) ([]byte, bool)
	WriteAsset(path string, data []byte) bool
}

// firstID is far from small numbers and from addresses. What is left in the memory of a destroyed texture or font is
// then very unlikely to name another.
const firstID = 0x5F3A_0001

// A Device is the graphics of one run of a game. It is not safe for concurrent use.
type Device struct {
	library   *Library
	files     Files
	owner     func(address uint32) int32
	recording bool

	lastID   int32
	surfaces map[int32]*surface
	fonts    map[int32]*drawing.Font
	fontIDs  map[assetKey]int32

	// What this run has used of the library. It is counted once against the run's own limits, whatever other runs did.
	figures  map[figureKey]*drawing.Figure
	pictures map[assetKey]*drawing.Picture
	memory   budget
	pixels   budget
}

// NewDevice makes a device that is not yet recording. For each draw that is recorded, owner gets the address of the
// shape, sprite, text or vertices, and gives the call's Owner.
func NewDevice(library *Library, files Files, owner func(address uint32) int32) *Device {
	return &Device{
		library: library, files: files, owner: owner,
		lastID:   firstID - 1,
		surfaces: map[int32]*surface{},
		fonts:    map[int32]*drawing.Font{},
		fontIDs:  map[assetKey]int32{},
		figures:  map[figureKey]*drawing.Figure{},
		pictures: map[assetKey]*drawing.Picture{},
		memory:   budget{left: maxMemory, passed: errMemory},
		pixels:   budget{left: maxPixels, passed: errPixels},
	}
}

// Record says whether draws to windows are kept. Draws to render textures always are, since they may be shown later.
func (d *Device) Record(on bool) {
	d.recording = on
}

// TakeFrame ends a window's frame, and gives what has been drawn since its last clear, with that clear first. Of the
// frames before this one it keeps the newest 2,000 calls. It gives nil while the device is not recording.
func (d *Device) TakeFrame(window int32) []drawing.Call {
	target := d.surfaces[window]
	if target == nil {
		return nil
	}
	target.finished = true
	if !d.recording {
		target.forget()
		return nil
	}
	return slices.Clone(target.calls)
}

func (d *Device) newID() int32 {
	if d.lastID++; d.lastID < firstID {
		panic(errSurfaces)
	}
	return d.lastID
}

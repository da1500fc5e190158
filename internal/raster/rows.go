package raster

import "math"

// tintEvenly gives each pixel of a row the same share of tint, which is a weight.
func tintEvenly(row []uint32, tint channels, share uint64) {
	if share == full {
		fill(row, tint.pack())
		return
	}
	// The blue and red of two pixels fit in one number, and so do their green and opacity.
	tints := pairOf([]uint32{tint.pack(), tint.pack()})
	kept, blues, greens := channels(full-share), tints.blues()*channels(share)+halves, tints.greens()*channels(share)+halves
	for ; len(row) >= 2; row = row[2:] {
		old := pairOf(row)
		mixed := (old.blues()*kept+blues)/full&channelBits | (old.greens()*kept+greens)&^channelBits
		row[0], row[1] = uint32(mixed), uint32(mixed>>32)
	}
	if len(row) == 1 {
		row[0] = spread(row[0]).mix(tint, share).pack()
	}
}

func fill(row []uint32, pixel uint32) {
	block := [...]uint32{pixel, pixel, pixel, pixel, pixel, pixel, pixel, pixel}
	for ; len(row) >= len(block); row = row[len(block):] {
		*(*[len(block)]uint32)(row) = block
	}
	for index := range row {
		row[index] = pixel
	}
}

// colorUnsmoothed paints each pixel of a row with one of source.
func colorUnsmoothed(row, source []uint32) {
	for index, pixel := range source[:len(row)] {
		if alpha := uint8(pixel >> 24); alpha == math.MaxUint8 {
			row[index] = pixel
		} else {
			row[index] = spread(row[index]).mix(spread(pixel), weight(alpha)).pack()
		}
	}
}

// tintUnsmoothed paints each pixel of a row with tint, as one of source says, which is grey.
func tintUnsmoothed(row, source []uint32, tint channels, opacity uint64) {
	for index, pixel := range source[:len(row)] {
		if alpha := uint8(pixel >> 24); alpha != 0 {
			row[index] = spread(row[index]).mix(tint.times(weight(uint8(pixel))), weight(alpha)*opacity/full).pack()
		}
	}
}

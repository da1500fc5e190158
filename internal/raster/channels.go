package raster

// channels is a pixel spread out as 0x00AA00GG00RR00BB. Each part has room to
// grow, so one multiplication scales all four.
type channels uint64

const (
	channelBits channels = 0x00FF00FF00FF00FF
	opacityBits channels = 0x00FF000000FF0000 // of [greysOf]
	halves      channels = 0x0080008000800080 // for rounding to the nearest

	// full is the weight that changes nothing. It is not 255, so that dividing is a shift.
	full = 256
)

func spread(pixel uint32) channels { return (channels(pixel) | channels(pixel)<<24) & channelBits }

func (c channels) pack() uint32 { return uint32(c | c>>24) }

func (c channels) alpha() uint8 { return uint8(c >> 48) }

// greysOf returns the opacity and the green of two pixels, as 0x00AA00GG00AA00GG
// with the left pixel in the lower half.
func greysOf(left, right uint32) channels {
	return (channels(left) | channels(right)<<32) >> 8 & channelBits
}

// weight turns a level from 0 to 255 into a weight from 0 to full.
func weight(level uint8) uint64 { return uint64(level) + uint64(level>>7) }

func (c channels) times(weight uint64) channels {
	return (c*channels(weight) + halves) / full & channelBits
}

// mix returns c with the given weight of other in it.
func (c channels) mix(other channels, weight uint64) channels {
	return (c*full + (other-c)*channels(weight) + halves) / full & channelBits
}

package raster

// channels is a pixel spread out as 0x00AA00GG00RR00BB. Each part has room to
// grow, so one multiplication scales all four.
type channels uint64

const (
	channelBits channels = 0x00FF00FF00FF00FF
	halves      channels = 0x0080008000800080 // for rounding to the nearest

	// full is the weight that changes nothing. It is not 255, so that dividing is a shift.
	full = 256
)

func spread(pixel uint32) channels { return (channels(pixel) | channels(pixel)<<24) & channelBits }

func (c channels) pack() uint32 { return uint32(c | c>>24) }

func (c channels) alpha() uint8 { return uint8(c >> 48) }

// weight turns a level from 0 to 255 into a weight from 0 to full.
func weight(level uint8) uint64 { return uint64(level) + uint64(level>>7) }

func (c channels) times(weight uint64) channels {
	return (c*channels(weight) + halves) / full & channelBits
}

// mix returns c with the given weight of other in it.
func (c channels) mix(other channels, weight uint64) channels {
	return (c*full + (other-c)*channels(weight) + halves) / full & channelBits
}

// pair is two pixels side by side, with the left one in the lower half.
type pair uint64

const (
	opacityBits pair = 0xFF000000FF000000
	whitePair   pair = 0xFFFFFFFFFFFFFFFF
)

func pairOf(pixels []uint32) pair { return pair(pixels[0]) | pair(pixels[1])<<32 }

// greens returns the green and the opacity of both pixels, as 0x00AA00GG00AA00GG.
func (p pair) greens() channels { return channels(p) >> 8 & channelBits }

// blues returns the blue and the red of both pixels, as 0x00RR00BB00RR00BB.
func (p pair) blues() channels { return channels(p) & channelBits }

// opacities returns the opacity of both pixels, as 0x000000AA000000AA.
func (p pair) opacities() uint64 { return uint64(p&opacityBits) >> 24 }

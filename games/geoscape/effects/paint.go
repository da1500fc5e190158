package effects

import (
	"image"
	"math"

	"missile-command/games/geoscape/world"
	"missile-command/scene"
)

// A cell is painted as a square of this many pixels, which makes the map one
// pixel to a pixel in a window of 1920 by 1080.
const pixelsPerCell = 4

// paint is a colour that can be mixed: red, green and blue from 0 to 255.
type paint struct{ red, green, blue float32 }

func paintOf(color scene.Color) paint {
	red, green, blue, _ := color.Channels()
	return paint{float32(red), float32(green), float32(blue)}
}

func (p paint) times(factor float32) paint {
	return paint{p.red * factor, p.green * factor, p.blue * factor}
}

func (p paint) plus(other paint) paint {
	return paint{p.red + other.red, p.green + other.green, p.blue + other.blue}
}

// mixed returns p moved towards other by a share, which is held to 0 to 1.
func (p paint) mixed(other paint, share float32) paint {
	share = limited(share, 0, 1)
	return p.times(1 - share).plus(other.times(share))
}

func (p paint) put(picture *image.NRGBA, x, y int) {
	pixel := picture.Pix[picture.PixOffset(x, y):][:4]
	pixel[0], pixel[1], pixel[2] = uint8(limited(p.red, 0, 255)), uint8(limited(p.green, 0, 255)), uint8(limited(p.blue, 0, 255))
	pixel[3] = math.MaxUint8
}

// limited is min and max without their care for NaN, which is slow.
func limited(value, low, high float32) float32 {
	switch {
	case value < low:
		return low
	case value > high:
		return high
	default:
		return value
	}
}

// sample is a point between four cells, with the weight of each.
type sample struct {
	cells   [4]int
	weights [4]float32
}

// sampleAt returns the sample for a pixel of the picture.
func sampleAt(x, y float32) sample {
	x = limited((x+0.5)/pixelsPerCell-0.5, 0, world.Width-1.001)
	y = limited((y+0.5)/pixelsPerCell-0.5, 0, world.Height-1.001)
	first := int(y)*world.Width + int(x)
	right, down := x-float32(int(x)), y-float32(int(y))
	return sample{
		cells:   [4]int{first, first + 1, first + world.Width, first + world.Width + 1},
		weights: [4]float32{(1 - right) * (1 - down), right * (1 - down), (1 - right) * down, right * down},
	}
}

func (s *sample) number(values []float32) float32 {
	return values[s.cells[0]]*s.weights[0] + values[s.cells[1]]*s.weights[1] +
		values[s.cells[2]]*s.weights[2] + values[s.cells[3]]*s.weights[3]
}

func (s *sample) paint(paints []paint) (sum paint) {
	for corner, cell := range s.cells {
		sum = sum.plus(paints[cell].times(s.weights[corner]))
	}
	return sum
}

// claim returns the country with the most weight, and that weight.
func (s *sample) claim(claims []uint8) (country uint8, weight float32) {
	for _, candidate := range s.cells {
		sum := float32(0)
		for corner, cell := range s.cells {
			if claims[cell] == claims[candidate] {
				sum += s.weights[corner]
			}
		}
		if sum > weight {
			country, weight = claims[candidate], sum
		}
		if weight > 0.5 {
			break
		}
	}
	return country, weight
}

// speckle returns a number from -0.5 to 0.5 that depends only on x and y.
func speckle(x, y int) float32 {
	hash := uint32(x)*0x9E3779B1 ^ uint32(y)*0x85EBCA77
	hash = (hash ^ hash>>15) * 0x2C1B3C6D
	return float32((hash^hash>>13)&0xFFFF)/0xFFFF - 0.5
}

// mottle is speckle smoothed into blots of the given size.
func mottle(x, y, size int) float32 {
	column, row := x/size, y/size
	right, down := float32(x%size)/float32(size), float32(y%size)/float32(size)
	upper := speckle(column, row)*(1-right) + speckle(column+1, row)*right
	lower := speckle(column, row+1)*(1-right) + speckle(column+1, row+1)*right
	return upper*(1-down) + lower*down
}

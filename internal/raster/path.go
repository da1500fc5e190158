package raster

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/vector"
)

// A path's coordinates run from 0 to grid.
const grid = 100

// pen draws in a path's coordinates on a sprite's pixels.
type pen struct {
	sprite  *image.NRGBA
	outline *vector.Rasterizer
	size    image.Point
	shade   color.Gray
}

func fillPath(path string, size image.Point) (*image.NRGBA, error) {
	sprite := White(newMask(size))
	pen := &pen{sprite, vector.NewRasterizer(sprite.Rect.Dx(), sprite.Rect.Dy()), size, color.Gray{Y: math.MaxUint8}}
	for words := strings.Fields(path); len(words) > 0; {
		numbers := leadingNumbers(words[1:])
		if !pen.obey(words[0], numbers) {
			return nil, fmt.Errorf("figure %q: cannot draw %q with %d numbers", path, words[0], len(numbers))
		}
		words = words[1+len(numbers):]
	}
	pen.fill()
	return sprite, nil
}

// fill paints the outlines drawn so far, and forgets them.
func (p *pen) fill() {
	mask := newMask(p.size)
	p.outline.ClosePath()
	p.outline.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	p.outline.Reset(mask.Rect.Dx(), mask.Rect.Dy())
	draw.DrawMask(p.sprite, mask.Rect, image.NewUniform(p.shade), image.Point{}, mask, image.Point{}, draw.Over)
}

func leadingNumbers(words []string) []float64 {
	var numbers []float64
	for _, word := range words {
		number, err := strconv.ParseFloat(word, 64)
		if err != nil {
			break
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// obey carries out one command, and reports whether it was well formed.
func (p *pen) obey(command string, numbers []float64) bool {
	switch {
	case command == "M" && len(numbers) == 2:
		p.outline.ClosePath()
		p.outline.MoveTo(p.pixel(numbers[0], numbers[1]))
	case command == "L" && len(numbers) == 2:
		p.outline.LineTo(p.pixel(numbers[0], numbers[1]))
	case command == "Q" && len(numbers) == 4:
		controlX, controlY := p.pixel(numbers[0], numbers[1])
		x, y := p.pixel(numbers[2], numbers[3])
		p.outline.QuadTo(controlX, controlY, x, y)
	case command == "O" && len(numbers) == 3:
		p.circle(numbers[0], numbers[1], numbers[2])
	case command == "S" && len(numbers) == 1:
		p.fill()
		p.shade.Y = uint8(min(max(numbers[0], 0), 100) * math.MaxUint8 / 100)
	default:
		return false
	}
	return true
}

// circle runs clockwise, or anticlockwise if the radius is negative.
func (p *pen) circle(x, y, radius float64) {
	const corners = 96
	p.outline.ClosePath()
	p.outline.MoveTo(p.pixel(x+math.Abs(radius), y))
	for corner := 1; corner < corners; corner++ {
		sine, cosine := math.Sincos(2 * math.Pi * float64(corner) / corners)
		p.outline.LineTo(p.pixel(x+math.Abs(radius)*cosine, y+radius*sine))
	}
}

func (p *pen) pixel(x, y float64) (float32, float32) {
	return float32(Border + x*float64(p.size.X)/grid), float32(Border + y*float64(p.size.Y)/grid)
}

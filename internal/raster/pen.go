package raster

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/cmplx"

	"golang.org/x/image/vector"
)

const (
	grid    = 100 // a path's coordinates run from 0 to this
	corners = 96  // of the polygon that stands for a circle or an arc
)

// pen draws in a path's coordinates on a sprite's pixels. Its points are
// complex numbers, which can be added, scaled and turned with plain operators.
type pen struct {
	sprite  *image.NRGBA
	outline *vector.Rasterizer
	size    image.Point
	shade   color.Gray

	at, start complex128
	// The control points that make a smooth join with the last curve.
	nextCubic, nextQuadratic complex128
}

func newPen(size image.Point) *pen {
	sprite := White(newMask(size))
	return &pen{sprite: sprite, outline: vector.NewRasterizer(sprite.Rect.Dx(), sprite.Rect.Dy()), size: size, shade: color.Gray{Y: math.MaxUint8}}
}

// obey carries out one command, whose numbers have been counted.
func (p *pen) obey(command rune, relative bool, numbers []float64) {
	var origin, cubicBend, quadraticBend complex128
	if relative {
		origin = p.at
	}
	point := func(index int) complex128 { return origin + complex(numbers[index], numbers[index+1]) }
	switch command {
	case 'M':
		p.moveTo(point(0))
	case 'L':
		p.lineTo(point(0))
	case 'H':
		p.lineTo(complex(real(origin)+numbers[0], imag(p.at)))
	case 'V':
		p.lineTo(complex(real(p.at), imag(origin)+numbers[0]))
	case 'C':
		cubicBend = p.cubicTo(point(0), point(2), point(4))
	case 'S':
		cubicBend = p.cubicTo(p.nextCubic, point(0), point(2))
	case 'Q':
		quadraticBend = p.quadraticTo(point(0), point(2))
	case 'T':
		quadraticBend = p.quadraticTo(p.nextQuadratic, point(0))
	case 'A':
		p.arcTo(point(5), math.Abs(numbers[0]), math.Abs(numbers[1]), numbers[2], numbers[3] != 0, numbers[4] != 0)
	case 'O':
		p.moveTo(point(0) + complex(math.Abs(numbers[2]), 0))
		p.sweep(0, math.Copysign(2*math.Pi, numbers[2]), func(unit complex128) complex128 { return point(0) + unit*complex(math.Abs(numbers[2]), 0) })
	case 'Z':
		p.lineTo(p.start)
	}
	p.nextCubic, p.nextQuadratic = p.at+cubicBend, p.at+quadraticBend
}

func (p *pen) moveTo(to complex128) {
	p.outline.ClosePath()
	p.outline.MoveTo(p.pixel(to))
	p.at, p.start = to, to
}

func (p *pen) lineTo(to complex128) {
	p.outline.LineTo(p.pixel(to))
	p.at = to
}

// quadraticTo and cubicTo return the direction in which their curve ends.
func (p *pen) quadraticTo(control, to complex128) complex128 {
	controlX, controlY := p.pixel(control)
	x, y := p.pixel(to)
	p.outline.QuadTo(controlX, controlY, x, y)
	p.at = to
	return to - control
}

func (p *pen) cubicTo(first, second, to complex128) complex128 {
	firstX, firstY := p.pixel(first)
	secondX, secondY := p.pixel(second)
	x, y := p.pixel(to)
	p.outline.CubeTo(firstX, firstY, secondX, secondY, x, y)
	p.at = to
	return to - second
}

// arcTo works in the space where the ellipse is a circle of radius one, and
// the origin lies halfway between the ends of the arc.
func (p *pen) arcTo(to complex128, width, height, degrees float64, large, clockwise bool) {
	if width == 0 || height == 0 || to == p.at {
		p.lineTo(to)
		return
	}
	stretch := func(point complex128, x, y float64) complex128 { return complex(real(point)*x, imag(point)*y) }
	middle, turn := (p.at+to)/2, cmplx.Rect(1, degrees*math.Pi/180)
	from := stretch((p.at-middle)/turn, 1/width, 1/height)
	radius := max(cmplx.Abs(from), 1) // an ellipse that is too small grows
	center := from * complex(0, math.Sqrt(radius*radius/math.Pow(cmplx.Abs(from), 2)-1))
	angle := 2 * math.Asin(cmplx.Abs(from)/radius)
	if large != clockwise {
		center = -center
	}
	if large {
		angle = 2*math.Pi - angle
	}
	if !clockwise {
		angle = -angle
	}
	p.sweep(cmplx.Phase(from-center), angle, func(unit complex128) complex128 {
		return middle + turn*stretch(center+unit*complex(radius, 0), width, height)
	})
}

// sweep follows the unit circle by angle radians, and draws where place puts it.
func (p *pen) sweep(start, angle float64, place func(unit complex128) complex128) {
	for corner := 1; corner <= corners; corner++ {
		p.lineTo(place(cmplx.Rect(1, start+angle*float64(corner)/corners)))
	}
}

// darken paints the outlines so far, and gives later ones a share of the colour.
func (p *pen) darken(percent float64) {
	p.fill()
	p.shade.Y = uint8(min(max(percent, 0), 100) * math.MaxUint8 / 100)
}

// fill paints the outlines drawn so far, and forgets them.
func (p *pen) fill() {
	mask := newMask(p.size)
	p.outline.ClosePath()
	p.outline.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	p.outline.Reset(mask.Rect.Dx(), mask.Rect.Dy())
	draw.DrawMask(p.sprite, mask.Rect, image.NewUniform(p.shade), image.Point{}, mask, image.Point{}, draw.Over)
}

func (p *pen) pixel(point complex128) (x, y float32) {
	return float32(Border + real(point)*float64(p.size.X)/grid), float32(Border + imag(point)*float64(p.size.Y)/grid)
}

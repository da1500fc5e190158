package film

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"slices"

	"golang.org/x/image/draw"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/paint"
	"missile-command/mathutil"
)

// picture has the size that the game knows, though its file may be smaller.
type picture struct {
	Width  int    `json:"width"`
	Height int    `json:"height"`
	File   []byte `json:"file"`
}

// addPicture reports whether the reel has the picture now. Nil is no picture, and always fits.
func (p *packer) addPicture(added *drawing.Picture) bool {
	const longestSide, shortestSide = 1024, 256
	if _, isKnown := p.pictures[added]; isKnown || added == nil {
		return true
	}
	if p.pixels > mostPixels || p.pictureBytes > mostPictureBytes {
		return false
	}
	// A large picture is shrunk to a third of the room that is left, so that it does not crowd out the rest.
	pixels, side := added.Pixels(), min(max(added.Width, added.Height), longestSide)
	file := encode(pixels, side)
	for ; len(file) > (mostPictureBytes-p.pictureBytes)/3 && side > shortestSide; file = encode(pixels, side) {
		side = max(side/2, shortestSide)
	}
	p.pixels, p.pictureBytes = p.pixels+added.Width*added.Height, p.pictureBytes+len(file)
	p.pictures[added], p.Pictures = len(p.Pictures), append(p.Pictures, picture{added.Width, added.Height, file})
	return true
}

func encode(pixels *image.NRGBA, longestSide int) []byte {
	const largestSprite = 256
	if size := pixels.Rect.Size(); max(size.X, size.Y) > longestSide {
		size = size.Mul(longestSide).Div(max(size.X, size.Y))
		smaller := image.NewNRGBA(image.Rect(0, 0, max(size.X, 1), max(size.Y, 1)))
		draw.ApproxBiLinear.Scale(smaller, smaller.Rect, pixels, pixels.Rect, draw.Src, nil)
		pixels = smaller
	}
	if longestSide > largestSprite && pixels.Opaque() {
		return asJPEG(&image.RGBA{Pix: pixels.Pix, Stride: pixels.Stride, Rect: pixels.Rect})
	}
	var file bytes.Buffer
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, pixels) // an empty picture is painted as nothing
	return file.Bytes()
}

func asJPEG(pixels *image.RGBA) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, pixels, nil) // it is small, and a buffer never fails
	return file.Bytes()
}

// still paints the deciding moment as a JPEG, with the last click before it marked.
func still(film *observe.Film) []byte {
	const longestSide = 640
	screen := film.Still()
	scale := min(1, longestSide/max(screen.Size.X, screen.Size.Y))
	shrink := drawing.Transform{float32(scale), 0, 0, 0, float32(scale), 0}
	shrunk := func(point image.Point) image.Point {
		return image.Pt(int(float64(point.X)*scale), int(float64(point.Y)*scale))
	}
	var calls []drawing.Call
	for _, call := range slices.Concat(screen.Calls, lastClick(film, 1/scale)) {
		if call.Figure != nil && call.Clipped {
			clipped := *call.Figure
			clipped.Clip = image.Rectangle{Min: shrunk(call.Clip.Min), Max: shrunk(call.Clip.Max)}
			call.Figure = &clipped
		}
		calls = append(calls, drawing.Call{Figure: call.Figure, Transform: shrink.After(call.Transform)})
	}
	size := shrunk(image.Pt(int(screen.Size.X), int(screen.Size.Y)))
	return asJPEG(paint.Frame(image.Pt(max(size.X, 1), max(size.Y, 1)), calls))
}

// lastClick returns a diamond like the one that the script paints, or nothing.
func lastClick(film *observe.Film, scale float64) (marks []drawing.Call) {
	const radius, thickness, secondsShown = 17, 1.5, 2.5
	points := []mathutil.Vector{{X: radius}, {Y: radius}, {X: -radius}, {Y: -radius}}
	diamond := &drawing.Figure{
		Kind: drawing.Shape, Points: points, Bounds: drawing.Around(points), Blend: drawing.BlendAlpha(),
		Outline: color.NRGBA{R: 255, G: 79, B: 216, A: 255}, Thickness: thickness,
	}
	for _, click := range film.Inputs {
		if age := film.Moment - click.Time; click.Name == "" && age >= 0 && age < secondsShown {
			place := drawing.Transform{float32(scale), 0, float32(click.At.X), 0, float32(scale), float32(click.At.Y)}
			marks = []drawing.Call{{Figure: diamond, Transform: place}}
		}
	}
	return marks
}

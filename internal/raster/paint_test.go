package raster

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"missile-command/mathutil"
	"missile-command/scene"
)

const background = 0x204080

func newScreen() *Bitmap {
	screen := NewBitmap(image.Rect(10, 20, 130, 170))
	for index := range screen.Pixels {
		screen.Pixels[index] = background
	}
	return screen
}

// slowly works out one channel of one pixel, with no short cut. It reports
// false for a pixel on the very edge of the stamp.
func slowly(source *Bitmap, stamp Stamp, pixel image.Point, shift int) (level float64, certain bool) {
	forward, sideways := stamp.axes()
	offset := mathutil.Vector{X: float64(pixel.X) + 0.5, Y: float64(pixel.Y) + 0.5}.Sub(stamp.Center)
	across := (offset.X*forward.X + offset.Y*forward.Y) / stamp.Size.X
	down := (offset.X*sideways.X + offset.Y*sideways.Y) / stamp.Size.Y
	under, outside := float64(uint8(uint32(background)>>shift)), max(math.Abs(across), math.Abs(down))-0.5
	if outside > -1e-9 {
		return under, outside > 1e-9
	}
	x := float64(stamp.Source.Min.X) + (across+0.5)*float64(stamp.Source.Dx()) - 0.5
	y := float64(stamp.Source.Min.Y) + (down+0.5)*float64(stamp.Source.Dy()) - 0.5
	var color, opacity float64
	for _, row := range []float64{math.Floor(y), math.Floor(y) + 1} {
		for _, column := range []float64{math.Floor(x), math.Floor(x) + 1} {
			found, share := source.row(int(row), int(column), int(column)+1)[0], (1-math.Abs(x-column))*(1-math.Abs(y-row))
			color, opacity = color+share*float64(uint8(found>>shift)), opacity+share*float64(found>>24)/255
		}
	}
	color *= float64(uint8(stamp.Color>>8>>shift)) / 255
	opacity *= float64(uint8(stamp.Color)) / 255
	return under + (color-under)*opacity, true
}

func expectAsSlowly(t *testing.T, source *Bitmap, stamp Stamp) {
	t.Helper()
	const tolerance = 4 // of 255
	screen := newScreen()
	screen.Paint(source, []Stamp{stamp})
	for index, got := range screen.Pixels {
		pixel := screen.Rect.Min.Add(image.Pt(index%screen.Stride, index/screen.Stride))
		for _, shift := range []int{0, 8, 16} {
			if want, certain := slowly(source, stamp, pixel, shift); certain && math.Abs(float64(uint8(got>>shift))-want) > tolerance {
				t.Fatalf("%+v: %v is %06X, and should have %.1f at bit %d", stamp, pixel, got, want, shift)
			}
		}
	}
}

func randomStamp(random *rand.Rand, source image.Rectangle, ink Ink) Stamp {
	return Stamp{
		Source:   source,
		Center:   mathutil.Vector{X: 140 * random.Float64(), Y: 190 * random.Float64()},
		Size:     mathutil.Vector{X: 1 + 150*random.Float64(), Y: 1 + 150*random.Float64()},
		Rotation: float64(random.IntN(2)) * 360 * random.Float64(),
		Color:    scene.Color(random.Uint32()) | scene.Color(0xFF*random.IntN(2)),
		Ink:      ink,
	}
}

func TestPaintingTakesNoShortCutThatShows(t *testing.T) {
	const shaded scene.Figure = "O 50 50 50 S 40 O 50 50 20"
	random := rand.New(rand.NewPCG(1, 1))
	for _, figure := range []scene.Figure{scene.Box, scene.Bar, scene.Fade, scene.Disc, scene.Glow, scene.Trail, shaded} {
		sprite, err := Sprite(figure, image.Pt(128, 128))
		if err != nil {
			t.Fatal(err)
		}
		for range 12 {
			expectAsSlowly(t, SourceOf(sprite), randomStamp(random, sprite.Rect.Inset(1), InkOf(figure)))
		}
		pixelForPixel := Stamp{sprite.Rect.Inset(1), mathutil.Vector{X: 70, Y: 90}, mathutil.Vector{X: 130, Y: 130}, 0, 0xF0A020C0, InkOf(figure)}
		expectAsSlowly(t, SourceOf(sprite), pixelForPixel)
	}
}

func randomPicture(random *rand.Rand) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, 9, 7))
	for index := range picture.Pix {
		picture.Pix[index] = uint8(random.Uint32())
	}
	return picture
}

func TestAPictureKeepsItsColors(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	picture := randomPicture(random)
	for range 12 {
		stamp := randomStamp(random, picture.Rect, Colored)
		stamp.Color = scene.White
		if random.IntN(2) == 0 {
			stamp.Size.Y *= -1 // upside down
		}
		expectAsSlowly(t, SourceOf(picture), stamp)
	}
}

func TestAPictureAtItsOwnSizeKeepsItsColors(t *testing.T) {
	picture := randomPicture(rand.New(rand.NewPCG(5, 5)))
	picture.Pix[3] = math.MaxUint8
	for _, center := range []mathutil.Vector{{X: 50.5, Y: 60.5}, {X: 50, Y: 60.5}, {X: 50.5, Y: 60}} {
		expectAsSlowly(t, SourceOf(picture), Stamp{picture.Rect, center, mathutil.Vector{X: 9, Y: 7}, 0, scene.White, Colored})
	}
}

func TestAbsurdStampsStayOnTheBitmap(t *testing.T) {
	sprite, _ := Sprite(scene.Disc, image.Pt(8, 8))
	source, random := SourceOf(sprite), rand.New(rand.NewPCG(3, 3))
	numbers := []float64{0, 1e-300, 1e-9, 0.5, 60.5, -60, 1e9, -1e18, 1e300, math.Inf(1), math.Inf(-1), math.NaN()}
	number := func() float64 { return numbers[random.IntN(len(numbers))] }
	screen := newScreen()
	top := &Bitmap{Pixels: screen.Pixels, Stride: screen.Stride, Rect: image.Rect(10, 20, 100, 90)}
	for range 20_000 {
		top.Paint(source, []Stamp{{
			Source: sprite.Rect, Color: scene.White, Ink: Ink(random.IntN(int(Wedge) + 1)), Rotation: number(),
			Center: mathutil.Vector{X: number(), Y: number()}, Size: mathutil.Vector{X: number(), Y: number()},
		}})
	}
	for index, pixel := range screen.Pixels {
		if at := screen.Rect.Min.Add(image.Pt(index%screen.Stride, index/screen.Stride)); !at.In(top.Rect) && pixel != background {
			t.Fatalf("%v was painted", at)
		}
	}
}

// BenchmarkPaint paints a thousand turned discs, each with a trail.
func BenchmarkPaint(b *testing.B) {
	disc, _ := Sprite(scene.Disc, image.Pt(20, 20))
	trail, _ := Sprite(scene.Trail, image.Pt(128, 6))
	atlas, corner := NewSource(image.Pt(2048, 64)), image.Pt(disc.Rect.Dx(), 0)
	atlas.Put(image.Point{}, disc)
	atlas.Put(corner, trail)
	random := rand.New(rand.NewPCG(4, 4))
	var stamps []Stamp
	for range 1000 {
		at, angle := mathutil.Vector{X: 1200 * random.Float64(), Y: 675 * random.Float64()}, 45+90*random.Float64()
		stamps = append(stamps,
			Stamp{trail.Rect.Inset(1).Add(corner), at, mathutil.Vector{X: 44, Y: 8}, angle, 0xFF7A33FF, Wedge},
			Stamp{disc.Rect.Inset(1), at, mathutil.Vector{X: 22, Y: 22}, angle, 0xFFB050FF, Round})
	}
	screen := NewBitmap(image.Rect(0, 0, 1200, 675))
	for b.Loop() {
		screen.Paint(atlas, stamps)
	}
}

package effects

import (
	"image"
	"math"

	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
	"missile-command/scene"
)

const (
	blightSteps = 16 // in which a nation is terraformed

	// A change of the map costs a slow frame. So there is at most one in so many
	// of the program's ticks, however many nations fall and however fast the war runs.
	spreadTicks = 4 * scene.TicksPerSecond
)

// blight paints the aliens' terraforming onto the map, outwards from the
// capital of each collapsed nation.
type blight struct {
	owners     []uint8 // the country of each pixel
	patches    []patch
	nextSpread int // the tick before which nothing is painted
}

// patch is one country's part of the picture.
type patch struct {
	bounds  image.Rectangle
	capital image.Point
	reach   float64 // from the capital to the furthest pixel
	steps   int     // that are painted
}

func newBlight(planet *world.World, owners []uint8) *blight {
	const width = world.Width * pixelsPerCell
	b := &blight{owners: owners}
	for _, country := range planet.Countries {
		b.patches = append(b.patches, patch{capital: country.Capital().Mul(pixelsPerCell), reach: 1})
	}
	for index, owner := range owners {
		if owner != noCountry {
			x, y, p := index%width, index/width, &b.patches[owner]
			p.bounds, p.reach = p.bounds.Union(image.Rect(x, y, x+1, y+1)), max(p.reach, p.distance(x, y))
		}
	}
	return b
}

func (p *patch) distance(x, y int) float64 {
	across, down := float64(x-p.capital.X), float64(y-p.capital.Y)
	return math.Sqrt(across*across + down*down)
}

// spread paints whatever has been terraformed since it last did.
func (b *blight) spread(picture *scene.Image, nations []war.Nation, tick int) {
	if tick < b.nextSpread {
		return
	}
	hasSpread := false
	for index := range nations {
		if steps := int(math.Ceil(blightSteps * nations[index].Terraformed())); steps > b.patches[index].steps {
			b.paintPatch(picture.Pixels, index, steps)
			hasSpread = true
		}
	}
	if hasSpread {
		picture.Version++
		b.nextSpread = tick + spreadTicks
	}
}

func (b *blight) paintPatch(pixels *image.NRGBA, country, steps int) {
	p := &b.patches[country]
	for y := p.bounds.Min.Y; y < p.bounds.Max.Y; y++ {
		for x := p.bounds.Min.X; x < p.bounds.Max.X; x++ {
			if int(b.owners[y*pixels.Rect.Dx()+x]) != country {
				continue
			}
			if step := p.stepOf(x, y); step > p.steps && step <= steps {
				blighted(paintAt(pixels, x, y), x, y).put(pixels, x, y)
			}
		}
	}
	p.steps = steps
}

// stepOf returns the step, from 1, at which a pixel turns. The front is ragged.
func (p *patch) stepOf(x, y int) int {
	const raggedness, blotSize = 0.25, 9
	share := p.distance(x, y)/p.reach + raggedness*float64(mottle(x, y, blotSize))
	return min(max(int(share*blightSteps), 1), blightSteps)
}

// blighted keeps the ground's light and shade, in purple with bright stripes. Without
// red and green, purple looks like the sea, so the stripes must tell them apart.
func blighted(ground paint, x, y int) paint {
	const stripePitch, stripeWidth, stripeShare = 12, 3, 0.7
	purple := paintOf(screen.AlienLandColor).times(0.6 + (ground.red+ground.green+ground.blue)/520)
	if (x+y)%stripePitch < stripeWidth {
		return purple.mixed(paintOf(screen.AlienColor), stripeShare)
	}
	return purple
}

package effects

import (
	"image"
	"slices"

	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/world"
	"missile-command/scene"
)

// The map is dim, like the main game's night, so that what moves on it stands out.
const (
	abyssColor    scene.Color = 0x080C26FF
	oceanColor    scene.Color = 0x111C4AFF
	shelfColor    scene.Color = 0x1D4A7CFF
	surfColor     scene.Color = 0x5FA8C4FF
	plainColor    scene.Color = 0x4E7250FF
	forestColor   scene.Color = 0x24513FFF
	desertColor   scene.Color = 0x96835AFF
	mountainColor scene.Color = 0x6B6877FF
	snowColor     scene.Color = 0xC3CBE0FF
	lowColor      scene.Color = 0x39426FFF // land on the heightmap
	highColor     scene.Color = 0xF4F6FFFF

	graticuleGap = 116 // pixels
	noCountry    = 0xFF
)

// relief is a map worked out cell by cell, ready to be painted pixel by pixel.
type relief struct {
	heights []float32 // the highest peak is 1, and the sea's surface 0
	light   []float32
	ground  []paint
	texture []float32 // how strongly the ground is mottled
}

// newRelief returns the bare heights, from dark to light.
func newRelief(grid world.Grid[int32], seaLevel int32) *relief {
	const shadowDepth = 3.2
	count, peak := len(grid.Cells), float32(slices.Max(grid.Cells)-seaLevel)
	r := &relief{make([]float32, count), slices.Repeat([]float32{1}, count), make([]paint, count), make([]float32, count)}
	for index, height := range grid.Cells {
		r.heights[index] = float32(height-seaLevel) / peak
		r.ground[index] = paintOf(lowColor).mixed(paintOf(highColor), r.heights[index])
	}
	// The light comes from the top left.
	for index := world.Width + 1; index < count-world.Width-1; index++ {
		rise := r.heights[index+world.Width+1] - r.heights[index-world.Width-1]
		r.light[index] = limited(1+shadowDepth*rise, 0.5, 1.45)
	}
	return r
}

// cover colours the ground by its terrain, lighter where it is higher.
func (r *relief) cover(planet *world.World) {
	const snowLine, snowDepth = 0.72, 0.2
	colors := [...]scene.Color{
		world.Sea: plainColor, world.Plain: plainColor, world.Forest: forestColor,
		world.Desert: desertColor, world.Mountain: mountainColor,
	}
	textures := [...]float32{world.Plain: 0.08, world.Forest: 0.3, world.Desert: 0.08, world.Mountain: 0.42}
	for index, terrain := range planet.Terrain.Cells {
		height := r.heights[index]
		r.ground[index] = paintOf(colors[terrain]).times(0.88+0.35*height).mixed(paintOf(snowColor), (height-snowLine)/snowDepth)
		r.texture[index] = textures[terrain]
	}
	r.ground = blurred(r.ground)
}

// tint washes each country with its colour, most strongly along its borders.
func (r *relief) tint(planet *world.World) {
	const reach, inland, atBorder = 3, 0.07, 0.45
	claims, colors := planet.Claims, screen.Colors(planet)
	for index, claim := range claims.Cells {
		cell, foreign := image.Pt(index%world.Width, index/world.Width), 0
		if r.heights[index] < -0.1 {
			continue
		}
		for y := -reach; y <= reach; y++ {
			for x := -reach; x <= reach; x++ {
				if near := cell.Add(image.Pt(x, y)); planet.IsLand(near) && claims.At(near) != claim {
					foreign++
				}
			}
		}
		share := inland + atBorder*float32(foreign)/(reach*(2*reach+1))
		r.ground[index] = r.ground[index].mixed(paintOf(colors[claim]).times(0.8), share)
	}
}

func blurred(sharp []paint) []paint {
	soft := slices.Clone(sharp)
	for index := world.Width; index < len(sharp)-world.Width; index++ {
		sum := sharp[index].plus(sharp[index-1]).plus(sharp[index+1]).plus(sharp[index-world.Width]).plus(sharp[index+world.Width])
		soft[index] = sum.times(1.0 / 5)
	}
	return soft
}

// paintOn paints land and sea over the whole picture.
func (r *relief) paintOn(picture *image.NRGBA) {
	const coastSharpness = 160
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			at := sampleAt(float32(x), float32(y))
			height := at.number(r.heights)
			dry := 0.5 + coastSharpness*height
			var color paint
			if dry < 1 {
				color = seaPaint(-height, x, y)
			}
			if dry > 0 {
				light := at.number(r.light) + at.number(r.texture)*crags(x, y)
				color = color.mixed(at.paint(r.ground).times(light), dry)
			}
			color.put(picture, x, y)
		}
	}
}

// crags is the light on bumps too small for the heightmap to hold.
func crags(x, y int) float32 {
	const size = 5
	return 2*(mottle(x+1, y+1, size)-mottle(x, y, size)) + speckle(x, y)/3
}

func seaPaint(depth float32, x, y int) paint {
	const surfDepth, shelfDepth, oceanDepth = 0.018, 0.16, 0.5
	var color paint
	if depth < shelfDepth {
		color = paintOf(shelfColor).mixed(paintOf(oceanColor), depth/shelfDepth).mixed(paintOf(surfColor), 0.7*(1-depth/surfDepth))
	} else {
		color = paintOf(oceanColor).mixed(paintOf(abyssColor), (depth-shelfDepth)/oceanDepth)
	}
	if (x+graticuleGap/2)%graticuleGap == 0 || (y+graticuleGap/2)%graticuleGap == 0 {
		return color.mixed(paintOf(surfColor), 0.1)
	}
	return color
}

// paintBorders draws the borders on a painted picture, and notes in owners
// which country each pixel belongs to.
func (r *relief) paintBorders(picture *image.NRGBA, planet *world.World, owners []uint8) {
	const wobble, wobbleSize, edge, softness = 3, 7, 0.9, 0.22
	colors := screen.Colors(planet)
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			owner := &owners[y*picture.Rect.Dx()+x]
			*owner = noCountry
			if at := sampleAt(float32(x), float32(y)); at.number(r.heights) <= 0 {
				continue
			}
			// Looking a little to one side hides the corners of the cells.
			at := sampleAt(float32(x)+wobble*mottle(x, y, wobbleSize), float32(y)+wobble*mottle(y, x, wobbleSize))
			country, weight := at.claim(planet.Claims.Cells)
			*owner = country
			if weight < edge {
				line := paintOf(colors[country])
				paintAt(picture, x, y).mixed(line, 0.9*(edge-weight)/softness).put(picture, x, y)
			}
		}
	}
}

func paintAt(picture *image.NRGBA, x, y int) paint {
	pixel := picture.NRGBAAt(x, y)
	return paint{float32(pixel.R), float32(pixel.G), float32(pixel.B)}
}

package effects

import (
	"image"
	"slices"

	"missile-command/games/geoscape"
	"missile-command/games/geoscape/world"
	"missile-command/scene"
)

// atlas paints the maps of one world, each when it is first asked for.
type atlas struct {
	planet    *world.World
	stage     geoscape.Stage // that the picture shows
	picture   *scene.Image
	heightmap *scene.Image
	blight    *blight // nil until the picture has its borders
}

func newPicture() *scene.Image {
	return &scene.Image{Pixels: image.NewNRGBA(image.Rect(0, 0, world.Width*pixelsPerCell, world.Height*pixelsPerCell))}
}

// mapOf returns the map that the campaign is showing.
func (a *atlas) mapOf(campaign *geoscape.Campaign) *scene.Image {
	if campaign.ShowsHeightmap() && campaign.Stage() >= geoscape.SeaStage {
		if a.heightmap == nil {
			a.heightmap = newPicture()
			newRelief(a.planet.Heights, 0).paintOn(a.heightmap.Pixels)
		}
		return a.heightmap
	}
	if a.picture == nil || a.stage != campaign.Stage() {
		a.paintStage(campaign.Stage())
	}
	if a.blight != nil {
		a.blight.spread(a.picture, campaign.War().Nations())
	}
	return a.picture
}

func (a *atlas) paintStage(stage geoscape.Stage) {
	if stage == geoscape.CapitalStage && a.stage == geoscape.TerrainStage {
		a.stage = stage // the capitals are drawn over the same picture
		return
	}
	a.stage = stage
	switch drafts := a.planet.Drafts; stage {
	case geoscape.NoiseStage:
		a.picture = sketch(drafts.Noise)
	case geoscape.ContinentStage:
		a.picture = sketch(drafts.Raised)
	case geoscape.ErosionStage:
		a.picture = sketch(drafts.Eroded)
	case geoscape.SeaStage:
		a.picture = newPicture()
		newRelief(drafts.Flooded, 0).paintOn(a.picture.Pixels)
	default:
		a.paintLand(stage == geoscape.Finished)
	}
}

func (a *atlas) paintLand(withCountries bool) {
	a.picture = newPicture()
	land := newRelief(a.planet.Heights, 0)
	land.cover(a.planet)
	if withCountries {
		land.tint(a.planet)
	}
	land.paintOn(a.picture.Pixels)
	if withCountries {
		owners := make([]uint8, a.picture.Pixels.Rect.Dx()*a.picture.Pixels.Rect.Dy())
		land.paintBorders(a.picture.Pixels, a.planet, owners)
		a.blight = newBlight(a.planet, owners)
	}
}

// sketch returns heights that have no sea yet, with one pixel to a cell.
func sketch(heights world.Grid[int32]) *scene.Image {
	// The lowest tenth is all drawn black, or the deep rim would leave the rest no contrast.
	land := newRelief(heights, slices.Sorted(slices.Values(heights.Cells))[len(heights.Cells)/10])
	pixels := image.NewNRGBA(image.Rectangle{Max: heights.Size})
	for index, height := range land.heights {
		color := paintOf(abyssColor).mixed(paintOf(lowColor), 3*height).mixed(paintOf(highColor), 1.5*height-0.5)
		color.times(land.light[index]).put(pixels, index%heights.Size.X, index/heights.Size.X)
	}
	return &scene.Image{Pixels: pixels}
}

package effects

import (
	"image"
	"slices"
	"sync"

	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/world"
	"missile-command/scene"
)

// atlas paints the maps of one world.
type atlas struct {
	planet *world.World
	stage  screen.Stage // that the painting shows
	painting
	next       func() painting // of the stage that comes next, which another goroutine is painting
	heightmap  *scene.Image
	political  painting
	highlights [world.MostCountries]highlight
}

// painting is the map at one stage.
type painting struct {
	picture *scene.Image
	blight  *blight // nil until the picture has its borders
}

func newPicture() *scene.Image {
	return &scene.Image{Pixels: image.NewNRGBA(image.Rect(0, 0, world.Width*pixelsPerCell, world.Height*pixelsPerCell))}
}

// mapOf returns the map that the campaign is showing, at one of the program's ticks.
func (a *atlas) mapOf(campaign *screen.Campaign, tick int) *scene.Image {
	if campaign.ShowsHeightmap() && campaign.Stage() >= screen.SeaStage {
		if a.heightmap == nil {
			a.heightmap = newPicture()
			newRelief(a.planet.Heights, 0).paintOn(a.heightmap.Pixels)
		}
		return a.heightmap
	}
	if a.picture == nil || a.stage != campaign.Stage() {
		a.show(campaign.Stage())
	}
	shown := a.painting
	if campaign.ShowsCountries() {
		if a.political.picture == nil {
			a.political = paintPolitical(a.planet, a.painting)
		}
		shown = a.political
	}
	if shown.blight != nil {
		shown.blight.spread(shown.picture, campaign.War().Nations.List, tick)
	}
	return shown.picture
}

// show changes the painting. One takes many frames to paint, so the next is
// begun at once. That is safe because a world never changes.
func (a *atlas) show(stage screen.Stage) {
	if a.next != nil && stage == a.stage+1 {
		a.painting = a.next()
	} else {
		a.painting = paintStage(a.planet, stage)
	}
	a.stage, a.next = stage, nil
	planet, shown := a.planet, a.painting
	switch {
	case stage+1 == screen.CapitalStage: // the capitals are drawn over the same picture
		a.next = func() painting { return shown }
	case stage < screen.Finished:
		a.next = sync.OnceValue(func() painting { return paintStage(planet, stage+1) })
		go a.next()
	}
}

func paintStage(planet *world.World, stage screen.Stage) painting {
	switch drafts := planet.Drafts; stage {
	case screen.NoiseStage:
		return painting{picture: sketch(drafts.Noise)}
	case screen.ContinentStage:
		return painting{picture: sketch(drafts.Raised)}
	case screen.ErosionStage:
		return painting{picture: sketch(drafts.Eroded)}
	case screen.SeaStage:
		picture := newPicture()
		newRelief(drafts.Flooded, 0).paintOn(picture.Pixels)
		return painting{picture: picture}
	default:
		return paintLand(planet, stage == screen.Finished)
	}
}

func paintLand(planet *world.World, withCountries bool) painting {
	picture := newPicture()
	land := newRelief(planet.Heights, 0)
	land.cover(planet)
	if withCountries {
		land.tint(planet)
	}
	land.paintOn(picture.Pixels)
	if !withCountries {
		return painting{picture: picture}
	}
	owners := make([]uint8, picture.Pixels.Rect.Dx()*picture.Pixels.Rect.Dy())
	land.paintBorders(picture.Pixels, planet, owners)
	return painting{picture, newBlight(planet, owners)}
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

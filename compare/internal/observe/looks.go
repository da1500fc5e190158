package observe

import (
	"image"
	"image/color"
	"math"
	"slices"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/paint"
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
	"missile-command/mathutil"
)

// Looks is how the three kinds of object are drawn. One that was not seen is nil.
type Looks struct {
	Tower, Missile, Meteorite *Look
	Film                      *Film // with all three in it
}

// Look is how one object is drawn.
type Look struct {
	Color    color.RGBA // on average
	Size     float64    // its longer side
	Form     string     // such as "circle", or the name of its picture
	HasTrail bool
	Blends   bool // it has the colour of the empty sky
	Drawn    machine.Line
}

// ColorDistance is 0 for the same colour, and 441 between black and white.
func ColorDistance(a, b color.RGBA) float64 {
	difference := func(x, y uint8) float64 { return float64(x) - float64(y) }
	return math.Hypot(math.Hypot(difference(a.R, b.R), difference(a.G, b.G)), difference(a.B, b.B))
}

func looks(games []*recording.Recording, towers []Tower) (found Looks) {
	for _, seen := range games {
		for _, missile := range seen.Tracks(recording.Missile) {
			screen := seen.At(missile.Samples[len(missile.Samples)/2].Time)
			index := slices.IndexFunc(seen.Tracks(recording.Meteorite), func(track *recording.Track) bool {
				return track.Flies(screen.Time) && screen.Window().Inset(track.Size).Contains(track.At(screen.Time))
			})
			if index >= 0 && len(towers) > 0 {
				meteorite := seen.Tracks(recording.Meteorite)[index]
				return Looks{towerLook(seen.At(missile.First().Time-2*atOnce), towers[0]),
					projectileLook(screen, missile), projectileLook(screen, meteorite), filmOf(seen, screen.Time)}
			}
		}
	}
	return found
}

func projectileLook(screen recording.Screen, track *recording.Track) *Look {
	at := track.At(screen.Time)
	isThere := func(call drawing.Call) bool { return call.Bounds().Inset(-2).Contains(at) }
	var parts []drawing.Call
	for _, object := range screen.Objects {
		isLikeTrack := object.Class == track.Class && (track.Class != "" || object.Source == track.Source)
		if isLikeTrack && object.Kind != recording.Tower {
			parts = append(parts, slice.Filter(object.Parts, isThere)...)
		}
	}
	isLine := func(call drawing.Call) bool { _, isLine := recording.LineEnds(call); return isLine }
	body := slice.Filter(parts, func(call drawing.Call) bool { return !isLine(call) })
	if len(body) == 0 {
		return lookOfParts(screen, parts)
	}
	found := lookOfParts(screen, body)
	found.HasTrail = len(body) < len(parts)
	return found
}

func towerLook(screen recording.Screen, tower Tower) *Look {
	const near = 30
	return lookOfParts(screen, slice.Filter(screen.Scenery(), func(call drawing.Call) bool {
		box := call.Bounds()
		isNarrow := box.Width < screen.Size.X/4
		if tower.Box.Width > 0 {
			hasClass := screen.Owners[call.Owner].Class != ""
			return hasClass && recording.Overlap(box, tower.Box) && isNarrow && call.Kind != drawing.Text
		}
		return box.Inset(-near).Contains(tower.Muzzle) && isNarrow && box.Height >= near/3
	}))
}

func lookOfParts(screen recording.Screen, parts []drawing.Call) *Look {
	if len(parts) == 0 {
		return nil
	}
	main := slices.MaxFunc(parts, func(a, b drawing.Call) int {
		return int(a.Bounds().Width*a.Bounds().Height - b.Bounds().Width*b.Bounds().Height)
	})
	_, long := recording.Sides(main)
	found := &Look{Color: averageColor(parts, main.Bounds()), Size: long, Form: formOf(main)}
	found.Drawn = screen.Owners[main.Owner].Drawn
	isBackdrop := func(call drawing.Call) bool {
		return call.Bounds().Width > screen.Size.X/2 && call.Bounds().Height > screen.Size.Y/2
	}
	if sky := screen.Calls[0]; sky.Kind == drawing.Clear && !slices.ContainsFunc(screen.Scenery(), isBackdrop) {
		found.Blends = ColorDistance(found.Color, color.RGBA(sky.Fill)) < 8
	}
	return found
}

func formOf(call drawing.Call) string {
	const fewestForCircle, oblong = 12, 1.8
	short, long := recording.Sides(call)
	switch _, isLine := recording.LineEnds(call); {
	case call.Texture != nil:
		return "picture " + call.Texture.Name + " " + call.TextureRect.Min.String()
	case isLine:
		return "line"
	case len(call.Points) >= fewestForCircle:
		return "circle"
	case len(call.Points) == 3:
		return "triangle"
	case long > oblong*short:
		return "oblong"
	case len(call.Points) == 4:
		return "box"
	default:
		return "polygon"
	}
}

// averageColor paints the parts on black and on white, which tells how much of each pixel they cover.
func averageColor(parts []drawing.Call, box mathutil.Rect) color.RGBA {
	const side = 32
	box = box.Inset(-1)
	across, down := float32(side/box.Width), float32(side/box.Height)
	fit := drawing.Transform{across, 0, -float32(box.X) * across, 0, down, -float32(box.Y) * down}
	paintOn := func(shade uint8) *image.RGBA {
		background := &drawing.Figure{Kind: drawing.Clear, Fill: color.NRGBA{shade, shade, shade, 255}}
		calls := []drawing.Call{{Figure: background}}
		for _, call := range parts {
			unclipped := *call.Figure
			unclipped.Clipped = false
			calls = append(calls, drawing.Call{Figure: &unclipped, Transform: fit.After(call.Transform)})
		}
		return paint.Frame(image.Pt(side, side), calls)
	}
	black, white := paintOn(0), paintOn(255)
	var sums [3]int
	cover := 1
	for index := 0; index < len(black.Pix); index += 4 {
		cover += 255 - int(white.Pix[index]) + int(black.Pix[index])
		for channel := range sums {
			sums[channel] += 255 * int(black.Pix[index+channel])
		}
	}
	average := func(channel int) uint8 { return uint8(min(sums[channel]/cover, 255)) }
	return color.RGBA{average(0), average(1), average(2), 255}
}

// Package film packs recorded frames for the page, where [Script] paints them on a canvas.
//
// All films of one game are one reel: gzipped JSON, in which every path, figure, picture and draw call is stored
// once. Letters are stored as outlines, so it has no font in it, and nothing that a game wrote is ever markup.
package film

import (
	"bytes"
	"cmp"
	"compress/gzip"
	_ "embed" // for the script
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/recording"
	"missile-command/compare/reference"
)

// Script defines openReel and paintFilm.
//
//go:embed film.js
var Script string

// Version must grow when [Script] can no longer paint an older reel.
const Version = 1

const framesPerSecond = 30

// contents is the JSON of a reel. Each table refers to the others by index.
type contents struct {
	Paths    table[string]  `json:"paths"` // in SVG's notation
	Figures  table[figure]  `json:"figures"`
	Calls    table[call]    `json:"calls"`
	Pictures []picture      `json:"pictures"`
	Films    []*clip        `json:"films"`
	Names    map[string]int `json:"names"` // of the films
}

// clip is one film. Its times are in seconds from the deciding moment.
type clip struct {
	Frames []frame `json:"frames"`
	Inputs []input `json:"inputs"`
}

type frame struct {
	Time   float64 `json:"time"`
	Width  int     `json:"width"`
	Height int     `json:"height"`
	Calls  []int   `json:"calls"`
}

type input struct {
	Time float64 `json:"time"`
	Name string  `json:"name"` // empty for a click
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
}

// Pack returns a reel of named films. Its size and the time it takes are bounded: a game that draws too much gets
// fewer frames a second, and at worst only its stills.
func Pack(films map[string]*observe.Film) (reference.Reel, error) {
	reel, packer := reference.Reel{Stills: map[string][]byte{}}, newPacker()
	var distinct []*observe.Film
	var stills [][]byte
	for _, name := range slices.Sorted(maps.Keys(films)) {
		index := slices.Index(distinct, films[name])
		if index < 0 {
			index, distinct = len(distinct), append(distinct, films[name])
			stills = append(stills, still(films[name]))
		}
		packer.Names[name], reel.Stills[name] = index, stills[index]
	}
	packer.addFilms(distinct)
	var data bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&data, 4) // the level is valid, and much faster than the usual one
	err := errors.Join(json.NewEncoder(compressor).Encode(packer.contents), compressor.Close())
	reel.Frames = data.Bytes()
	return reel, err
}

// addFilms begins with each deciding moment, and then doubles the frame rate of all films until the reel is full.
func (p *packer) addFilms(films []*observe.Film) {
	screens := make([][]recording.Screen, len(films))
	for index, film := range films {
		screens[index] = sampled(film)
		p.Films = append(p.Films, &clip{Frames: []frame{}, Inputs: inputs(film)})
		p.addFrame(p.Films[index], film.Still(), 0)
	}
	const widestStride = 32
	for stride := widestStride; stride > 0; stride /= 2 {
		for index, film := range films {
			moment := film.Still().Time
			for number, screen := range screens[index] {
				isNew := number%stride == 0 && (stride == widestStride || number%(2*stride) != 0)
				if isNew && screen.Time != moment {
					p.addFrame(p.Films[index], screen, screen.Time-moment)
				}
			}
		}
	}
	for _, film := range p.Films {
		slices.SortFunc(film.Frames, func(a, b frame) int { return cmp.Compare(a.Time, b.Time) })
	}
}

func sampled(film *observe.Film) (screens []recording.Screen) {
	const leastGap = 0.95 / framesPerSecond
	for _, screen := range film.Screens {
		if len(screens) == 0 || screen.Time-screens[len(screens)-1].Time >= leastGap {
			screens = append(screens, screen)
		}
	}
	return screens
}

func inputs(film *observe.Film) []input {
	const most, longestName = 200, 30
	all, moment := []input{}, film.Still().Time
	for _, done := range film.Inputs[:min(len(film.Inputs), most)] {
		name := []rune(done.Name)
		marked := input{Time: rounded(done.Time-moment, 1000), X: rounded(done.At.X, 1), Y: rounded(done.At.Y, 1)}
		marked.Name = string(name[:min(len(name), longestName)])
		all = append(all, marked)
	}
	return all
}

// rounded returns a number to the nearest of so many parts of one. JSON cannot hold NaN or infinity.
func rounded(value, parts float64) float64 {
	const farAway = 1e6
	if math.IsNaN(value) {
		return farAway
	}
	return math.Round(min(max(value, -farAway), farAway)*parts) / parts
}

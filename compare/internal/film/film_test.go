package film

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/recording"
	"missile-command/compare/reference"
	"missile-command/mathutil"
)

func TestOurFilmsAreOfTodaysGame(t *testing.T) {
	stamp, err := reference.Stamp(os.DirFS("../../../report/sfml"), Version)
	if stored, _ := reference.LoadFilms(); err != nil || stored.Stamp != stamp || stored.Stills["E2"] == nil {
		t.Errorf("%s is stale: run make report (%v)", reference.FilmsFile, err)
	}
}

func square(side float64) *drawing.Figure {
	bounds := mathutil.Rect{Width: side, Height: side}
	corners := drawing.Corners(bounds)
	return &drawing.Figure{
		Kind: drawing.Shape, Points: corners[:], Bounds: bounds, Fill: color.NRGBA{A: 255}, Blend: drawing.BlendAlpha(),
	}
}

// filmed returns four seconds at 60 frames a second.
func filmed(draw func() []drawing.Call) *observe.Film {
	made := &observe.Film{Moment: 61.0 / 60}
	for frame := range 240 {
		shown := machine.Frame{Time: float64(frame) / 60, Size: mathutil.Vector{X: 80, Y: 60}, Calls: draw()}
		made.Screens = append(made.Screens, recording.Screen{Frame: shown})
	}
	return made
}

type unpacked struct {
	Figures, Calls []json.RawMessage
	Films          []clip
}

func packed(t testing.TB, films map[string]*observe.Film) (contents unpacked, size int) {
	reel, err := Pack(films)
	if err != nil {
		t.Fatal(err)
	}
	reader, _ := gzip.NewReader(bytes.NewReader(reel.Frames))
	if err := json.NewDecoder(reader).Decode(&contents); err != nil {
		t.Fatal(err)
	}
	return contents, len(reel.Frames)
}

func TestWhatIsDrawnAgainIsStoredOnce(t *testing.T) {
	same := filmed(func() []drawing.Call { return []drawing.Call{{Figure: square(5), Transform: drawing.Identity()}} })
	reel, _ := packed(t, map[string]*observe.Film{"E1": same, "T1": same})
	if len(reel.Films) != 1 || len(reel.Figures) != 1 || len(reel.Calls) != 1 || len(reel.Films[0].Frames) != 121 {
		t.Errorf("%d films, %d figures, %d calls, %d frames",
			len(reel.Films), len(reel.Figures), len(reel.Calls), len(reel.Films[0].Frames))
	}
}

func TestNumbersThatAreNoneDoNotSpoilAReel(t *testing.T) {
	lost := drawing.Transform{float32(math.NaN()), 0, float32(math.Inf(1)), 0, 1, 0}
	odd := square(5)
	odd.Points[0].X, odd.Thickness = math.NaN(), math.Inf(1)
	reel, _ := packed(t, map[string]*observe.Film{
		"E1": filmed(func() []drawing.Call { return []drawing.Call{{Figure: odd, Transform: lost}} }),
	})
	if len(reel.Films[0].Frames) == 0 {
		t.Error("there is no frame")
	}
}

func heavyFilms() map[string]*observe.Film {
	random, dot, noise := rand.NewChaCha8([32]byte{}), square(1), image.NewNRGBA(image.Rect(0, 0, 2000, 2000))
	_, _ = random.Read(noise.Pix)
	sky := square(80)
	sky.Texture = drawing.NewPicture("sky.png", noise.Rect.Size(), func() *image.NRGBA { return noise })
	sky.TextureRect = noise.Rect
	sparks := func() []drawing.Call {
		calls := []drawing.Call{{Figure: sky, Transform: drawing.Identity()}}
		for range 2000 {
			place := drawing.Transform{1, 0, float32(random.Uint64() % 8000), 0, 1, float32(random.Uint64() % 6000)}
			calls = append(calls, drawing.Call{Figure: dot, Transform: place})
		}
		return calls
	}
	return map[string]*observe.Film{"E1": filmed(sparks), "E2": filmed(sparks)}
}

func TestAGameThatDrawsTooMuchGetsFewerFramesInEachFilm(t *testing.T) {
	reel, size := packed(t, heavyFilms())
	if size > 2_500_000 {
		t.Errorf("the reel has %d bytes", size)
	}
	for _, film := range reel.Films {
		hasMoment := slices.ContainsFunc(film.Frames, func(one frame) bool { return one.Time == 0 })
		isCut := slices.ContainsFunc(film.Frames, func(one frame) bool { return len(one.Calls) != 2001 })
		if count := len(film.Frames); count < 15 || count > 60 || !hasMoment || isCut || film.Frames[count-1].Time < 2 {
			t.Errorf("%d frames; the deciding one %v; a part of one %v", count, hasMoment, isCut)
		}
	}
}

func BenchmarkAFullReel(b *testing.B) {
	films := heavyFilms()
	for b.Loop() {
		_, _ = Pack(films)
	}
}

package graphics

import (
	"context"
	"encoding/binary"
	"image"
	"image/color"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tetratelabs/wazero"

	"missile-command/compare/internal/drawing"
	"missile-command/mathutil"
)

const opaqueWhite = 0xFFFFFFFF

func TestEveryImportOfTheHeaderIsExported(t *testing.T) {
	header, err := os.ReadFile("../standin/sfml/common/include/host/Graphics.hpp")
	if err != nil {
		t.Fatal(err)
	}
	runtime := wazero.NewRuntimeWithConfig(t.Context(), wazero.NewRuntimeConfigInterpreter())
	defer runtime.Close(t.Context())
	builder := runtime.NewHostModuleBuilder("graphics")
	Export(builder, func(context.Context) *Device { return nil })
	module, err := builder.Compile(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	exports := module.ExportedFunctions()
	declaration := regexp.MustCompile(`HOST_IMPORT\(graphics, (\w+)\)\s+(\w+) \w+\(([^)]*)`)
	imports := declaration.FindAllStringSubmatch(string(header), -1)
	if len(imports) != len(exports) {
		t.Errorf("%d imports, and %d exports", len(imports), len(exports))
	}
	for _, declared := range imports {
		name, result, parameters := declared[1], declared[2], strings.Split(declared[3], ",")
		export := exports[name]
		if export == nil || len(export.ParamTypes()) != len(parameters) ||
			(len(export.ResultTypes()) == 0) != (result == "void") {
			t.Errorf("%s is not exported as it is declared", name)
		}
	}
}

func TestAFrameHoldsWhatWasDrawnSinceTheClear(t *testing.T) {
	g := newGame(NewLibrary())
	g.box(g.window, 1, 1, 1, 1)
	g.call("clear", g.window, 0x102030FF)
	g.box(g.window, 100, 50, 30, 20)
	calls := g.frame(t, 2)
	if calls[0].Kind != drawing.Clear || calls[0].Fill != (color.NRGBA{R: 16, G: 32, B: 48, A: 255}) {
		t.Errorf("the first call is %+v", calls[0].Figure)
	}
	if got := calls[1].Bounds(); got != (mathutil.Rect{X: 100, Y: 50, Width: 30, Height: 20}) ||
		calls[1].Owner != owner+1 {
		t.Errorf("the box is at %v, and its owner is %d", got, calls[1].Owner)
	}
}

func TestAViewportMovesAndClips(t *testing.T) {
	g := newGame(NewLibrary())
	showsHundredSquare := g.put([16]float32{0: 0.02, 5: -0.02, 12: -1, 13: 1})
	g.call("setView", g.window, showsHundredSquare, g.put(400, 0, 200, 300), g.put(0, 0, 800, 600))
	g.box(g.window, 50, 50, 10, 10)
	call := g.frame(t, 1)[0]
	if call.Bounds() != (mathutil.Rect{X: 500, Y: 150, Width: 20, Height: 30}) ||
		call.Clip != image.Rect(400, 0, 600, 300) {
		t.Errorf("it is at %v, within %v", call.Bounds(), call.Clip)
	}
}

func TestNothingIsKeptWhileNotRecording(t *testing.T) {
	g := newGame(NewLibrary())
	g.Record(false)
	g.box(g.window, 0, 0, 5, 5)
	g.Record(true)
	g.frame(t, 0)
}

func TestAGameThatNeverClears(t *testing.T) {
	g := newGame(NewLibrary())
	for frame := range 3 * maxOldCalls / 2 {
		g.box(g.window, 0, 0, 5, 5)
		g.frame(t, min(frame, maxOldCalls)+1)
	}
	g.box(g.window, 0, 0, 800, 600)
	g.frame(t, 1)
}

func TestTheSameLookIsTheSameFigureInEveryRun(t *testing.T) {
	library := NewLibrary()
	var frames [4][]drawing.Call
	var runs sync.WaitGroup
	for run := range frames {
		runs.Go(func() {
			g := newGame(library)
			for range run { // The runs get different ids.
				g.load("picture.png")
			}
			g.box(g.window, float32(run), 0, 5, 5)
			g.box(g.window, 0, 0, 5, 6)
			g.sprite(g.window, g.load("picture.png"), 0, opaqueWhite, 4, 2)
			g.text(g.call("loadFont", g.path("font.ttf")), 20, "Score")
			frames[run] = g.TakeFrame(g.window)
		})
	}
	runs.Wait()
	first := frames[0]
	if first[0].Figure == first[1].Figure || first[2].Texture.Name != "picture.png" || first[3].String != "Score" {
		t.Errorf("the first run drew %+v", first)
	}
	for _, frame := range frames {
		if !slices.EqualFunc(frame, first, func(a, b drawing.Call) bool { return a.Figure == b.Figure }) {
			t.Errorf("%v differs from %v", frame, first)
		}
	}
}

// knownDraw gives a function that draws a figure that the device has seen.
func knownDraw() func() {
	g := newGame(NewLibrary())
	draw := request{memory: g}
	for _, argument := range g.boxArguments(g.window, 0, 0, 5, 5) {
		draw.stack = append(draw.stack, uint64(argument))
	}
	return func() {
		g.surfaces[g.window].forget()
		g.drawShape(draw)
	}
}

func TestAKnownFigureAllocatesNothing(t *testing.T) {
	if got := testing.AllocsPerRun(100, knownDraw()); got != 0 {
		t.Errorf("%v allocations", got)
	}
}

func BenchmarkDrawShape(b *testing.B) {
	draw := knownDraw()
	for b.Loop() {
		draw()
	}
}

func TestARecordedTextureKeepsItsPixels(t *testing.T) {
	g := newGame(NewLibrary())
	texture := g.load("picture.png", 2, 1, 50, 50)
	g.sprite(g.window, texture, 0, opaqueWhite, 2, 1)
	g.call("writePixels", texture, g.put(0, 0, 1, 1), g.put([]byte{1, 2, 3, 4}))
	g.sprite(g.window, texture, 0, opaqueWhite, 2, 1)
	g.call("destroySurface", texture)
	g.sprite(g.window, texture, 0, opaqueWhite, 2, 1)
	calls := g.frame(t, 3)
	for i, want := range [][]byte{{0, 0, 0, 0, 9, 8, 7, 0}, {1, 2, 3, 4, 9, 8, 7, 0}} {
		if got := calls[i].Texture.Pixels().Pix; !slices.Equal(got, want) {
			t.Errorf("call %d has the pixels %v, want %v", i, got, want)
		}
	}
	if calls[2].Texture != nil || !calls[2].Visible() {
		t.Error("a sprite whose texture is gone must be white")
	}
}

func TestWhatLoads(t *testing.T) {
	g := newGame(NewLibrary())
	g.files["old.tga"] = []byte{2: 2, 12: 30, 14: 20, 16: 32}
	g.files["odd.ttf"] = []byte("wOFF, which SFML reads")
	if g.load("missing.png") != 0 || g.load("font.ttf") != 0 || g.call("loadFont", g.path("picture.png")) != 0 {
		t.Error("something loaded that is missing, or of the wrong kind")
	}
	if got := g.surfaces[g.load("old.tga")].size; got != image.Pt(30, 20) ||
		g.call("loadFont", g.path("odd.ttf")) == 0 {
		t.Errorf("the TGA's size is %v, or the font did not load", got)
	}
	for _, name := range []string{"a.png", "a.BMP", "a.jpg"} {
		if g.call("savePicture", g.load("picture.png"), g.path(name)) == 0 || g.surfaces[g.load(name)].size.X != 4 {
			t.Errorf("%s did not come back", name)
		}
	}
}

func TestAGameLooksTheSameThroughARenderTexture(t *testing.T) {
	g := newGame(NewLibrary())
	scene := func(target int32) {
		g.call("clear", target, 0xFF)
		g.box(target, 100, -50, 30, 20)
	}
	scene(g.window)
	direct := g.frame(t, 2)
	texture := g.call("createSurface", int32(renderTexture), 800, 600)
	g.Record(false)
	scene(texture)
	g.Record(true)
	g.sprite(g.window, texture, 0, opaqueWhite, 800, 600)
	if got := g.frame(t, 2); !slices.Equal(got, direct) {
		t.Errorf("got %v, want %v", got, direct)
	}

	g.call("clear", g.window, 0)
	g.sprite(g.window, texture, 10, 0xFF000080, 200, 100)
	calls := g.frame(t, 3)
	if box := calls[2]; calls[1].Bounds().Width != 200 || box.Bounds().X != 110 ||
		box.Fill != (color.NRGBA{R: 255, A: 128}) || box.Clip != image.Rect(10, 0, 210, 100) {
		t.Errorf("a tinted part gave %+v and %+v", calls[1].Figure, box.Figure)
	}
}

func TestARenderTextureThatShowsItselfCanBeReadBack(t *testing.T) {
	g := newGame(NewLibrary())
	texture := g.call("createSurface", int32(renderTexture), 20, 1)
	g.box(texture, 0, 0, 1, 1)
	for range 3 * maxDepth {
		g.sprite(texture, texture, 1, opaqueWhite, 20, 1)
	}
	pixels := g.put([20]uint32{})
	g.call("readPixels", texture, pixels)
	if got := slices.Index(g.memory[pixels:], 0) / 4; got != 3*maxDepth+1 {
		t.Errorf("%d pixels are white", got)
	}
}

func TestLimits(t *testing.T) {
	repeat := func(times int, act func(int)) {
		for i := range times {
			act(i)
		}
	}
	for want, act := range map[LimitError]func(*game){
		errAddress:       func(g *game) { g.call("drawSprite", -4, 0) },
		errLetters:       func(g *game) { g.text(0, 20, strings.Repeat("a", maxLetters+1)) },
		errCharacterSize: func(g *game) { g.text(0, maxCharacterSize+1, "a") },
		errCalls: func(g *game) {
			box := g.boxArguments(g.window, 0, 0, 1, 1)
			repeat(maxCalls+1, func(int) { g.call("drawShape", box...) })
		},
		errElements: func(g *game) {
			at, vertices := g.at(g.window, 0, 0, 0), g.put(make([]byte, 20*maxElements/100))
			repeat(101, func(int) { g.call("drawVertices", at, 0, 0, vertices, maxElements/100) })
		},
		errSurfaces: func(g *game) { repeat(maxSurfaces, func(int) { g.call("createSurface", 0, 1, 1) }) },
		errPixels: func(g *game) {
			g.files["huge.tga"] = []byte{2: 2, 13: 64, 15: 64, 16: 32}
			g.load("huge.tga")
		},
		errMemory: func(g *game) {
			g.Device.memory.left = 100 * figureBytes
			repeat(100, func(i int) { g.box(g.window, 0, 0, float32(i), 1) })
		},
	} {
		if got := stopped(func() { act(newGame(NewLibrary())) }); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// callAtRandom calls every host function with likely and unlikely values, and counts the calls that pass all checks.
func callAtRandom(seed uint64, rounds int) (passed int) {
	random := rand.New(rand.NewPCG(seed, 2))
	g := newGame(NewLibrary())
	g.window = g.call("createSurface", int32(window), 9, 9)
	values := []int32{0, 1, 2, 3, 4, 7, -1, -9, 1<<31 - 1, -1 << 31, g.window, g.load("picture.png"),
		g.call("createSurface", int32(renderTexture), 5, 5), g.call("loadFont", g.path("font.ttf")),
		g.path("picture.png"), g.path("font.ttf"), g.shift(1, 2)}
	pick := func() int32 { return values[random.IntN(len(values))] }
	for _, texture := range values[10:13] {
		values = append(values, g.at(values[10], texture, 0, 0), g.at(values[12], texture, 0, 0))
	}
	for range 20 {
		values = append(values, g.put(pick(), pick(), pick(), pick(), pick(), pick(), pick(), pick(), pick()))
	}
	memory := slices.Clone(g.memory)
	for range rounds {
		for _, name := range slices.Sorted(maps.Keys(g.functions)) {
			if name != "destroySurface" && name != "resizeSurface" {
				copy(g.memory, memory)
				if stopped(func() { g.call(name, pick(), pick(), pick(), pick(), pick()) }) == "" {
					passed++
				}
			}
		}
	}
	return passed
}

func FuzzAnyCallsOfAGameAtMostPassALimit(f *testing.F) {
	for seed := range uint64(10) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed uint64) {
		const rounds = 300
		if passed := callAtRandom(seed, rounds); passed < rounds {
			t.Errorf("only %d calls got past the checks", passed)
		}
	})
}

func TestTheLengthsOfSounds(t *testing.T) {
	little := func(values ...any) (data []byte) {
		for _, value := range values {
			data, _ = binary.Append(data, binary.LittleEndian, value)
		}
		return data
	}
	wav := little([]byte("RIFF....WAVEfmt "), int32(16), []int16{1, 2}, []int32{8000, 32000}, []int16{4, 16},
		[]byte("data"), int32(400), [400]byte{})
	ogg := little([]byte("OggS"), [24]byte{}, []byte("\x01vorbis"), int32(0), byte(1), int32(22050),
		[]byte("OggS\x00\x04"), int64(5000))
	flac := little([]byte("fLaC"), [14]byte{}, []byte{0x0A, 0xC4, 0x42, 0xF0, 0, 0, 1, 0}, [20]byte{})
	mp3 := slices.Repeat(little([]byte{0xFF, 0xFB, 0x90, 0}, [413]byte{}), 10)
	for want, data := range map[soundInfo][]byte{
		{100, 2, 8000}: wav, {5000, 1, 22050}: ogg, {256, 2, 44100}: flac, {11520, 2, 44100}: mp3,
		{}: newGame(NewLibrary()).files["font.ttf"],
	} {
		if got := readSoundInfo(data); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
		for size := range min(len(data), 100) {
			readSoundInfo(data[:size:size]) // A file that is cut short must not panic.
		}
	}
}

package app

import (
	"image"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"missile-command/internal/scenetest"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/play"
	"missile-command/scene"
)

// fakeDevice notes what a window would be told.
type fakeDevice struct {
	volume     float64
	fullscreen bool
	played     [sound.EffectCount]int
	deepest    int // the deepest call stack from which a sound was played
	callers    [256]uintptr
}

func (d *fakeDevice) Play(effect sound.Effect) {
	d.played[effect]++
	d.deepest = max(d.deepest, runtime.Callers(0, d.callers[:]))
}
func (d *fakeDevice) SetVolume(volume float64) { d.volume = volume }
func (d *fakeDevice) SetFullscreen(on bool)    { d.fullscreen = on }
func (*fakeDevice) FrameTime() time.Duration   { return 1230 * time.Microsecond }
func (*fakeDevice) LiveTextures() int          { return 1 }
func (*fakeDevice) PixelSize() image.Point     { return image.Pt(160, 90) }

// player uses the program as a person does: by what is on the screen.
type player struct {
	*App
	t      testing.TB
	window *fakeDevice
}

func newApp(t testing.TB, arguments ...string) *App {
	t.Helper()
	program, err := New(t.Context(), arguments, &strings.Builder{}, &strings.Builder{})
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// launch starts the program in a new data folder, unless arguments name one.
func launch(t testing.TB, arguments ...string) *player {
	t.Helper()
	p := &player{App: newApp(t, append([]string{"-data", t.TempDir()}, arguments...)...), t: t, window: &fakeDevice{}}
	p.Start(p.window)
	return p
}

// command runs the program without a window.
func command(t testing.TB, arguments ...string) (stdout, stderr string, err error) {
	var output, warnings strings.Builder
	program, err := New(t.Context(), arguments, &output, &warnings)
	if err == nil {
		err = program.RunWithoutWindow()
	}
	return output.String(), warnings.String(), err
}

func (p *player) look() *scenetest.Picture { return scenetest.Look(p.t, p.App) }

func (p *player) expect(phrases ...string) {
	p.t.Helper()
	for _, phrase := range phrases {
		if !p.look().Says(phrase) {
			p.t.Fatalf("no %q on the screen, which says:\n%s", phrase, p.look().Words())
		}
	}
}

func (p *player) choose(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		position, ok := p.look().Find(label)
		if !ok {
			p.t.Fatalf("no %q to choose on the screen, which says:\n%s", label, p.look().Words())
		}
		p.HandleEvent(scenetest.Click(position))
	}
}

func (p *player) press(keys ...scene.Key) {
	for _, key := range keys {
		p.HandleEvent(scenetest.Press(key))
		p.HandleEvent(scenetest.Release(key))
	}
}

func (p *player) wait(ticks int) {
	for range ticks {
		p.Update(scene.Step)
	}
}

// waitForEnd lets the game run until its last screen takes input.
func (p *player) waitForEnd() {
	p.t.Helper()
	for tick := 0; p.current != nil; tick++ {
		if p.Update(scene.Step); tick > defaultHeadlessTicks {
			p.t.Fatal("the game does not end")
		}
	}
	p.wait(scene.TicksPerSecond)
}

// file returns a file of the data folder, or "" if there is none.
func (p *player) file(name string) string {
	data, _ := os.ReadFile(filepath.Join(p.folder, name))
	return string(data)
}

func (p *player) close() {
	p.t.Helper()
	if err := p.Close(); err != nil {
		p.t.Fatal(err)
	}
}

func writeFile(t testing.TB, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

// keptSample returns a file that a released version stored.
func keptSample(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", "formats", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// newRun starts a game with no program around it.
func newRun(game play.Definition, seed uint64) *play.Run {
	setup := play.Setup{Seed: seed, Stage: stage.NewSilent()}
	return &play.Run{Match: game.New(setup), Stage: setup.Stage}
}

func liveHeap() int64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return int64(memory.HeapAlloc)
}

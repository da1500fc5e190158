package app

import (
	"cmp"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"missile-command/app/internal/cli"
	"missile-command/app/internal/launch"
	"missile-command/app/internal/run"
	"missile-command/app/internal/screens"
	"missile-command/games"
	"missile-command/internal/scenetest"
	"missile-command/kit/sound"
	"missile-command/play"
	"missile-command/scene"
	"missile-command/window"
)

const (
	courseGame      = "missile-command"
	courseScoreFile = "highscores.txt"
)

// geoscapePoster takes a tenth of a second to paint, and every main menu shows it.
var geoscapePoster = sync.OnceValue(games.Geoscape().Cover.Poster)

func testProgram() Program {
	geoscape := games.Geoscape()
	geoscape.Cover.Poster = geoscapePoster
	return Program{
		Name: "missile-command", Version: "1.2.3", Title: "Missile Command",
		Games: []play.Definition{
			games.MissileCommand(), games.Siege(), games.Arcade(), games.Pickup(), games.Mapmaker(), geoscape,
		},
	}
}

// everyMode returns each game once for each of its modes.
func everyMode() (modes []play.Definition) {
	for _, game := range testProgram().Games {
		modes = append(modes, cli.ModesOf(game)...)
	}
	return modes
}

// fakeDevice notes what a window would be told.
type fakeDevice struct {
	volume      float64
	fullscreen  bool
	maximized   bool
	unfocused   bool
	minimised   bool
	mode        window.Mode
	music       sound.Music
	pan         float64
	musicVolume float64
	place       image.Rectangle
	labels      map[scene.Key]scene.Key
	played      map[sound.Effect]int
	deepest     int // the deepest call stack from which a sound was played
	callers     [256]uintptr
}

func newFakeDevice() *fakeDevice { return &fakeDevice{played: map[sound.Effect]int{}} }

func (d *fakeDevice) Play(effect sound.Effect) {
	d.played[effect]++
	d.deepest = max(d.deepest, runtime.Callers(0, d.callers[:]))
}
func (d *fakeDevice) SetVolume(volume float64)                    { d.volume = volume }
func (d *fakeDevice) SetFullscreen(on bool)                       { d.fullscreen = on }
func (d *fakeDevice) SetMode(mode window.Mode)                    { d.mode = mode }
func (d *fakeDevice) Place() image.Rectangle                      { return d.place }
func (d *fakeDevice) IsMaximized() bool                           { return d.maximized }
func (d *fakeDevice) HasFocus() bool                              { return !d.unfocused }
func (d *fakeDevice) IsVisible() bool                             { return !d.minimised }
func (d *fakeDevice) KeyLabel(key scene.Key) scene.Key            { return cmp.Or(d.labels[key], key) }
func (d *fakeDevice) SetMusic(music sound.Music)                  { d.music = music }
func (d *fakeDevice) SetMusicVolume(volume float64)               { d.musicVolume = volume }
func (d *fakeDevice) PlayPanned(effect sound.Effect, pan float64) { d.Play(effect); d.pan = pan }
func (*fakeDevice) FrameTime() time.Duration                      { return 1230 * time.Microsecond }
func (*fakeDevice) LiveTextures() int                             { return 1 }
func (*fakeDevice) PixelSize() image.Point                        { return image.Pt(160, 90) }

// player uses the program as a person does: by what is on the screen.
type player struct {
	*App
	t      testing.TB
	window *fakeDevice
}

func appFor(t testing.TB, arguments ...string) *App {
	t.Helper()
	program, err := newApp(t.Context(), testProgram(), arguments, &strings.Builder{})
	if err != nil {
		t.Fatal(err)
	}
	program.launcher.Random = rand.New(rand.NewPCG(1, 1)) // so that a test passes or fails every time
	return program
}

// open starts the program in a new data folder, unless arguments name one.
func open(t testing.TB, arguments ...string) *player {
	t.Helper()
	p := &player{App: appFor(t, append([]string{"-data", t.TempDir()}, arguments...)...), t: t, window: newFakeDevice()}
	p.start(p.window)
	return p
}

// command runs the program without a window.
func command(t testing.TB, arguments ...string) (stdout, stderr string, err error) {
	var output, warnings strings.Builder
	program, err := newApp(t.Context(), testProgram(), arguments, &warnings)
	if err == nil && program.options.OnlyPrints() {
		err = program.print(&output)
	} else if err == nil {
		err = program.runHeadless(&output)
	}
	return output.String(), warnings.String(), err
}

// run returns the game in progress, or nil.
func (p *player) run() *run.Run { return p.activity().run }

func (p *player) isPlaying() bool { return p.run() != nil && !p.isPaused() }

func (p *player) isHome() bool { return fmt.Sprintf("%T", p.screen) == "*screens.mainMenu" }

func (p *player) warnings() string { return fmt.Sprint(p.notices.Terminal) }

func (p *player) startDemo() {
	p.switchTo(p.navigator.Pages.Home())
	p.wait(screens.TicksBeforeDemo)
}

// until ticks until done is true. It fails, and does not hang, if that never comes.
func (p *player) until(done func() bool, each func()) {
	p.t.Helper()
	const patience = 200_000
	for tick := 0; !done(); tick++ {
		if tick > patience {
			p.t.Fatalf("nothing happens on a screen that says:\n%s", p.look().Words())
		}
		each()
		p.Update(scene.Step)
	}
}

// pilotUntil lets the autopilot's input pass as the player's own.
func (p *player) pilotUntil(done func() bool) {
	p.t.Helper()
	pilot := p.run().Pilot
	p.until(done, func() {
		if event, ok := pilot.Next(); ok {
			p.HandleEvent(event)
		}
	})
}

func (p *player) pilotFor(ticks int) {
	end := p.run().Ticks + ticks
	p.pilotUntil(func() bool { return p.run() == nil || p.run().Ticks >= end })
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

// choose clicks each label. If a continued game then waits for the player, it lets that go on.
func (p *player) choose(labels ...string) {
	p.t.Helper()
	for _, label := range labels {
		p.click(label)
		if screens.IsWaiting(p.screen) {
			p.until(p.isStill, func() {})
			p.press(scene.KeyEnter)
		}
	}
}

func (p *player) click(label string) {
	p.t.Helper()
	position, ok := p.look().Find(label)
	if !ok {
		p.t.Fatalf("no %q to choose on the screen, which says:\n%s", label, p.look().Words())
	}
	p.HandleEvent(scenetest.Click(position))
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
	p.until(func() bool { return p.run() == nil }, func() {})
	p.wait(scene.TicksPerSecond)
}

// file returns a file of the data folder, or "" if there is none.
func (p *player) file(name string) string {
	data, _ := os.ReadFile(filepath.Join(p.store.Folder, name))
	return string(data)
}

func (p *player) close() {
	p.t.Helper()
	if err := p.App.close(); err != nil {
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

// newRun starts a game that no screen shows.
func newRun(t testing.TB, game play.Definition, seed uint64) *run.Run {
	a := appFor(t, "-headless", "-seed", strconv.FormatUint(seed, 10))
	return a.launcher.Start(game, launch.Choice{})
}

func liveHeap() int64 {
	var memory runtime.MemStats
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&memory)
	return int64(memory.HeapAlloc)
}

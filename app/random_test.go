package app

import (
	"flag"
	"fmt"
	"image"
	"io"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"missile-command/app/internal/notices"
	"missile-command/app/internal/settings"
	"missile-command/app/internal/store"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/menu"
	"missile-command/scene"
	"missile-command/window"
)

var (
	randomEvents = flag.Int("random.events", 30_000, "how many events the random-input test sends")
	randomSeed   = flag.Uint64("random.seed", 1, "the seed of the random-input test")
	videoDriver  = flag.String("video", "dummy", "SDL's video driver, such as x11 to draw with OpenGL")
)

func pick[T any](random *rand.Rand, choices ...T) T {
	return choices[random.IntN(len(choices))]
}

func randomKey(random *rand.Rand) scene.Key {
	if random.IntN(3) == 0 {
		return scene.Key(rune('!' + random.IntN('~'-'!'+1)))
	}
	if random.IntN(40) == 0 { // rarely, or no game would get far
		return pick(random, scene.KeyEscape, scene.PadStart, scene.KeyF3, scene.PadBack, scene.KeyF11)
	}
	return pick(random, scene.KeyUp, scene.KeyDown, scene.KeyLeft, scene.KeyRight, scene.KeySpace, scene.KeyEnter,
		scene.KeyTab, scene.KeyBackspace, scene.WheelUp, scene.WheelDown, scene.PadUp, scene.PadDown, scene.PadLeft,
		scene.PadRight, scene.PadA, scene.PadB, scene.PadX, scene.PadY, scene.PadLeftShoulder, scene.PadRightShoulder)
}

func randomEvent(random *rand.Rand) scene.Event {
	point := mathutil.Vector{X: random.Float64()*(scene.Width+200) - 100, Y: random.Float64()*(scene.Height+200) - 100}
	switch roll := random.IntN(200); {
	case roll == 0:
		return scene.Event{Kind: scene.FocusLost}
	case roll < 10:
		return scene.Event{Kind: scene.TextEntered, Text: pick(random, "a", "Å", "\t\n", "😀", "\u202e", "#%s", "漢字", " ", "\xff")}
	case roll < 25:
		return scene.Event{Kind: scene.StickMoved, Position: mathutil.Heading(360 * random.Float64()).Scale(pick(random, 0, 0.5, 1))}
	case roll < 55:
		return scenetest.Move(point)
	case roll < 105:
		return scene.Event{Kind: scene.MousePressed, Key: pick(random, scene.MouseLeft, scene.MouseLeft, scene.MouseRight), Position: point}
	default:
		return scene.Event{Kind: pick(random, scene.KeyPressed, scene.KeyPressed, scene.KeyRepeated, scene.KeyReleased), Key: randomKey(random)}
	}
}

// unseenWindow is a real window with a real renderer, by default on no display.
type unseenWindow struct {
	*window.RenderWindow
	handle *sdl.Window
}

func openUnseen(t testing.TB) unseenWindow {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", *videoDriver)
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	win, err := window.Open(window.Options{Size: image.Pt(320, 180), Uncapped: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if win.Close(); win.LiveResources() != 0 {
			t.Errorf("%d SDL resources are left after closing", win.LiveResources())
		}
	})
	const mostWindows = 100 // SDL numbers them from 1
	for id := range uint32(mostWindows) {
		if handle, _ := sdl.GetWindowFromID(id); handle != nil {
			return unseenWindow{win, handle}
		}
	}
	t.Fatal("SDL has no window")
	return unseenWindow{}
}

func (w unseenWindow) resize(program *App, width, height int32) {
	w.handle.SetMinimumSize(1, 1) // a tiling desktop ignores the minimum
	w.handle.SetSize(width, height)
	for event, ok := w.PollEvent(); ok; event, ok = w.PollEvent() {
		program.HandleEvent(event)
	}
}

func (w unseenWindow) frame(program *App) {
	w.Clear()
	w.Draw(program, 0.5)
	w.Display()
}

// goHome fails unless the main menu can be reached by what the screens offer.
func (p *player) goHome() {
	p.inspector.Visible, p.settings.SwapButtons, p.settings.Keys = false, false, settings.Defaults().Keys
	for range 16 {
		if p.isHome() {
			return
		}
		p.wait(scene.TicksPerSecond)
		event, picture := scenetest.Press(scene.KeyEscape), p.look()
		waysOut := []string{"Main menu", "Stop watching"}
		if _, asked := picture.Find("LEAVE THE GAME?"); asked {
			waysOut = []string{"Leave"}
		}
		for _, wayOut := range waysOut {
			if position, ok := picture.Find(wayOut); ok && !p.isPlaying() {
				event = scenetest.Click(position)
			}
		}
		p.HandleEvent(event)
	}
	p.t.Fatalf("stuck on a screen that says:\n%s", p.look().Words())
}

// measureAtHome returns the heap and the SDL resources in one well-defined state.
func (p *player) measureAtHome(win unseenWindow) (heap int64, resources int) {
	p.goHome()
	p.settings.Fullscreen, *p.notices = false, notices.Notices{Terminal: io.Discard}
	p.switchTo(p.navigator.Pages.Home())
	win.resize(p.App, 100, 100)
	win.resize(p.App, 320, 180)
	win.frame(p.App)
	return liveHeap(), win.LiveResources()
}

func TestC2_RandomInputBreaksNothing(t *testing.T) {
	const eventsPerVisit, eventsPerFrame, slack = 1000, 40, 1 << 20
	win, random := openUnseen(t), rand.New(rand.NewPCG(*randomSeed, 0))
	p := &player{App: appFor(t, "-data", t.TempDir()), t: t}
	p.launcher.Random = rand.New(rand.NewPCG(*randomSeed, 1))
	p.start(win)
	heap, resources := p.measureAtHome(win)
	all, seen := everyMode(), map[string]int{}
	for visit := range *randomEvents / eventsPerVisit {
		switch turn := visit % (len(all) + 1); {
		case visit < len(all): // a briefing could lead elsewhere, and every game must be played
			p.switchTo(p.navigator.StartUnsaved(all[turn]))
		case turn < len(all):
			p.switchTo(p.navigator.Open(all[turn]))
		default:
			p.startDemo() // the test never waits long enough for it
		}
		for sent := range eventsPerVisit {
			seen[p.whereabouts()]++
			p.HandleEvent(randomEvent(random))
			p.wait(pick(random, 0, 0, 1, 1, 2, 3, 12, 40))
			p.quit = false // Exit works, but the test stays
			if p.Draw(scenetest.Blank{}); sent%eventsPerFrame == 0 {
				win.resize(p.App, pick[int32](random, 1, 2, 90, 320, 321, 640), pick[int32](random, 1, 3, 180, 400))
				win.frame(p.App)
				p.look()
			}
		}
		p.goHome()
	}
	for _, place := range slices.Sorted(maps.Keys(seen)) {
		t.Logf("%8d events on %s", seen[place], place)
	}
	for _, game := range all {
		if seen[store.FileStem(game)+" *screens.Playing"] == 0 {
			t.Errorf("the test never played %s", game.Name)
		}
	}
	if heapAfter, resourcesAfter := p.measureAtHome(win); heapAfter-heap > slack || resourcesAfter != resources {
		t.Errorf("the heap went from %d to %d, and SDL resources from %d to %d", heap, heapAfter, resources, resourcesAfter)
	}
	p.close()
}

func (p *player) whereabouts() string {
	place := fmt.Sprintf("%T", p.screen)
	if page, ok := p.screen.(*menu.Menu); ok {
		place += " " + page.Title
	}
	if p.run() != nil {
		place = store.FileStem(p.run().Definition) + " " + place
	}
	return place
}

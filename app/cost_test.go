package app

import (
	"runtime"
	"testing"

	"missile-command/app/internal/inspector"
	"missile-command/app/internal/run"
	"missile-command/app/internal/screens"
	"missile-command/internal/scenetest"
	"missile-command/scene"
)

const ticksPerMinute = 60 * scene.TicksPerSecond

// BenchmarkFrame ticks and draws the autopilot's games, on no
// window. A frame may allocate up to 4 KB.
func BenchmarkFrame(b *testing.B) {
	for _, game := range everyMode() {
		b.Run(game.Name, func(b *testing.B) {
			b.ReportAllocs()
			var played *run.Run
			var view screens.View
			for b.Loop() {
				if played == nil || played.Finished() {
					b.StopTimer()
					played = newRun(b, game, 1)
					played.Mode = run.Autopilot
					view = screens.NewView(played, &inspector.Inspector{})
					b.StartTimer()
				}
				played.Step()
				view.Draw(scenetest.Blank{})
			}
		})
	}
}

// BenchmarkHour draws every tick of an hour of the autopilot's games, resizing
// as it goes, and compares the end with the end of the first minute.
func BenchmarkHour(b *testing.B) {
	for b.Loop() {
		win := openUnseen(b)
		p := &player{App: appFor(b, "-data", b.TempDir()), t: b}
		p.start(win)
		p.watchDemo(win, ticksPerMinute)
		heap, resources := p.measureAtHome(win)
		p.watchDemo(win, 59*ticksPerMinute)
		heapAfter, resourcesAfter := p.measureAtHome(win)
		b.ReportMetric(float64(heap)/1024, "heap-KiB-after-minute")
		b.ReportMetric(float64(heapAfter)/1024, "heap-KiB-after-hour")
		b.ReportMetric(float64(resources), "resources-after-minute")
		b.ReportMetric(float64(resourcesAfter), "resources-after-hour")
		runtime.KeepAlive(p)
	}
}

func (p *player) watchDemo(win unseenWindow, ticks int) {
	const ticksPerResize = 10 * scene.TicksPerSecond
	for tick := range ticks {
		if p.isHome() {
			p.startDemo()
		}
		if tick%ticksPerResize == 0 {
			width := int32(120 + tick/ticksPerResize%97)
			win.resize(p.App, width, width/2)
		}
		p.Update(scene.Step)
		win.frame(p.App)
	}
}

func TestC1_NothingIsLeftAfterPlayingAndClosing(t *testing.T) {
	win := openUnseen(t)
	p := &player{App: appFor(t, "-data", t.TempDir()), t: t}
	p.start(win)
	_, before := p.measureAtHome(win)
	p.watchDemo(win, ticksPerMinute/4)
	if _, after := p.measureAtHome(win); before == 0 || after != before || win.LiveTextures() != 1 {
		t.Errorf("%d SDL resources before and %d after, with %d textures", before, after, win.LiveTextures())
	}
	if win.Close(); win.LiveResources() != 0 {
		t.Errorf("%d SDL resources after closing", win.LiveResources())
	}
}

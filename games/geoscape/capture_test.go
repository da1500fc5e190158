package geoscape

import (
	"bytes"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const captureLabel = "Capture  +$120"

func TestLanderCapturesALandedSaucerOnOrder(t *testing.T) {
	c, w := quiet()
	lander, bomber, saucer := w.craftOf(Lander), w.craftOf(Bomber), w.saucerAt(east(60), landed)
	w.manual, w.arrivalTicks = false, 2*dayTicks // a wait that a save can hold
	if w.next(t, bomber, "pursuing"); lander.state != ready {
		t.Fatal("the lander set out with no order")
	}
	p := assisted(t, c)
	p.click(saucer.position)
	if p.choose(captureLabel); lander.target != saucer || bomber.target != nil || c.mode != watching {
		t.Fatalf("the lander is %s, and the bomber %s", lander.state, bomber.state)
	}
	twin := resumed(t, c)
	twin.war.run(w.next(t, lander, "capturing"))
	twin = resumed(t, twin)
	took := w.next(t, lander, "returning")
	if took != captureTicks || saucer.Alive() || w.funds != startingFunds+CaptureReward || w.score() != pointsPerCapture {
		t.Errorf("after %d ticks the saucer is %s, with $%d and %d points", took, saucer.state, w.funds, w.score())
	}
	if twin.war.run(took); !bytes.Equal(stateOf(t, resumed(t, twin)), stateOf(t, c)) || !p.screen().Says("Captured") {
		t.Error("a saved capture ends differently, or is not in the news")
	}
}

func TestCaptureIsOfferedExactlyWhileItCanSucceed(t *testing.T) {
	_, w := quiet()
	lander, saucer := w.craftOf(Lander), w.saucerAt(east(60), landed)
	saucer.stateTicks = raidTicks
	for w.captureObstacle(saucer) != "" {
		saucer.stateTicks--
	}
	w.orderCapture(saucer)
	w.next(t, lander, "capturing")
	if w.next(t, saucer, "gone"); w.captured != 1 || w.nationAt(saucer.position).support != fullSupport {
		t.Error("the last moment was too late")
	}
}

func TestCaptureSaysWhyItIsRefused(t *testing.T) {
	for complaint, prepare := range map[string]func(*War, *Saucer){
		"needs a ready troop lander": func(*War, *Saucer) {},
		"Too late":                   func(w *War, s *Saucer) { w.craftOf(Lander); s.stateTicks = raidTicks - captureTicks },
		"has this order already":     func(w *War, s *Saucer) { w.craftOf(Lander).launch(s) },
	} {
		c, w := quiet()
		saucer := w.saucerAt(east(60), landed)
		prepare(w, saucer)
		p := assisted(t, c)
		p.click(saucer.position)
		if p.choose(captureLabel); c.mode != ordering || !p.screen().Says(complaint) {
			t.Errorf("no %q among\n%s", complaint, p.screen().Words())
		}
	}
}

func TestOnlyTheCommandCaptures(t *testing.T) {
	c, w := quiet()
	lander, saucer := w.craftOf(Lander), w.saucerAt(east(60), landed)
	c.HandleEvent(scene.Event{Kind: scene.Commanded, Key: captureKey}) // no menu is open
	c.HandleEvent(scenetest.Click(saucer.position))
	c.HandleEvent(scenetest.Press("t"))
	if c.HandleEvent(scenetest.Click(c.captureButton().Area.Center())); lander.state != ready || c.mode != watching {
		t.Errorf("input that an old replay can hold left the lander %s, in mode %d", lander.state, c.mode)
	}
}

func TestCaptureButtonIsOnTheMapAndCoversNoOther(t *testing.T) {
	c, w := quiet()
	p := assisted(t, c)
	for _, place := range []mathutil.Vector{{X: 24, Y: 24}, home(), {X: 700, Y: 470}, {X: 700, Y: 500}, {X: mapWidth - 24, Y: mapHeight - 24}} {
		c.open(nil, w.saucerAt(place, landed))
		area := c.captureButton().Area
		if !MapArea().Inset(buttonHeight / 2).Contains(area.Center()) {
			t.Errorf("at %v it is at %v", place, area)
		}
		for _, other := range append(c.buttons(), p.assistant.buttons()...) {
			if other.action != capture && ui.Overlap(area, other.Area) {
				t.Errorf("at %v it covers %q", place, other.label)
			}
		}
	}
}

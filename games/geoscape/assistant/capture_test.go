package assistant

import (
	"testing"

	"missile-command/games/geoscape/internal/wartest"
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/internal/scenetest"
	"missile-command/kit/ui"
	"missile-command/mathutil"
	"missile-command/scene"
)

const captureLabel = "Capture  +$120"

func TestTheButtonOrdersACaptureThatMakesTheNews(t *testing.T) {
	c, w := quiet()
	lander, saucer := w.CraftOf(war.Lander), w.SaucerAt(wartest.East(60), war.Landed)
	w.Send(war.Bomber, saucer)
	p, bomber := assisted(t, c), w.CraftOf(war.Bomber)
	p.click(saucer.Position())
	if p.choose(captureLabel); lander.Target != saucer || bomber.Target != nil || c.Mode() != screen.Watching {
		t.Fatalf("the lander is %s, and the bomber %s", lander.State, bomber.State)
	}
	if w.Run(war.RaidTicks); !p.look().Says("Captured") {
		t.Error("it is not in the news")
	}
}

func TestCaptureSaysWhyItIsRefused(t *testing.T) {
	for complaint, prepare := range map[string]func(wartest.War, *war.Saucer){
		"needs an empty hangar": func(wartest.War, *war.Saucer) {},
		"Too late": func(w wartest.War, s *war.Saucer) {
			w.CraftOf(war.Lander)
			s.StateTicks = war.RaidTicks - 2400 // as long as a capture takes
		},
		"has this order already": func(w wartest.War, s *war.Saucer) { w.CraftOf(war.Lander); w.Capture(s) },
	} {
		c, w := quiet()
		saucer := w.SaucerAt(wartest.East(60), war.Landed)
		prepare(w, saucer)
		p := assisted(t, c)
		p.click(saucer.Position())
		if p.choose(captureLabel); c.Mode() != screen.Ordering || !p.look().Says(complaint) {
			t.Errorf("no %q among\n%s", complaint, p.look().Words())
		}
	}
}

func TestCaptureButtonIsOnTheMapAndCoversNoOther(t *testing.T) {
	c, w := quiet()
	p := assisted(t, c)
	for _, place := range []mathutil.Vector{
		{X: 24, Y: 24}, wartest.Home(), {X: 700, Y: 470}, {X: 700, Y: 500},
		{X: war.MapWidth - 24, Y: war.MapHeight - 24},
	} {
		c.HandleEvent(scenetest.Press(scene.KeyEscape))
		w.FirstBase().Site = wartest.East(60) // so that the click opens the saucer
		c.HandleEvent(scenetest.Click(w.SaucerAt(place, war.Landed).Position()))
		area := c.Menu().CaptureButton().Area
		if !war.MapArea().Inset(area.Height / 2).Contains(area.Center()) {
			t.Errorf("at %v it is at %v", place, area)
		}
		for _, other := range append(c.Buttons(), p.ownButtons()...) {
			if other.Label != captureLabel && ui.Overlap(area, other.Area) {
				t.Errorf("at %v it covers %q", place, other.Label)
			}
		}
	}
}

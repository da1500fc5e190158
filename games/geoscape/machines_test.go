package geoscape

import (
	"testing"

	"missile-command/mathutil"
	"missile-command/scene"
)

func TestSaucerLandsRaidsAndFliesOn(t *testing.T) {
	_, w := quiet()
	saucer, nation := w.saucerAt(east(20), flying), w.nationAt(home())
	saucer.waypoint = home()
	w.next(t, saucer, "landed")
	w.run(5999)
	if saucer.state != landed || nation.payment() != nation.Funding {
		t.Fatal("the raid ended early")
	}
	w.run(1)
	if saucer.state != flying || saucer.waypoint == home() || nation.payment() >= nation.Funding {
		t.Errorf("after 6,000 ticks the saucer is %v, and the nation pays %d of %d", saucer.state, nation.payment(), nation.Funding)
	}
}

func TestSaucerDoesNotLandAtSeaOrInAFallenNation(t *testing.T) {
	for _, place := range []mathutil.Vector{atSea(), home()} {
		_, w := quiet()
		w.nationAt(home()).support = 0
		saucer := w.saucerAt(place, flying)
		saucer.waypoint = place
		if w.run(1); saucer.state != flying || saucer.waypoint == place {
			t.Errorf("at %v it is %v, bound for %v", place, saucer.state, saucer.waypoint)
		}
	}
}

func TestInterceptorShootsDownReturnsAndRearms(t *testing.T) {
	_, w := quiet()
	saucer, craft := w.saucerAt(east(80), flying), w.craftOf(Interceptor)
	w.manual = false
	w.next(t, craft, "pursuing")
	w.manual = true
	w.next(t, craft, "returning")
	if gap := mathutil.Distance(craft.position, saucer.position); saucer.state != crashed || gap > 22 || gap < 21 {
		t.Fatalf("the saucer is %v, at a distance of %g", saucer.state, gap)
	}
	if w.craftFor(w.saucerAt(east(10), flying), Interceptor) != nil {
		t.Error("it could set out again before it was home")
	}
	if w.next(t, craft, "rearming"); craft.position != home() {
		t.Errorf("it rearms at %v", craft.position)
	}
	if ticks := w.next(t, craft, "ready"); ticks != rearmTicks {
		t.Errorf("rearming took %d ticks", ticks)
	}
}

func TestBomberDestroysWhatIsOnTheGround(t *testing.T) {
	for _, state := range []saucerState{landed, crashed} {
		_, w := quiet()
		saucer, craft := w.saucerAt(east(40), state), w.craftOf(Bomber)
		craft.launch(saucer)
		w.next(t, saucer, "gone")
		if craft.state != returning || scene.Count[*Saucer](&w.scene) != 0 || w.funds != startingFunds || w.tally.Bombed != 1 {
			t.Errorf("%v: the bomber is %v, with %+v and $%d", state, craft.state, w.tally, w.funds)
		}
	}
}

func TestSalvagePaysButIsSlowerThanBombing(t *testing.T) {
	ticks := map[Item]int{}
	for kind, reward := range map[Item]int{Bomber: 0, Lander: SalvageReward} {
		_, w := quiet()
		wreck, craft := w.saucerAt(east(40), crashed), w.craftOf(kind)
		if craft.launch(wreck); kind == Lander {
			w.next(t, craft, "salvaging")
		}
		w.next(t, craft, "returning")
		if ticks[kind] = w.ticks; wreck.Alive() || w.funds != startingFunds+reward {
			t.Errorf("%v: the wreck is %v, and funds are %d", kind, wreck.state, w.funds)
		}
	}
	if ticks[Lander] <= ticks[Bomber] {
		t.Errorf("ticks: %v", ticks)
	}
}

func TestEachCraftAttacksOnlyItsOwnPrey(t *testing.T) {
	allowed := map[saucerState][itemCount]bool{
		flying: {Interceptor: true}, landed: {Bomber: true, Lander: true}, crashed: {Bomber: true, Lander: true},
	}
	for state, kinds := range allowed {
		for kind := Interceptor; kind < itemCount; kind++ {
			_, w := quiet()
			w.craftOf(kind)
			near, far, hidden := w.saucerAt(east(40), state), w.saucerAt(east(RadarRange(1)+1), state), w.saucerAt(east(40), state)
			hidden.detected = false
			if (w.craftFor(near, kind) != nil) != kinds[kind] || w.craftFor(far, kind) != nil || w.craftFor(hidden, kind) != nil {
				t.Errorf("%v against a %v saucer", kind, state)
			}
		}
	}
}

func TestCraftBreakOffWhenContactIsLost(t *testing.T) {
	for name, lose := range map[string]func(*Saucer){
		"undetected":   func(s *Saucer) { s.detected = false },
		"out of range": func(s *Saucer) { s.position = east(RadarRange(1) + 5) },
		"landed":       func(s *Saucer) { s.become(landed) },
		"gone":         func(s *Saucer) { s.become(gone) },
	} {
		_, w := quiet()
		saucer, craft := w.saucerAt(east(90), flying), w.craftOf(Interceptor)
		craft.launch(saucer)
		w.run(50)
		lose(saucer)
		if w.run(1); craft.state != returning || craft.target != nil {
			t.Errorf("%s: the interceptor is %v", name, craft.state)
		}
	}
}

// rescue returns a wreck and the recovery ship that has just set out for it.
func rescue(t *testing.T, w *War) (*Saucer, *Rescuer) {
	t.Helper()
	wreck := w.saucerAt(east(40), crashed)
	w.run(signalTicks)
	for rescuer := range scene.All[*Rescuer](&w.scene) {
		return wreck, rescuer
	}
	t.Fatal("no recovery ship came")
	return nil, nil
}

func TestWreckLeftAloneIsRescuedAndFliesAgain(t *testing.T) {
	_, w := quiet()
	wreck, rescuer := rescue(t, w)
	w.next(t, rescuer, "lifting")
	lander := w.craftOf(Lander)
	lander.launch(wreck)
	if w.next(t, rescuer, "leaving"); wreck.state != flying || lander.state != returning {
		t.Errorf("the wreck is %v, and the lander that came too late is %v", wreck.state, lander.state)
	}
	if w.next(t, rescuer, "departed"); scene.Count[*Rescuer](&w.scene) != 0 {
		t.Error("the ship is still in the scene")
	}
}

func TestRescuerTurnsBackFromAWreckThatIsGone(t *testing.T) {
	_, w := quiet()
	wreck, rescuer := rescue(t, w)
	w.craftOf(Bomber).launch(wreck)
	if w.next(t, rescuer, "leaving"); wreck.Alive() || rescuer.wreck != nil {
		t.Errorf("the wreck is %v, and the ship is after %v", wreck.state, rescuer.wreck)
	}
}

func TestNothingEverPursuesWhatIsGone(t *testing.T) {
	w, pursuits := busy().war, 0
	for range 5 * dayTicks {
		w.update(scene.Step)
		for craft := range scene.All[*Craft](&w.scene) {
			if craft.target != nil {
				pursuits++
			}
			if craft.target != nil && !craft.kind.attacks(craft.target) {
				t.Fatalf("tick %d: a %v is after a %v saucer", w.ticks, craft.kind, craft.target.state)
			}
		}
		for rescuer := range scene.All[*Rescuer](&w.scene) {
			if rescuer.wreck != nil && rescuer.wreck.state != crashed {
				t.Fatalf("tick %d: a recovery ship is after a %v saucer", w.ticks, rescuer.wreck.state)
			}
		}
	}
	if pursuits == 0 {
		t.Error("nothing was pursued")
	}
}

package war

import (
	"bytes"
	"slices"
	"testing"

	"missile-command/mathutil"
	"missile-command/scene"
)

func TestSaucerLandsRaidsAndFliesOn(t *testing.T) {
	w := quiet()
	saucer, nation := w.saucerAt(east(20), Flying), w.Nations.At(home())
	saucer.Waypoint = home()
	next(t, w, &saucer.State, Landed)
	w.run(5999)
	if saucer.State != Landed || nation.Payment() != nation.Funding {
		t.Fatal("the raid ended early")
	}
	w.run(1)
	if saucer.State != Flying || saucer.Waypoint == home() || nation.Payment() >= nation.Funding {
		t.Errorf("after 6,000 ticks the saucer is %v, and the nation pays %d of %d",
			saucer.State, nation.Payment(), nation.Funding)
	}
}

func TestSaucerDoesNotLandAtSeaOrInAFallenNation(t *testing.T) {
	for _, place := range []mathutil.Vector{atSea(), home()} {
		w := quiet()
		w.Nations.At(home()).Support = 0
		saucer := w.saucerAt(place, Flying)
		saucer.Waypoint = place
		if w.run(1); saucer.State != Flying || saucer.Waypoint == place {
			t.Errorf("at %v it is %v, bound for %v", place, saucer.State, saucer.Waypoint)
		}
	}
}

func TestInterceptorShootsDownReturnsAndRearms(t *testing.T) {
	w := quiet()
	saucer, craft := w.saucerAt(east(80), Flying), w.craftOf(Interceptor)
	w.Dispatcher.Manual = false
	next(t, w, &craft.State, Pursuing)
	w.Dispatcher.Manual = true
	next(t, w, &craft.State, Returning)
	if gap := mathutil.Distance(craft.position, saucer.position); saucer.State != Crashed || gap > 22 || gap < 21 {
		t.Fatalf("the saucer is %v, at a distance of %g", saucer.State, gap)
	}
	if w.Dispatcher.CraftFor(w.saucerAt(east(10), Flying), Interceptor) != nil {
		t.Error("it could set out again before it was home")
	}
	if next(t, w, &craft.State, Rearming); craft.position != home() {
		t.Errorf("it rearms at %v", craft.position)
	}
	if ticks := next(t, w, &craft.State, Ready); ticks != rearmTicks {
		t.Errorf("rearming took %d ticks", ticks)
	}
}

func TestBomberDestroysWhatIsOnTheGround(t *testing.T) {
	for _, state := range []SaucerState{Landed, Crashed} {
		w := quiet()
		saucer, craft := w.saucerAt(east(40), state), w.craftOf(Bomber)
		w.Dispatcher.launch(craft, saucer)
		next(t, w, &saucer.State, Gone)
		if craft.State != Returning || w.Units.saucerCount() != 0 || w.Treasury.Funds != StartingFunds ||
			w.Sorties.Tally.Bombed != 1 {
			t.Errorf("%v: the bomber is %v, with %+v and $%d", state, craft.State, w.Sorties.Tally, w.Treasury.Funds)
		}
	}
}

func TestSalvagePaysButIsSlowerThanBombing(t *testing.T) {
	ticks := map[Item]int{}
	for kind, reward := range map[Item]int{Bomber: 0, Lander: SalvageReward} {
		w := quiet()
		wreck, craft := w.saucerAt(east(40), Crashed), w.craftOf(kind)
		if w.Dispatcher.launch(craft, wreck); kind == Lander {
			next(t, w, &craft.State, Salvaging)
		}
		next(t, w, &craft.State, Returning)
		if ticks[kind] = w.Clock.Ticks; wreck.Alive() || w.Treasury.Funds != StartingFunds+reward {
			t.Errorf("%v: the wreck is %v, and funds are %d", kind, wreck.State, w.Treasury.Funds)
		}
	}
	if ticks[Lander] <= ticks[Bomber] {
		t.Errorf("ticks: %v", ticks)
	}
}

func TestEachCraftAttacksOnlyItsOwnPrey(t *testing.T) {
	allowed := map[SaucerState][ItemCount]bool{
		Flying: {Interceptor: true}, Landed: {Bomber: true, Lander: true}, Crashed: {Bomber: true, Lander: true},
	}
	for state, kinds := range allowed {
		for kind := Interceptor; kind < ItemCount; kind++ {
			w := quiet()
			w.craftOf(kind)
			near, far := w.saucerAt(east(40), state), w.saucerAt(east(RadarRange(1)+1), state)
			hidden := w.saucerAt(east(40), state)
			hidden.Detected = false
			if (w.Dispatcher.CraftFor(near, kind) != nil) != kinds[kind] || w.Dispatcher.CraftFor(far, kind) != nil ||
				w.Dispatcher.CraftFor(hidden, kind) != nil {
				t.Errorf("%v against a %v saucer", kind, state)
			}
		}
	}
}

func TestCraftBreakOffWhenContactIsLost(t *testing.T) {
	for name, lose := range map[string]func(*War, *Saucer){
		"undetected":   func(_ *War, s *Saucer) { s.Detected = false },
		"out of range": func(_ *War, s *Saucer) { s.position = east(RadarRange(1) + 5) },
		"landed":       func(w *War, s *Saucer) { w.Units.change(s, Landed) },
		"gone":         func(w *War, s *Saucer) { w.Units.change(s, Gone) },
	} {
		w := quiet()
		saucer, craft := w.saucerAt(east(90), Flying), w.craftOf(Interceptor)
		w.Dispatcher.launch(craft, saucer)
		w.run(50)
		lose(w, saucer)
		if w.run(1); craft.State != Returning || craft.Target != nil {
			t.Errorf("%s: the interceptor is %v", name, craft.State)
		}
	}
}

// rescue returns a wreck and the recovery ship that has just set out for it.
func rescue(t *testing.T, w *War) (*Saucer, *Rescuer) {
	t.Helper()
	wreck := w.saucerAt(east(40), Crashed)
	w.run(signalTicks)
	for rescuer := range w.Units.Rescuers() {
		return wreck, rescuer
	}
	t.Fatal("no recovery ship came")
	return nil, nil
}

func TestWreckLeftAloneIsRescuedAndFliesAgain(t *testing.T) {
	w := quiet()
	wreck, rescuer := rescue(t, w)
	next(t, w, &rescuer.State, Lifting)
	lander := w.craftOf(Lander)
	w.Dispatcher.launch(lander, wreck)
	if next(t, w, &rescuer.State, Leaving); wreck.State != Flying || lander.State != Returning {
		t.Errorf("the wreck is %v, and the lander that came too late is %v", wreck.State, lander.State)
	}
	if next(t, w, &rescuer.State, Departed); len(slices.Collect(w.Units.Rescuers())) != 0 {
		t.Error("the ship is still in the scene")
	}
}

func TestRescuerTurnsBackFromAWreckThatIsGone(t *testing.T) {
	w := quiet()
	wreck, rescuer := rescue(t, w)
	w.Dispatcher.launch(w.craftOf(Bomber), wreck)
	if next(t, w, &rescuer.State, Leaving); wreck.Alive() || rescuer.wreck != nil {
		t.Errorf("the wreck is %v, and the ship is after %v", wreck.State, rescuer.wreck)
	}
}

func TestNothingEverPursuesWhatIsGone(t *testing.T) {
	w, pursuits := busy(), 0
	for range 5 * DayTicks {
		w.tick(scene.Step)
		for craft := range w.Units.Craft() {
			if craft.Target != nil {
				pursuits++
			}
			if craft.Target != nil && !craft.Kind.Attacks(craft.Target) {
				t.Fatalf("tick %d: a %v is after a %v saucer", w.Clock.Ticks, craft.Kind, craft.Target.State)
			}
		}
		for rescuer := range w.Units.Rescuers() {
			if rescuer.wreck != nil && rescuer.wreck.State != Crashed {
				t.Fatalf("tick %d: a recovery ship is after a %v saucer", w.Clock.Ticks, rescuer.wreck.State)
			}
		}
	}
	if pursuits == 0 {
		t.Error("nothing was pursued")
	}
}

func TestCaptureIsOfferedExactlyWhileItCanSucceed(t *testing.T) {
	w := quiet()
	lander, saucer := w.craftOf(Lander), w.saucerAt(east(60), Landed)
	saucer.StateTicks = RaidTicks
	for w.Dispatcher.CaptureObstacle(saucer) != "" {
		saucer.StateTicks--
	}
	w.Capture(saucer)
	next(t, w, &lander.State, Capturing)
	next(t, w, &saucer.State, Gone)
	if w.Sorties.Captured != 1 || w.Nations.At(saucer.position).Support != FullSupport {
		t.Error("the last moment was too late")
	}
}

func TestLanderCapturesALandedSaucerOnOrder(t *testing.T) {
	w := quiet()
	lander, bomber, saucer := w.craftOf(Lander), w.craftOf(Bomber), w.saucerAt(east(60), Landed)
	w.Dispatcher.Manual, w.Aliens.ArrivalTicks = false, 2*DayTicks // a wait that a save can hold
	if next(t, w, &bomber.State, Pursuing); lander.State != Ready {
		t.Fatal("the lander set out with no order")
	}
	if w.Capture(saucer); lander.Target != saucer || bomber.Target != nil {
		t.Fatalf("the lander is %s, and the bomber %s", lander.State, bomber.State)
	}
	twin := resumed(t, w)
	twin.run(next(t, w, &lander.State, Capturing))
	twin = resumed(t, twin)
	took := next(t, w, &lander.State, Returning)
	funds, points := w.Treasury.Funds, w.Score().Total()
	if took != captureTicks || saucer.Alive() || funds != StartingFunds+CaptureReward || points != pointsPerCapture {
		t.Errorf("after %d ticks the saucer is %s, with $%d and %d points", took, saucer.State, funds, points)
	}
	if twin.run(took); !bytes.Equal(stateOf(t, resumed(t, twin)), stateOf(t, w)) {
		t.Error("a saved capture ends differently")
	}
}

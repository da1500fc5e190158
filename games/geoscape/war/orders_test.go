package war

import (
	"bytes"
	"testing"

	"missile-command/games/geoscape/war/research"
	"missile-command/scene"
)

func TestAnOrderThatTheRulesForbidDoesNothing(t *testing.T) {
	for name, order := range map[string]func(w *War, flier *Saucer){
		"a base with no funds":        func(w *War, _ *Saucer) { w.Build(east(-60)) },
		"an item with no funds":       func(w *War, _ *Saucer) { w.Buy(w.firstBase(), Radar) },
		"a bomber against a flier":    func(w *War, flier *Saucer) { w.Send(Bomber, flier) },
		"a saucer out of range":       func(w *War, _ *Saucer) { w.Send(Interceptor, &Saucer{Detected: true}) },
		"the capture of a flier":      func(w *War, flier *Saucer) { w.Capture(flier) },
		"research with no supplies":   func(w *War, _ *Saucer) { w.Research(research.Plasma) },
		"the mothership too soon":     func(w *War, _ *Saucer) { w.AttackMothership() },
		"a defence with no attack":    func(w *War, _ *Saucer) { w.Defend(true) },
		"a shot with no attack":       func(w *War, _ *Saucer) { w.Fire(home()) },
		"the end of no attack at all": func(w *War, _ *Saucer) { w.EndAttack() },
	} {
		w := quietMode()
		w.Treasury.Funds = 0
		flier := w.saucerAt(east(20), Flying)
		before := stateOf(t, w)
		if order(w, flier); !bytes.Equal(stateOf(t, w), before) {
			t.Errorf("%s changed the war", name)
		}
	}
}

func TestABaseNeedsLandAndRoom(t *testing.T) {
	w := quiet()
	if w.Build(atSea()) != nil || w.Build(east(baseGap-1)) != nil || w.Treasury.Funds != StartingFunds {
		t.Error("one was built at sea, or beside another")
	}
	if w.Build(east(-60)) == nil || w.Treasury.Funds != StartingFunds-BasePrice {
		t.Errorf("a good site leaves %d bases and $%d", len(w.Bases.List), w.Treasury.Funds)
	}
}

func TestTheWarStandsStillWithNoBaseAndDuringAnAttack(t *testing.T) {
	for _, w := range []*War{New(testWorld(), ClassicRules()), underAttack()} {
		before := w.Clock.Ticks
		if w.Update(scene.Step); w.Clock.Ticks != before {
			t.Errorf("it ran with %d bases", len(w.Bases.List))
		}
	}
}

func TestAnAttackCannotBeEndedBeforeItsResult(t *testing.T) {
	w := underAttack()
	if w.EndAttack(); !w.Attacks.IsIn(Asking) {
		t.Fatal("the question was skipped")
	}
	w.Defend(true)
	w.Defend(false)
	if w.EndAttack(); !w.Attacks.IsIn(Defending) {
		t.Error("the battle was skipped")
	}
}

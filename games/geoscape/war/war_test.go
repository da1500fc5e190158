package war

import "testing"

func TestFundingRecoversButCollapseIsForGood(t *testing.T) {
	w := quiet()
	saucer, nation, income := w.saucerAt(home(), Gone), w.Nations.At(home()), w.Nations.Income()
	w.Nations.raid(saucer)
	cut := w.Nations.Income()
	w.run(3 * DayTicks)
	recovering := w.Nations.Income()
	if w.run(5 * DayTicks); cut >= recovering || recovering >= income || w.Nations.Income() != income {
		t.Fatalf("income went %d, %d, %d, %d", income, cut, recovering, w.Nations.Income())
	}
	for range 3 {
		w.Nations.raid(saucer)
	}
	if w.run(terraformTicks / 2); nation.Terraformed() != 0.5 {
		t.Errorf("%g of it is terraformed", nation.Terraformed())
	}
	w.run(5 * DayTicks)
	if !nation.Collapsed() || nation.Terraformed() != 1 || w.Nations.Income() != income-nation.Funding {
		t.Errorf("the nation is %+v", nation)
	}
}

func TestWarIsWonByHoldingOut(t *testing.T) {
	w := quiet()
	if w.run(ClassicDays*DayTicks - 1); w.Over() {
		t.Fatal("it ended early")
	}
	w.run(DayTicks)
	if !w.Won() || w.Clock.Ticks != ClassicDays*DayTicks ||
		w.Treasury.Funds != StartingFunds+ClassicDays*w.Nations.Income() {
		t.Errorf("won=%t at tick %d, with $%d", w.Won(), w.Clock.Ticks, w.Treasury.Funds)
	}
}

func TestWarIsLostWhenHalfHaveFallen(t *testing.T) {
	w := quiet()
	for index := range len(w.Nations.List) / 2 {
		if w.Over() {
			t.Fatalf("lost at %d of %d", index, len(w.Nations.List))
		}
		w.Nations.List[index].Support = 0
	}
	if !w.Over() || w.Won() {
		t.Error("not lost")
	}
}

func TestDetectionIsAChanceThatRadarsRaise(t *testing.T) {
	const saucers = 1000
	detected := func(radars int, distance float64, already bool) (count int) {
		w := quiet()
		w.firstBase().Radars = radars
		for range saucers {
			w.saucerAt(east(distance), Landed).Detected = already
		}
		w.Bases.sweepRadars(w.dice)
		for saucer := range w.Units.Saucers() {
			if saucer.Detected {
				count++
			}
		}
		return count
	}
	if one, four := detected(1, 50, false), detected(4, 50, false); one == 0 || four < 2*one || four == saucers {
		t.Errorf("one radar found %d, and four found %d", one, four)
	}
	if one, four := detected(1, 120, false), detected(4, 120, false); one != 0 || four == 0 {
		t.Errorf("further out, one radar found %d, and four found %d", one, four)
	}
	inside, outside := detected(1, 50, true), detected(1, 120, true)
	if inside != saucers || outside == saucers || outside == 0 {
		t.Errorf("%d were kept in range, and %d outside it", inside, outside)
	}
}

func TestAutomaticLaunchesPutRaidsBeforeWrecks(t *testing.T) {
	w := quiet()
	wreck, raider, lander := w.saucerAt(east(20), Crashed), w.saucerAt(east(60), Landed), w.craftOf(Lander)
	if w.run(sweepTicks); w.Units.IsPursued(wreck) || w.Units.IsPursued(raider) {
		t.Fatal("a craft launched without an order")
	}
	w.Dispatcher.Manual = false
	if w.run(sweepTicks); w.craftOf(Bomber).Target != raider || lander.Target != wreck {
		t.Error("the bomber is not after the raider, or the lander not after the wreck")
	}
}

func TestTheAliensNumbersGrow(t *testing.T) {
	arrivals := func(day int) int {
		w := begun(ClassicRules())
		w.Clock.Ticks = (day - 1) * DayTicks
		for range 3 * DayTicks {
			w.Aliens.invade()
		}
		return w.Units.saucerCount()
	}
	if early, late := arrivals(1), arrivals(20); early == 0 || late < 4*early {
		t.Errorf("%d came early, and %d late", early, late)
	}
}

func TestEveryCollapseIsWarnedOf(t *testing.T) {
	w := begun(ClassicRules())
	warned := map[string]bool{}
	for !w.Over() {
		w.run(Normal.WarTicks())
		for index := range w.Nations.List {
			nation := &w.Nations.List[index]
			warned[nation.Name] = warned[nation.Name] || nation.AtRisk()
			if nation.Collapsed() && !warned[nation.Name] {
				t.Fatalf("%s fell with no warning", nation.Name)
			}
		}
	}
	if !w.lost() {
		t.Error("no country fell")
	}
}

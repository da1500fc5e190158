package war

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"missile-command/games/geoscape/war/combat"
	"missile-command/games/geoscape/war/research"
)

func TestNoTwoCraftHaveOneName(t *testing.T) {
	isTaken := map[string]bool{}
	for number := 1; number < 200; number++ {
		name := Record{Number: number}.Name()
		if isTaken[name] {
			t.Fatalf("%s is there twice", name)
		}
		isTaken[name] = true
	}
}

func TestTheRecordsAddUpToTheTally(t *testing.T) {
	w := busy()
	victories, tally := 0, w.Sorties.Tally
	for craft := range resumed(t, w).Units.Craft() {
		if victories += craft.Record.Victories; craft.Record.Missions < craft.Record.Victories {
			t.Errorf("the record is %+v", craft.Record)
		}
	}
	if victories == 0 || victories != tally.ShotDown+tally.Bombed+tally.Salvaged {
		t.Errorf("%d victories, and the tally is %+v", victories, tally)
	}
}

func TestALostCraftIsRememberedAndItsNameIsNotUsedAgain(t *testing.T) {
	w := quietMode()
	w.Treasury.Funds = 999
	w.Buy(w.firstBase(), Hangar)
	w.Buy(w.firstBase(), Interceptor)
	craft, saucer := w.firstBase().Fleet[3], w.saucerAt(east(10), Flying)
	saucer.Class = combat.Destroyer
	w.Dispatcher.launch(craft, saucer)
	w.Sorties.settle(craft, combat.Lost)
	if report := w.Sorties.LastFight; report.Record.Name() != "Merlin" || report.Enemy != combat.Destroyer {
		t.Errorf("the report is %+v", report)
	}
	w.Aliens.ArrivalTicks = DayTicks // a wait that a save can hold
	w = resumed(t, w)
	w.Buy(w.firstBase(), Interceptor)
	want := []Loss{{Record: Record{Number: 4, Missions: 1}, Day: 1, Place: home()}}
	if !slices.Equal(w.Roster.Losses, want) || w.firstBase().Fleet[3].Record.Number != 5 {
		t.Errorf("lost: %+v; bought: %+v", w.Roster.Losses, w.firstBase().Fleet[3].Record)
	}
}

func TestADamagedRecordIsRefused(t *testing.T) {
	state := stateOf(t, begun(ClassicRules()))
	for damage, complaint := range map[string]string{
		`"number":1`: "the same number", `"number":-1`: "number is -1", `"number":2,"missions":-1`: "missions is -1",
	} {
		_, err := Resume(bytes.Replace(state, []byte(`"number":2`), []byte(damage), 1))
		if err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("with %s: %v", damage, err)
		}
	}
}

func TestOnlyWhatTheLastProjectChangedIsListed(t *testing.T) {
	changes := quietMode(research.Plasma, research.Loaders).Upgrades.LatestChanges()
	if got := fmt.Sprint(changes); got != "[{Hours to rearm a craft 9 5} {Towers cool faster no yes}]" {
		t.Error(got)
	}
}

func TestAStoredStateWithRecordsOpensWhole(t *testing.T) {
	stored, err := os.ReadFile("testdata/records.json")
	if err != nil {
		t.Fatal(err)
	}
	w, err := Resume(stored)
	if err != nil {
		t.Fatal(err)
	}
	if again := stateOf(t, w); !bytes.Equal(again, bytes.TrimSpace(stored)) {
		t.Errorf("saved again, it is %s", again)
	}
	if first, lost := w.firstBase().Fleet[0].Record, w.Roster.Losses[0].Record; first.Name() != "Kestrel" ||
		first.Victories != 1 || lost.Name() != "Curlew" || !slices.Equal(w.Lessons, []int{2, 1}) {
		t.Errorf("it has %+v, %+v and the lessons %v", first, lost, w.Lessons)
	}
}

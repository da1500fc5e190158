package siege

import (
	"strings"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/scene"
)

const goodSave = `{"seed":7,"difficulty":"hard","nights":2,"endless":false,"score":900,"multiplier":3,"kills":40,"bestChain":5,` +
	`"city":["lit","dark","dark","dark","dark","dark"],"upgrades":["fork","echo"]}`

func TestANightUnderWayIsSavedAsItBegan(t *testing.T) {
	b, err := resume([]byte(goodSave))
	if err != nil {
		t.Fatal(err)
	}
	r := &firingRange{Battle: b}
	r.drop(rocks, 80)
	if saved, _ := b.Save(); string(saved) != goodSave || b.Night().Number != 3 || b.Run.City[0] != Burning {
		t.Errorf("night %d is saved as %s", b.Night().Number, saved)
	}
}

func TestADamagedSaveIsRefusedByTheNameOfTheField(t *testing.T) {
	for _, test := range []struct{ good, bad, reason string }{
		{`"hard"`, `"brutal"`, `difficulty is "brutal"`},
		{`"hard"`, `"Hard"`, `difficulty is "Hard"`},
		{`"difficulty":"hard",`, ``, "difficulty is missing"},
		{`"seed":7,`, ``, "seed is missing"},
		{`"score":900`, `"score":null`, "score is missing"},
		{`"nights":2`, `"nights":-1`, "nights is -1"},
		{`"nights":2`, `"nights":13`, "nights is 13"},
		{`"nights":2`, `"nights":"two"`, "nights"},
		{`false`, `true`, "endless is true"},
		{`900`, `-900`, "score is -900"},
		{`"multiplier":3`, `"multiplier":0`, "multiplier is 0"},
		{`40`, `4000`, "kills is 4000"},
		{`"bestChain":5`, `"bestChain":41`, "bestChain is 41"},
		{`"lit",`, ``, "city has 5 districts"},
		{`"lit"`, `"wet"`, `city has a district that is "wet"`},
		{`"lit"`, `"dark"`, "city has no district"},
		{`"echo"`, `"fork"`, `upgrades has "fork" 2 times`},
		{`"echo"`, `"laser"`, `upgrades has "laser"`},
		{`"echo"`, `"echo","frost"`, "upgrades is 3"},
		{`"fork","echo"`, ``, "upgrades is 0"},
	} {
		_, err := resume([]byte(strings.Replace(goodSave, test.good, test.bad, 1)))
		if err == nil || !strings.Contains(err.Error(), test.reason) {
			t.Errorf("with %s for %s: %v", test.bad, test.good, err)
		}
	}
}

func FuzzResume(f *testing.F) {
	f.Add([]byte(goodSave))
	f.Add([]byte(goodCampaign))
	f.Fuzz(func(t *testing.T, state []byte) {
		b, err := resume(state)
		if err != nil {
			return
		}
		for range 5 * scene.TicksPerSecond {
			b.Update(scene.Step)
		}
		scenetest.Look(t, b)
		saved, _ := b.Save()
		if _, err := resume(saved); err != nil {
			t.Fatalf("%s was saved again as %s: %v", state, saved, err)
		}
	})
}

func TestTheNumbersThatSavesMedalsAndReplaysHoldNeverChange(t *testing.T) {
	challenges := [...]int{noRerolls, fasterEnemies, slowCrews, tougherBosses, ruinedCity}
	if challenges != [...]int{1, 2, 3, 4, 5} || WinMedal(slowCrews) != "challenge-3" {
		t.Errorf("the challenges are %v, and a win of the third is %q", challenges, WinMedal(slowCrews))
	}
	if cards := [...]int{Finish, PlayOn}; cards != [...]int{0, 1} {
		t.Errorf("the ending's cards are %v", cards)
	}
}

func TestTheNightBeforeAResumedDayShowsAsComplete(t *testing.T) {
	for save, want := range map[string]float64{goodSave: 0, strings.Replace(goodSave, `,"echo"`, "", 1): 1} {
		b, err := resume([]byte(save))
		if err != nil {
			t.Fatal(err)
		}
		if b.Raid.Progress() != want {
			t.Errorf("in phase %d the progress is %v", b.phase, b.Raid.Progress())
		}
	}
}

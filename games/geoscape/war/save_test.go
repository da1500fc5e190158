package war

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"missile-command/games/geoscape/war/combat"
	"missile-command/games/geoscape/war/research"
	"missile-command/play"
)

func TestResumeNamesWhatIsWrong(t *testing.T) {
	state := stateOf(t, begun(ClassicRules())) // a base, an interceptor and a bomber
	for complaint, damage := range map[string]func(*savedWar){
		"world of seed 2":      func(s *savedWar) { s.Seed = 2 },
		"world of seed 1":      func(s *savedWar) { s.Nations = s.Nations[1:] },
		"random":               func(s *savedWar) { s.Random = nil },
		"funds is -1":          func(s *savedWar) { s.Funds = -1 },
		"pace is 4":            func(s *savedWar) { s.Pace = 4 },
		"ticks is 180000":      func(s *savedWar) { s.Ticks = ClassicDays * DayTicks },
		"event's kind":         func(s *savedWar) { s.News[0].Kind = Paid },
		"is terraformed":       func(s *savedWar) { s.Nations[0].FallenTicks = 1 },
		"already lost":         func(s *savedWar) { clear(s.Nations) },
		"on land":              func(s *savedWar) { s.Units[0].Position = atSea() },
		"radars is 5":          func(s *savedWar) { s.Units[0].Radars = 5 },
		"off the map":          func(s *savedWar) { s.Units[1].Position.X = 1e300 },
		"kind is 0":            func(s *savedWar) { s.Units[1].Kind = Radar },
		"has no base":          func(s *savedWar) { s.Units[1].Base = 3 },
		"has no hangar":        func(s *savedWar) { s.Units = append(s.Units, s.Units[1]) },
		"craft's target":       func(s *savedWar) { s.Units[1].State, s.Units[1].Target = int(Pursuing), 99 },
		"ship's target":        func(s *savedWar) { s.Units[1] = savedUnit{Type: rescuerType} },
		"state is 3":           func(s *savedWar) { s.Units[1] = savedUnit{Type: saucerType, State: int(Gone)} },
		"no type of object":    func(s *savedWar) { s.Units[2].Type = "dragon" },
		"number of bases is 0": func(s *savedWar) { s.Units = []savedUnit{{Type: saucerType}} },
		"number of objects":    func(s *savedWar) { s.Units = slices.Repeat(s.Units, mostUnits) },
	} {
		var saved savedWar
		if err := json.Unmarshal(state, &saved); err != nil {
			t.Fatal(err)
		}
		damage(&saved)
		damaged, _ := json.Marshal(saved)
		if _, err := Resume(damaged); err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("got %v, want %q", err, complaint)
		}
	}
}

func TestADamagedWarIsRefusedWithTheReason(t *testing.T) {
	w := underAttack(research.Plasma)
	for _, test := range [][3]string{
		{`"normal"`, `"brutal"`, `"brutal" is not a difficulty`},
		{`"difficulty":"normal",`, ``, "has no difficulty"},
		{`"plasma"`, `"magic"`, `"magic" is unknown`},
		{`"found":1`, `"found":2`, "found is 2"},
		{`"found":1`, `"found":0`, "no attack is due"},
		{`"phase":0`, `"phase":2`, "is not over"},
		{`"victory":false`, `"victory":true`, "already won"},
		{`"type":"craft"`, `"type":"craft","class":9`, "class is 9"},
		{`"shots":[]`, `"shots":[{"tick":5}]`, "shots that cannot have been fired"},
	} {
		_, err := Resume(bytes.Replace(stateOf(t, w), []byte(test[0]), []byte(test[1]), 1))
		if err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("with %s: %v", test[1], err)
		}
	}
}

func TestStoredNumbersAreThoseOfTheReleases(t *testing.T) {
	for _, test := range []struct {
		what    string
		numbers any
		want    string
	}{
		{"paces", []Pace{Stopped, Slow, Normal, Fast}, "[0 1 2 3]"},
		{"kinds of craft", []Item{Interceptor, Bomber, Lander}, "[2 3 4]"},
		{"classes", []combat.Class{combat.Raider, combat.Scout, combat.Destroyer}, "[0 1 2]"},
		{"saucer states", []SaucerState{Flying, Landed, Crashed}, "[0 1 2]"},
		{"rescuer states", []RescuerState{Inbound, Lifting, Leaving}, "[0 1 2]"},
		{"craft states", []CraftState{Ready, Pursuing, Salvaging, Returning, Rearming}, "[0 1 2 3 4]"},
		{"later craft states", []CraftState{Capturing, Fighting}, "[5 6]"},
		{"phases", []AttackPhase{Asking, Defending, Reporting}, "[0 1 2]"},
		{"news", []HappeningKind{Raided, Fell, ShotDown, Bombed, Salvaged}, "[0 1 2 3 4]"},
		{"further news", []HappeningKind{Rescued, Founded, Captured}, "[5 6 14]"},
		{"war mode's news", []HappeningKind{CraftLost, Researched, BaseFound, BaseAttacked}, "[100 101 102 103]"},
		{"versions", []int{ClassicSaveVersion, ModeSaveVersion}, "[1 2]"},
	} {
		if got := fmt.Sprintf("%d", test.numbers); got != test.want {
			t.Errorf("the %s are %s, want %s", test.what, got, test.want)
		}
	}
}

func TestOnlyTheWarModeSavesADifficulty(t *testing.T) {
	if bytes.Contains(stateOf(t, begun(ClassicRules())), []byte("difficulty")) {
		t.Error("a classic save has one")
	}
	for difficulty, name := range map[play.Difficulty]string{
		play.Easy: "easy", play.Normal: "normal", play.Hard: "hard",
	} {
		w := begun(ModeRules(difficulty))
		if !bytes.Contains(stateOf(t, w), []byte(`"difficulty":"`+name+`"`)) || resumed(t, w).Rules != w.Rules {
			t.Errorf("%s is saved as %s", name, stateOf(t, w))
		}
	}
}

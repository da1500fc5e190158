package geoscape

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"missile-command/internal/scenetest"
)

func stateOf(t testing.TB, c *Campaign) []byte {
	t.Helper()
	state, err := c.State()
	if err != nil {
		t.Fatal(err)
	}
	return state
}

func resumed(t *testing.T, c *Campaign) *Campaign {
	t.Helper()
	twin, err := Resume(stateOf(t, c), nil)
	if err != nil {
		t.Fatalf("at tick %d: %v", c.war.ticks, err)
	}
	return twin
}

func TestResumedCampaignGoesOnExactlyAsItWouldHave(t *testing.T) {
	for _, c := range []*Campaign{begun(), busy()} {
		for !c.Over() {
			twin := resumed(t, c)
			c.run(2111)
			twin.run(2111)
			if want, got := stateOf(t, c), stateOf(t, twin); !bytes.Equal(got, want) {
				t.Fatalf("at tick %d\n got %s\nwant %s", c.war.ticks, got, want)
			}
			if twin.cursor = c.cursor; scenetest.Look(t, twin).Words() != scenetest.Look(t, c).Words() {
				t.Fatalf("at tick %d the two screens differ", c.war.ticks)
			}
		}
	}
}

func TestRevisionChangesWithDaysAndDecisions(t *testing.T) {
	c, w := quiet()
	first := c.Revision()
	if w.run(dayTicks - 1); c.Revision() != first {
		t.Error("it changed within a day")
	}
	w.run(1)
	second := c.Revision()
	if c.HandleEvent(scenetest.Press("l")); second == first || c.Revision() == second {
		t.Errorf("revisions %d, %d, %d", first, second, c.Revision())
	}
}

func TestResumeNamesWhatIsWrong(t *testing.T) {
	state := stateOf(t, begun()) // a base, an interceptor and a bomber
	for complaint, damage := range map[string]func(*savedCampaign){
		"world of seed 2":      func(s *savedCampaign) { s.Seed = 2 },
		"world of seed 1":      func(s *savedCampaign) { s.Nations = s.Nations[1:] },
		"random":               func(s *savedCampaign) { s.Random = nil },
		"funds is -1":          func(s *savedCampaign) { s.Funds = -1 },
		"pace is 4":            func(s *savedCampaign) { s.Pace = 4 },
		"ticks is 180000":      func(s *savedCampaign) { s.Ticks = Days * dayTicks },
		"event's kind":         func(s *savedCampaign) { s.News[0].Kind = Paid },
		"is terraformed":       func(s *savedCampaign) { s.Nations[0].FallenTicks = 1 },
		"already lost":         func(s *savedCampaign) { clear(s.Nations) },
		"on land":              func(s *savedCampaign) { s.Objects[0].Position = atSea() },
		"radars is 5":          func(s *savedCampaign) { s.Objects[0].Radars = 5 },
		"off the map":          func(s *savedCampaign) { s.Objects[1].Position.X = 1e300 },
		"kind is 0":            func(s *savedCampaign) { s.Objects[1].Kind = Radar },
		"has no base":          func(s *savedCampaign) { s.Objects[1].Base = 3 },
		"has no hangar":        func(s *savedCampaign) { s.Objects = append(s.Objects, s.Objects[1]) },
		"craft's target":       func(s *savedCampaign) { s.Objects[1].State, s.Objects[1].Target = int(pursuing), 99 },
		"ship's target":        func(s *savedCampaign) { s.Objects[1] = savedObject{Type: rescuerType} },
		"state is 3":           func(s *savedCampaign) { s.Objects[1] = savedObject{Type: saucerType, State: int(gone)} },
		"no type of object":    func(s *savedCampaign) { s.Objects[2].Type = "dragon" },
		"number of bases is 0": func(s *savedCampaign) { s.Objects = []savedObject{{Type: saucerType}} },
		"number of objects":    func(s *savedCampaign) { s.Objects = slices.Repeat(s.Objects, mostObjects) },
	} {
		var saved savedCampaign
		if err := json.Unmarshal(state, &saved); err != nil {
			t.Fatal(err)
		}
		damage(&saved)
		damaged, _ := json.Marshal(saved)
		if _, err := Resume(damaged, nil); err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("got %v, want %q", err, complaint)
		}
	}
}

func FuzzResume(f *testing.F) {
	f.Add(stateOf(f, begun()))
	f.Add(stateOf(f, busy()))
	war := busyWar()
	war.run(600)
	f.Add(stateOf(f, war))
	war.war.conflict.Found, war.war.conflict.AttackTick = 1, 0
	war.run(1)
	f.Add(stateOf(f, war))
	f.Add([]byte("null"))
	f.Fuzz(func(t *testing.T, state []byte) {
		c, err := Resume(state, nil)
		if err != nil {
			return
		}
		scenetest.Look(t, c)
		c.run(dayTicks / 5)
		c.HandleEvent(scenetest.Click(c.war.firstBase().position))
		scenetest.Look(t, c)
		stateOf(t, c)
	})
}

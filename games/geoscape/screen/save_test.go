package screen

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"missile-command/games/geoscape/internal/wartest"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/defence"
	"missile-command/games/geoscape/war/research"
	"missile-command/internal/scenetest"
)

func TestResumedCampaignGoesOnExactlyAsItWouldHave(t *testing.T) {
	for _, c := range []*Campaign{begun(), New(wartest.Busy().War, nil)} {
		for !c.Over() {
			twin := resumed(t, c)
			c.run(2111)
			twin.run(2111)
			if want, got := wartest.State(t, c.war), wartest.State(t, twin.war); !bytes.Equal(got, want) {
				t.Fatalf("at tick %d\n got %s\nwant %s", c.war.Clock.Ticks, got, want)
			}
			if twin.cursor = c.cursor; scenetest.Look(t, twin).Words() != scenetest.Look(t, c).Words() {
				t.Fatalf("at tick %d the two screens differ", c.war.Clock.Ticks)
			}
		}
	}
}

func TestRevisionChangesWithDaysAndDecisions(t *testing.T) {
	c, w := quiet()
	first := c.Revision()
	if w.Run(war.DayTicks - 1); c.Revision() != first {
		t.Error("it changed within a day")
	}
	w.Run(1)
	second := c.Revision()
	if c.HandleEvent(scenetest.Press("l")); second == first || c.Revision() == second {
		t.Errorf("revisions %d, %d, %d", first, second, c.Revision())
	}
}

func TestABattleIsSavedAndGoesOnExactly(t *testing.T) {
	c, _ := underAttack(t, research.Alloys)
	if resumed(t, c).Revision() == 0 {
		t.Error("a resumed attack has nothing to save")
	}
	resumed(t, c).run(1)
	c.HandleEvent(scenetest.Press("f"))
	gunner := defence.NewGunner(c.war.Attacks.Current.Battle, defence.Crew())
	for c.war.Attacks.Current.Phase == war.Defending {
		twin := resumed(t, c)
		for range 500 {
			aim, fires := gunner.Next()
			for _, each := range []*Campaign{c, twin} {
				if fires && each.war.Attacks.Current.Phase == war.Defending {
					each.HandleEvent(scenetest.Click(aim))
				}
				if each.war.Attacks.Current.Phase == war.Defending {
					each.run(1)
				}
			}
		}
		one, other := c.war.Attacks.Current, twin.war.Attacks.Current
		if !bytes.Equal(wartest.State(t, c.war), wartest.State(t, twin.war)) ||
			(attackScreen{attack: one}).losses() != (attackScreen{attack: other}).losses() ||
			one.Battle.Stopped != other.Battle.Stopped {
			t.Fatalf("the two differ at tick %d", c.war.Attacks.Current.Battle.Ticks)
		}
	}
}

func TestAResumedWarGoesOnExactlyUnderRandomInput(t *testing.T) {
	c, random, modes := New(wartest.BusyMode().War, nil), rand.New(rand.NewPCG(1, 1)), map[Mode]bool{}
	for step := 0; step < 9000 && !c.Over(); step++ {
		c.HandleEvent(randomEvent(c, random))
		c.Draw(scenetest.Blank{})
		modes[c.mode] = true
		if step%600 == 0 && c.mode == Watching {
			twin := resumed(t, c)
			c.run(50)
			if twin.run(50); !bytes.Equal(wartest.State(t, c.war), wartest.State(t, twin.war)) {
				t.Fatalf("the two differ at tick %d", c.war.Clock.Ticks)
			}
		}
		c.run(4)
	}
	if !modes[Researching] || !modes[Attacked] {
		t.Errorf("only the modes %v were reached", modes)
	}
}

func FuzzResume(f *testing.F) {
	f.Add(wartest.State(f, begun().war))
	f.Add(wartest.State(f, wartest.Busy().War))
	busy := wartest.BusyMode()
	busy.Run(3000)
	f.Add(wartest.State(f, busy.War))
	busy.Attacks.Found, busy.Attacks.AttackTick = busy.FirstBase(), 0
	busy.Run(1)
	f.Add(wartest.State(f, busy.War))
	f.Add([]byte("null"))
	f.Fuzz(func(t *testing.T, state []byte) {
		w, err := war.Resume(state)
		if err != nil {
			return
		}
		c := New(w, nil)
		scenetest.Look(t, c)
		c.run(war.DayTicks / 5)
		c.HandleEvent(scenetest.Click(w.Bases.List[0].Position()))
		scenetest.Look(t, c)
		wartest.State(t, c.war)
	})
}

package rules

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/kit/art"
	"missile-command/scene"
)

// answer chooses a card, or with "r" presses the button, as soon as that is allowed.
func (b *Battle) answer(keys ...scene.Key) {
	for _, key := range keys {
		for b.phase == Dawn || b.Choice.Guarded() {
			b.Update(scene.Step)
		}
		b.HandleEvent(scenetest.Press(key))
	}
}

// travel holds nights without a fight, and chooses at random. See is called at each choice.
func (b *Battle) travel(nights int, random *rand.Rand, see func()) {
	for b.Nights < nights {
		if b.phase == Fighting {
			b.endNight()
		}
		for b.phase == Dawn {
			b.Update(scene.Step)
		}
		if see(); b.phase == Ending {
			b.answer(CardKeys[PlayOn])
		} else if b.phase.IsChoice() {
			b.answer(CardKeys[random.IntN(b.Choice.cards)])
		}
	}
}

func TestEveryRouteKeepsTheLimitsAndCanBeResumed(t *testing.T) {
	firstBosses := map[string]bool{}
	for seed := range uint64(20) {
		b := NewCampaign(seed, Normal, nil)
		b.travel(2*LastNight, rand.New(rand.NewPCG(seed, 1)), func() {
			state, _ := b.Save()
			again, err := Resume(state, nil)
			if err != nil || again.phase != b.phase || !reflect.DeepEqual(again.Choice.Offer, b.Choice.Offer) || !reflect.DeepEqual(again.Choice.Nights, b.Choice.Nights) {
				t.Fatalf("seed %d: %v for %s", seed, err, state)
			}
			if nights := b.Choice.Nights; b.phase == Routing && (nights[0].Weather == nights[1].Weather || nights[0].Reward == nights[1].Reward) {
				t.Errorf("seed %d offers %+v", seed, nights)
			}
		})
		bosses := b.Bosses()[:3]
		firstBosses[bosses[0]] = true
		if bosses[0] == bosses[1] || bosses[2] != "eclipse" || len(b.Owned()) != Slots || len(b.Upgrades) != Slots*TopLevel {
			t.Errorf("seed %d met %v, and has %v", seed, bosses, b.Upgrades)
		}
	}
	if len(firstBosses) != 2 {
		t.Errorf("the first boss is always one of %v", firstBosses)
	}
}

func TestNoEnemyComesInANightBeforeItsLesson(t *testing.T) {
	for seed := range uint64(20) {
		b := NewCampaign(seed, Normal, nil)
		b.travel(LastNight-1, rand.New(rand.NewPCG(seed, 2)), func() {})
		known := map[*Kind]bool{}
		for _, night := range b.plan() {
			if known[night.Newcomer] && night.Newcomer != nil {
				t.Errorf("seed %d teaches %s twice", seed, night.Newcomer.Name)
			}
			known[night.Newcomer] = true
			if night.Boss == nil && slices.ContainsFunc(night.Mix, func(kind *Kind) bool { return !known[kind] }) {
				t.Errorf("seed %d, night %d has an enemy that is not known", seed, night.Number)
			}
		}
	}
}

func TestARerollDealsOtherCardsUntilNoneIsLeft(t *testing.T) {
	b := NewCampaign(1, Normal, nil)
	b.answer("1")
	b.endNight()
	b.answer("1")
	offers := map[string]bool{fmt.Sprint(b.Choice.Offer): true}
	for range firstRerolls + 2 {
		b.answer("r")
		offers[fmt.Sprint(b.Choice.Offer)] = true
	}
	if len(offers) != 1+firstRerolls || b.Campaign.Rerolls != 0 {
		t.Errorf("it dealt %v", offers)
	}
}

func TestLeavingInANightKeepsTheDamageButNotThePoints(t *testing.T) {
	r := &firingRange{Battle: NewCampaign(1, Normal, nil)}
	r.answer("1")
	before := r.Revision()
	r.earn(10)
	r.drop(rocks, 80)
	state, _ := r.Save()
	again, err := Resume(state, nil)
	if err != nil || r.Revision() == before || again.City[0] != Burning || again.Score != 0 || !again.Campaign.WasHit || again.Night().Number != 1 {
		t.Errorf("%v for %s", err, state)
	}
}

func armedRange(battery string, weather Weather) *firingRange {
	r := newRange()
	r.Campaign = &Campaign{Battery: battery}
	r.night.Weather = weather
	return r
}

func TestEachBatteryHitsWhatTheOthersMiss(t *testing.T) {
	for battery, want := range map[string][2]bool{"rockets": {false, false}, "railguns": {true, false}, "mortars": {false, true}} {
		r := armedRange(battery, Clear)
		onTheLine, farAside := r.rockAt(600, 420), r.rockAt(670, 200)
		if r.shoot(600, 200); [2]bool{!onTheLine.Alive(), !farAside.Alive()} != want {
			t.Errorf("%s: on the line %t, far aside %t", battery, !onTheLine.Alive(), !farAside.Alive())
		}
	}
}

func TestFogHidesAndWindPushes(t *testing.T) {
	for weather, isHit := range map[Weather]bool{Clear: true, Fog: false} {
		r := armedRange("rockets", weather)
		rock := r.rockAt(600, FogLevel-5)
		if r.shoot(600, FogLevel); rock.Alive() == isHit {
			t.Errorf("in weather %d the rock is alive: %t", weather, rock.Alive())
		}
	}
	r := armedRange("rockets", Wind)
	rock := r.rockAt(600, 200)
	if r.wait(1); rock.Position().X < 640 {
		t.Errorf("the wind moved it to %v", rock.Position())
	}
}

func TestAShowerAndAnEliteBringMoreEnemies(t *testing.T) {
	for weather, want := range map[Weather]int{Clear: 0, Shower: showerRocks, Elite: 1} {
		r := armedRange("rockets", weather)
		if r.sendWeather(eliteSeconds); scene.Count[Enemy](&r.scene) != want {
			t.Errorf("weather %d brings %d", weather, scene.Count[Enemy](&r.scene))
		}
	}
}

func TestEachRewardIsPaidAtDawn(t *testing.T) {
	dawn := func(reward Reward) *firingRange {
		r := armedRange("rockets", Clear)
		r.night.Reward, r.City = reward, []Condition{Dark, Burning, Burning, Burning, Lit, Lit}
		r.endNight()
		return r
	}
	plain := dawn(NoReward)
	if dawn(Rerolls).Campaign.Rerolls != 2 || dawn(Bounty).Score != 5*plain.Score || slices.ContainsFunc(dawn(Repairs).City, func(c Condition) bool { return c != Lit }) {
		t.Errorf("a reward is missing: %v", dawn(Repairs).City)
	}
}

func TestEachChallengeAddsItsRule(t *testing.T) {
	facts := func(challenge int) [LastChallenge]float64 {
		b := NewCampaign(1, Normal, nil)
		b.answer(append(slices.Repeat([]scene.Key{"r"}, challenge), "1")...)
		rerolls, standing := b.Campaign.Rerolls, b.Standing()
		b.City[1], b.City[2] = Burning, Burning
		b.repairCity()
		return [...]float64{float64(rerolls), b.enemySpeed(), float64(len(b.City[2])), float64(newBoss(b, earlyHive).health), float64(standing)}
	}
	for challenge := 1; challenge <= LastChallenge; challenge++ {
		before, now := facts(challenge-1), facts(challenge)
		for index := range now {
			if (before[index] != now[index]) != (index == challenge-1) {
				t.Errorf("challenge %d changes %v to %v", challenge, before, now)
			}
		}
	}
}

func TestEachMedalNeedsItsOwnDeed(t *testing.T) {
	for id, deed := range map[string]func(b *Battle){
		"fireworks":    func(b *Battle) { b.BestChain = 25 },
		"top-gear":     func(b *Battle) { b.Multiplier = 20 },
		"beam-breaker": func(b *Battle) { b.raid.beamsStopped = 3 },
		"last-stand":   func(b *Battle) { b.City = []Condition{Lit, Dark, Dark, Dark, Dark, Dark} },
		"matchmaker":   func(b *Battle) { b.Upgrades = []Upgrade{Mines, Gravity, Frost, Warhead} },
	} {
		b := NewCampaign(1, Normal, nil)
		b.answer("1")
		deed(b)
		if b.endNight(); !slices.Equal(b.Campaign.Medals, []string{id}) {
			t.Errorf("the deed for %s earns %v", id, b.Campaign.Medals)
		}
	}
}

func TestTheMedalsOfAWholeRun(t *testing.T) {
	for _, isFlawless := range []bool{true, false} {
		b := NewCampaign(1, Normal, nil)
		for random := rand.New(rand.NewPCG(1, 1)); !b.Won(); {
			if b.phase != Fighting {
				b.answer(CardKeys[random.IntN(2)])
				continue
			}
			if b.Upgrades = slices.Repeat([]Upgrade{Fork}, min(len(b.Upgrades), TopLevel)); !isFlawless {
				b.battery.shots, b.Campaign.WasHit, b.City[0], b.Upgrades = thriftyShots+1, true, Dark, []Upgrade{Fork, Echo, Lance, Frost, Aegis}
			}
			b.endNight()
		}
		b.phase, b.City[0] = Fighting, Lit // a district that is rebuilt after the win
		b.awardMedals()
		for id, want := range map[string]bool{"first-light": true, "sunrise": true, "untouched": isFlawless, "thrifty": isFlawless, "specialist": isFlawless, "bright-city": isFlawless} {
			if slices.Contains(b.Campaign.Medals, id) != want {
				t.Errorf("flawless %t: %s in %v", isFlawless, id, b.Campaign.Medals)
			}
		}
	}
}

const goodCampaign = `{"seed":7,"difficulty":"hard","nights":2,"endless":false,"score":900,"multiplier":3,"kills":40,"bestChain":5,` +
	`"city":["lit","lit","lit","lit","lit","lit"],"upgrades":["fork","fork"],` +
	`"campaign":{"battery":"mortars","challenge":1,"route":[0],"rerolls":0,"deals":2,"hits":0,"wasHit":false,"medals":["fireworks"]}}`

func TestADamagedCampaignIsRefusedByTheNameOfTheField(t *testing.T) {
	for _, test := range [][3]string{
		{"mortars", "lasers", `battery is "lasers"`}, {"mortars", "", `battery is ""`}, {"[0]", "[2]", "route has 2"}, {"[0]", "[]", "length of route"},
		{`"challenge":1`, `"challenge":6`, "challenge is 6"}, {`"rerolls":0`, `"rerolls":99`, "rerolls is 99"}, {"fireworks", "gold", `medals has "gold"`},
		{`"fork","fork"`, `"fork","fork","fork","fork"`, `"fork" 4 times`},
	} {
		if _, err := Resume([]byte(strings.Replace(goodCampaign, test[0], test[1], 1)), nil); err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("with %s for %s: %v", test[1], test[0], err)
		}
	}
}

func TestWhatMustBeHitIsDrawnOverEveryBlast(t *testing.T) {
	r := newRange()
	r.scene.Add(newBoss(r.Battle, serpentBoss))
	r.wait(arrivalSeconds + 0.5)
	boss := slices.Collect(scene.All[*Boss](&r.scene))[0]
	r.burst(boss.Position(), 100, &chain{})
	r.Update(growSeconds)
	shapes := scenetest.Look(t, r).Shapes
	lastOf := func(color scene.Color) (last int) {
		for index, shape := range shapes {
			if shape.Color|0xFF == color {
				last = index
			}
		}
		return last
	}
	if lastOf(art.Good) < lastOf(art.Accent) {
		t.Error("the blast is drawn over the weak point")
	}
}

func TestAnExtraUpgradeIsOfferedOnlyWhileThereIsRoomForIt(t *testing.T) {
	plan := []Night{NightOf(1)}
	for range 2 * LastNight {
		pair := nightsAfter(plan, 1)
		plan = append(plan, pair[max(slices.IndexFunc(pair[:], func(night Night) bool { return night.Reward == ExtraUpgrade }), 0)])
		if plan[len(plan)-1].Reward == ExtraUpgrade && upgradesFrom(plan) > Slots*TopLevel {
			t.Fatalf("night %d offers upgrade number %d", len(plan), upgradesFrom(plan))
		}
	}
}

func TestACampaignWithAFieldLeftOutIsRefused(t *testing.T) {
	for _, field := range []string{`"challenge":1,`, `"rerolls":0,`, `"wasHit":false,`} {
		if _, err := Resume([]byte(strings.Replace(goodCampaign, field, "", 1)), nil); err == nil || !strings.Contains(err.Error(), "is missing") {
			t.Errorf("without %s: %v", field, err)
		}
	}
}

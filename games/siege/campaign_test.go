package siege

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/kit/art"
	"missile-command/play"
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
	for b.Run.Nights < nights {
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
		b := NewBattle(NewCampaign(seed, play.Normal), nil)
		b.travel(2*LastNight, rand.New(rand.NewPCG(seed, 1)), func() {
			state, _ := b.Save()
			again, err := resume(state)
			if err != nil || again.phase != b.phase || !reflect.DeepEqual(again.Choice.Offer, b.Choice.Offer) || !reflect.DeepEqual(again.Choice.Nights, b.Choice.Nights) {
				t.Fatalf("seed %d: %v for %s", seed, err, state)
			}
			if nights := b.Choice.Nights; b.phase == Routing && (nights[0].Weather == nights[1].Weather || nights[0].Reward == nights[1].Reward) {
				t.Errorf("seed %d offers %+v", seed, nights)
			}
		})
		bosses := b.Run.Bosses()[:3]
		firstBosses[bosses[0]] = true
		if bosses[0] == bosses[1] || bosses[2] != "eclipse" ||
			len(b.Run.Owned()) != Slots || len(b.Run.Upgrades) != Slots*topLevel {
			t.Errorf("seed %d met %v, and has %v", seed, bosses, b.Run.Upgrades)
		}
	}
	if len(firstBosses) != 2 {
		t.Errorf("the first boss is always one of %v", firstBosses)
	}
}

func TestNoEnemyComesInANightBeforeItsLesson(t *testing.T) {
	for seed := range uint64(20) {
		b := NewBattle(NewCampaign(seed, play.Normal), nil)
		b.travel(LastNight-1, rand.New(rand.NewPCG(seed, 2)), func() {})
		known := map[*Kind]bool{}
		for _, night := range b.Run.plan() {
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
	b := NewBattle(NewCampaign(1, play.Normal), nil)
	b.answer("1")
	b.endNight()
	b.answer("1")
	offers := map[string]bool{fmt.Sprint(b.Choice.Offer): true}
	for range firstRerolls + 2 {
		b.answer("r")
		offers[fmt.Sprint(b.Choice.Offer)] = true
	}
	if len(offers) != 1+firstRerolls || b.Run.Campaign.Rerolls != 0 {
		t.Errorf("it dealt %v", offers)
	}
}

func TestLeavingInANightKeepsTheDamageButNotThePoints(t *testing.T) {
	r := &firingRange{Battle: NewBattle(NewCampaign(1, play.Normal), nil)}
	r.answer("1")
	before := r.Revision()
	r.Run.earn(10)
	r.drop(rocks, 80)
	state, _ := r.Save()
	again, err := resume(state)
	if err != nil || r.Revision() == before || again.Run.City[0] != Burning || again.Run.Score != 0 ||
		!again.Run.Campaign.WasHit || again.Night().Number != 1 {
		t.Errorf("%v for %s", err, state)
	}
}

func armedRange(battery string, weather Weather) *firingRange {
	r := newRange()
	r.Run.Campaign = &Campaign{Battery: battery}
	r.tonight.night.Weather = weather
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
		if r.Raid.sendWeather(eliteSeconds); scene.Count[Enemy](r.Scene()) != want {
			t.Errorf("weather %d brings %d", weather, scene.Count[Enemy](r.Scene()))
		}
	}
}

func TestEachRewardIsPaidAtDawn(t *testing.T) {
	dawn := func(reward Reward) *firingRange {
		r := armedRange("rockets", Clear)
		r.tonight.night.Reward, r.Run.City = reward, []Condition{Dark, Burning, Burning, Burning, Lit, Lit}
		r.endNight()
		return r
	}
	plain := dawn(NoReward)
	if dawn(Rerolls).Run.Campaign.Rerolls != 2 || dawn(Bounty).Run.Score != 5*plain.Run.Score ||
		slices.ContainsFunc(dawn(Repairs).Run.City, func(c Condition) bool { return c != Lit }) {
		t.Errorf("a reward is missing: %v", dawn(Repairs).Run.City)
	}
}

func TestEachChallengeAddsItsRule(t *testing.T) {
	facts := func(challenge int) [LastChallenge]float64 {
		b := NewBattle(NewCampaign(1, play.Normal), nil)
		b.answer(append(slices.Repeat([]scene.Key{"r"}, challenge), "1")...)
		rerolls, standing := b.Run.Campaign.Rerolls, b.Run.Standing()
		b.Run.City[1], b.Run.City[2] = Burning, Burning
		b.city.repairAtDawn()
		speed, health := b.Raid.launcher.enemySpeed(), b.Raid.newBoss(earlyHive).health
		return [...]float64{float64(rerolls), speed, float64(len(b.Run.City[2])), float64(health), float64(standing)}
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
		"fireworks":    func(b *Battle) { b.Run.BestChain = 25 },
		"top-gear":     func(b *Battle) { b.Run.Multiplier = 20 },
		"beam-breaker": func(b *Battle) { b.judge.beamsStopped = 3 },
		"last-stand":   func(b *Battle) { b.Run.City = []Condition{Lit, Dark, Dark, Dark, Dark, Dark} },
		"matchmaker":   func(b *Battle) { b.Run.Upgrades = []Upgrade{mines, gravity, frost, warhead} },
	} {
		b := NewBattle(NewCampaign(1, play.Normal), nil)
		b.answer("1")
		deed(b)
		if b.endNight(); !slices.Equal(b.Run.Campaign.Medals, []string{id}) {
			t.Errorf("the deed for %s earns %v", id, b.Run.Campaign.Medals)
		}
	}
}

func TestTheMedalsOfAWholeRun(t *testing.T) {
	for _, isFlawless := range []bool{true, false} {
		b := NewBattle(NewCampaign(1, play.Normal), nil)
		for random := rand.New(rand.NewPCG(1, 1)); !b.Run.Won(); {
			if b.phase != Fighting {
				b.answer(CardKeys[random.IntN(2)])
				continue
			}
			if b.Run.Upgrades = slices.Repeat([]Upgrade{fork}, min(len(b.Run.Upgrades), topLevel)); !isFlawless {
				b.Battery.shots, b.Run.Campaign.WasHit, b.Run.City[0] = thriftyShots+1, true, Dark
				b.Run.Upgrades = []Upgrade{fork, echo, lance, frost, aegis}
			}
			b.endNight()
		}
		b.phase, b.Run.City[0] = Fighting, Lit // a district that is rebuilt after the win
		b.judge.award()
		for id, want := range map[string]bool{"first-light": true, "sunrise": true, "untouched": isFlawless, "thrifty": isFlawless, "specialist": isFlawless, "bright-city": isFlawless} {
			if slices.Contains(b.Run.Campaign.Medals, id) != want {
				t.Errorf("flawless %t: %s in %v", isFlawless, id, b.Run.Campaign.Medals)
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
		_, err := resume([]byte(strings.Replace(goodCampaign, test[0], test[1], 1)))
		if err == nil || !strings.Contains(err.Error(), test[2]) {
			t.Errorf("with %s for %s: %v", test[1], test[0], err)
		}
	}
}

func TestWhatMustBeHitIsDrawnOverEveryBlast(t *testing.T) {
	r := newRange()
	r.Scene().Add(r.Raid.newBoss(serpentBoss))
	r.wait(arrivalSeconds + 0.5)
	boss := slices.Collect(scene.All[*Boss](r.Scene()))[0]
	r.tonight.sky.burst(boss.Position(), 100, &chain{})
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
		if plan[len(plan)-1].Reward == ExtraUpgrade && upgradesFrom(plan) > Slots*topLevel {
			t.Fatalf("night %d offers upgrade number %d", len(plan), upgradesFrom(plan))
		}
	}
}

func TestACampaignWithAFieldLeftOutIsRefused(t *testing.T) {
	for _, field := range []string{`"challenge":1,`, `"rerolls":0,`, `"wasHit":false,`} {
		_, err := resume([]byte(strings.Replace(goodCampaign, field, "", 1)))
		if err == nil || !strings.Contains(err.Error(), "is missing") {
			t.Errorf("without %s: %v", field, err)
		}
	}
}

func TestAHeadStartTakesThePlaceOfTheFirstCardAndCanBeSaved(t *testing.T) {
	for index, start := range HeadStarts[1:] {
		b := NewBattle(NewCampaign(1, play.Normal), nil)
		b.HandleEvent(ChooseHeadStart(index + 1))
		b.HandleEvent(ChooseHeadStart(len(HeadStarts)))
		b.HandleEvent(ChooseChallenge(-1))
		b.answer("1")
		state, _ := b.Save()
		if _, err := resume(state); err != nil || b.Run.Level(start.Upgrade) != 1 || b.Run.Challenge() != 0 {
			t.Errorf("%s: %v", state, err)
		}
		b.endNight()
		if b.answer("1"); b.phase != Fighting {
			t.Errorf("the first dawn has a card as well as %s", start.Upgrade)
		}
	}
}

func TestEachMedalOpensWhatItSays(t *testing.T) {
	opens := map[string]string{
		sunrise: "challenges", StormChaser: "crackle", Specialist: "banners", BrightCity: "lights",
	}
	for _, battery := range Batteries[1:] {
		opens[battery.Unlock] = strings.ToLower(battery.Name)
	}
	for _, start := range HeadStarts[1:] {
		opens[start.Unlock] = start.Upgrade.Card().Name
	}
	for _, medal := range Medals {
		if opens[medal.ID] == "" || !strings.Contains(medal.Opens, opens[medal.ID]) {
			t.Errorf("%s says %q, and opens %q", medal.ID, medal.Opens, opens[medal.ID])
		}
	}
}

func TestProgressCountsTheBestOfTheRun(t *testing.T) {
	b := NewBattle(NewCampaign(1, play.Normal), nil)
	b.travel(NightsPerAct, rand.New(rand.NewPCG(1, 1)), func() {})
	for _, night := range []struct{ shots, beams, multiplier int }{{50, 2, 13}, {64, 1, 2}} {
		for b.phase != Fighting {
			b.answer("1")
		}
		b.Battery.shots, b.judge.beamsStopped, b.Run.Multiplier = night.shots, night.beams, night.multiplier
		b.judge.noteMultiplier()
		b.endNight()
	}
	for id, want := range map[string]string{
		thrifty: "50 shots at best", beamBreaker: "2 of 3 beams in one night",
		topGear: "13 of 20 on the multiplier", sunrise: "6 of 12 nights held", firstLight: "",
	} {
		if got := MedalNamed(id).Progress(b.Run).Words; got != want {
			t.Errorf("%s: %q, and not %q", id, got, want)
		}
	}
}

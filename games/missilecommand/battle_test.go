package missilecommand

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/kit/art"
	"missile-command/mathutil"
	"missile-command/objects"
	"missile-command/scene"
)

func at(x, y float64) mathutil.Vector { return mathutil.Vector{X: x, Y: y} }

func allExtras() Extras { return Extras{Towers: true, Rounds: true, Score: true} }

// quietBattle has only the meteorites that a test puts there.
func quietBattle(extras Extras) *Battle {
	battle := NewBattle(1, extras, nil)
	battle.storm.holdTicks, battle.storm.gapTicks = 0, math.MaxInt
	return battle
}

func (b *Battle) run(ticks int) {
	for range ticks {
		b.Update(scene.Step)
	}
}

func (b *Battle) hover(point mathutil.Vector) *objects.Meteorite {
	return scene.Spawn(&b.scene, objects.NewMeteorite(point, at(point.X, GroundLevel), 0))
}

// landNextTick and blastNextTick add a projectile that is about to arrive.
func (b *Battle) landNextTick(x float64) {
	scene.Spawn(&b.scene, objects.NewMeteorite(at(x, GroundLevel-1), at(x, GroundLevel), 600))
}

func (b *Battle) blastNextTick(point mathutil.Vector) {
	scene.Spawn(&b.scene, objects.NewMissile(point, point, MissileSpeed))
}

func (b *Battle) missiles() []*objects.Missile {
	return slices.Collect(scene.All[*objects.Missile](&b.scene))
}

func TestE1_TheBaseGameHasOneTower(t *testing.T) {
	if got := scene.Count[*objects.Tower](NewBattle(1, Extras{}, nil).Scene()); got != 1 {
		t.Errorf("%d towers", got)
	}
}

func TestE2_AShotDuringTheCooldownNeverHappens(t *testing.T) {
	battle, fired := quietBattle(Extras{}), 0
	battle.listener = func(happening Happening) {
		if happening.Kind == Fired {
			fired++
		}
	}
	battle.HandleEvent(scenetest.Click(at(100, 100)))
	battle.run(objects.CooldownTicks - 1)
	battle.HandleEvent(scenetest.Click(at(200, 100)))
	if battle.run(3 * objects.CooldownTicks); fired != 1 {
		t.Errorf("%d shots", fired)
	}
}

func TestE5_TheLeftButtonFiresAtTheMouse(t *testing.T) {
	battle := quietBattle(Extras{})
	battle.HandleEvent(scene.Event{Kind: scene.MousePressed, Key: scene.MouseRight, Position: at(5, 5)})
	battle.HandleEvent(scenetest.Move(at(9, 9)))
	battle.HandleEvent(scenetest.Click(at(321, 123)))
	if missiles := battle.missiles(); len(missiles) != 1 || missiles[0].Destination() != at(321, 123) {
		t.Errorf("missiles: %+v", missiles)
	}
}

func TestE6_AMissileFliesStraightAndVanishesAtItsDestination(t *testing.T) {
	battle, destination := quietBattle(Extras{}), at(100, 100)
	battle.HandleEvent(scenetest.Click(destination))
	missile := battle.missiles()[0]
	for tick := 0; missile.Alive(); tick++ {
		detour := mathutil.Distance(missile.Origin(), missile.Position()) + mathutil.Distance(missile.Position(), destination) -
			mathutil.Distance(missile.Origin(), destination)
		if detour > 1e-6 || tick > 200 || len(scenetest.Look(t, missile).Shapes) == 0 {
			t.Fatalf("off course or unseen at %v", missile.Position())
		}
		battle.run(1)
	}
	if missile.Position() != destination || len(battle.missiles()) != 0 {
		t.Errorf("it ended at %v", missile.Position())
	}
	battle.run(objects.CooldownTicks)
	if battle.HandleEvent(scenetest.Click(at(5, 5))); battle.missiles()[0] != missile {
		t.Error("the next shot did not reuse it")
	}
}

func TestE7_ABlastClearsExactlyTheCircleThatItShows(t *testing.T) {
	battle, center := quietBattle(Extras{}), at(400, 300)
	inside, onEdge, outside := battle.hover(at(390, 310)), battle.hover(at(400+BlastRadius, 300)), battle.hover(at(400, 300.01+BlastRadius))
	battle.blastNextTick(center)
	battle.run(1)
	if inside.Alive() || onEdge.Alive() || !outside.Alive() {
		t.Errorf("alive: inside %t, on the edge %t, outside %t", inside.Alive(), onEdge.Alive(), outside.Alive())
	}
	explosion := slices.Collect(scene.All[*objects.Explosion](&battle.scene))[0]
	if disc := scenetest.Look(t, explosion).Shapes[0]; disc.Center != center || disc.Size != at(2*BlastRadius, 2*BlastRadius) {
		t.Errorf("shown as %+v", disc)
	}
}

func TestE10_ALandingCostsOneLife(t *testing.T) {
	battle := quietBattle(allExtras())
	battle.landNextTick(300)
	battle.run(10)
	if battle.Lives() != 2 || battle.Score() != 0 || scene.Count[*objects.Meteorite](&battle.scene) != 0 {
		t.Errorf("%d lives, %d points", battle.Lives(), battle.Score())
	}
}

// dud is a kind of projectile that the battle has never heard of.
type dud struct {
	objects.Flight
	impacts int
}

func (*dud) Draw(scene.RenderTarget) {}

func (d *dud) Impact(objects.Battlefield) {
	d.impacts++
	d.Destroy()
}

func TestE12_ProjectilesShareOneContainerAndAreUsedPolymorphically(t *testing.T) {
	battle := quietBattle(Extras{})
	stranger := &dud{Flight: objects.NewFlight(at(0, 0), at(10, 0), 300)}
	battle.hover(at(900, 100))
	battle.HandleEvent(scenetest.Click(at(100, 100)))
	battle.scene.Add(stranger)
	if got := scene.Count[objects.Projectile](battle.Scene()); got != 3 {
		t.Errorf("%d projectiles in the scene", got)
	}
	if battle.run(10); stranger.impacts != 1 {
		t.Errorf("the new kind had %d impacts", stranger.impacts)
	}
}

func TestE13_ThreeLivesAreShownAndTheGameEndsAtNone(t *testing.T) {
	battle := quietBattle(Extras{})
	for lives := 3; lives > 0; lives-- {
		hearts := slices.DeleteFunc(scenetest.Look(t, battle).Shapes, func(shape scene.Shape) bool {
			return shape.Figure != heartFigure || shape.Color != art.Danger
		})
		if len(hearts) != lives || battle.Over() {
			t.Fatalf("%d hearts for %d lives", len(hearts), lives)
		}
		battle.landNextTick(300)
		battle.run(1)
	}
	if battle.HandleEvent(scenetest.Click(at(5, 5))); !battle.Over() || len(battle.missiles()) != 0 {
		t.Error("the game goes on")
	}
}

func TestT1_ThereAreThreeTowers(t *testing.T) {
	if got := scene.Count[*objects.Tower](NewBattle(1, Extras{Towers: true}, nil).Scene()); got != 3 {
		t.Errorf("%d towers", got)
	}
}

func TestT2_TheNearestReadyTowerFires(t *testing.T) {
	battle := quietBattle(Extras{Towers: true})
	for range 4 {
		battle.HandleEvent(scenetest.Click(at(1100, 200)))
	}
	var towers []float64
	for _, missile := range battle.missiles() {
		towers = append(towers, math.Round(missile.Origin().X/200)*200)
	}
	if !slices.Equal(towers, []float64{1000, 600, 200}) {
		t.Errorf("four clicks fired from %v", towers)
	}
}

func TestH1_KillsEarnPointsAndTheScoreIsShown(t *testing.T) {
	for kills, want := range []int{0, 100, 400, 900} {
		battle := quietBattle(allExtras())
		for range kills {
			battle.hover(at(400, 300))
		}
		battle.blastNextTick(at(400, 300))
		battle.run(1)
		if battle.Score() != want || !scenetest.Look(t, battle).Says("SCORE  "+strconv.Itoa(want)) {
			t.Errorf("%d kills earn %d, and show:\n%s", kills, battle.Score(), scenetest.Look(t, battle).Words())
		}
	}
}

func TestAClickOnTheTowerExplodesThere(t *testing.T) {
	pivot := at(scene.Width/2, GroundLevel-objects.TowerHeight)
	for _, click := range []mathutil.Vector{pivot, pivot.Add(at(0, -10)), pivot.Add(at(0, -38))} {
		battle := quietBattle(Extras{})
		meteorite := battle.hover(click)
		battle.HandleEvent(scenetest.Click(click))
		scenetest.Look(t, battle)
		if battle.run(1); meteorite.Alive() {
			t.Errorf("no blast at %v", click)
		}
	}
}

func TestAClickBelowTheGroundFiresAtTheGround(t *testing.T) {
	battle := quietBattle(Extras{})
	battle.HandleEvent(scenetest.Click(at(300, scene.Height-1)))
	if got := battle.missiles()[0].Destination(); got != at(300, GroundLevel) {
		t.Errorf("fired at %v", got)
	}
}

func TestABlastBeatsALandingInTheSameTick(t *testing.T) {
	for _, meteoriteFirst := range []bool{true, false} {
		battle := quietBattle(Extras{})
		if meteoriteFirst {
			battle.landNextTick(300)
		}
		battle.blastNextTick(at(300, GroundLevel-10))
		if !meteoriteFirst {
			battle.landNextTick(300)
		}
		if battle.run(2); battle.Lives() != 3 || battle.Score() != 100 {
			t.Errorf("meteorite first %t: %d lives, %d points", meteoriteFirst, battle.Lives(), battle.Score())
		}
	}
}

func TestTwoBlastsOnOneMeteoriteScoreOnce(t *testing.T) {
	battle := quietBattle(Extras{})
	battle.hover(at(400, 300))
	battle.blastNextTick(at(390, 300))
	battle.blastNextTick(at(410, 300))
	if battle.run(2); battle.Score() != 100 {
		t.Errorf("%d points", battle.Score())
	}
}

func TestTwoLandingsWithOneLifeLeftLeaveNone(t *testing.T) {
	battle := quietBattle(Extras{})
	battle.lives = 1
	battle.landNextTick(300)
	battle.landNextTick(800)
	if battle.run(1); battle.Lives() != 0 || !battle.Over() {
		t.Errorf("%d lives", battle.Lives())
	}
}

func TestOfTwoEquallyNearTowersTheMiddleOneFires(t *testing.T) {
	battle := quietBattle(Extras{Towers: true})
	for _, x := range []float64{400, 800} {
		if got := battle.TowerFor(at(x, 100)).Position().X; got != 600 {
			t.Errorf("the tower at %g fires at %g", got, x)
		}
	}
}

// armoured is an enemy that the battle has never heard of. It takes two hits.
type armoured struct {
	objects.Meteorite
	dented bool
}

func (a *armoured) Destroy() {
	if a.dented {
		a.Meteorite.Destroy()
	}
	a.dented = true
}

func TestANewKindOfEnemyIsHitAndHoldsUpTheRound(t *testing.T) {
	battle := quietBattle(allExtras())
	battle.storm.waiting = 0
	battle.scene.Add(&armoured{Meteorite: objects.NewMeteorite(at(400, 300), at(400, GroundLevel), 0)})
	for _, want := range []struct{ score, round int }{{0, 1}, {100, 2}} {
		battle.blastNextTick(at(400, 300))
		if battle.run(5); battle.Score() != want.score || battle.Round() != want.round {
			t.Errorf("%d points in round %d, want %+v", battle.Score(), battle.Round(), want)
		}
	}
}

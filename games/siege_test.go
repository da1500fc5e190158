package games

import (
	"reflect"
	"testing"

	"missile-command/games/siege"
	"missile-command/internal/scenetest"
	"missile-command/kit/sound"
	"missile-command/kit/stage"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// step plays one tick as the program does, and gives the pilot's input to the followers too.
func step(leader play.Match, followers ...play.Game) {
	event, acts := leader.Pilot.Next()
	for _, game := range append(followers, leader.Game) {
		if acts {
			game.HandleEvent(event)
		}
		game.Update(scene.Step)
	}
	leader.Effects.Update()
}

func TestAWholeSiegeIsDrawnAndItsEffectsChangeNothing(t *testing.T) {
	var marks []string
	on := &stage.Stage{OnMark: func(what string, _ scene.Color) { marks = append(marks, what) }}
	dressed := newSiege(play.Setup{Seed: 2, Difficulty: play.Easy, Stage: on})
	bare := siege.NewBattle(siege.NewRun(2, play.Easy), nil)
	themes, words := map[sound.Theme]bool{}, &scenetest.Picture{}
	for tick := 0; !dressed.Game.Over(); tick++ {
		step(dressed, bare)
		on.Update()
		themes[dressed.Music().Theme] = true
		if tick%140 == 0 {
			for _, drawable := range []scene.Drawable{dressed.Effects, dressed.Game, dressed.Inspect.Notes} {
				words.Texts = append(words.Texts, scenetest.Look(t, drawable).Texts...)
			}
		}
	}
	if run := dressed.Game.(siegeGame).Run; !reflect.DeepEqual(run, bare.Run) || !dressed.Outcome().Won {
		t.Errorf("dressed %+v\nbare %+v", run, bare.Run)
	}
	words.Texts = append(words.Texts, scenetest.Look(t, dressed.Outcome().Summary).Texts...)
	for _, phrase := range []string{"New: Comet", "THE SERPENT", "CHOOSE AN UPGRADE", "THE CITY HOLDS", "Play on", "BEST CHAIN"} {
		if !words.Says(phrase) {
			t.Errorf("it never says %q", phrase)
		}
	}
	if len(themes) != 3 || len(marks) < siege.LastNight+6 || marks[0] != "Night 1" {
		t.Errorf("themes %v, marks %v", themes, marks)
	}
}

func TestAResumedSiegeGoesOnAsTheFirstDoes(t *testing.T) {
	first := newSiege(play.Setup{Seed: 5, Difficulty: play.Hard})
	for _, revision := range []int{3, 6} { // at the second dawn, and at the start of night 4
		for first.Revision() < revision {
			step(first)
		}
		state, _ := first.State()
		second, err := resumeSiege(play.Setup{Seed: 99}, state)
		if err != nil {
			t.Fatal(err)
		}
		battle := first.Game.(siegeGame).Battle
		for battle.Phase() == siege.Dawn {
			step(first)
		}
		if revision%2 == 0 { // the tick of the choice has run, so the second needs it too
			second.Game.Update(scene.Step)
		}
		for first.Revision() < revision+2 {
			step(first, second.Game)
		}
		if resumed := second.Game.(siegeGame).Run; !reflect.DeepEqual(battle.Run, resumed) {
			t.Errorf("first %+v\nresumed %+v", battle.Run, resumed)
		}
	}
}

func TestSiegesPosterShowsABossAndNoWordsButTheDistricts(t *testing.T) {
	texts := scenetest.Look(t, siegePoster()).Texts
	if len(texts) != len(siege.Districts) || siegePosterBattle().Raid.Boss() == nil {
		t.Errorf("it says %v", texts)
	}
}

type probe struct {
	match play.Match
	at    mathutil.Vector
}

func (p probe) Draw(target scene.RenderTarget) { p.match.Inspect.Probe(target, p.at) }

func TestSiegesProbeSaysWhichTowerFiresAndWhatABlastReaches(t *testing.T) {
	match := newSiege(play.Setup{Seed: 1})
	for range 8 * scene.TicksPerSecond {
		match.Game.Update(scene.Step)
	}
	var at mathutil.Vector
	for prey := range scene.All[siege.Target](match.Game.Scene()) {
		if prey.Position().Y > at.Y {
			at = prey.Position()
		}
	}
	picture := scenetest.Look(t, probe{match, at})
	if !picture.Says("1 caught") || !picture.Says("nearest ready, fires") || !picture.Says("ready, but not nearest") {
		t.Errorf("the probe says:\n%s", picture.Words())
	}
}

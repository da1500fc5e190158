package games

import (
	"reflect"
	"testing"

	"missile-command/games/arcade"
	"missile-command/games/geoscape"
	"missile-command/games/mapmaker"
	"missile-command/games/missilecommand"
	"missile-command/games/pickup"
	"missile-command/games/siege"
	"missile-command/internal/scenetest"
	"missile-command/play"
	"missile-command/scene"
)

// The pilot plays the dressed game, and the bare one gets the same input.
func TestEffectsChangeNoGame(t *testing.T) {
	const seed, ticks = 3, 5000
	for _, test := range []struct {
		dressed play.Definition
		bare    play.Game
	}{
		{MissileCommand(), missilecommand.NewBattle(seed, missilecommand.Extras{Towers: true, Score: true}, nil)},
		{Siege(), siege.NewBattle(siege.NewRun(seed, play.Normal), nil)},
		{Arcade(), arcade.NewBattle(seed, nil)},
		{Pickup(), pickup.NewGame(seed, nil)},
		{Mapmaker(), mapmaker.NewGame(seed, nil)},
		{Geoscape(), geoscape.NewCampaign(seed, nil)},
	} {
		match := test.dressed.New(play.Setup{Seed: seed, Extras: play.Extras{Towers: true, HighScores: true}})
		watched := match.Game
		if game, isSiege := watched.(siegeGame); isSiege { // which draws its effects too
			watched = game.Battle
		}
		inputs := 0
		for tick := range ticks {
			if event, ok := match.Pilot.Next(); ok {
				match.Game.HandleEvent(event)
				test.bare.HandleEvent(event)
				inputs++
			}
			match.Game.Update(scene.Step)
			match.Effects.Update()
			match.Effects.Draw(scenetest.Blank{})
			test.bare.Update(scene.Step)
			if tick%500 == 0 && !reflect.DeepEqual(scenetest.Look(t, watched), scenetest.Look(t, test.bare)) {
				t.Fatalf("%s differs at tick %d", test.dressed.Name, tick)
			}
		}
		if inputs < 10 {
			t.Errorf("%s got only %d inputs", test.dressed.Name, inputs)
		}
	}
}

package games

import (
	"reflect"
	"testing"

	"missile-command/games/arcade"
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/world"
	"missile-command/games/mapmaker"
	"missile-command/games/missilecommand"
	"missile-command/games/pickup"
	"missile-command/games/siege"
	"missile-command/internal/scenetest"
	"missile-command/play"
	"missile-command/scene"
)

// The pilot plays the game with effects, and the bare one gets the same input.
func TestEffectsChangeNoGame(t *testing.T) {
	const seed, ticks = 3, 5000
	for _, test := range []struct {
		game play.Definition
		bare play.Game
	}{
		{MissileCommand(), missilecommand.NewBattle(seed, missilecommand.Extras{Towers: true, Score: true}, nil)},
		{Siege(), siege.NewBattle(siege.NewRun(seed, play.Normal), nil)},
		{Arcade(), arcade.NewBattle(seed, arcade.Options{}, nil)},
		{Pickup(), pickup.NewGame(seed, nil, nil)},
		{Mapmaker(), mapmaker.NewGame(seed, nil, nil)},
		{Geoscape(), screen.New(war.New(world.Generate(seed), war.ClassicRules()), nil)},
	} {
		match := test.game.New(play.Setup{Seed: seed, Extras: play.Extras{Towers: true, HighScores: true}})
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
				t.Fatalf("%s differs at tick %d", test.game.Name, tick)
			}
		}
		if inputs < 10 {
			t.Errorf("%s got only %d inputs", test.game.Name, inputs)
		}
	}
}

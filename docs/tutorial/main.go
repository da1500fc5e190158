// Tutorial is the course's battle with a balloon added, as docs/tutorial.md explains.
package main

import (
	"log"
	"time"

	"missile-command/games/missilecommand"
	"missile-command/mathutil"
	"missile-command/scene"
	"missile-command/window"
)

func newBattle() *missilecommand.Battle {
	battle := missilecommand.NewBattle(1, missilecommand.Extras{Towers: true}, nil)
	battle.Scene().Add(&Balloon{world: battle.Scene(), position: mathutil.Vector{X: 100, Y: 200}})
	return battle
}

func main() {
	win, err := window.Open(window.Options{Title: "Tutorial"})
	if err != nil {
		log.Fatal(err)
	}
	defer win.Close()

	var clock scene.Clock
	for battle := newBattle(); win.IsOpen() && !battle.Over(); {
		for event, ok := win.PollEvent(); ok; event, ok = win.PollEvent() {
			battle.HandleEvent(event)
		}
		for range clock.Steps(time.Now()) {
			battle.Update(scene.Step)
		}
		win.Clear()
		win.Draw(battle, clock.Blend())
		win.Display()
	}
}

package autopilot

import (
	"slices"
	"strconv"

	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/defence"
	"missile-command/games/geoscape/war/research"
	"missile-command/scene"
)

// The pilot attacks the mothership as soon as it can, so it takes these projects in order.
func researchPlan() []research.Project {
	return []research.Project{
		research.Guidance,
		research.Plasma,
		research.Loaders,
		research.Signals,
		research.Orbit,
		research.Alloys,
	}
}

func press(key scene.Key) (scene.Event, bool) {
	return scene.Event{Kind: scene.KeyPressed, Key: key}, true
}

// defend fights every battle itself. Before and after one, its key works as soon as there is a button for it.
func (p *Pilot) defend(attack *war.Attack) (scene.Event, bool) {
	battle := attack.Battle
	if attack.Phase != war.Defending {
		p.waitTicks++
		if p.waitTicks < 3*clickTicks {
			return scene.Event{}, false
		}
		p.waitTicks = 0
		if battle.Over() {
			return press("c")
		}
		return press("f")
	}
	if !p.gunner.Serves(battle) {
		p.gunner = defence.NewGunner(battle, defence.Expert())
	}
	aim, fires := p.gunner.Next()
	return scene.Event{Kind: scene.MousePressed, Key: scene.MouseLeft, Position: aim}, fires
}

// researchKey returns the key of the button that the pilot wants in the laboratory, or "".
func researchKey(w *war.War) scene.Key {
	wanted := research.Orbit
	if w.Attacks.FinalObstacle() != "" {
		next := len(w.Lab.Done)
		if !w.Lab.CanBegin() || next >= len(researchPlan()) {
			return ""
		}
		wanted = researchPlan()[next]
	}
	return scene.Key(strconv.Itoa(1 + slices.Index(research.Catalogue(), wanted.Describe())))
}

package siege

import (
	"slices"

	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// firingRange is a battle in which nothing comes but what a test sends.
type firingRange struct {
	*Battle
	heard []Happening
}

func newRange(upgrades ...Upgrade) *firingRange {
	r := &firingRange{}
	r.Battle = NewBattle(NewRun(1, play.Normal), func(happening Happening) { r.heard = append(r.heard, happening) })
	r.Run.Upgrades = upgrades
	r.setUp(1)
	r.Raid.begun, r.Raid.opened, r.Raid.wait, r.Powers.podWait = true, true, 1e9, 1e9
	return r
}

func resume(state []byte) (*Battle, error) {
	run, err := ReadRun(state)
	if err != nil {
		return nil, err
	}
	return NewBattle(run, nil), nil
}

func at(x, y float64) mathutil.Vector { return mathutil.Vector{X: x, Y: y} }

func (r *firingRange) wait(seconds float64) {
	for range int(seconds * scene.TicksPerSecond) {
		r.Update(scene.Step)
	}
}

// hang puts an enemy in the sky, past its immunity and all but still.
func (r *firingRange) hang(kind *Kind, position mathutil.Vector) hostile {
	still := *kind
	still.speed = 0.001
	enemy := r.Raid.launcher.newHostile(&still, position.Sub(at(0, 100)), onCity(position.X))
	enemy.Meteorite.Update(100 / enemy.Speed())
	return enemy
}

func (r *firingRange) rockAt(x, y float64) *Rock {
	rock := &Rock{r.hang(rocks, at(x, y))}
	r.Scene().Add(rock)
	return rock
}

// shoot fires, and waits until the blast has burnt out and the tower has reloaded.
func (r *firingRange) shoot(x, y float64) {
	r.HandleEvent(scenetest.Click(at(x, y)))
	r.wait(2.5)
}

// drop lets an enemy land at x.
func (r *firingRange) drop(kind *Kind, x float64) {
	r.Raid.launcher.launch(kind, at(x, roofLevel-20), onCity(x))
	r.wait(2)
}

func (r *firingRange) count(kind HappeningKind) int {
	return len(slices.DeleteFunc(slices.Clone(r.heard), func(h Happening) bool { return h.Kind != kind }))
}

// reachDay skips to the choice that follows the given night.
func (r *firingRange) reachDay(night int) {
	r.Run.Nights, r.Run.Upgrades = night-1, nil
	for _, card := range Cards[:min(night-1, len(Cards))] {
		r.Run.Upgrades = append(r.Run.Upgrades, card.Upgrade)
	}
	r.endNight()
	for r.phase == Dawn {
		r.Update(scene.Step)
	}
}

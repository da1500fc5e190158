package pilot

import (
	"cmp"
	"slices"

	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/recording"
	"missile-command/mathutil"
)

// gunnery is what the first shots have taught about hitting something.
type gunnery struct {
	towers   []mathutil.Vector // where missiles start
	speed    float64           // of a missile, or 0 if none was seen
	cooldown float64
	drift    mathutil.Vector // from a click to where its missile ends
	order    []int           // in which towers fire, if that is not the nearest first
	ground   float64
}

func learnGunnery(trials *recording.Trials) gunnery {
	firing := observe.Fire(trials)
	learned := gunnery{cooldown: cmp.Or(firing.Cooldown, usualCooldown), ground: observe.Ground(trials.Idle)}
	for _, tower := range firing.Towers {
		learned.towers = append(learned.towers, tower.Muzzle)
	}
	var speeds []float64
	if firing.HasSteadyDrift() {
		learned.drift, _ = firing.Drift()
	}
	notNearest := 0
	for _, shot := range firing.Single {
		speeds = append(speeds, shot.Speed)
		if shot.Tower != recording.Nearest(learned.towers, shot.Click.Add(learned.drift)) {
			notNearest++
		}
	}
	learned.speed = recording.Median(speeds)
	if 3*notNearest > len(firing.Single) && len(firing.Volleys) > 0 {
		learned.order = firing.Volleys[0].Order()
	}
	return learned
}

// chosenOf returns which of the ready towers will fire at a point.
func (g gunnery) chosenOf(ready []int, at mathutil.Vector) int {
	return slices.MinFunc(ready, func(a, b int) int {
		if g.order != nil {
			return cmp.Compare(uint(slices.Index(g.order, a)), uint(slices.Index(g.order, b)))
		}
		return cmp.Compare(mathutil.Distance(g.towers[a], at), mathutil.Distance(g.towers[b], at))
	})
}

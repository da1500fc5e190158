package observe

import (
	"missile-command/compare/internal/machine"
	"missile-command/mathutil"
)

// Choice is which towers fired at one click, and which could have.
type Choice struct {
	At      mathutil.Vector // where the missile was to go
	Fired   []int
	Ready   []int // for sure
	Cooling []int // for sure
	Made    machine.Line
	Film    *Film
}

// Choices returns one for each single shot, and for the first clicks of each volley.
// Later in a volley, a game may also be out of missiles.
func (f Firing) Choices() (all []Choice) {
	var drift mathutil.Vector
	if f.HasSteadyDrift() {
		drift, _ = f.Drift()
	}
	var firedAt map[int]float64
	for index, shot := range f.Single {
		if index == 0 || shot.Game != f.Single[index-1].Game {
			firedAt = map[int]float64{}
		}
		choice := f.choice(shot.Time, firedAt, []int{shot.Tower})
		choice.At, choice.Made, choice.Film = shot.Click.Add(drift), shot.Made, shot.Film
		all = append(all, choice)
	}
	for _, volley := range f.Volleys {
		firedAt = map[int]float64{}
		for _, click := range volley.Clicks[:min(len(volley.Clicks), len(f.Towers)+2)] {
			choice := f.choice(click.Time, firedAt, click.Towers)
			choice.At, choice.Film = volley.At.Add(drift), volley.Film
			all = append(all, choice)
		}
	}
	return all
}

// choice also notes in firedAt the towers that fire now.
func (f Firing) choice(time float64, firedAt map[int]float64, fired []int) Choice {
	found := Choice{Fired: fired}
	for tower := range f.Towers {
		last, hasFired := firedAt[tower]
		if !hasFired || f.Cooldown > 0 && time-last > f.Cooldown+atOnce {
			found.Ready = append(found.Ready, tower)
		} else if time-last < f.Cooldown-atOnce {
			found.Cooling = append(found.Cooling, tower)
		}
	}
	for _, tower := range fired {
		firedAt[tower] = time
	}
	return found
}

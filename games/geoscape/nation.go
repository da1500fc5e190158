package geoscape

import (
	"missile-command/games/geoscape/world"
	"missile-command/scene"
)

// Support is the share of its funding that a nation pays.
const (
	fullSupport      = 1200
	supportPerRaid   = 400
	recoveryPerSweep = 1 // a twentieth of full support a day

	terraformTicks = 2 * dayTicks
)

// Nation is a country of the world, and how it fares in the war.
type Nation struct {
	world.Country
	color       scene.Color
	support     int
	fallenTicks int // since it collapsed, up to terraformTicks
}

// Collapsed reports whether the nation has fallen, which is for good.
func (n *Nation) Collapsed() bool { return n.support == 0 }

// Terraformed returns how much of the nation the aliens have remade, from 0 to 1.
func (n *Nation) Terraformed() float64 { return float64(n.fallenTicks) / terraformTicks }

// payment is rounded up, so that only a collapsed nation pays nothing.
func (n *Nation) payment() int { return (n.Funding*n.support + fullSupport - 1) / fullSupport }

// Nations returns a nation for each of the world's countries, in their order.
func (w *War) Nations() []Nation { return w.nations }

// income returns what the nations would pay if the day ended now.
func (w *War) income() int {
	income := 0
	for index := range w.nations {
		income += w.nations[index].payment()
	}
	return income
}

// Collapsed returns how many nations have fallen.
func (w *War) Collapsed() int {
	collapsed := 0
	for index := range w.nations {
		if w.nations[index].Collapsed() {
			collapsed++
		}
	}
	return collapsed
}

// raid cuts the funding of the nation that saucer stands in, if it still has any.
func (w *War) raid(saucer *Saucer) {
	nation := w.nationAt(saucer.position)
	if nation == nil || nation.Collapsed() {
		return
	}
	nation.support = max(nation.support-supportPerRaid*saucer.class.Saucer().Raids, 0)
	if nation.Collapsed() {
		w.announce(Fell, PlaceOf(nation.Capital()))
	} else {
		w.announce(Raided, saucer.position)
	}
}

func (w *War) recoverNations() {
	for index := range w.nations {
		if nation := &w.nations[index]; nation.Collapsed() {
			nation.fallenTicks = min(nation.fallenTicks+sweepTicks, terraformTicks)
		} else {
			nation.support = min(nation.support+recoveryPerSweep, fullSupport)
		}
	}
}

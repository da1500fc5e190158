package war

import (
	"missile-command/games/geoscape/world"
	"missile-command/mathutil"
)

// Support is the share of its funding that a nation pays.
const (
	FullSupport      = 1200
	SupportPerRaid   = 400
	recoveryPerSweep = 1 // a twentieth of full support a day

	// One raid on an unharmed nation leaves it just this much, which is no alarm yet.
	safeSupport = 2 * SupportPerRaid
)

const terraformTicks = 2 * DayTicks

// Nation is a country of the world, and how it fares in the war.
type Nation struct {
	world.Country
	Support     int
	fallenTicks int // since it collapsed, up to terraformTicks
}

// Collapsed reports whether the nation has fallen, which is for good.
func (n *Nation) Collapsed() bool { return n.Support == 0 }

// AtRisk reports whether one or two more raids would make the nation collapse.
func (n *Nation) AtRisk() bool { return !n.Collapsed() && n.Support < safeSupport }

// Terraformed returns how much of the nation the aliens have remade, from 0 to 1.
func (n *Nation) Terraformed() float64 { return float64(n.fallenTicks) / terraformTicks }

// Payment returns what it pays for a day. That is rounded up, so only a collapsed nation pays nothing.
func (n *Nation) Payment() int { return (n.Funding*n.Support + FullSupport - 1) / FullSupport }

// Nations is the world that is fought over.
type Nations struct {
	World *world.World
	List  []Nation // one for each of the world's countries, in their order

	news *News
}

func newNations(planet *world.World, news *News) *Nations {
	nations := &Nations{World: planet, news: news}
	for _, country := range planet.Countries {
		nations.List = append(nations.List, Nation{Country: country, Support: FullSupport})
	}
	return nations
}

// At returns the nation whose land lies at place, or nil at sea.
func (n *Nations) At(place mathutil.Vector) *Nation {
	if index, ok := n.World.CountryAt(CellAt(place)); ok {
		return &n.List[index]
	}
	return nil
}

// terrainAt returns the terrain at place. Off the map, that is sea.
func (n *Nations) terrainAt(place mathutil.Vector) world.Terrain {
	if n.At(place) == nil {
		return world.Sea
	}
	return n.World.Terrain.At(CellAt(place))
}

func (n *Nations) isAlienLand(place mathutil.Vector) bool {
	nation := n.At(place)
	return nation != nil && nation.Terraformed() == 1
}

// Income returns what the nations would pay if the day ended now.
func (n *Nations) Income() int {
	income := 0
	for index := range n.List {
		income += n.List[index].Payment()
	}
	return income
}

// Collapsed returns how many nations have fallen.
func (n *Nations) Collapsed() int {
	collapsed := 0
	for index := range n.List {
		if n.List[index].Collapsed() {
			collapsed++
		}
	}
	return collapsed
}

// FatalCollapses returns how many nations must fall for the war to be lost: half.
func (n *Nations) FatalCollapses() int { return (len(n.List) + 1) / 2 }

// MostAtRisk returns the nation that is nearest to collapse, or nil if none is at risk.
func (n *Nations) MostAtRisk() *Nation {
	var weakest *Nation
	for index := range n.List {
		if nation := &n.List[index]; nation.AtRisk() && (weakest == nil || nation.Support < weakest.Support) {
			weakest = nation
		}
	}
	return weakest
}

// raid cuts the funding of the nation that saucer stands in, if it still has any.
func (n *Nations) raid(saucer *Saucer) {
	nation := n.At(saucer.position)
	if nation == nil || nation.Collapsed() {
		return
	}
	nation.Support = max(nation.Support-SupportPerRaid*saucer.Class.Saucer().Raids, 0)
	if nation.Collapsed() {
		n.news.announce(Fell, PlaceOf(nation.Capital()))
	} else {
		n.news.announce(Raided, saucer.position)
	}
}

// recover gives some support back to each nation that stands, and terraforms the others.
func (n *Nations) recover() {
	for index := range n.List {
		if nation := &n.List[index]; nation.Collapsed() {
			nation.fallenTicks = min(nation.fallenTicks+sweepTicks, terraformTicks)
		} else {
			nation.Support = min(nation.Support+recoveryPerSweep, FullSupport)
		}
	}
}

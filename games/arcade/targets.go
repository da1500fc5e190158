package arcade

import (
	"slices"

	"missile-command/mathutil"
	"missile-command/scene"
)

const mostCitiesLost = 3 // in one wave

// chooseTarget returns a random site for a weapon that starts at origin. No
// two from one point get the same, as they would look like one. It returns nil
// only if those already there have taken every site.
func (a *attack) chooseTarget(origin mathutil.Vector) Site {
	var sites []Site
	mayOpenAnother := a.citiesAtStake() < mostCitiesLost
	for city := range scene.All[*City](a.sky) {
		if city.Standing() && (mayOpenAnother || a.threatens(city)) && !a.aimsFrom(origin, city) {
			sites = append(sites, city)
		}
	}
	for base := range scene.All[*Base](a.sky) {
		if !a.aimsFrom(origin, base) {
			sites = append(sites, base)
		}
	}
	if len(sites) == 0 {
		return nil
	}
	return sites[a.random.IntN(len(sites))]
}

// citiesAtStake counts the cities that this wave will have cost if every
// weapon aloft gets through.
func (a *attack) citiesAtStake() int {
	safe := 0
	for city := range scene.All[*City](a.sky) {
		if city.Standing() && !a.threatens(city) {
			safe++
		}
	}
	return a.citiesAtStart - safe
}

func (a *attack) threatens(site Site) bool {
	return slices.ContainsFunc(a.weapons(), func(weapon Weapon) bool { return weapon.Target() == site })
}

func (a *attack) aimsFrom(origin mathutil.Vector, site Site) bool {
	return slices.ContainsFunc(a.weapons(), func(weapon Weapon) bool { return weapon.Target() == site && weapon.Position() == origin })
}

func (a *attack) weapons() []Weapon { return slices.Collect(scene.All[Weapon](a.sky)) }

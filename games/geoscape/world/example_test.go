package world_test

import (
	"fmt"

	"missile-command/games/geoscape/world"
)

// A seed gives the same planet on every machine.
func ExampleGenerate() {
	planet := world.Generate(1)
	first := planet.Countries[0]
	fmt.Println(planet.Continents, "continents and", len(planet.Countries), "countries")
	fmt.Println(first.Name, "has its capital on", planet.Terrain.At(first.Capital()))
	// Output:
	// 4 continents and 14 countries
	// Fenia has its capital on desert
}

package rules

import (
	"math"

	"missile-command/mathutil"
	"missile-command/scene"
)

// Weather is the condition of a night in the campaign.
type Weather int

// The conditions.
const (
	Clear Weather = iota
	Wind
	Fog
	Shower
	Elite
)

const (
	// FogLevel is how far down fog reaches. Nothing above it can be hit.
	FogLevel = 215

	gustSpeed     = 75
	gustsPerTurn  = 1.1 // radians a second
	showerSeconds = 11
	showerRocks   = 9
	eliteSeconds  = 17
)

// Describe returns the condition's name, and what it means.
func (w Weather) Describe() (name, text string) {
	words := [...][2]string{
		Clear:  {"Clear sky", "Nothing more than the enemies."},
		Wind:   {"Wind", "Gusts push the enemies from side to side."},
		Fog:    {"Fog", "Nothing can be hit until it is out of the fog."},
		Shower: {"Shower", "Now and then a wall of meteorites falls."},
		Elite:  {"Elite", "Titans come too. Each takes seven hits."},
	}[w]
	return words[0], words[1]
}

// Gust returns the speed at which the wind pushes the enemies to the right.
func (b *Battle) Gust() float64 {
	if b.night.Weather != Wind {
		return 0
	}
	return gustSpeed * math.Cos(gustsPerTurn*b.clock)
}

// Ceiling returns the level above which nothing can be hit tonight.
func (n Night) Ceiling() float64 {
	if n.Weather == Fog {
		return FogLevel
	}
	return 0
}

// sendWeather sends a shower or a titan when one is due.
func (b *Battle) sendWeather(seconds float64) {
	b.raid.sinceWeather += seconds
	switch {
	case b.night.Weather == Shower && b.raid.sinceWeather >= showerSeconds:
		b.raid.sinceWeather = 0
		for index := range showerRocks {
			x := scene.Width * (float64(index) + 0.5) / showerRocks
			b.launch(rocks, mathutil.Vector{X: x, Y: entryLevel - b.between(0, 60)}, onCity(x+b.between(-60, 60)))
		}
	case b.night.Weather == Elite && b.raid.sinceWeather >= eliteSeconds:
		b.raid.sinceWeather = 0
		b.launch(titans, mathutil.Vector{X: b.between(200, scene.Width-200), Y: 2 * entryLevel}, b.pickMark())
	}
}

package siege

import "math"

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

// gust returns the speed at which the wind pushes the enemies to the right, some seconds into the night.
func (w Weather) gust(seconds float64) float64 {
	if w != Wind {
		return 0
	}
	return gustSpeed * math.Cos(gustsPerTurn*seconds)
}

// Ceiling returns the level above which nothing can be hit tonight.
func (n Night) Ceiling() float64 {
	if n.Weather == Fog {
		return FogLevel
	}
	return 0
}

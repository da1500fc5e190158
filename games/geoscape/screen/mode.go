package screen

// Mode is what the player is doing. The war only runs while they are watching.
type Mode int

// The modes. Those before Watching come before the first base.
const (
	Creating    Mode = iota // the world is being shown, stage by stage
	Settling                // the first base is to be placed
	Watching                // the war
	Expanding               // a further base is to be placed
	Managing                // a base's screen is open
	Ordering                // a saucer's menu is open
	Researching             // the laboratory is open
	Revealing               // a finished project is shown
	Attacked                // a base is under attack
)

// CoversMap reports whether a screen lies over the map.
func (m Mode) CoversMap() bool { return m == Managing || m >= Researching }

// Stage is how far the showing of a new world has got.
type Stage int

// The stages, in the order in which they are shown.
const (
	NoiseStage Stage = iota
	ContinentStage
	ErosionStage
	SeaStage
	TerrainStage
	CapitalStage
	Finished
)

const stageTicks = 80

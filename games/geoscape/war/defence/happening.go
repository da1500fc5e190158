package defence

// HappeningKind says what happened in a battle. No file holds it.
type HappeningKind int

// The kinds of happening.
const (
	TowerFired HappeningKind = iota
	NoTowerReady
	Blasted
	MeteoriteStopped
	Shielded // the shield stopped a meteorite
	BuildingWrecked
	MothershipHit
	MothershipFell // a part of the beaten mothership burst
)

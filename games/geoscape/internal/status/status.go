// Package status is what the rules and the effects must agree on, and need not export.
package status

import "missile-command/mathutil"

// These go on from the kinds of geoscape.Happening. The first four are also news, and a saved game holds their numbers.
const (
	CraftLost = iota + 100
	Researched
	BaseFound
	BaseAttacked

	Missed   // an interceptor's shot
	CraftHit // by a saucer
	BrokeOff
	Supplied // alien supplies have come in

	TowerFired
	NoTowerReady
	Blasted
	MeteoriteStopped
	Shielded
	BuildingWrecked
	MothershipHit
	MothershipFell
)

// Banner returns the strip above the base screen, for the guide and for alerts. The map's names keep out of it.
func Banner() mathutil.Rect { return mathutil.Rect{X: 95, Y: 4, Width: 740, Height: 44} }

package war

import "missile-command/mathutil"

// What a base has room for.
const (
	MostRadars   = 4
	FirstHangars = 2
	MostHangars  = 6
)

// Base is a home for radars and craft.
type Base struct {
	Site    mathutil.Vector
	Name    string
	Radars  int
	Hangars int
	Fleet   []*Craft // the oldest first
}

// Position returns where the base stands.
func (b *Base) Position() mathutil.Vector { return b.Site }

// Alive is always true: nothing destroys a base.
func (b *Base) Alive() bool { return true }

// Radius returns the range of the base's radars.
func (b *Base) Radius() float64 { return RadarRange(b.Radars) }

// Covers reports whether place is in that range.
func (b *Base) Covers(place mathutil.Vector) bool {
	return mathutil.Distance(b.Site, place) <= b.Radius()
}

// Owned returns how many of an item the base has.
func (b *Base) Owned(item Item) int {
	switch item {
	case Radar:
		return b.Radars
	case Hangar:
		return b.Hangars
	}
	owned := 0
	for _, craft := range b.Fleet {
		if craft.Kind == item {
			owned++
		}
	}
	return owned
}

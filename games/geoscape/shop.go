package geoscape

import "slices"

// Item is something that a base can buy.
type Item int

// The items. The last three are the kinds of [Craft].
const (
	Radar Item = iota
	Hangar
	Interceptor
	Bomber
	Lander

	itemCount
)

const (
	mostRadars  = 4
	mostHangars = 6
)

func (i Item) String() string {
	return [...]string{"Radar", "Hangar", "Interceptor", "Bomber", "Troop lander"}[i]
}

// Price returns what the item costs.
func (i Item) Price() int {
	return [...]int{Radar: 160, Hangar: 60, Interceptor: 150, Bomber: 140, Lander: 120}[i]
}

// Owned returns how many of an item the base has.
func (b *Base) Owned(item Item) int {
	switch item {
	case Radar:
		return b.radars
	case Hangar:
		return b.hangars
	}
	return len(slices.DeleteFunc(b.fleet(), func(craft *Craft) bool { return craft.kind != item }))
}

// obstacle says why the base cannot buy an item, or is empty if it can.
func (b *Base) obstacle(item Item) string {
	switch {
	case item == Radar && b.radars == mostRadars:
		return "No room for more radars"
	case item == Hangar && b.hangars == mostHangars:
		return "No room for more hangars"
	case item >= Interceptor && len(b.fleet()) == b.hangars:
		return "Needs an empty hangar"
	case b.war.funds < item.Price():
		return "Not enough funds"
	default:
		return ""
	}
}

func (b *Base) buy(item Item) {
	b.war.funds -= item.Price()
	b.add(item)
	b.war.report(Happening{Kind: Bought, Position: b.position})
}

func (b *Base) add(item Item) {
	switch item {
	case Radar:
		b.radars++
	case Hangar:
		b.hangars++
	default:
		b.war.scene.Add(&Craft{body: bodyAt(b.position), kind: item, base: b})
	}
}

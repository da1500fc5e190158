package war

import (
	"cmp"
	"slices"

	"missile-command/mathutil"
)

// BasePrice is what each base after the first costs.
const BasePrice = 500

const (
	mostBases = 6
	baseGap   = 40 // the least distance between two bases
)

// Bases builds the player's bases, equips them, and works their radars.
type Bases struct {
	List []*Base // the oldest first

	rules    Rules
	units    *Units
	treasury *Treasury
	upgrades *Upgrades
	news     *News
	ground   *Ground
	roster   *Roster
}

// Obstacle says why no further base can be bought, or is empty if one can.
func (b *Bases) Obstacle() string {
	switch len(b.List) {
	case 0:
		return ""
	case mostBases:
		return "You have all six bases"
	default:
		return b.treasury.obstacle(BasePrice)
	}
}

// SiteObstacle says why no base can be built at place, or is empty if one can.
func (b *Bases) SiteObstacle(place mathutil.Vector) string {
	if !b.ground.isLand(place) {
		return "A base must stand on land"
	}
	for _, base := range b.List {
		if mathutil.Distance(base.Site, place) < baseGap {
			return "Too near another base"
		}
	}
	return ""
}

// ItemObstacle says why base cannot buy an item, or is empty if it can.
func (b *Bases) ItemObstacle(base *Base, item Item) string {
	switch {
	case item == Radar && base.Radars == MostRadars:
		return "No room for more radars"
	case item == Hangar && base.Hangars == MostHangars:
		return "No room for more hangars"
	case item >= Interceptor && len(base.Fleet) == base.Hangars:
		return "Needs an empty hangar"
	default:
		return b.treasury.obstacle(item.Price())
	}
}

// found builds a base. The first is free, and comes with two craft, or three in the war mode.
func (b *Bases) found(place mathutil.Vector) *Base {
	base := b.add(place)
	if len(b.List) == 1 {
		b.equip(base, Interceptor)
		b.equip(base, Bomber)
		if b.rules.IsWarMode {
			b.equip(base, Hangar)
			b.equip(base, Lander)
		}
	} else {
		b.treasury.pay(BasePrice)
	}
	b.news.announce(Founded, place)
	return base
}

func (b *Bases) add(place mathutil.Vector) *Base {
	names := [mostBases]string{"Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot"}
	base := &Base{Site: place, Name: names[len(b.List)], Radars: 1, Hangars: FirstHangars}
	b.List = append(b.List, base)
	b.units.add(base)
	return base
}

func (b *Bases) buy(base *Base, item Item) {
	b.treasury.pay(item.Price())
	b.equip(base, item)
	b.news.report(Happening{Kind: Bought, Position: base.Site})
}

func (b *Bases) equip(base *Base, item Item) {
	switch item {
	case Radar:
		base.Radars++
	case Hangar:
		base.Hangars++
	default:
		b.addCraft(item, BodyAt(base.Site), b.roster.enrol()).joinFleet(base)
	}
}

// addCraft returns a new craft that has no base yet.
func (b *Bases) addCraft(kind Item, body Body, record Record) *Craft {
	craft := &Craft{Body: body, Kind: kind, Record: record, upgrades: b.upgrades, ground: b.ground, roster: b.roster}
	b.units.add(craft)
	return craft
}

// strongest returns the base with the most towers.
func (b *Bases) strongest() *Base {
	return slices.MaxFunc(b.List, func(first, second *Base) int {
		return cmp.Or(cmp.Compare(first.Radars, second.Radars), cmp.Compare(first.Hangars, second.Hangars))
	})
}

// Owned returns how many of an item all bases have together.
func (b *Bases) Owned(item Item) int {
	owned := 0
	for _, base := range b.List {
		owned += base.Owned(item)
	}
	return owned
}

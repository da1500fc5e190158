// Package autopilot plays Geoscape as a person does: it reads the map and the
// panel, and clicks. It leaves the launching to the game and never looks at a
// saucer, so it knows nothing that the player could not.
package autopilot

import (
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/games/geoscape/war/defence"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	clickTicks = 20 // between two clicks, so that they can be followed

	// No base is built after this day: it would not be ready in time.
	lastBuildingDay = war.ClassicDays - 5
)

// Pilot plays one campaign.
type Pilot struct {
	campaign  *screen.Campaign
	waitTicks int
	siting    bool            // it has pressed New base
	gunner    *defence.Gunner // of the latest battle
}

// New returns a pilot for campaign.
func New(campaign *screen.Campaign) *Pilot {
	return &Pilot{campaign: campaign}
}

// Next returns the pilot's input for this tick, if it has any.
func (p *Pilot) Next() (scene.Event, bool) {
	if attack := p.campaign.War().Attacks.Current; attack != nil {
		p.siting = false
		return p.defend(attack)
	}
	p.waitTicks++
	if p.waitTicks < clickTicks || p.campaign.Stage() != screen.Finished {
		return scene.Event{}, false
	}
	p.waitTicks = 0
	switch key := researchKey(p.campaign.War()); {
	case key != "" && p.campaign.Mode() == screen.Researching:
		return press(key)
	case key != "" && !p.campaign.WantsEscape():
		return press("r")
	}
	place, ok := p.nextClick()
	return scene.Event{Kind: scene.MousePressed, Key: scene.MouseLeft, Position: place}, ok
}

func (p *Pilot) nextClick() (mathutil.Vector, bool) {
	if p.siting || len(p.campaign.War().Bases.List) == 0 {
		p.siting = false
		return bestSite(p.campaign), true
	}
	base, item := p.nextPurchase(essentials)
	if base == nil && p.wantsBase() {
		return p.expand()
	}
	if base == nil {
		base, item = p.nextPurchase(len(shoppingList()))
	}
	affordable := base != nil && p.campaign.War().Treasury.Funds >= item.Price()
	switch open := p.campaign.Managed(); {
	case affordable && open == base:
		return screen.BuyButton(item).Center(), true
	case affordable && !p.campaign.WantsEscape():
		return base.Position(), true
	default:
		return p.close()
	}
}

func (p *Pilot) wantsBase() bool {
	return len(p.campaign.War().Bases.List) < wantedBases && p.campaign.War().Clock.Day() <= lastBuildingDay
}

func (p *Pilot) expand() (mathutil.Vector, bool) {
	if p.campaign.WantsEscape() {
		return p.close()
	}
	place, ok := p.campaign.ButtonFor(screen.NewBase)
	p.siting = ok
	return place, ok
}

// close leaves a base's screen, or the menu of a saucer that flew under a click.
func (p *Pilot) close() (mathutil.Vector, bool) {
	if place, ok := p.campaign.ButtonFor(screen.Close); ok {
		return place, true
	}
	return mathutil.Vector{X: scene.Width - 1, Y: scene.Height - 1}, p.campaign.WantsEscape()
}

// A base gets the first so many things of the shopping list before the next is built.
const (
	essentials  = 6
	wantedBases = 6
)

// shoppingList returns all that a base should have beyond what it is built
// with, the most useful first.
func shoppingList() []war.Item {
	return []war.Item{
		war.Bomber, war.Interceptor, war.Radar, war.Radar, war.Hangar, war.Lander,
		war.Hangar, war.Bomber, war.Radar, war.Hangar, war.Interceptor, war.Hangar, war.Bomber,
	}
}

// nextPurchase returns the earliest of the list's first items that some base
// lacks, and that base. The base is nil if none lacks any.
func (p *Pilot) nextPurchase(items int) (*war.Base, war.Item) {
	wanted := [...]int{war.Radar: 1, war.Hangar: 2, war.Lander: 0}
	for _, item := range shoppingList()[:items] {
		wanted[item]++
		for _, base := range p.campaign.War().Bases.List {
			if base.Owned(item) < wanted[item] {
				return base, item
			}
		}
	}
	return nil, 0
}

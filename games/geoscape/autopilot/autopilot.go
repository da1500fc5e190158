// Package autopilot plays Geoscape as a person does: it reads the map and the
// panel, and clicks. It leaves the launching to the game and never looks at a
// saucer, so it knows nothing that the player could not.
package autopilot

import (
	"missile-command/games/geoscape"
	"missile-command/games/geoscape/internal/defence"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	clickTicks = 20 // between two clicks, so that they can be followed

	// No base is built after this day: it would not be ready in time.
	lastBuildingDay = geoscape.Days - 5
)

// Pilot plays one campaign.
type Pilot struct {
	campaign  *geoscape.Campaign
	waitTicks int
	siting    bool            // it has pressed New base
	gunner    *defence.Gunner // of the latest battle
}

// New returns a pilot for campaign.
func New(campaign *geoscape.Campaign) *Pilot {
	return &Pilot{campaign: campaign}
}

// Next returns the pilot's input for this tick, if it has any.
func (p *Pilot) Next() (scene.Event, bool) {
	report := p.campaign.Report()
	if battle, ok := report.Battle.(*defence.Battle); ok {
		p.siting = false
		return p.defend(battle, report.IsFighting)
	}
	p.waitTicks++
	if p.waitTicks < clickTicks || p.campaign.Stage() != geoscape.Finished {
		return scene.Event{}, false
	}
	p.waitTicks = 0
	switch key := researchKey(report); {
	case key != "" && report.InLab:
		return press(key)
	case key != "" && !p.campaign.WantsEscape():
		return press("r")
	}
	place, ok := p.nextClick()
	return scene.Event{Kind: scene.MousePressed, Key: scene.MouseLeft, Position: place}, ok
}

func (p *Pilot) nextClick() (mathutil.Vector, bool) {
	if p.siting || scene.Count[*geoscape.Base](p.campaign.Scene()) == 0 {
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
	affordable := base != nil && p.campaign.War().Funds() >= item.Price()
	switch open := p.campaign.Managed(); {
	case affordable && open == base:
		return geoscape.BuyButton(item).Center(), true
	case affordable && !p.campaign.WantsEscape():
		return base.Position(), true
	default:
		return p.close()
	}
}

func (p *Pilot) wantsBase() bool {
	return scene.Count[*geoscape.Base](p.campaign.Scene()) < wantedBases && p.campaign.War().Day() <= lastBuildingDay
}

func (p *Pilot) expand() (mathutil.Vector, bool) {
	if p.campaign.WantsEscape() {
		return p.close()
	}
	place, ok := p.campaign.ButtonFor(geoscape.NewBase)
	p.siting = ok
	return place, ok
}

// close leaves a base's screen, or the menu of a saucer that flew under a click.
func (p *Pilot) close() (mathutil.Vector, bool) {
	if place, ok := p.campaign.ButtonFor(geoscape.Close); ok {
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
func shoppingList() []geoscape.Item {
	return []geoscape.Item{
		geoscape.Bomber, geoscape.Interceptor, geoscape.Radar, geoscape.Radar, geoscape.Hangar, geoscape.Lander,
		geoscape.Hangar, geoscape.Bomber, geoscape.Radar, geoscape.Hangar, geoscape.Interceptor, geoscape.Hangar, geoscape.Bomber,
	}
}

// nextPurchase returns the earliest of the list's first items that some base
// lacks, and that base. The base is nil if none lacks any.
func (p *Pilot) nextPurchase(items int) (*geoscape.Base, geoscape.Item) {
	wanted := [...]int{geoscape.Radar: 1, geoscape.Hangar: 2, geoscape.Lander: 0}
	for _, item := range shoppingList()[:items] {
		wanted[item]++
		for base := range scene.All[*geoscape.Base](p.campaign.Scene()) {
			if base.Owned(item) < wanted[item] {
				return base, item
			}
		}
	}
	return nil, 0
}

package autopilot

import (
	"missile-command/games/geoscape/screen"
	"missile-command/games/geoscape/war"
	"missile-command/mathutil"
)

const (
	plannedRadars = 3
	nationWorth   = 20 // of keeping any nation standing, beside what it pays
	leastSpacing  = 60
)

// bestSite returns the city from which a new base would guard the most.
func bestSite(campaign *screen.Campaign) mathutil.Vector {
	var best mathutil.Vector
	most := -1.0
	for _, nation := range campaign.War().Nations.List {
		for _, city := range nation.Cities {
			site := war.PlaceOf(city)
			if worth := worthOf(site, campaign); worth > most && !nearBase(site, leastSpacing, campaign) {
				best, most = site, worth
			}
		}
	}
	return best
}

// worthOf adds up the cities that a base at site would be the first to guard.
// Near ones count for more, as craft reach them sooner.
func worthOf(site mathutil.Vector, campaign *screen.Campaign) float64 {
	reach, worth := war.RadarRange(plannedRadars), 0.0
	for _, nation := range campaign.War().Nations.List {
		for _, city := range nation.Cities {
			place := war.PlaceOf(city)
			distance := mathutil.Distance(site, place)
			if distance < reach && !nation.Collapsed() && !nearBase(place, reach, campaign) {
				worth += float64(nationWorth+nation.Funding) / float64(len(nation.Cities)) * (2 - distance/reach)
			}
		}
	}
	return worth
}

func nearBase(place mathutil.Vector, distance float64, campaign *screen.Campaign) bool {
	for _, base := range campaign.War().Bases.List {
		if mathutil.Distance(base.Position(), place) < distance {
			return true
		}
	}
	return false
}

package siege

import "slices"

// judge awards a campaign's medals, and notes how near the run has come to the others.
type judge struct {
	*environment
	beamsStopped int
}

func (j *judge) countStoppedBeam() {
	j.beamsStopped++
	j.award()
}

func (j *judge) noteMultiplier() {
	if campaign := j.run.Campaign; campaign != nil {
		campaign.Bests.Multiplier = max(campaign.Bests.Multiplier, j.run.Multiplier)
	}
}

// award gives the medals that need not wait for dawn.
func (j *judge) award() { j.awardFor(feats{Run: j.run, beamsStopped: j.beamsStopped}) }

// awardAtDawn judges a night that was held with so many shots.
func (j *judge) awardAtDawn(shots int) {
	j.awardFor(feats{Run: j.run, beamsStopped: j.beamsStopped, isDawn: true, shots: shots})
}

func (j *judge) awardFor(done feats) {
	campaign := j.run.Campaign
	if campaign == nil {
		return
	}
	campaign.Bests.note(done)
	for _, medal := range Medals {
		if !slices.Contains(campaign.Medals, medal.ID) && medal.isEarned(done) {
			campaign.Medals = append(campaign.Medals, medal.ID)
			j.report(Happening{Kind: Awarded, Name: medal.ID})
		}
	}
}

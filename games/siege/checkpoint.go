package siege

// checkpoint is what a save holds: the run as it was at the last dusk, dawn or choice.
type checkpoint struct{ saved Run }

func (c *checkpoint) keep(run *Run) { c.saved = run.snapshot() }

// keepDamage keeps what a hit on a campaign's city has changed, but not the night's points.
func (c *checkpoint) keepDamage(run *Run) {
	now := run.snapshot()
	c.saved.City, c.saved.Multiplier, c.saved.Campaign = now.City, now.Multiplier, now.Campaign
}

func (c *checkpoint) revision() int {
	revision := c.saved.Nights + len(c.saved.Upgrades)
	if c.saved.Endless {
		revision++
	}
	if campaign := c.saved.Campaign; campaign != nil && campaign.Battery != "" {
		revision += 1 + len(campaign.Route) + campaign.Deals + campaign.Hits
	}
	return revision
}

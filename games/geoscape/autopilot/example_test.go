package autopilot_test

import (
	"fmt"

	"missile-command/games/geoscape"
	"missile-command/games/geoscape/autopilot"
	"missile-command/scene"
)

// The pilot wins the world that is lost when left alone.
func Example() {
	campaign := geoscape.NewCampaign(1, nil)
	pilot := autopilot.New(campaign)
	for !campaign.Over() {
		if event, ok := pilot.Next(); ok {
			campaign.HandleEvent(event)
		}
		campaign.Update(scene.Step)
	}
	fmt.Println("won:", campaign.War().Won())
	// Output: won: true
}

package geoscape_test

import (
	"fmt"

	"missile-command/games/geoscape"
	"missile-command/scene"
)

// A campaign needs no window. Left alone, it places its own base, and loses.
func Example() {
	campaign := geoscape.NewCampaign(1, nil)
	for !campaign.Over() {
		campaign.Update(scene.Step)
	}
	war := campaign.War()
	fmt.Printf("%d of %d countries fell. Won: %t\n", war.Collapsed(), len(war.Nations()), war.Won())
	// Output: 7 of 14 countries fell. Won: false
}

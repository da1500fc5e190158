package effects_test

import (
	"fmt"

	"missile-command/games/geoscape"
	"missile-command/games/geoscape/effects"
	"missile-command/kit/stage"
	"missile-command/scene"
)

// A dressed campaign ends as a bare one does.
func Example() {
	bare := geoscape.NewCampaign(1, nil)
	dressed, dressing := effects.Dress(1, stage.NewSilent())
	for !bare.Over() {
		bare.Update(scene.Step)
		dressed.Update(scene.Step)
		dressing.Update()
	}
	fmt.Println(dressed.Over(), dressed.War().Collapsed() == bare.War().Collapsed())
	// Output: true true
}

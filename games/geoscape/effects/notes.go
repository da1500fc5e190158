package effects

import (
	"missile-command/games/geoscape"
	"missile-command/scene"
)

// Notes draws, for the inspector, the aliens that the player cannot see.
type Notes struct {
	Campaign *geoscape.Campaign
}

// Draw draws the hidden aliens.
func (n Notes) Draw(target scene.RenderTarget) {
	n.Campaign.War().DrawHidden(target)
}

// Package options names the modes and switches that both a game and its description need.
package options

import "missile-command/play"

// The further modes.
const (
	Campaign = "campaign" // of Siege
	War      = "war"      // of Geoscape
)

// HoldToFire lets a held button keep firing in Siege.
func HoldToFire() play.Switch {
	return play.Switch{Name: "siege-hold-to-fire", Label: "Hold to keep firing", Default: true}
}

package autopilot

import (
	"testing"

	"missile-command/games/siege/internal/rules"
)

// The balance itself is measured in tuning_test.go, which takes minutes.
func TestTheAutopilotWinsOnNormalInAboutAQuarterOfAnHour(t *testing.T) {
	const sieges, ticksPerMinute = 5, 3600
	wins := 0
	for seed := range uint64(sieges) {
		if played := playOut(seed+1, rules.Normal, Expert()); played.Won() {
			wins++
			if minutes := played.ticks / ticksPerMinute; minutes < 12 || minutes > 17 || len(played.Upgrades) != rules.LastNight-1 {
				t.Errorf("seed %d took %d minutes, with %v", seed+1, minutes, played.Upgrades)
			}
		}
	}
	if wins < sieges-1 {
		t.Errorf("it won %d of %d", wins, sieges)
	}
}

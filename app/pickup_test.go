package app

import (
	"fmt"
	"strings"
	"testing"

	"missile-command/kit/sound"
)

func TestPickupGoesFromTheMenuToItsResult(t *testing.T) {
	p := launch(t, "-seed", "1")
	p.choose("More games", "Pickup")
	p.expect("PICKUP", "Bring them all to the lab", "Choose a rover", "Drop")
	p.choose("Start")
	p.expect("0 / 12 DELIVERED")
	run := p.current
	p.waitForEnd()
	_, seconds, _ := strings.Cut(run.Facts(), "seconds=")
	p.expect("All delivered", fmt.Sprintf("12 fragments in %s seconds", seconds))
	if chimes := p.window.played[sound.Chime]; chimes != 12 {
		t.Errorf("%d deliveries were heard", chimes)
	}
}

func TestPickupsAutopilotBeatsTheHelpersAlone(t *testing.T) {
	for seed := range 30 {
		var ticks [2]int
		for index, autoplay := range []string{"-autoplay=true", "-autoplay=false"} {
			line, _, err := command(t, "-headless", "-play", "pickup", "-seed", fmt.Sprint(seed), "-ticks", "9000", autoplay)
			if _, scanErr := fmt.Sscanf(line, "game=pickup seed=%d ticks=%d over=true", new(int), &ticks[index]); err != nil || scanErr != nil {
				t.Fatalf("%s%v", line, err)
			}
		}
		if 3*ticks[0] > 2*ticks[1] {
			t.Errorf("seed %d: %d ticks with a player, and %d without", seed, ticks[0], ticks[1])
		}
	}
}

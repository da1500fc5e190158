package synth

import (
	"math"
	"slices"
	"testing"

	"missile-command/kit/sound"
)

func TestEveryEffectIsAudibleAndAllVoicesWithTheMusicCannotClip(t *testing.T) {
	for effect := range EffectCount {
		for _, samples := range Takes(effect) {
			peak := max(int(slices.Max(samples)), -int(slices.Min(samples)))
			if peak < 1000 || peak*Voices+MusicPeak > math.MaxInt16 {
				t.Errorf("effect %d peaks at %d", effect, peak)
			}
			if first, last := samples[0], samples[len(samples)-1]; first != 0 || last != 0 {
				t.Errorf("effect %d clicks: it runs from %d to %d", effect, first, last)
			}
		}
	}
}

func TestNoisesVaryInPitchAndTunesDoNot(t *testing.T) {
	noises := []sound.Effect{sound.Launch, sound.Blast, sound.Impact, sound.Thud}
	for effect := range EffectCount {
		takes := Takes(effect)
		spread := float64(len(takes[0])) / float64(len(takes[len(takes)-1]))
		if slices.Contains(noises, effect) {
			if spread < 1.05 || spread > 1.2 {
				t.Errorf("the pitch of effect %d varies by a factor of %v", effect, spread)
			}
		} else if len(takes) != 1 || !slices.Equal(takes[0], render(effect)) {
			t.Errorf("effect %d is out of tune", effect)
		}
	}
}

func TestBalance(t *testing.T) {
	for pan, want := range map[float64][2]float64{-9: {1, 0.15}, -1: {1, 0.15}, 0: {1, 1}, 0.5: {0.575, 1}, 1: {0.15, 1}, math.NaN(): {1, 1}} {
		if left, right := Balance(pan); !(math.Abs(left-want[0])+math.Abs(right-want[1]) < 1e-9) {
			t.Errorf("Balance(%v) = %v, %v", pan, left, right)
		}
	}
}

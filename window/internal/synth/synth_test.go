package synth

import (
	"math"
	"slices"
	"testing"
)

func TestEveryEffectIsAudibleAndAllVoicesTogetherCannotClip(t *testing.T) {
	for effect := range EffectCount {
		samples := Samples(effect)
		peak := max(int(slices.Max(samples)), -int(slices.Min(samples)))
		if peak < 1000 || peak*Voices > math.MaxInt16 {
			t.Errorf("effect %d peaks at %d", effect, peak)
		}
		if first, last := samples[0], samples[len(samples)-1]; first != 0 || last != 0 {
			t.Errorf("effect %d clicks: it runs from %d to %d", effect, first, last)
		}
	}
}

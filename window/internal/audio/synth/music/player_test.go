package music

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"missile-command/kit/sound"
	"missile-command/window/internal/audio/synth"
)

func samplesIn(seconds float64) int { return int(seconds * synth.SampleRate) }

func playing(theme sound.Theme, danger float64) *Player {
	player := &Player{}
	player.Set(sound.Music{Theme: theme, Danger: danger}, 1)
	return player
}

func record(player *Player, seconds float64) (left, right []int16) {
	stream := slices.Repeat([]byte{0xAA}, samplesIn(seconds)*bytesPerFrame)
	player.Fill(stream)
	for frame := range slices.Chunk(stream, bytesPerFrame) {
		left = append(left, int16(binary.NativeEndian.Uint16(frame)))
		right = append(right, int16(binary.NativeEndian.Uint16(frame[2:])))
	}
	return left, right
}

func peak(samples []int16) int { return max(int(slices.Max(samples)), -int(slices.Min(samples))) }

// decibels returns the RMS level, where 0 is full scale.
func decibels(samples []int16) float64 {
	sum := 0.0
	for _, sample := range samples {
		sum += float64(sample) * float64(sample)
	}
	return 20 * math.Log10(math.Sqrt(sum/float64(len(samples)))/math.MaxInt16)
}

// sharpest returns the most sudden change of slope, which is what a click is.
func sharpest(samples []int16) (most float64) {
	for index := 2; index < len(samples); index++ {
		most = max(most, math.Abs(float64(samples[index])-2*float64(samples[index-1])+float64(samples[index-2])))
	}
	return most
}

func TestAWholeThemeStaysUnderTheEffectsAndLoopsWithoutASeam(t *testing.T) {
	takes := synth.Takes(sound.Launch) // the softest effect of a battle
	launch := decibels(takes[len(takes)/2][:samplesIn(0.1)])
	eachTheme(t, func(t *testing.T, theme sound.Theme, score score, _ string) {
		bars, perBar := len(score.bars()), score.secondsPerBar()
		left, right := record(playing(theme, 1), float64(bars+2)*perBar)
		if most := max(peak(left), peak(right)); most >= synth.MusicPeak || slices.Equal(left, right) {
			t.Errorf("it clips or is mono: it peaks at %d", most)
		}
		bar := func(number int) []int16 { return left[samplesIn(float64(number)*perBar):][:samplesIn(perBar)] }
		barLine := func(number int) []int16 { return left[samplesIn(float64(number)*perBar-0.01):][:samplesIn(0.02)] }
		elsewhere := 0.0
		for number := 1; number < bars; number++ {
			if under := launch - decibels(bar(number)); under < 6 || under > 16 {
				t.Errorf("bar %d is %.1f dB under the launch", number, under)
			}
			elsewhere = max(elsewhere, sharpest(barLine(number)))
		}
		if seam := barLine(bars); sharpest(seam) > 1.2*elsewhere || decibels(seam) < launch-25 {
			t.Errorf("the seam is at %.1f dB with a corner of %v, and other bar lines have %v", decibels(seam), sharpest(seam), elsewhere)
		}
		if first, again := decibels(bar(1)), decibels(bar(bars+1)); math.Abs(first-again) > 1 {
			t.Errorf("the second bar is at %.1f dB, and the next time at %.1f", first, again)
		}
	})
}

func TestVolumeAndThemeChangeWithoutAClick(t *testing.T) {
	calm := sound.Music{Theme: sound.CalmTheme}
	steady, _ := record(playing(calm.Theme, 0), 4)
	player := &Player{}
	var heard []int16
	for _, step := range []struct {
		music           sound.Music
		volume, seconds float64
		endsSilent      bool
	}{
		{calm, 1, 0.9, false}, {calm, 0, 0.5, true}, {calm, 1, 0.4, false}, {calm, 0.3, 0.1, false},
		{sound.Music{}, 1, 0.3, false}, {calm, 1, 0.3, false}, {sound.Music{}, 1, 1, true},
		{calm, 1, 0.5, false}, {sound.Music{Theme: 99}, 1, 1, true},
	} {
		player.Set(step.music, step.volume)
		left, _ := record(player, step.seconds)
		if silent := peak(left[len(left)-samplesIn(0.05):]) == 0; silent != step.endsSilent {
			t.Errorf("silent is %t after %+v", silent, step)
		}
		heard = append(heard, left...)
	}
	if sharpest(heard) > 1.2*sharpest(steady) {
		t.Errorf("a corner of %v, where the music has %v", sharpest(heard), sharpest(steady))
	}
}

func TestANewThemeBeginsWhenTheOldOneHasFaded(t *testing.T) {
	player := playing(sound.MenuTheme, 0)
	record(player, 1)
	player.Set(sound.Music{Theme: sound.BossTheme}, 1)
	if record(player, fadeOutSeconds/2); player.theme != sound.MenuTheme || math.Abs(player.gain()-0.5) > 0.01 {
		t.Errorf("halfway, theme %d is at %v", player.theme, player.gain())
	}
	if record(player, 1); player.theme != sound.BossTheme || player.gain() != 1 {
		t.Errorf("afterwards, theme %d is at %v", player.theme, player.gain())
	}
}

func TestAtVolumeZeroTheMusicWaits(t *testing.T) {
	player := playing(sound.BattleTheme, 0)
	record(player, 0.5)
	player.Set(sound.Music{Theme: sound.BattleTheme}, 0)
	record(player, 0.5)
	before := player.performance.progress
	if left, _ := record(player, 1); peak(left) != 0 || player.performance.progress != before || before == 0 {
		t.Errorf("it peaks at %d, and went from %v to %v", peak(left), before, player.performance.progress)
	}
}

func TestValuesOutOfRangeCountAsTheNearestEnd(t *testing.T) {
	heard := func(danger, volume float64) []int16 {
		player := &Player{}
		player.Set(sound.Music{Theme: sound.BattleTheme, Danger: danger}, volume)
		left, _ := record(player, 0.5)
		return left
	}
	if !slices.Equal(heard(math.NaN(), 7), heard(0, 1)) || !slices.Equal(heard(-1, 1), heard(0, 1)) || peak(heard(1, math.NaN())) != 0 {
		t.Error("a strange danger or volume changed the music")
	}
}

// BenchmarkASecondOfMusic plays each theme with all its parts.
func BenchmarkASecondOfMusic(b *testing.B) {
	for index, name := range []string{"menu", "battle", "boss", "calm"} {
		b.Run(name, func(b *testing.B) {
			player, stream := playing(sound.MenuTheme+sound.Theme(index), 1), make([]byte, synth.SampleRate*bytesPerFrame)
			for b.Loop() {
				player.Fill(stream)
			}
		})
	}
}

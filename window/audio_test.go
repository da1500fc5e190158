package window

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/mix"

	"missile-command/kit/sound"
	"missile-command/window/internal/synth"
)

var _ sound.Stereo = (*RenderWindow)(nil)

// recordPeaks returns the largest samples that SDL sends to each ear.
func recordPeaks(t *testing.T, play func(w *RenderWindow)) (left, right float64) {
	const bytesPerFrame = 4
	path := filepath.Join(t.TempDir(), "mix.raw")
	t.Setenv("SDL_DISKAUDIOFILE", path)
	t.Setenv("SDL_DISKAUDIODELAY", "2") // milliseconds a buffer: ten times as fast as a real device
	w := open(t, "disk")
	play(w)
	size := func() int64 {
		info, err := os.Stat(path)
		if err != nil {
			t.Fatal(err)
		}
		return info.Size()
	}
	for aSecondLater := size() + synth.SampleRate*bytesPerFrame; size() < aSecondLater || mix.GroupOldest(effectGroup) >= 0; {
		time.Sleep(time.Millisecond)
	}
	w.Close()
	data, _ := os.ReadFile(path)
	for frame := range slices.Chunk(data, bytesPerFrame) {
		left = max(left, math.Abs(float64(int16(binary.NativeEndian.Uint16(frame)))))
		right = max(right, math.Abs(float64(int16(binary.NativeEndian.Uint16(frame[2:])))))
	}
	return left, right
}

func TestWithNoSoundDeviceTheWindowIsSilent(t *testing.T) {
	w := open(t, "none-such")
	w.SetVolume(1)
	w.SetMusicVolume(1)
	w.SetMusic(sound.Music{Theme: sound.MenuTheme})
	w.PlayPanned(sound.Blast, 1)
	if w.Play(sound.Blast); w.audio != nil {
		t.Error("there is a device")
	}
}

func TestOverlappingSoundsAndMusicDoNotClip(t *testing.T) {
	left, right := recordPeaks(t, func(w *RenderWindow) {
		w.SetVolume(1)
		w.SetMusic(sound.Music{Theme: sound.BossTheme, Danger: 1})
		for range 3 * synth.Voices {
			w.Play(sound.Impact)
		}
	})
	if peak := max(left, right); peak < math.MaxInt16/synth.Voices || peak >= math.MaxInt16 {
		t.Errorf("the mix peaks at %v", peak)
	}
}

func TestAnEffectIsHeardWhereItIsPlacedEvenOnABusyVoice(t *testing.T) {
	for _, pan := range []float64{-1, 0, 1} {
		left, right := recordPeaks(t, func(w *RenderWindow) {
			for range 2 * synth.Voices {
				w.PlayPanned(sound.Blast, pan)
			}
		})
		if heard := (right - left) / max(left, right); !(math.Abs(heard-0.85*pan) < 0.02) {
			t.Errorf("at %v the peaks are %v and %v", pan, left, right)
		}
	}
}

func TestAnEffectVariesFromOneTimeToTheNext(t *testing.T) {
	w := open(t, "dummy")
	heard := map[*mix.Chunk]bool{}
	for range 20 {
		mix.HaltGroup(effectGroup)
		w.Play(sound.Blast)
		heard[mix.GetChunk(0)] = true
	}
	if len(heard) < 3 {
		t.Errorf("it had %d pitches", len(heard))
	}
}

func TestMusicAndEffectsEachHaveAVolume(t *testing.T) {
	heard := func(effects, music float64) float64 {
		left, _ := recordPeaks(t, func(w *RenderWindow) {
			w.SetVolume(effects)
			w.SetMusicVolume(music)
			w.SetMusic(sound.Music{Theme: sound.MenuTheme})
			w.Play(sound.Impact)
		})
		return left
	}
	// Silence comes after music, to show that a new window does not play the last one's.
	music, neither, effects := heard(0, 1), heard(0, 0), heard(1, 0)
	if music == 0 || music > synth.MusicPeak || neither != 0 || effects <= synth.MusicPeak {
		t.Errorf("music peaks at %v, effects at %v and silence at %v", music, effects, neither)
	}
}

func TestTheMusicChannelRunsOnlyWhileThereIsMusicToHear(t *testing.T) {
	t.Setenv("SDL_DISKAUDIOFILE", filepath.Join(t.TempDir(), "mix.raw"))
	t.Setenv("SDL_DISKAUDIODELAY", "2")
	w := open(t, "disk")
	resources := w.LiveResources()
	if mix.Paused(musicChannel) == 0 {
		t.Error("it runs before any music is asked for")
	}
	calm := sound.Music{Theme: sound.CalmTheme}
	for _, hush := range []struct {
		music  sound.Music
		volume float64
	}{{calm, 0}, {sound.Music{}, 1}} {
		w.SetMusicVolume(1)
		if w.SetMusic(calm); mix.Paused(musicChannel) != 0 || w.LiveResources() != resources {
			t.Errorf("it does not run, or %d resources became %d", resources, w.LiveResources())
		}
		time.Sleep(20 * time.Millisecond)
		w.SetMusicVolume(hush.volume)
		for deadline := time.Now().Add(time.Minute); mix.Paused(musicChannel) == 0; time.Sleep(time.Millisecond) {
			if w.SetMusic(hush.music); time.Now().After(deadline) {
				t.Fatalf("it still runs with %+v", hush)
			}
		}
	}
}

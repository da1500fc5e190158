package audio

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"missile-command/kit/sound"
	"missile-command/window/internal/audio/synth"
	"missile-command/window/internal/resources"
)

// open returns a mixer on one of SDL's audio drivers, and a function that closes it early.
func open(t *testing.T, driver string) (*Mixer, func()) {
	runtime.LockOSThread()
	t.Setenv("SDL_AUDIODRIVER", driver)
	sdl.GetTicks64()
	time.Sleep(2 * time.Millisecond) // SDL_mixer cannot pause a channel in SDL's first millisecond
	var count resources.Count
	mixer := Open(&count)
	closeOnce := sync.OnceFunc(func() {
		mixer.Close()
		if sdl.Quit(); count.Others != 0 {
			t.Errorf("%d sounds are left", count.Others)
		}
	})
	t.Cleanup(closeOnce)
	return mixer, closeOnce
}

// recordPeaks returns the largest samples that SDL sends to each ear.
func recordPeaks(t *testing.T, play func(mixer *Mixer)) (left, right float64) {
	const bytesPerFrame = 4
	path := filepath.Join(t.TempDir(), "mix.raw")
	t.Setenv("SDL_DISKAUDIOFILE", path)
	t.Setenv("SDL_DISKAUDIODELAY", "2") // milliseconds a buffer: ten times as fast as a real device
	mixer, finish := open(t, "disk")
	play(mixer)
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
	finish()
	data, _ := os.ReadFile(path)
	for frame := range slices.Chunk(data, bytesPerFrame) {
		left = max(left, math.Abs(float64(int16(binary.NativeEndian.Uint16(frame)))))
		right = max(right, math.Abs(float64(int16(binary.NativeEndian.Uint16(frame[2:])))))
	}
	return left, right
}

func TestOverlappingSoundsAndMusicDoNotClip(t *testing.T) {
	left, right := recordPeaks(t, func(mixer *Mixer) {
		mixer.SetVolume(1)
		mixer.SetMusic(sound.Music{Theme: sound.BossTheme, Danger: 1})
		for range 3 * synth.Voices {
			mixer.Play(sound.Impact, 0)
		}
	})
	if peak := max(left, right); peak < math.MaxInt16/synth.Voices || peak >= math.MaxInt16 {
		t.Errorf("the mix peaks at %v", peak)
	}
}

func TestAnEffectIsHeardWhereItIsPlacedEvenOnABusyVoice(t *testing.T) {
	for _, pan := range []float64{-1, 0, 1} {
		left, right := recordPeaks(t, func(mixer *Mixer) {
			for range 2 * synth.Voices {
				mixer.Play(sound.Blast, pan)
			}
		})
		if heard := (right - left) / max(left, right); !(math.Abs(heard-0.85*pan) < 0.02) {
			t.Errorf("at %v the peaks are %v and %v", pan, left, right)
		}
	}
}

func TestAnEffectVariesFromOneTimeToTheNext(t *testing.T) {
	mixer, _ := open(t, "dummy")
	heard := map[*mix.Chunk]bool{}
	for range 20 {
		mix.HaltGroup(effectGroup)
		mixer.Play(sound.Blast, 0)
		heard[mix.GetChunk(0)] = true
	}
	if len(heard) < 3 {
		t.Errorf("it had %d pitches", len(heard))
	}
}

func TestMusicAndEffectsEachHaveAVolume(t *testing.T) {
	heard := func(effects, music float64) float64 {
		left, _ := recordPeaks(t, func(mixer *Mixer) {
			mixer.SetVolume(effects)
			mixer.SetMusicVolume(music)
			mixer.SetMusic(sound.Music{Theme: sound.MenuTheme})
			mixer.Play(sound.Impact, 0)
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
	mixer, _ := open(t, "disk")
	before := mixer.count.Others
	if mix.Paused(musicChannel) == 0 {
		t.Error("it runs before any music is asked for")
	}
	calm := sound.Music{Theme: sound.CalmTheme}
	for _, hush := range []struct {
		music  sound.Music
		volume float64
	}{{calm, 0}, {sound.Music{}, 1}} {
		mixer.SetMusicVolume(1)
		if mixer.SetMusic(calm); mix.Paused(musicChannel) != 0 || mixer.count.Others != before {
			t.Errorf("it does not run, or %d resources became %d", before, mixer.count.Others)
		}
		time.Sleep(20 * time.Millisecond)
		mixer.SetMusicVolume(hush.volume)
		for deadline := time.Now().Add(time.Minute); mix.Paused(musicChannel) == 0; time.Sleep(time.Millisecond) {
			if mixer.SetMusic(hush.music); time.Now().After(deadline) {
				t.Fatalf("it still runs with %+v", hush)
			}
		}
	}
}

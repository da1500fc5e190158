// Package audio plays the effects and the music through SDL_mixer. Package synth makes them.
package audio

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"missile-command/kit/sound"
	"missile-command/window/internal/audio/synth"
	"missile-command/window/internal/resources"
)

const (
	bufferSamples = 1024
	allChannels   = -1
	effectGroup   = 1 // the channels that are the effects' voices
)

// Mixer holds every effect, ready for SDL_mixer, and the music. A nil Mixer is silent.
type Mixer struct {
	count  *resources.Count
	takes  map[sound.Effect][]*mix.Chunk // each effect at one or more pitches
	random *rand.Rand                    // its own, so that sound never changes a game
	music  *musicStream                  // may be nil
	volume float64                       // of the effects
}

// Open returns nil if there is no sound device.
func Open(count *resources.Count) *Mixer {
	const channels = 2
	// The music is made in this one format, so SDL must convert it for a device that has another.
	const defaultDevice, noChanges = "", 0
	if !maySound() || sdl.InitSubSystem(sdl.INIT_AUDIO) != nil {
		return nil
	}
	if mix.OpenAudioDevice(synth.SampleRate, sdl.AUDIO_S16SYS, channels, bufferSamples, defaultDevice, noChanges) != nil {
		return nil
	}
	mix.AllocateChannels(synth.Voices + 1)
	mix.GroupChannels(0, synth.Voices-1, effectGroup)
	a := &Mixer{count: count, takes: map[sound.Effect][]*mix.Chunk{}, random: rand.New(rand.NewPCG(1, 1)), music: openMusic(count), volume: 1}
	for effect := range synth.EffectCount {
		for _, take := range synth.Takes(effect) {
			if chunk := loadChunk(synth.WAV(take)); chunk != nil {
				a.takes[effect] = append(a.takes[effect], chunk)
				count.Others++
			}
		}
	}
	return a
}

// maySound is false on a Linux machine with neither a sound card nor a sound
// server, where merely trying fills the terminal with ALSA's complaints.
func maySound() bool {
	if runtime.GOOS != "linux" || os.Getenv("SDL_AUDIODRIVER") != "" || os.Getenv("PULSE_SERVER") != "" {
		return true
	}
	servers := os.Getenv("XDG_RUNTIME_DIR")
	for _, pattern := range []string{"/dev/snd/pcm*", servers + "/pulse/native", servers + "/pipewire-*"} {
		if matches, _ := filepath.Glob(pattern); len(matches) > 0 {
			return true
		}
	}
	return false
}

func loadChunk(file []byte) *mix.Chunk {
	var pinned runtime.Pinner // SDL reads the bytes in place
	pinned.Pin(&file[0])
	defer pinned.Unpin()
	source, err := sdl.RWFromMem(file)
	if err != nil {
		return nil
	}
	chunk, err := mix.LoadWAVRW(source, true)
	if err != nil {
		return nil
	}
	return chunk
}

// Close frees the sounds and the device.
func (a *Mixer) Close() {
	if a == nil {
		return
	}
	a.music.close(a.count)
	mix.HaltChannel(allChannels)
	for _, takes := range a.takes {
		for _, chunk := range takes {
			chunk.Free()
			a.count.Others--
		}
	}
	mix.CloseAudio()
}

// Play starts an effect, from the left at -1 to the right at 1.
func (a *Mixer) Play(effect sound.Effect, pan float64) {
	const softest = 0.8
	if a == nil || len(a.takes[effect]) == 0 {
		return
	}
	takes, random := a.takes[effect], a.random
	level := math.MaxUint8 * (softest + (1-softest)*random.Float64())
	left, right := synth.Balance(pan)
	voice := freeVoice()
	// A lost sound is no reason to stop a game.
	_ = mix.SetPanning(voice, uint8(level*left), uint8(level*right))
	_, _ = takes[random.IntN(len(takes))].Play(voice, 0)
}

// freeVoice returns a voice that is silent. SDL_mixer forgets a voice's panning
// when its sound ends, so an old sound must be stopped before the new one is placed.
func freeVoice() int {
	if voice := mix.GroupAvailable(effectGroup); voice >= 0 {
		return voice
	}
	voice := max(mix.GroupOldest(effectGroup), 0) // there is none if all have just ended
	mix.HaltChannel(voice)
	return voice
}

// SetVolume sets the loudness of all effects, from 0 to 1.
func (a *Mixer) SetVolume(volume float64) {
	if a == nil || volume == a.volume {
		return
	}
	a.volume = volume
	for voice := range synth.Voices {
		mix.Volume(voice, int(volume*mix.MAX_VOLUME))
	}
}

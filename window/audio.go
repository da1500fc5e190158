package window

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"missile-command/kit/sound"
	"missile-command/window/internal/synth"
)

// audio holds every effect, ready for SDL_mixer. A nil audio is silent.
type audio struct {
	ledger *ledger
	chunks map[sound.Effect]*mix.Chunk
}

// openAudio returns nil if there is no sound device.
func openAudio(ledger *ledger) *audio {
	const channels, bufferSamples = 2, 1024
	if !maySound() || sdl.InitSubSystem(sdl.INIT_AUDIO) != nil {
		return nil
	}
	if mix.OpenAudio(synth.SampleRate, mix.DEFAULT_FORMAT, channels, bufferSamples) != nil {
		return nil
	}
	mix.AllocateChannels(synth.Voices)
	a := &audio{ledger: ledger, chunks: map[sound.Effect]*mix.Chunk{}}
	for effect := range synth.EffectCount {
		if a.chunks[effect] = loadChunk(synth.WAV(effect)); a.chunks[effect] != nil {
			ledger.others++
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

func (a *audio) close() {
	if a == nil {
		return
	}
	mix.HaltChannel(allVoices)
	for _, chunk := range a.chunks {
		if chunk != nil {
			chunk.Free()
			a.ledger.others--
		}
	}
	mix.CloseAudio()
}

const allVoices = -1

// Play starts an effect. If every voice is busy, it replaces the oldest.
func (w *RenderWindow) Play(effect sound.Effect) {
	if w.audio == nil || w.audio.chunks[effect] == nil {
		return
	}
	voice := mix.GroupAvailable(allVoices)
	if voice < 0 {
		voice = mix.GroupOldest(allVoices)
	}
	_, _ = w.audio.chunks[effect].Play(voice, 0) // a lost sound is no reason to stop a game
}

// SetVolume sets the loudness of all effects, from 0 to 1.
func (w *RenderWindow) SetVolume(volume float64) {
	if w.audio != nil {
		mix.Volume(allVoices, int(volume*mix.MAX_VOLUME))
	}
}

package audio

// #include <stdint.h>
import "C"

import (
	"runtime/cgo"
	"unsafe"

	"github.com/veandco/go-sdl2/mix"

	"missile-command/kit/sound"
	"missile-command/window/internal/audio/synth"
	"missile-command/window/internal/audio/synth/music"
	"missile-command/window/internal/resources"
)

// musicChannel is the one channel of SDL_mixer after the effects' voices.
const musicChannel = synth.Voices

// musicStream feeds the music to SDL_mixer. Its channel loops a short silence,
// and the player overwrites that on SDL_mixer's own thread, so a slow frame
// cannot interrupt it. mix.HookMusic would be simpler, but it cannot be undone,
// and even an empty call from that thread into Go costs CPU time. A channel can
// be paused.
type musicStream struct {
	player  music.Player
	handle  cgo.Handle // of the player, as C may hold no pointer to it
	silence *mix.Chunk
	wanted  sound.Music
	volume  float64
}

// openMusic returns nil if SDL_mixer cannot load the silence.
func openMusic(count *resources.Count) *musicStream {
	const forever = -1
	silence := loadChunk(synth.WAV(make([]int16, bufferSamples)))
	if silence == nil {
		return nil
	}
	count.Others++
	m := &musicStream{silence: silence, volume: 1}
	m.handle = cgo.NewHandle(&m.player)
	if _, err := silence.Play(musicChannel, forever); err == nil {
		mix.Pause(musicChannel)
		playInBatches(musicChannel, m.handle)
	}
	return m
}

//export fillBatch
func fillBatch(handle C.uintptr_t, bytes *C.uint8_t, length C.int) {
	if player, ok := cgo.Handle(handle).Value().(*music.Player); ok {
		player.Fill(unsafe.Slice((*byte)(bytes), length))
	}
}

func (m *musicStream) close(count *resources.Count) {
	if m == nil {
		return
	}
	mix.HaltChannel(musicChannel)
	m.handle.Delete()
	m.silence.Free()
	count.Others--
}

// update passes our wishes on, and pauses the channel while there is nothing to hear.
func (m *musicStream) update() {
	m.player.Set(m.wanted, m.volume)
	switch silent, paused := m.player.Silent(), mix.Paused(musicChannel) != 0; {
	case silent && !paused:
		mix.Pause(musicChannel)
	case !silent && paused:
		mix.Resume(musicChannel)
	}
}

// SetMusic says what should be playing.
func (a *Mixer) SetMusic(music sound.Music) {
	if a != nil && a.music != nil {
		a.music.wanted = music
		a.music.update()
	}
}

// SetMusicVolume slides the loudness of the music to a volume from 0 to 1.
func (a *Mixer) SetMusicVolume(volume float64) {
	if a != nil && a.music != nil {
		a.music.volume = volume
		a.music.update()
	}
}

package window

import (
	"github.com/veandco/go-sdl2/mix"

	"missile-command/kit/sound"
	"missile-command/window/internal/synth"
	"missile-command/window/internal/synth/music"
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
	silence *mix.Chunk
	wanted  sound.Music
	volume  float64
}

// openMusic returns nil if SDL_mixer cannot load the silence.
func openMusic(ledger *ledger) *musicStream {
	const forever = -1
	silence := loadChunk(synth.WAV(make([]int16, bufferSamples)))
	if silence == nil {
		return nil
	}
	ledger.others++
	m := &musicStream{silence: silence, volume: 1}
	if _, err := silence.Play(musicChannel, forever); err == nil {
		mix.Pause(musicChannel)
		fill := func(_ int, stream []byte) { m.player.Fill(stream) }
		_ = mix.RegisterEffect(musicChannel, fill, func(int) {}) // lost music is no reason to stop a game
	}
	return m
}

func (m *musicStream) close(ledger *ledger) {
	if m == nil {
		return
	}
	// Only this call makes go-sdl2 forget our function. It panics unless the channel has stopped.
	mix.HaltChannel(musicChannel)
	_ = mix.UnregisterAllEffects(musicChannel)
	m.silence.Free()
	ledger.others--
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

// SetMusic says what should be playing. Call it on every tick, also in a pause:
// that is how the window finds that the music has faded, and stops work on it.
// The old theme fades out before a new one begins, and parts follow the danger
// in time with the music.
func (w *RenderWindow) SetMusic(music sound.Music) {
	if w.audio != nil && w.audio.music != nil {
		w.audio.music.wanted = music
		w.audio.music.update()
	}
}

// SetMusicVolume slides the loudness of the music to a volume from 0 to 1. It is
// 1 at first. At 0 the music waits where it is, and nothing is computed.
func (w *RenderWindow) SetMusicVolume(volume float64) {
	if w.audio != nil && w.audio.music != nil {
		w.audio.music.volume = volume
		w.audio.music.update()
	}
}

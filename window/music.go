package window

import (
	"github.com/veandco/go-sdl2/mix"

	"missile-command/kit/sound"
	"missile-command/window/internal/synth/music"
)

// SetMusic says what should be playing, and may be called on every tick. The old
// theme fades out before a new one begins, and parts follow the danger in time
// with the music.
func (w *RenderWindow) SetMusic(music sound.Music) {
	if w.audio != nil {
		w.audio.music = music
		w.audio.updateMusic()
	}
}

// SetMusicVolume slides the loudness of the music to a volume from 0 to 1. It is
// 1 at first. At 0 the music waits where it is, and nothing is computed.
func (w *RenderWindow) SetMusicVolume(volume float64) {
	if w.audio != nil {
		w.audio.musicVolume = volume
		w.audio.updateMusic()
	}
}

func (a *audio) updateMusic() {
	if a.player == nil && a.music.Theme != sound.NoTheme && a.musicVolume > 0 {
		a.player = &music.Player{}
		// SDL_mixer calls Fill on its own thread, and then adds the effects. So a
		// slow frame cannot interrupt the music. Fill itself calls nothing of SDL's.
		mix.HookMusic(a.player.Fill)
	}
	if a.player != nil {
		a.player.Set(a.music, a.musicVolume)
	}
}

// releaseMusic is for after the device has closed. SDL_mixer keeps its hook even
// then, and go-sdl2 cannot remove one, so the next window would play this one's music.
func (a *audio) releaseMusic() {
	if a.player != nil {
		mix.HookMusic(func([]byte) {})
	}
}

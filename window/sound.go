package window

import "missile-command/kit/sound"

// Play starts an effect in the middle. See [RenderWindow.PlayPanned].
func (w *RenderWindow) Play(effect sound.Effect) { w.mixer.Play(effect, 0) }

// PlayPanned starts an effect, from the left at -1 to the right at 1. If every
// voice is busy, it replaces the oldest. The loudness varies a little from one
// time to the next, and so does the pitch of an effect that is a noise.
func (w *RenderWindow) PlayPanned(effect sound.Effect, pan float64) { w.mixer.Play(effect, pan) }

// SetVolume sets the loudness of all effects, from 0 to 1.
func (w *RenderWindow) SetVolume(volume float64) { w.mixer.SetVolume(volume) }

// SetMusic says what should be playing. Call it on every tick, also in a pause:
// that is how the window finds that the music has faded, and stops work on it.
// The old theme fades out before a new one begins, and parts follow the danger
// in time with the music.
func (w *RenderWindow) SetMusic(music sound.Music) { w.mixer.SetMusic(music) }

// SetMusicVolume slides the loudness of the music to a volume from 0 to 1. It is
// 1 at first. At 0 the music waits where it is, and nothing is computed.
func (w *RenderWindow) SetMusicVolume(volume float64) { w.mixer.SetMusicVolume(volume) }

// Package music holds the scores of the four themes, and plays them. Sound is
// computed just before it is heard, so no theme is ever stored.
//
// To read a score, begin with the signs that [line] explains, and then menu.go.
package music

import (
	"encoding/binary"
	"sync"

	"missile-command/kit/sound"
	"missile-command/window/internal/audio/synth"
)

// How long a fade over the whole range takes, in seconds.
const (
	fadeInSeconds  = 0.3
	fadeOutSeconds = 0.8
	volumeSeconds  = 0.3
)

// Player turns what should be playing into samples. One goroutine may call
// Fill while another calls Set and Silent.
type Player struct {
	mutex        sync.Mutex // guards the three fields below
	wanted       sound.Music
	wantedVolume float64
	sounding     bool // the last Fill was not all silence

	theme        sound.Theme
	performance  *performance // nil in silence
	fade, volume float64
	buffer       [blockSize * bytesPerFrame]byte
	unread       []byte // the end of buffer
}

const bytesPerFrame = 4 // a 16-bit sample for each ear

// Set says what should be playing. The danger and the volume are from 0 to 1.
// At volume 0 the music waits where it is, and nothing is computed.
func (p *Player) Set(music sound.Music, volume float64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	music.Danger = synth.Clamp(music.Danger, 0, 1)
	p.wanted, p.wantedVolume = music, synth.Clamp(volume, 0, 1)
}

// Silent reports whether no music is wanted and the last of it has faded. Then
// Fill need not be called.
func (p *Player) Silent() bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return !p.sounding && (p.wanted.Theme == sound.NoTheme || p.wantedVolume == 0)
}

// Fill overwrites stream with the next 16-bit samples, left and right in turn.
// None is larger than [synth.MusicPeak].
func (p *Player) Fill(stream []byte) {
	p.mutex.Lock()
	wanted, volume := p.wanted, p.wantedVolume
	p.mutex.Unlock()
	asked := len(stream)
	for len(stream) > 0 && (len(p.unread) > 0 || p.playBlock(wanted, volume)) {
		count := copy(stream, p.unread)
		stream, p.unread = stream[count:], p.unread[count:]
	}
	clear(stream)
	p.mutex.Lock()
	p.sounding = len(stream) < asked
	p.mutex.Unlock()
}

// playBlock refills the buffer, or returns false if there is only silence.
func (p *Player) playBlock(wanted sound.Music, volume float64) bool {
	before := p.gain()
	if wanted.Theme != p.theme && before == 0 {
		p.begin(wanted, volume)
	}
	if p.performance == nil || p.volume == 0 && volume == 0 {
		return false
	}
	p.volume = approach(p.volume, volume, volumeSeconds)
	if wanted.Theme == p.theme {
		p.fade = approach(p.fade, 1, fadeInSeconds)
	} else {
		p.fade = approach(p.fade, 0, fadeOutSeconds)
		wanted.Danger = 0 // it is the next theme's
	}
	out := p.performance.play(wanted.Danger)
	p.unread = p.buffer[:0]
	for index := range blockSize {
		gain := between(before, p.gain(), index) * synth.MusicPeak
		for _, value := range []float64{out.left[index], out.right[index]} {
			p.unread = binary.NativeEndian.AppendUint16(p.unread, uint16(int16(synth.Clamp(value, -1, 1)*gain)))
		}
	}
	return true
}

func (p *Player) gain() float64 { return p.fade * p.volume }

func (p *Player) begin(music sound.Music, volume float64) {
	p.theme, p.performance, p.fade, p.volume = music.Theme, nil, 0, volume
	if score, ok := scoreOf(music.Theme); ok {
		p.performance = newPerformance(score, music.Danger)
	}
}

// approach moves value towards target for one block, at a speed that would
// take it from 0 to 1 in the given time.
func approach(value, target, seconds float64) float64 {
	step := blockSeconds / seconds
	return min(max(target, value-step), value+step)
}

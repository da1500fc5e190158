package music

import (
	"math"
	"math/rand/v2"

	"missile-command/window/internal/audio/synth"
)

// Sound is made in short blocks. Whatever changes slowly, such as a note's
// pitch, is worked out once for each block.
const (
	blockSize    = 64 // samples
	blockSeconds = float64(blockSize) / synth.SampleRate
)

type (
	block       [blockSize]float64
	stereoBlock struct{ left, right block }
)

// voice is a note that is sounding.
type voice struct {
	part                       *part
	pitch, force, pan, seconds float64

	age, gain            float64
	phase, overtonePhase float64 // in turns
	tone, hiss           filter
}

// finished reports whether the note has died away.
func (v *voice) finished() bool { return v.age > v.seconds && v.gain == 0 }

// addTo plays the next block, into dry and into what goes to the room.
// Presence is from 0 to 1, and fades the voice's part.
func (v *voice) addTo(dry *stereoBlock, wet *block, presence float64, noise *rand.PCG) {
	instrument := &v.part.instrument
	v.age += blockSeconds
	var wave block
	if instrument.hiss < 1 {
		v.makeTone(&wave)
	}
	if instrument.hiss > 0 {
		v.addHiss(&wave, noise)
	}
	from := v.gain
	v.gain = v.envelope() * v.force * v.part.level * presence
	left, right := synth.Balance(v.pan)
	for index, value := range &wave {
		value *= between(from, v.gain, index)
		dry.left[index] += value * left
		dry.right[index] += value * right
		wet[index] += value * instrument.wet
	}
}

// between slides from one gain to another over a block, since a jump would click.
func between(from, to float64, index int) float64 {
	return from + (to-from)*float64(index+1)/blockSize
}

// envelope returns the note's loudness now, from 0 to 1.
func (v *voice) envelope() float64 {
	const inaudible = 0.004
	instrument := &v.part.instrument
	swell := min(v.age/instrument.attack, 1)
	held := instrument.sustain + (1-instrument.sustain)*math.Exp(-v.age/instrument.decay)
	released := math.Exp(-max(v.age-v.seconds, 0) / instrument.release)
	return max(swell*held*released-inaudible, 0)
}

// frequency returns the note's pitch now, in hertz.
func (v *voice) frequency() float64 {
	const vibratoHertz, vibratoGrows, dropTime = 5.3, 0.6, 0.025
	instrument := &v.part.instrument
	vibrato := instrument.vibrato * min(v.age/vibratoGrows, 1) * sine(v.age*vibratoHertz)
	return hertz(v.pitch + vibrato + instrument.drop*math.Exp(-v.age/dropTime))
}

func (v *voice) makeTone(wave *block) {
	instrument := &v.part.instrument
	frequency, brightness := v.frequency(), instrument.brightness
	if instrument.bite > 0 {
		brightness += instrument.bite * math.Exp(-v.age/instrument.biteTime)
	}
	step := frequency / synth.SampleRate
	if instrument.overtone > 0 {
		depth := brightness / (2 * math.Pi)
		for index := range wave {
			v.phase, v.overtonePhase = advance(v.phase, step), advance(v.overtonePhase, step*instrument.overtone)
			wave[index] = sine(v.phase + depth*sine(v.overtonePhase))
		}
		return
	}
	v.tone.tune(frequency * brightness)
	for index := range wave {
		v.phase = advance(v.phase, step)
		wave[index], _ = v.tone.pass(sawtooth(v.phase, step))
	}
}

func (v *voice) addHiss(wave *block, noise *rand.PCG) {
	const makeUp = 4 // for what the filter takes away
	instrument := &v.part.instrument
	v.hiss.tune(instrument.hissHertz)
	for index := range wave {
		_, band := v.hiss.pass(float64(int64(noise.Uint64())) / math.MaxInt64)
		wave[index] += (makeUp*band - wave[index]) * instrument.hiss
	}
}

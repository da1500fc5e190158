package synth

import (
	"encoding/binary"
	"math"
	"math/rand/v2"

	"missile-command/kit/sound"
)

// SampleRate is the number of samples a second.
const SampleRate = 44100

// Voices is how many effects can sound at once.
const Voices = 6

// The largest samples of one effect and of the music. Full scale is shared
// between the voices and the music, so their sum cannot clip.
const (
	effectPeak = 2 * MusicPeak
	MusicPeak  = math.MaxInt16 / (2*Voices + 1)
)

// tone is a note or a hiss whose pitch glides while it dies away.
type tone struct {
	start, seconds float64
	from, to       float64 // hertz; for noise, where it is cut off
	level          float64
	noisy          bool
}

// Takes returns the effect at each pitch that it may be played at, as mono samples.
func Takes(effect sound.Effect) [][]int16 {
	original := render(effect)
	var takes [][]int16
	for _, speed := range speeds(effect) {
		takes = append(takes, atSpeed(original, speed))
	}
	return takes
}

// atSpeed returns the samples as a tape would play them: the faster, the higher.
func atSpeed(samples []int16, speed float64) []int16 {
	last := len(samples) - 1
	played := make([]int16, int(float64(last)/speed)+1)
	for index := range len(played) - 1 { // the last one stays 0
		position := float64(index) * speed
		before := int(position)
		share := position - float64(before)
		played[index] = int16(float64(samples[before])*(1-share) + float64(samples[before+1])*share)
	}
	return played
}

func render(effect sound.Effect) []int16 {
	tones, peak := recipe(effect)
	var wave []float64
	for _, tone := range tones {
		wave = tone.addTo(wave)
	}
	loudest := 0.0
	for _, value := range wave {
		loudest = max(loudest, math.Abs(value))
	}
	samples := make([]int16, len(wave))
	for index, value := range wave {
		samples[index] = int16(value / loudest * peak * effectPeak)
	}
	return samples
}

func (t tone) addTo(wave []float64) []float64 {
	const attackSamples = SampleRate / 250 // a sudden start would click
	first, length := int(t.start*SampleRate), int(t.seconds*SampleRate)
	wave = append(wave, make([]float64, max(first+length-len(wave), 0))...)
	random := rand.New(rand.NewPCG(1, 1))
	var phase, value float64
	turn, glide := 2*math.Pi*t.from/SampleRate, math.Pow(t.to/t.from, 1/float64(length))
	for index := range length {
		progress := float64(index) / float64(length)
		if t.noisy {
			value += (random.NormFloat64() - value) * min(turn, 1)
		} else {
			phase += turn
			value = math.Sin(phase) + math.Sin(2*phase)/4 + math.Sin(3*phase)/6
		}
		envelope := min(float64(index)/attackSamples, 1) * (1 - progress) * (1 - progress)
		wave[first+index] += value * envelope * t.level
		turn *= glide
	}
	return wave
}

// WAV returns mono samples as the bytes of a WAV file.
func WAV(samples []int16) []byte {
	const bytesPerSample, headerAfterSize, formatSize, pcm, channels = 2, 36, 16, 1, 1
	size := uint32(bytesPerSample * len(samples))
	order := binary.LittleEndian
	file := order.AppendUint32([]byte("RIFF"), headerAfterSize+size)
	file = order.AppendUint32(append(file, "WAVEfmt "...), formatSize)
	file = order.AppendUint16(order.AppendUint16(file, pcm), channels)
	file = order.AppendUint32(order.AppendUint32(file, SampleRate), SampleRate*bytesPerSample)
	file = order.AppendUint16(order.AppendUint16(file, bytesPerSample), 8*bytesPerSample)
	file = order.AppendUint32(append(file, "data"...), size)
	file, _ = binary.Append(file, order, samples) // it fails only for a type with no fixed size
	return file
}

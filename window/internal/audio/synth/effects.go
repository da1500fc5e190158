// Package synth computes every sound, so the program needs no sound files.
package synth

import "missile-command/kit/sound"

// EffectCount is the number of effects.
const EffectCount = sound.Alert + 1

// recipe returns the tones of an effect, and its peak from 0 to 1.
func recipe(effect sound.Effect) (tones []tone, peak float64) {
	switch effect {
	case sound.Launch:
		return []tone{{seconds: 0.3, from: 320, to: 1100, level: 0.5}, {seconds: 0.34, from: 900, to: 4200, level: 1, noisy: true}}, 0.55
	case sound.Refused:
		return []tone{{seconds: 0.07, from: 170, to: 150, level: 1}, {start: 0.08, seconds: 0.09, from: 130, to: 110, level: 1}}, 0.6
	case sound.Blast:
		return []tone{{seconds: 0.55, from: 2400, to: 160, level: 1, noisy: true}, {seconds: 0.3, from: 150, to: 55, level: 0.45}}, 0.9
	case sound.Impact:
		return []tone{{seconds: 1.1, from: 900, to: 50, level: 1, noisy: true}, {seconds: 0.8, from: 90, to: 32, level: 0.5}}, 1
	case sound.Round:
		return melody(0.11, 392, 523, 659, 784), 0.7
	case sound.GameOver:
		return melody(0.26, 440, 349, 294, 220), 0.8
	case sound.Victory:
		return melody(0.13, 523, 659, 784, 1047, 784, 1047), 0.8
	case sound.Move:
		return melody(0.02, 660), 0.35
	case sound.Select:
		return melody(0.05, 660, 990), 0.5
	case sound.Chime:
		return melody(0.07, 1047, 1568), 0.55
	case sound.Thud:
		return []tone{{seconds: 0.16, from: 220, to: 90, level: 1}, {seconds: 0.07, from: 1200, to: 300, level: 0.6, noisy: true}}, 0.7
	case sound.Alert:
		return melody(0.09, 880, 660, 880), 0.55
	default:
		return nil, 0
	}
}

// speeds returns how fast an effect may be played. Noises vary, but tunes and
// the menu's sounds stay in tune.
func speeds(effect sound.Effect) []float64 {
	switch effect {
	case sound.Launch, sound.Blast, sound.Impact, sound.Thud:
		return []float64{0.92, 0.96, 1, 1.04, 1.08}
	default:
		return []float64{1}
	}
}

// melody returns notes of the given pitches that start beat seconds apart.
func melody(beat float64, pitches ...float64) []tone {
	const beatsPerNote = 3
	tones := make([]tone, len(pitches))
	for index, pitch := range pitches {
		tones[index] = tone{start: beat * float64(index), seconds: beat * beatsPerNote, from: pitch, to: pitch, level: 1}
	}
	return tones
}

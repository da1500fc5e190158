// Package sound synthesises every sound effect. The window plays them.
package sound

// Effect names a sound.
type Effect int

// The effects.
const (
	Launch  Effect = iota
	Refused        // an action that cannot be done now
	Blast
	Impact
	Round // a round, wave or season begins
	GameOver
	Victory
	Move   // the selection moves, or a counter ticks
	Select // a choice is made
	Chime  // something is gained
	Thud   // something is put down
	Alert  // something needs attention

	EffectCount // the number of effects
)

// Speaker plays effects.
type Speaker interface {
	Play(effect Effect)
}

// Silence is a [Speaker] that plays nothing.
type Silence struct{}

// Play does nothing.
func (Silence) Play(Effect) {}

// recipe returns the tones of an effect, and its peak from 0 to 1.
func recipe(effect Effect) (tones []tone, peak float64) {
	switch effect {
	case Launch:
		return []tone{{seconds: 0.3, from: 320, to: 1100, level: 0.5}, {seconds: 0.34, from: 900, to: 4200, level: 1, noisy: true}}, 0.55
	case Refused:
		return []tone{{seconds: 0.07, from: 170, to: 150, level: 1}, {start: 0.08, seconds: 0.09, from: 130, to: 110, level: 1}}, 0.6
	case Blast:
		return []tone{{seconds: 0.55, from: 2400, to: 160, level: 1, noisy: true}, {seconds: 0.3, from: 150, to: 55, level: 0.45}}, 0.9
	case Impact:
		return []tone{{seconds: 1.1, from: 900, to: 50, level: 1, noisy: true}, {seconds: 0.8, from: 90, to: 32, level: 0.5}}, 1
	case Round:
		return melody(0.11, 392, 523, 659, 784), 0.7
	case GameOver:
		return melody(0.26, 440, 349, 294, 220), 0.8
	case Victory:
		return melody(0.13, 523, 659, 784, 1047, 784, 1047), 0.8
	case Move:
		return melody(0.02, 660), 0.35
	case Select:
		return melody(0.05, 660, 990), 0.5
	case Chime:
		return melody(0.07, 1047, 1568), 0.55
	case Thud:
		return []tone{{seconds: 0.16, from: 220, to: 90, level: 1}, {seconds: 0.07, from: 1200, to: 300, level: 0.6, noisy: true}}, 0.7
	case Alert:
		return melody(0.09, 880, 660, 880), 0.55
	default:
		return nil, 0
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

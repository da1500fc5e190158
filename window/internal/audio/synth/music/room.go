package music

import "missile-command/window/internal/audio/synth"

// room gives the music space: an echo that keeps time as it bounces from left
// to right, and the ringing of a hall.
type room struct {
	leftEcho, rightEcho delay
	walls               [4]delay
}

// delay gives back what was put in a fixed time ago, a little duller.
type delay struct {
	samples []float32
	at      int
	dulled  float64
}

func newDelay(seconds float64) delay {
	return delay{samples: make([]float32, int(seconds*synth.SampleRate))}
}

func (d *delay) read() float64 { return float64(d.samples[d.at]) }

func (d *delay) write(value float64) {
	const clearness = 0.5
	d.dulled += (value - d.dulled) * clearness
	d.samples[d.at] = float32(d.dulled)
	d.at++
	if d.at == len(d.samples) {
		d.at = 0
	}
}

func newRoom(echoSeconds float64) room {
	return room{
		leftEcho:  newDelay(echoSeconds),
		rightEcho: newDelay(echoSeconds),
		// No time is a simple multiple of another, or the hall would hum one note.
		walls: [4]delay{newDelay(0.0371), newDelay(0.0499), newDelay(0.0613), newDelay(0.0797)},
	}
}

// addTo adds the room's answer to wet.
func (r *room) addTo(out *stereoBlock, wet *block) {
	const echoLevel, echoKept, hallLevel = 0.22, 0.55, 0.2
	for index, value := range wet {
		leftEcho, rightEcho := r.leftEcho.read(), r.rightEcho.read()
		r.leftEcho.write(value + rightEcho*echoKept)
		r.rightEcho.write(leftEcho * echoKept)
		leftHall, rightHall := r.ring(value)
		out.left[index] += leftEcho*echoLevel + leftHall*hallLevel
		out.right[index] += rightEcho*echoLevel + rightHall*hallLevel
	}
}

// ring passes the sound from every wall to every wall, so that the echoes multiply.
func (r *room) ring(value float64) (left, right float64) {
	const kept = 0.8 / 2 // the sums below are twice as loud as their terms
	a, b, c, d := r.walls[0].read(), r.walls[1].read(), r.walls[2].read(), r.walls[3].read()
	r.walls[0].write(value + (a+b+c+d)*kept)
	r.walls[1].write(value + (a-b+c-d)*kept)
	r.walls[2].write(value + (a+b-c-d)*kept)
	r.walls[3].write(value + (a-b-c+d)*kept)
	return a - d, b - c
}

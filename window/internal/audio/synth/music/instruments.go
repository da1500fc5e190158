package music

// instrument says how a note sounds. Times are in seconds.
type instrument struct {
	// A note swells for attack, sinks towards sustain while it is held, and
	// then dies away. Each decay or release brings it two thirds of the way.
	attack, decay, sustain, release float64

	// With no overtone, the tone is a sawtooth wave that is filtered above
	// brightness times its frequency. Otherwise it is a sine wave, bent by a
	// second one at overtone times its frequency (FM), as much as brightness says.
	overtone, brightness float64
	bite, biteTime       float64 // extra brightness at the start of a note

	chorus  float64 // semitones; a second player, this far out of tune, adds width
	vibrato float64 // semitones
	drop    float64 // semitones; a drum's pitch falls this far after the hit

	hiss, hissHertz float64 // the share of noise, from 0 to 1, and where it is strongest
	wet             float64 // how much of it goes into the room
}

func violins() instrument {
	return instrument{attack: 0.35, decay: 2, sustain: 0.8, release: 0.25, brightness: 3.5, chorus: 0.11, wet: 0.5}
}

func brass() instrument {
	return instrument{attack: 0.025, decay: 0.4, sustain: 0.7, release: 0.06, brightness: 3, bite: 4, biteTime: 0.25, chorus: 0.08, vibrato: 0.12, wet: 0.5}
}

func flute() instrument {
	return instrument{attack: 0.06, decay: 0.8, sustain: 0.7, release: 0.08, overtone: 1, brightness: 0.55, bite: 0.3, biteTime: 0.15,
		vibrato: 0.12, hiss: 0.01, hissHertz: 2200, wet: 0.7}
}

func electricPiano() instrument {
	return instrument{attack: 0.004, decay: 0.7, sustain: 0.15, release: 0.12, overtone: 1, brightness: 0.5, bite: 0.7, biteTime: 0.25, wet: 0.6}
}

func bell() instrument {
	return instrument{attack: 0.003, decay: 0.6, release: 0.4, overtone: 4, brightness: 0.15, bite: 0.9, biteTime: 0.15, wet: 0.9}
}

func harp() instrument {
	return instrument{attack: 0.004, decay: 0.45, release: 0.25, brightness: 1.5, bite: 5, biteTime: 0.09, wet: 0.7}
}

func pluck() instrument {
	return instrument{attack: 0.003, decay: 0.12, release: 0.04, brightness: 2, bite: 9, biteTime: 0.05, wet: 0.8}
}

func softBass() instrument {
	return instrument{attack: 0.012, decay: 0.9, sustain: 0.35, release: 0.07, overtone: 1, brightness: 0.85, bite: 0.35, biteTime: 0.2}
}

func hardBass() instrument {
	return instrument{attack: 0.004, decay: 0.18, sustain: 0.45, release: 0.02, brightness: 4, bite: 14, biteTime: 0.07}
}

func kickDrum() instrument {
	return instrument{attack: 0.002, decay: 0.08, release: 0.06, overtone: 1, bite: 1, biteTime: 0.01, drop: 22}
}

func tomDrum() instrument {
	return instrument{attack: 0.002, decay: 0.12, release: 0.12, overtone: 1.5, bite: 1, biteTime: 0.04, drop: 7, hiss: 0.15, hissHertz: 900, wet: 0.3}
}

func snareDrum() instrument {
	return instrument{attack: 0.002, decay: 0.06, release: 0.06, overtone: 1.6, brightness: 0.8, drop: 5, hiss: 0.7, hissHertz: 2800, wet: 0.25}
}

func hiHat() instrument {
	return instrument{attack: 0.002, decay: 0.025, release: 0.02, hiss: 1, hissHertz: 8500, wet: 0.1}
}

func cymbal() instrument {
	return instrument{attack: 0.003, decay: 0.5, release: 0.5, hiss: 1, hissHertz: 6500, wet: 0.5}
}

package music

// battleScore is in D minor. It begins as a watchful tune over a running bass.
// Danger adds the kick drum, the snare, an arpeggio, the brass and the cymbals.
func battleScore() score {
	piano := &part{instrument: electricPiano(), level: 0.17, pan: 0.1}
	chords := &part{instrument: violins(), lowest: "G3", level: 0.035}
	bass := &part{instrument: hardBass(), lowest: "Bb1", level: 0.18}
	hat := &part{instrument: hiHat(), lowest: "C4", level: 0.07, pan: 0.4}
	kick := &part{instrument: kickDrum(), lowest: "A1", level: 0.27, danger: 0.15}
	snare := &part{instrument: snareDrum(), lowest: "G3", level: 0.22, danger: 0.3}
	ripple := &part{instrument: pluck(), lowest: "F3", level: 0.13, pan: -0.5, danger: 0.45}
	horn := &part{instrument: brass(), level: 0.095, danger: 0.6}
	shaker := &part{instrument: hiHat(), lowest: "C4", level: 0.05, pan: -0.5, danger: 0.8}
	toms := &part{instrument: tomDrum(), level: 0.17, pan: 0.3, danger: 0.8}
	crash := &part{instrument: cymbal(), lowest: "C4", level: 0.07, pan: -0.3, danger: 0.8}

	// band gives the tune to the piano and the brass, and adds what is the same in every section.
	band := func(tune string, rhythm ...line) []line {
		return append(rhythm,
			line{piano, tune},
			line{horn, tune},
			line{chords, "*"},
			line{hat, "o x o x o x o x"},
			line{shaker, ". x . o . x . o . x . o . x x x"},
			line{toms, ". | . | . | . . . . . . A2 F2 | . | . | . | . . . . . . . . A3 A3 E3 E3 A2 . A2 ."},
			line{crash, "x | . | . | . | o | . | . | ."},
		)
	}
	running := []line{
		{bass, "1 1 8 1 1 8 1 5"},
		{kick, "x . . x x . . . | x . . x x . . x"},
		{snare, ". x . x | . x . x | . x . x | . . x . . o x o"},
		{ripple, "1 5 8 1 5 8 1 5 10 5 8 10 5 8 5 8"},
	}

	const opening = `D5 - - A4 - - D5 E5 | F5 - E5 - D5 - A4 - | Bb4 - - D5 - - F5 - | E5 - - - C5 - . . |`
	question := section{"Dm | Dm | Bb | C | Dm | Dm | Gm | A", band(opening+`
		D5 - - A4 - - D5 E5 | F5 - G5 - A5 - F5 - | G5 - - D5 - - Bb4 D5 | C#5 - - - E5 - . .`,
		running...,
	)}
	answer := section{"Dm | Dm | Bb | C | Gm | Bb | A | Dm", band(opening+`
		G5 - - D5 - - G5 A5 | Bb5 - A5 - F5 - D5 - | E5 - - A4 - - C#5 E5 | D5 - - - - - . .`,
		running...,
	)}
	chorus := section{"Bb | C | F | Dm | Gm | C | Asus | A", band(`
		F5 - - - - F5 G5 A5 | G5 - - E5 - - C5 - | A5 - - - - A5 Bb5 C6 | A5 - - F5 - - D5 - |
		Bb5 - - - - Bb5 A5 G5 | G5 - - E5 - - G5 - | A5 - - - E5 - D5 - | C#5 - - - - - . .`,
		line{bass, "1 8 1 8 1 8 5 8"},
		line{kick, "x x x x"},
		line{snare, ". x . x"},
		line{ripple, "1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5"},
	)}
	lull := section{"Gm | Gm | Dm | Dm | Eb | Eb | Asus | A", band(`
		G4 - Bb4 D5 | - - C5 Bb4 | A4 | . . F4 A4 |
		G4 - Bb4 Eb5 | - - D5 Bb4 | A4 D5 | C#5 E5`,
		line{bass, "1 - - 1 - - 1 5"},
		line{kick, "x . . x . . . ."},
		line{snare, ". . x ."},
		line{ripple, "8 5 10 5 12 5 10 5"},
	)}
	return score{tempo: 132, beatsPerBar: 4, sections: []section{question, answer, chorus, lull, chorus}}
}

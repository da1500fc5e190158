package music

// bossScore is in E minor, made darker by an F and a C minor that do not belong
// there. Its bass stamps in threes against the beat. Danger adds the snare,
// the toms, an arpeggio, a bell and the cymbals.
func bossScore() score {
	horn := &part{instrument: brass(), level: 0.145}
	chords := &part{instrument: violins(), lowest: "E3", level: 0.035}
	bass := &part{instrument: hardBass(), lowest: "B1", level: 0.2}
	kick := &part{instrument: kickDrum(), lowest: "G1", level: 0.26}
	hat := &part{instrument: hiHat(), lowest: "C4", level: 0.06, pan: 0.4}
	snare := &part{instrument: snareDrum(), lowest: "F#3", level: 0.22, danger: 0.2}
	toms := &part{instrument: tomDrum(), level: 0.16, pan: 0.35, danger: 0.4}
	ripple := &part{instrument: pluck(), lowest: "B3", level: 0.12, pan: -0.5, danger: 0.55}
	alarm := &part{instrument: bell(), lowest: "B4", level: 0.07, pan: 0.5, danger: 0.7}
	crash := &part{instrument: cymbal(), lowest: "C4", level: 0.06, pan: -0.3, danger: 0.85}

	// band adds what is the same in every section.
	band := func(lines ...line) []line {
		return append(lines,
			line{chords, "*"},
			line{hat, "x . o o x . o o x . o o x . o o"},
			line{toms, ". . B2 . . B2 . E2 | . . B2 . . B2 . . | . . B2 . . B2 . E2 | . . . . . . . . E3 E3 B2 B2 . E2 E2 ."},
			line{alarm, "8 . . 5 . . 8 . | 10 . . 8 . . 5 ."},
			line{crash, "x | . | o | ."},
		)
	}
	stamping := []line{
		{bass, "1 1 . 1 1 . 8 1 | 1 1 . 1 1 . 5 8"},
		{kick, "x . . x . . x ."},
		{snare, ". . x . | . . x . | . . x . | . . . . x . o x"},
		{ripple, "8 5 1 8 5 1 8 5 8 5 1 8 5 1 10 5"},
	}

	const opening = `E4 - - - - - G4 B4 | - - A4 - G4 - E4 - | F4 - - A4 - - C5 - | B4 - - - - - . . |`
	arrival := section{"Em | Em | F | Em | Em | Em | C | B", append(band(line{horn, opening + `
		E5 - - - - - D5 B4 | - - A4 - G4 - B4 - | C5 - - G4 - - E4 - | F#4 - - - D#4 - . .`}),
		stamping...,
	)}
	threat := section{"Em | Em | F | Em | C | Am | B | Em", append(band(line{horn, opening + `
		G5 - - - - - E5 C5 | - - B4 - A4 - C5 - | B4 - - D#5 - - F#5 - | E5 - - - - - . .`}),
		stamping...,
	)}
	attack := section{"Am | Em | F | Em | Am | C | F | B", band(
		line{horn, `
			A4 C5 E5 A5 - - G5 E5 | G5 - - E5 - - B4 - | A4 C5 F5 A5 - - G5 F5 | E5 - - B4 - - . . |
			A4 C5 E5 A5 - - B5 C6 | G5 - - E5 - - G5 - | A5 - - F5 - - C5 - | B4 D#5 F#5 B5`},
		line{bass, "1 - 1 1 1 - 1 1 1 - 1 1 8 - 5 -"},
		line{kick, "x x x x"},
		line{snare, ". x . x"},
		line{ripple, "1 3 5 8 1 3 5 8 10 8 5 3 10 8 5 3"},
	)}
	shadow := section{"Em | Cm | Em | Cm | Am | F | Bsus | B", band(
		line{horn, `
			B4 - - G4 | C5 - - Eb5 | E5 - - B4 | G5 - - Eb5 |
			E5 - A5 - | A5 - F5 C5 | E5 | D#5 - - .`},
		line{bass, "1 - - - - - 1 1"},
		line{kick, "x . . . . . . x"},
		line{snare, ". . x ."},
		line{ripple, "1 5 8 5 1 5 8 5"},
	)}
	return score{tempo: 152, beatsPerBar: 4, sections: []section{arrival, threat, attack, shadow, attack}}
}

package music

// menuScore is in A minor: a horn call over a city at night.
func menuScore() score {
	horn := &part{instrument: brass(), level: 0.17}
	high := &part{instrument: flute(), level: 0.17}
	bells := &part{instrument: bell(), level: 0.19, pan: 0.3}
	chords := &part{instrument: violins(), lowest: "G3", level: 0.05}
	ripple := &part{instrument: harp(), lowest: "E3", level: 0.15, pan: -0.4}
	bass := &part{instrument: softBass(), lowest: "C2", level: 0.2}

	const opening = `A4 - - E5 - - D5 E5 | C5 - - - - - A4 C5 | G5 - - E5 - - D5 C5 | D5 - - - - - . . |`
	question := section{"Am | F | C | G | Am | F | Dm | E", []line{
		{horn, opening + `
			A4 - - E5 - - D5 E5 | A5 - - - G5 - F5 E5 | F5 - - D5 - - E5 F5 | E5 - - - - - . .`},
		{chords, "*"},
		{ripple, "1 5 8 5 10 5 8 5"},
		{bass, "1 - - - - - 5 -"},
	}}
	answer := section{"Am | F | C | G | F | Dm | E | Am", []line{
		{horn, opening + `
			C5 - - F5 - - G5 A5 | A5 - - F5 - - E5 D5 | E5 - - B4 - - G#4 B4 | A4 - - - - - . .`},
		{bells, ". | . | . | . . . . G5 B5 D6 B5 | . | . | . | . . . . A5 C6 E6 C6"},
		{chords, "*"},
		{ripple, "1 5 8 5 10 5 8 5"},
		{bass, "1 - - 1 - - 5 -"},
	}}
	flight := section{"F | G | Em | Am | Dm | G | C | E", []line{
		{high, `
			A5 - - - G5 - A5 C6 | B5 - - - G5 - D5 - | G5 - - - E5 - G5 B5 | A5 - - - E5 - C5 - |
			F5 - - - E5 - F5 A5 | G5 - - - D5 - G5 F5 | E5 - - - G5 - C5 - | B4 - - - - - . .`},
		{chords, "*"},
		{ripple, "1 5 8 10 12 10 8 5"},
		{bass, "1 - - 1 5 - 8 5"},
	}}
	stars := section{"Fmaj7 | Em7 | Dm7 | Am | Fmaj7 | Em7 | Esus | E", []line{
		{bells, `
			. . A5 C6 E6 - C6 - | B5 - - - G5 - - - | . . F5 A5 C6 - A5 - | E5 |
			. . A5 C6 E6 - C6 - | D6 - - - B5 - G5 - | A5 - - - - - B5 - | G#5 - - .`},
		{chords, "*"},
		{ripple, "1 5 8 5"},
		{bass, "1"},
	}}
	return score{tempo: 100, beatsPerBar: 4, sections: []section{question, answer, flight, stars}}
}

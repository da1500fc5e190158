package music

// calmScore is in F major: a slow waltz to think by.
func calmScore() score {
	piano := &part{instrument: electricPiano(), level: 0.23, pan: 0.1}
	high := &part{instrument: flute(), level: 0.16}
	bells := &part{instrument: bell(), level: 0.17, pan: 0.4}
	chords := &part{instrument: violins(), lowest: "A3", level: 0.035}
	ripple := &part{instrument: harp(), lowest: "C3", level: 0.16, pan: -0.4}
	bass := &part{instrument: softBass(), lowest: "C2", level: 0.17}

	const (
		opening = `A4 - C5 - F5 - | E5 - - - C5 - | D5 - - F5 D5 Bb4 | C5 |`
		ending  = `Bb4 - D5 - G5 - | G5 - - F5 E5 - | D5 - - C5 Bb4 G4 | A4 - .`
	)
	question := section{"F | Am | Bb | F | Gm7 | Dm | Bb | C", []line{
		{piano, opening + `Bb4 - D5 - G5 - | F5 - - E5 D5 - | D5 - - C5 Bb4 A4 | G4 - .`},
		{chords, "*"},
		{ripple, "1 5 10"},
		{bass, "1 | 1 | 1 | 1 - 5"},
	}}
	answer := section{"F | Am | Bb | F | Gm7 | C | Bb | F", []line{
		{piano, opening + ending},
		{chords, "*"},
		{ripple, "1 5 8 10 8 5"},
		{bass, "1 | 1 - 5"},
	}}
	hills := section{"Dm | Bbmaj7 | F | C | Dm | Am | Gm7 | C", []line{
		{high, `
			A5 - - - F5 G5 | A5 - D5 | C5 F5 A5 | G5 |
			A5 - - - F5 A5 | C6 - E5 | F5 - - - D5 F5 | E5 - .`},
		{chords, "*"},
		{ripple, "1 5 8 10 12 10"},
		{bass, "1 - 5 | 1 - 8"},
	}}
	home := section{answer.chords, []line{
		{high, opening + ending},
		{bells, ". | . | . | . . F5 A5 C6 A5 | . | . | . | . . C6 A5 F5 C5"},
		{chords, "*"},
		{ripple, "1 5 8 10 8 5"},
		{bass, "1 | 1 - 5"},
	}}
	dusk := section{"Bbmaj7 | Am7 | Gm7 | F | Bbmaj7 | Am7 | Csus | C", []line{
		{bells, `
			. D5 A5 | G5 - E5 | . Bb4 F5 | C5 |
			. D5 A5 | C6 - G5 | F5 - G5 | E5 - .`},
		{chords, "*"},
		{ripple, "1 5 -"},
		{bass, "1"},
	}}
	return score{tempo: 80, beatsPerBar: 3, sections: []section{question, answer, hills, home, dusk}}
}

package music

import (
	"cmp"
	"slices"
	"strings"

	"missile-command/kit/sound"
)

// score is a theme as it is written down. After its last section it begins again.
type score struct {
	tempo       float64 // beats a minute
	beatsPerBar int
	sections    []section
}

// section is a row of chords, one to a bar, and what is played over them.
type section struct {
	chords string // such as "Am | F | Dm7 | E"
	lines  []line
}

// line is what one part plays in a section. Bars are separated by "|", and a
// line with fewer bars than its section repeats. The signs in a bar share its
// time equally, so in 4/4 four signs are quarter notes and eight are eighths.
//
//	C4 F#5 Bb3    that note; C4 is middle C
//	1 3 5         the root, third or fifth of the bar's chord
//	8 10 12       the same, an octave higher
//	*             the whole chord
//	x o           a hard or a soft hit on a drum
//	-             the note before goes on
//	.             a rest
type line struct {
	part  *part
	signs string
}

// part is one player in the band.
type part struct {
	instrument instrument
	lowest     string  // chords are built from this note up; a drum is tuned to it
	level      float64 // 1 is the loudest that the whole band may be
	pan        float64 // from -1, left, to 1, right
	danger     float64 // it plays when the danger is at least this
}

// note is a sign of the score, worked out.
type note struct {
	part          *part
	start, length float64 // in bars
	pitch         int     // in semitones; 60 is middle C
	force         float64 // from 0 to 1
}

// scoreOf returns false for a theme that is silence.
func scoreOf(theme sound.Theme) (score, bool) {
	switch theme {
	case sound.MenuTheme:
		return menuScore(), true
	case sound.BattleTheme:
		return battleScore(), true
	case sound.BossTheme:
		return bossScore(), true
	case sound.CalmTheme:
		return calmScore(), true
	default:
		return score{}, false
	}
}

func (s score) secondsPerBeat() float64 { return 60 / s.tempo }

func (s score) secondsPerBar() float64 { return float64(s.beatsPerBar) * s.secondsPerBeat() }

// bars returns the notes that start in each bar, earliest first.
func (s score) bars() [][]note {
	var all [][]note
	for _, section := range s.sections {
		chords := strings.Split(section.chords, "|")
		bars := make([][]note, len(chords))
		for _, line := range section.lines {
			for _, note := range line.notes(chords) {
				bar := int(note.start)
				note.start -= float64(bar)
				bars[bar] = append(bars[bar], note)
			}
		}
		all = append(all, bars...)
	}
	for _, bar := range all {
		slices.SortStableFunc(bar, func(a, b note) int { return cmp.Compare(a.start, b.start) })
	}
	return all
}

// notes reads the line. Their starts count from the start of the section.
func (l line) notes(chords []string) []note {
	var notes []note
	held := 0 // a "-" lengthens the notes from this one on
	written := strings.Split(l.signs, "|")
	for bar, name := range chords {
		chord := parseChord(strings.TrimSpace(name))
		signs := strings.Fields(written[bar%len(written)])
		length := 1 / float64(len(signs))
		for index, sign := range signs {
			if sign != "-" {
				held = len(notes)
				for _, pitch := range l.part.pitches(sign, chord) {
					start := float64(bar) + float64(index)*length
					notes = append(notes, note{part: l.part, start: start, pitch: pitch, force: force(sign, index)})
				}
			}
			for index := held; index < len(notes); index++ {
				notes[index].length += length
			}
		}
	}
	return notes
}

// force makes every second sign of a bar a little softer, as a person would.
func force(sign string, index int) float64 {
	const softHit, offBeat = 0.45, 0.85
	switch {
	case sign == "o":
		return softHit
	case index%2 == 1:
		return offBeat
	default:
		return 1
	}
}

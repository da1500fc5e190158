package music

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

const octave = 12 // semitones

// chord is a root from 0 (C) to 11 (B), and its notes in semitones above that.
type chord struct {
	root      int
	intervals []int
}

// The functions here panic on a spelling mistake. They read only the scores in
// this package, and the tests read all of those.

// parseLetter reads a letter with its sharp or flat, and returns what follows.
func parseLetter(name string) (semitone int, rest string) {
	semitone = strings.IndexByte("C D EF G A B", name[0]) // the spaces are a piano's black keys
	if semitone < 0 {
		panic("music: " + name + " does not begin with a letter from A to G")
	}
	if rest, sharp := strings.CutPrefix(name[1:], "#"); sharp {
		return semitone + 1, rest
	}
	if rest, flat := strings.CutPrefix(name[1:], "b"); flat {
		return semitone - 1, rest
	}
	return semitone, name[1:]
}

// parsePitch reads a note such as "F#4".
func parsePitch(name string) int {
	semitone, rest := parseLetter(name)
	number, err := strconv.Atoi(rest)
	if err != nil {
		panic("music: the note " + name + " has no octave")
	}
	return (number+1)*octave + semitone
}

// parseChord reads a chord such as "Bbmaj7".
func parseChord(name string) chord {
	root, kind := parseLetter(name)
	switch kind {
	case "":
		return chord{root, []int{0, 4, 7}}
	case "m":
		return chord{root, []int{0, 3, 7}}
	case "sus":
		return chord{root, []int{0, 5, 7}}
	case "m7":
		return chord{root, []int{0, 3, 7, 10}}
	case "maj7":
		return chord{root, []int{0, 4, 7, 11}}
	default:
		panic("music: unknown chord " + name)
	}
}

// pitches returns the notes that a sign means for this part. See [line].
func (p *part) pitches(sign string, chord chord) []int {
	const notesPerOctave = 3 // root, third and fifth
	if step := slices.Index([]string{"1", "3", "5", "8", "10", "12"}, sign); step >= 0 {
		return []int{p.inRange(chord.root) + chord.intervals[step%notesPerOctave] + step/notesPerOctave*octave}
	}
	switch sign {
	case ".":
		return nil
	case "x", "o":
		return []int{parsePitch(p.lowest)}
	case "*":
		var pitches []int
		for _, interval := range chord.intervals {
			pitches = append(pitches, p.inRange(chord.root+interval))
		}
		return pitches
	default:
		return []int{parsePitch(sign)}
	}
}

// inRange moves a note into the part's lowest octave, so that one chord leads
// to the next in small steps.
func (p *part) inRange(pitch int) int {
	for lowest := parsePitch(p.lowest); pitch < lowest; {
		pitch += octave
	}
	return pitch
}

// hertz returns the frequency of a pitch.
func hertz(pitch float64) float64 {
	const a4, a4Hertz = 69, 440
	return a4Hertz * math.Exp2((pitch-a4)/octave)
}

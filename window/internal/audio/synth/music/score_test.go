package music

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"missile-command/kit/sound"
)

// eachTheme also passes the notes of the theme's key, with those that it borrows.
func eachTheme(t *testing.T, test func(t *testing.T, theme sound.Theme, score score, key string)) {
	for _, piece := range []struct {
		name, key string
		theme     sound.Theme
	}{
		{"menu", "A B C D E F G G#", sound.MenuTheme},
		{"battle", "D E F G A Bb C C# Eb", sound.BattleTheme},
		{"boss", "E F# G A B C D D# F", sound.BossTheme},
		{"calm", "F G A Bb C D E", sound.CalmTheme},
	} {
		t.Run(piece.name, func(t *testing.T) {
			t.Parallel()
			score, _ := scoreOf(piece.theme)
			test(t, piece.theme, score, piece.key)
		})
	}
}

func TestALineIsReadAsWritten(t *testing.T) {
	player := &part{lowest: "C3"}
	got := line{player, "C4 - . Bb3 | - 10 | * | o F#5"}.notes([]string{"C", "Am", "G", "C"})
	want := []note{
		{player, 0, 0.5, 60, 1}, {player, 0.75, 0.75, 58, 0.85}, {player, 1.5, 0.5, 72, 0.85},
		{player, 2, 1, 55, 1}, {player, 2, 1, 59, 1}, {player, 2, 1, 50, 1},
		{player, 3, 0.5, 48, 0.45}, {player, 3.5, 0.5, 78, 0.85},
	}
	if !slices.Equal(got, want) || hertz(57) != 220 {
		t.Errorf("got %v, and A3 is %v Hz", got, hertz(57))
	}
}

func TestEveryThemeIsLongAndEveryBarAddsUp(t *testing.T) {
	eachTheme(t, func(t *testing.T, _ sound.Theme, score score, _ string) {
		if seconds := float64(len(score.bars())) * score.secondsPerBar(); seconds < 45 {
			t.Errorf("it lasts %.0f seconds", seconds)
		}
		for _, section := range score.sections {
			for _, line := range section.lines {
				bars := strings.Split(line.signs, "|")
				if len(strings.Split(section.chords, "|"))%len(bars) != 0 {
					t.Errorf("%q does not fit %q", line.signs, section.chords)
				}
				for _, bar := range bars {
					if signs := len(strings.Fields(bar)); signs == 0 || 4*score.beatsPerBar%signs != 0 {
						t.Errorf("%q is not a whole bar", bar)
					}
				}
			}
		}
	})
}

func TestNotesAreInTheKeyAndLongOnesDoNotClashWithTheChord(t *testing.T) {
	eachTheme(t, func(t *testing.T, _ sound.Theme, score score, key string) {
		var inKey [octave]bool
		for name := range strings.FieldsSeq(key) {
			inKey[parsePitch(name+"4")%octave] = true
		}
		for _, section := range score.sections {
			chords := strings.Split(section.chords, " | ")
			for _, line := range section.lines {
				for _, note := range line.notes(chords) {
					name := chords[int(note.start)]
					chord := parseChord(name)
					above := (note.pitch - chord.root) % octave
					grates := slices.Contains(chord.intervals, above-1) && !slices.Contains(chord.intervals, above)
					isDrum := note.part.instrument.drop > 0 || note.part.instrument.hiss == 1
					if !isDrum && (!inKey[note.pitch%octave] || grates && note.length > 0.25) {
						t.Errorf("pitch %d over %s in %q", note.pitch, name, line.signs)
					}
				}
			}
		}
	})
}

func TestTheFastSineIsASine(t *testing.T) {
	for turns := -2.0; turns < 2; turns += 0.001 {
		if got := sine(turns); math.Abs(got-math.Sin(2*math.Pi*turns)) > 0.002 {
			t.Fatalf("sine(%v) = %v", turns, got)
		}
	}
}

func TestBattleAndBossGainPartsAsTheDangerGrows(t *testing.T) {
	for _, score := range []score{battleScore(), bossScore()} {
		partsBefore := 0
		for _, danger := range []float64{0, 0.3, 0.6, 1} {
			performance, heard := newPerformance(score, danger), map[*part]bool{}
			for performance.bar == 0 {
				performance.play(danger)
				for _, voice := range performance.voices {
					heard[voice.part] = true
				}
			}
			if len(heard) <= partsBefore {
				t.Errorf("%d parts at danger %v, and %d below it", len(heard), danger, partsBefore)
			}
			partsBefore = len(heard)
		}
	}
}

func TestPartsChangeOnTheBarAndDoNotFlutter(t *testing.T) {
	drum := &part{instrument: hiHat(), lowest: "C4", level: 1, danger: 0.5}
	performance := newPerformance(score{tempo: 480, beatsPerBar: 4, sections: []section{{strings.Repeat("C|", 31) + "C", []line{{drum, "x"}}}}}, 0)
	changes := map[int]float64{} // the progress through each bar in which the drum joins or leaves
	for tick := 0; performance.bar < 28; tick++ {
		danger, before := 0.0, performance.plays(drum)
		switch now := float64(performance.bar) + performance.progress; {
		case now > 1.5 && now < 3:
			danger = 0.5
		case now >= 3 && now < 9:
			danger = 0.55 * float64(tick/100%2) // it comes and goes
		case now >= 9 && now < 18:
			danger = 0.48
		}
		if performance.play(danger); performance.plays(drum) != before {
			changes[performance.bar] = math.Round(performance.progress * 100)
		}
	}
	if !maps.Equal(changes, map[int]float64{2: 0, 24: 0}) || performance.presence[drum] > 0.01 {
		t.Errorf("it changed in these bars: %v, and its presence ends at %v", changes, performance.presence[drum])
	}
}

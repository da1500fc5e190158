package judge

import (
	"compress/gzip"
	"encoding/json"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"missile-command/compare/internal/play/frames"
	"missile-command/compare/internal/result"
)

// recorded returns the trials of ../testdata/buttons. To store them again:
//
//	go test .. -sfml -record -run SameFrames
func recorded(t *testing.T) (trials frames.Trials) {
	file, err := os.Open("testdata/buttons.json.gz")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	if err == nil {
		err = json.NewDecoder(unpacked).Decode(&trials)
	}
	if err != nil {
		t.Fatal(err)
	}
	return trials
}

// change alters a copy of the trials, and leaves the slices that it shares with the original alone.
type change func(*frames.Trials)

func inRecordings(edit func(*frames.Recording)) change {
	return func(trials *frames.Trials) {
		trials.Shots, trials.Hunts, trials.Repeats, trials.Scores = slices.Clone(trials.Shots), slices.Clone(trials.Hunts), slices.Clone(trials.Repeats), slices.Clone(trials.Scores)
		edit(&trials.Watch)
		edit(&trials.Burst)
		for _, recordings := range [][]frames.Recording{trials.Shots, trials.Hunts} {
			for index := range recordings {
				edit(&recordings[index])
			}
		}
		for _, games := range [][]frames.Game{trials.Repeats, trials.Scores} {
			for index := range games {
				edit(&games[index].Recording)
			}
		}
	}
}

func inFrames(edit func(*frames.Frame)) change {
	return inRecordings(func(recording *frames.Recording) {
		recording.Frames = slices.Clone(recording.Frames)
		for index := range recording.Frames {
			frame := &recording.Frames[index]
			frame.Texts, frame.Objects = slices.Clone(frame.Texts), slices.Clone(frame.Objects)
			edit(frame)
		}
	})
}

func rewording(pattern, replacement string) change {
	old := regexp.MustCompile(pattern)
	return inFrames(func(frame *frames.Frame) {
		for index, text := range frame.Texts {
			frame.Texts[index].String = old.ReplaceAllString(text.String, replacement)
		}
		frame.Texts = filter(frame.Texts, func(text frames.Text) bool { return text.String != "" })
	})
}

func swaying(kind frames.Kind, pixels float64) change {
	return inFrames(func(frame *frames.Frame) {
		for index, object := range frame.Objects {
			if part := object.Parts[0]; object.Kind == kind {
				part.Box.X += pixels * math.Sin(part.Box.Y/90)
				frame.Objects[index].Parts = []frames.Part{part}
			}
		}
	})
}

func inFiles(edit func(game int, text string) string) change {
	return func(trials *frames.Trials) {
		trials.Scores = slices.Clone(trials.Scores)
		for index, played := range trials.Scores {
			trials.Scores[index].Files = map[string]string{"scores.txt": edit(index, played.Files["scores.txt"])}
		}
	}
}

func ending(added frames.Ending) change {
	return func(trials *frames.Trials) { trials.Endings = append(slices.Clone(trials.Endings), added) }
}

func inRepeats(edit func(index int, played *frames.Game)) change {
	return func(trials *frames.Trials) {
		inFrames(func(*frames.Frame) {})(trials)
		for index := range trials.Repeats {
			edit(index, &trials.Repeats[index])
		}
	}
}

func TestEachChangeToASoundGameChangesOnlyItsOwnVerdicts(t *testing.T) {
	sound, own := recorded(t), []frames.Fault{{What: "a fault", File: "Game.cpp", Line: 7}}
	for _, test := range []struct {
		name, notMet, notChecked string
		change                   change
	}{
		{"nothing", "", "", func(*frames.Trials) {}},
		{"a leak", "C1", "", ending(frames.Ending{Clean: true, Leaks: own})},
		{"a crash", "C2", "", ending(frames.Ending{Crashes: own})},
		{"a crash in a library", "", "C2", ending(frames.Ending{Crashes: []frames.Fault{{What: "a fault"}}})},
		{"a crash for want of a file", "", "C2", ending(frames.Ending{Crashes: own, Missing: []string{"tower.png"}})},
		{"a hang", "", "C2", ending(frames.Ending{Stopped: "it hung"})},
		{"curved meteorites", "E9", "", swaying(frames.Meteorite, 80)},
		{"five lives", "E13", "E10", rewording("Lives: .", "Lives: 5")},
		{"lives with no label", "", "", rewording("Lives: ", "")},
		{"lives in Swedish", "", "", rewording("Lives: ", "Liv kvar ")},
		{"no lives", "E13", "E10", rewording("Lives: .", "")},
		{"no Game Over", "E14", "", rewording("Game Over", "")},
		{"other last words", "", "E14", rewording("Game Over", "You lost")},
		{"no banner", "R3", "", rewording("Round . begins", "")},
		{"no round counter", "", "R1 R2 R3 R4", rewording("Round.*", "")},
		{"a score that stands still", "H1", "H2 H3 H4", rewording(`Score: \d+`, "Score: 0")},
		{"a score with no label", "", "", rewording("Score: ", "")},
		{"no final score", "H4", "", rewording("You got.*", "")},
		{"no list", "H4", "", rewording(`^\d+$`, "")},
		{"names and dates in the file", "", "", inFiles(func(_ int, text string) string { return strings.ReplaceAll(text, "\n", ";Ann;2026-12-25\r\n") })},
		{"a file that is not text", "", "H2 H3", inFiles(func(int, string) string { return "\x00\x01" })},
		{"only the best is kept", "H2", "H3", inFiles(func(_ int, text string) string { return strings.Fields(text)[0] })},
		{"a full list is closed", "H3", "", inFiles(func(game int, _ string) string { return sound.Scores[min(game, listLength-1)].Files["scores.txt"] })},
		{"the program ends after a game", "M1", "M2", func(trials *frames.Trials) { trials.Repeats = []frames.Game{{After: frames.ProgramEnds}} }},
		{"a growing stack", "M2", "", inRepeats(func(index int, played *frames.Game) {
			for frame := range played.Frames {
				played.Frames[frame].Depth += index
			}
		})},
		{"a dead Exit", "M3", "", func(trials *frames.Trials) { trials.Exit.By = "" }},
		{"shots that come later", "E2", "T2", func(trials *frames.Trials) {
			trials.Burst.Clicks = trials.Burst.Clicks[:frames.BurstClicks]
		}},
		{"clicks beside the missiles", "E5", "E6 T2", inRecordings(func(recording *frames.Recording) {
			recording.Clicks = slices.Clone(recording.Clicks)
			for index := range recording.Clicks {
				recording.Clicks[index].At.X += 90
			}
		})},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			trials := sound
			test.change(&trials)
			for id, judgement := range Criteria(&trials, Source{Quote: func(frames.Fault) result.Evidence { return result.Evidence{} }}) {
				want := result.Met
				if slices.Contains(strings.Fields(test.notMet), id) {
					want = result.NotMet
				} else if slices.Contains(strings.Fields(test.notChecked+" E11"), id) {
					want = result.NotChecked
				}
				if judgement.Verdict != want {
					t.Errorf("%s is %s: %s", id, judgement.Verdict, judgement.Reason)
				}
			}
		})
	}
}

func TestWhatWasNotSeenIsNotChecked(t *testing.T) {
	watched := recorded(t)
	for _, trials := range []frames.Trials{{}, {Entered: true, Menus: watched.Menus, Exit: watched.Exit}} {
		for id, judgement := range Criteria(&trials, Source{}) {
			if judgement.Verdict != result.NotChecked && id != "M3" {
				t.Errorf("%s is %s: %s", id, judgement.Verdict, judgement.Reason)
			}
		}
	}
}

func TestNoWayBackIsAFaultOnlyIfAllWasTried(t *testing.T) {
	for _, test := range []struct {
		after     frames.Outcome
		otherKeys bool
		want      result.Verdict
	}{{frames.Stuck, false, result.NotMet}, {frames.Stuck, true, result.NotChecked}, {frames.GaveUp, false, result.NotChecked}} {
		trials := &frames.Trials{Menus: []frames.Frame{{}}, Repeats: []frames.Game{{After: test.after}}}
		if got := menuShown(newGame(trials, Source{OtherKeys: test.otherKeys})); got.Verdict != test.want {
			t.Errorf("%+v gives %s", test, got.Verdict)
		}
	}
}

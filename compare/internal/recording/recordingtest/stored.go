package recordingtest

import (
	"bytes"
	"compress/gzip"
	_ "embed" // for the stored trials
	"encoding/gob"
	"encoding/json"
	"errors"
	"io"
	"math"
	"testing"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/recording"
)

//go:embed buttons.gob.gz
var buttons []byte

// Buttons returns the trials of a correct grade A game, which is in examine's testdata.
// It has three towers that cool for 0.7 s, rounds of 3, 4, 5 and so on, and 100 points for a kill.
func Buttons(t testing.TB) *recording.Trials {
	unzipped, err := gzip.NewReader(bytes.NewReader(buttons))
	if err != nil {
		t.Fatal(err)
	}
	var all stored
	trials := &recording.Trials{}
	if err = gob.NewDecoder(unzipped).Decode(&all); errors.Join(err, json.Unmarshal(all.Trials, trials)) != nil {
		t.Fatalf("the stored trials do not fit today's types: run make test-compare ARGS=-record (%v)", err)
	}
	font := Font()
	for _, figure := range all.Figures {
		figure.Font = font
	}
	for index, place := range recordingsIn(trials) {
		*place = all.Recordings[index].replay(trials.Guide, all.Figures)
	}
	return trials
}

// stored is trials in a form for a file. Its game may have no pictures, and only the Go font.
type stored struct {
	Trials     []byte // as JSON, without the recordings
	Figures    []*drawing.Figure
	Recordings []storedRecording
}

type storedRecording struct {
	Frames []machine.Frame // without their calls and owners
	Calls  [][]storedCall
	Owners []machine.Owner
	Inputs []recording.Input
	End    float64
	Exited bool
}

type storedCall struct {
	Figure, Owner int
	Transform     drawing.Transform
}

func recordingsIn(trials *recording.Trials) []**recording.Recording {
	places := []**recording.Recording{&trials.Opening, &trials.Exit.Recording, &trials.Resized, &trials.Wild}
	lists := [][]*recording.Recording{
		trials.Idle, trials.Shots, trials.Volleys, trials.Hunts, trials.Pairs, trials.Late, trials.Paces,
	}
	for _, list := range lists {
		for index := range list {
			places = append(places, &list[index])
		}
	}
	for _, games := range [][]recording.Game{trials.Repeats, trials.Scores} {
		for index := range games {
			places = append(places, &games[index].Recording)
		}
	}
	for index := range trials.Endings {
		places = append(places, &trials.Endings[index].Last)
	}
	return places
}

// Save writes trials in the form of [Buttons], and takes the recordings out of them.
// Of each run's last stretch it keeps only the end.
func Save(file io.Writer, trials *recording.Trials) (err error) {
	const lastScreens = 8
	var all stored
	numbers := map[*drawing.Figure]int{}
	places := recordingsIn(trials)
	for index, place := range places {
		seen := **place
		if index >= len(places)-len(trials.Endings) {
			seen.Screens = seen.Screens[max(len(seen.Screens)-lastScreens, 0):]
		}
		all.Recordings, *place = append(all.Recordings, all.store(&seen, numbers)), nil
	}
	all.Trials, err = json.Marshal(trials)
	zipped, _ := gzip.NewWriterLevel(file, gzip.BestCompression) // the level is a valid one
	return errors.Join(err, gob.NewEncoder(zipped).Encode(all), zipped.Close())
}

func (s *stored) store(seen *recording.Recording, numbers map[*drawing.Figure]int) storedRecording {
	kept := storedRecording{Owners: seen.Last().Owners, Inputs: seen.Inputs, End: seen.End, Exited: seen.Exited}
	for _, screen := range seen.Screens {
		var calls []storedCall
		for _, call := range screen.Calls {
			if _, isKnown := numbers[call.Figure]; !isKnown {
				figure := *call.Figure
				figure.Font, numbers[call.Figure], s.Figures = nil, len(s.Figures), append(s.Figures, &figure)
			}
			for _, place := range []*float32{&call.Transform[2], &call.Transform[5]} {
				*place = float32(math.Round(float64(*place)*4) / 4) // which packs far better
			}
			calls = append(calls, storedCall{numbers[call.Figure], int(call.Owner), call.Transform})
		}
		screen.Calls, screen.Owners, screen.Time = nil, nil, math.Round(screen.Time*1024)/1024
		kept.Frames, kept.Calls = append(kept.Frames, screen.Frame), append(kept.Calls, calls)
	}
	return kept
}

func (s storedRecording) replay(guide recording.Guide, figures []*drawing.Figure) *recording.Recording {
	const rounding = 1.0 / 1024
	seen := recording.New(guide.ForMotion())
	for index, frame := range s.Frames {
		for _, call := range s.Calls[index] {
			frame.Calls = append(frame.Calls, drawing.Call{
				Figure: figures[call.Figure], Transform: call.Transform, Owner: int32(call.Owner),
			})
		}
		frame.Owners = s.Owners
		if frame.Time+rounding >= s.End && !seen.HasEnded() {
			seen.End = frame.Time
		}
		seen.Add(frame)
	}
	for _, input := range s.Inputs {
		input.Time = math.Round(input.Time*1024) / 1024
		seen.Inputs = append(seen.Inputs, input)
	}
	seen.End, seen.Exited = min(seen.End, s.End), s.Exited
	return seen
}

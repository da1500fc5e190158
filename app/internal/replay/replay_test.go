package replay

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/scene"
)

const (
	header     = "missile-command replay 1\ngame chess\nseed 7\nextras all\n"
	everyInput = header + "0 move 1.5 -2\n3 click 400 300\n3 right-click 0 0\n4 stick 0.25 -1\n5 press space\n" +
		"6 repeat pad-up\n7 release .\n8 release-all\nresult ticks=9 over=true score=0\n"
)

func onlyChess(key, value string) error {
	if key == "game" && value != "chess" {
		return errors.New("no such game")
	}
	return nil
}

func TestEveryFormOfAFileReadsTheSame(t *testing.T) {
	for _, text := range []string{
		everyInput,
		"\uFEFF# a game\r\n\r\n" + strings.ReplaceAll(everyInput, "\n", "  # note\r\n"),
		strings.ToUpper(strings.ReplaceAll(strings.TrimSpace(everyInput), " ", " \t")),
	} {
		replay, err := Parse([]byte(text), onlyChess)
		if err != nil || string(replay.Format()) != everyInput {
			t.Errorf("%q gives %+v, %v", text, replay, err)
		}
	}
}

func TestABadLineGetsItsNumberAndTheReason(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     `no "missile-command replay" line`,
		"hello":                                "line 1: not a replay",
		"missile-command replay 4":             `line 1: version "4"`,
		header + "start xyz":                   "line 5: the start must be",
		"missile-command replay 1\ngame go":    "line 2: no such game",
		"missile-command replay 1\nseed -1":    "line 2: the seed",
		"missile-command replay 1\ngame chess": `no "seed" line`,
		header + "seed 8":                      "line 5: a second",
		header + "\n5 jump":                    `line 6: "jump" is not one of`,
		header + "5":                           "line 5: the tick has no input",
		header + "-1 press a":                  "line 5: a tick cannot be negative",
		header + "5 click 1":                   "line 5: it needs two numbers",
		header + "5 click 1,5 2":               "is not two numbers",
		header + "5 click NaN 2":               "out of range",
		header + "5 stick 2 0":                 "out of range",
		header + "5 press any":                 "not the name of a key",
		header + "5 press a\n4 press a":        "line 6: tick 4 comes after tick 5",
		header + "result over=true":            "line 5: a result must begin",
	} {
		if _, err := Parse([]byte(text), onlyChess); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestWhatAGameGetsIsWhatAReplayGivesBack(t *testing.T) {
	recorded := &Replay{Game: "chess", Extras: "all"}
	for _, raw := range []scene.Event{
		scenetest.Move(mathutil.Vector{X: 1, Y: 1}), // overtaken within its tick
		scenetest.Move(mathutil.Vector{X: 100.0 / 3, Y: 1e9}),
		scenetest.Click(mathutil.Vector{X: -0.01, Y: 2.0 / 3}),
		scenetest.Press("#"),
		{Kind: scene.TextEntered, Text: "x"},
	} {
		if event, ok := Storable(raw); ok {
			recorded.Record(4, event)
		}
	}
	if again, err := Parse(recorded.Format(), onlyChess); err != nil || len(again.Inputs) != 2 || !reflect.DeepEqual(again, recorded) {
		t.Errorf("%+v came back as %+v, %v", recorded, again, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(everyInput))
	f.Fuzz(func(t *testing.T, data []byte) {
		replay, err := Parse(data, onlyChess)
		if err != nil {
			return
		}
		if again, err := Parse(replay.Format(), onlyChess); err != nil || !reflect.DeepEqual(again, replay) {
			t.Fatalf("%+v came back as %+v, %v", replay, again, err)
		}
	})
}

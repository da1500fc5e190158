//go:build linux

package test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const (
	gamesOfEachKind = 26 // times two kinds of input and four sets of extras makes 208
	header          = "missile-command replay 1\ngame missile-command\nseed 1\n"
)

var resultLine = regexp.MustCompile(`(?m)^result .*$`)

// agree plays a replay in both versions, which must print the same and end with the given status.
func agree(t *testing.T, text string, status int) string {
	t.Helper()
	path := fileWith(t, text)
	want, got := run(t, *goProgram, "-headless", "-replay", path), run(t, cpp("replay"), path)
	if got.output != want.output || got.status != status || want.status != status {
		t.Errorf("want status %d for %.300q\nGo:  %+v\nC++: %+v", status, text, want, got)
	}
	return got.output + got.complaint
}

// record returns the Go version's recording of a game, without its result.
func record(t *testing.T, arguments ...string) string {
	path := filepath.Join(t.TempDir(), "game.replay")
	if got := run(t, *goProgram, append(arguments, "-headless", "-record", path)...); got.status != 0 {
		t.Fatalf("%+v", got)
	}
	return resultLine.ReplaceAllString(contents(path), "")
}

// randomReplay sprays input over the canvas and around it, and on the towers themselves.
func randomReplay(seed uint64, extras string) string {
	random := rand.New(rand.NewPCG(seed, 0))
	text := fmt.Appendf(nil, "missile-command replay 1\ngame missile-command\nseed %d\nextras %s\n", random.Uint64(), extras)
	for tick := 0; tick < 6000; tick += random.IntN(12) {
		point := fmt.Sprintf("%.2f %.2f", random.Float64()*1300-50, random.Float64()*750-50)
		inputs := []string{
			"click " + point, "click " + point, "click " + point, "move " + point, "right-click " + point,
			fmt.Sprintf("click %d 584", 200*random.IntN(7)), "press space", "release a", "stick 1 -0.5", "release-all",
		}
		text = fmt.Appendf(text, "%d %s\n", tick, inputs[random.IntN(len(inputs))])
	}
	return string(text)
}

func TestBothVersionsPlayTheSameGames(t *testing.T) {
	t.Parallel()
	for index, extras := range []string{"all", "none", "towers", "rounds,highscores"} {
		for game := range gamesOfEachKind {
			seed := uint64(index*gamesOfEachKind + game)
			t.Run(fmt.Sprint(extras, "/", seed), func(t *testing.T) {
				t.Parallel()
				line := agree(t, record(t, "-autoplay", "-seed", fmt.Sprint(seed), "-extras", extras), 0)
				if !strings.Contains(line, "over=true") || strings.Contains(line, "score=0") {
					t.Errorf("the autopilot's game proves little: %s", line)
				}
				agree(t, randomReplay(seed, extras), 0)
			})
		}
	}
}

func TestTheStoredReplaysReachTheirResults(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("../../../app/testdata/replays/missile-command*.replay")
	if len(paths) == 0 {
		t.Fatal("there are none")
	}
	for _, path := range paths {
		agree(t, contents(path), 0)
	}
}

func TestAReplayReadsTheSameHoweverItIsSaved(t *testing.T) {
	t.Parallel()
	clean := record(t, "-autoplay", "-seed", "3", "-ticks", "2000")
	want := agree(t, clean, 0)
	for _, text := range []string{
		"\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.ToUpper(clean),
		"# Åsa's game\n\n" + strings.ReplaceAll(clean, "\n", " # click 1 1\n\n"),
		strings.TrimSpace(strings.ReplaceAll(clean, " ", " \t ")),
		strings.Replace(clean, "extras all\n", "", 1),
		strings.Replace(clean, "extras all", "extras Rounds, towers", 1),
	} {
		if got := agree(t, text, 0); got != want {
			t.Errorf("got %q, want %q, for %.100q", got, want, text)
		}
	}
}

func TestAResultLineStopsOrJudgesTheGame(t *testing.T) {
	t.Parallel()
	for result, status := range map[string]int{
		"ticks=0": 0, "ticks=300 over=false lives=3": 0, "ticks=300 over=false score=100": 1,
		"ticks=300 over=true": 1, "ticks=9000000 over=false": 1,
	} {
		if got := agree(t, header+"300 click 1 1\nresult "+result, status); !strings.HasPrefix(got, "game=") {
			t.Errorf("%s: %q", result, got)
		}
	}
}

func TestABadReplayGetsItsLineAndReason(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"":                                 `no "missile-command replay 1" line`,
		"missile-command replay 2":         "line 1: it must begin with",
		"missile-command replay 1\nseed 1": `no "game" line`,
		header + "seed 2":                  `line 4: a second "seed"`,
		header + "extras some":             "line 4: extras are",
		header + "speed 2":                 `line 4: "speed" is not a tick`,
		header + "result":                  "line 4: a result must begin",
		header + "-1 click 1 1":            `line 4: "-1" is not a number of ticks`,
		header + "5 press a\n4 click 1 1":  "line 5: inputs must be in order",
		header + "5":                       "line 4: the tick has no input",
		header + "5 jump":                  `line 4: "jump" is not one of`,
		header + "5 click 1":               "line 4: it needs two numbers",
		header + "5 click 1,5 1":           `line 4: "1,5" is not a number`,
		header + "5 click nan 1":           `line 4: "nan" is out of range`,
		header + "5 stick 2 0":             `line 4: "2" is out of range`,
		header + "5 press any":             `line 4: "any" is not the name of a key`,

		strings.Replace(header, "seed 1", "seed 18446744073709551616", 1): "line 3: the seed",
	} {
		if got := agree(t, text, 1); !strings.Contains(got, want) || strings.Count(got, "\n") != 1 {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestWhatOnlyTheGoVersionReadsIsRefusedClearly(t *testing.T) {
	for path, want := range map[string]string{
		fileWith(t, "missile-command replay 1\ngame arcade\nseed 1"): `line 2: the game is "arcade"`,
		fileWith(t, "\xFF\xFEm\x00i\x00"):                            "save it as UTF-8",
		fileWith(t, strings.ReplaceAll(header, "\n", "\r")):          "LF or CRLF",
		fileWith(t, strings.Repeat("\n", 64<<20+1)):                  "too large (over 64 MiB)",
		fileWith(t, header+strings.Repeat("a ", 1<<20)):              "too many words",
		"/dev/zero":      "too large",
		"missing.replay": "cannot read missing.replay",
		"-slowly":        "usage:",
	} {
		if got := run(t, cpp("replay"), path); got.status != 1 || got.output != "" || !strings.Contains(got.complaint, want) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}

package app

import (
	"bytes"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"missile-command/app/internal/cli"
	"missile-command/internal/storage"
)

func TestAWrongFlagGetsOneLineWithTheChoices(t *testing.T) {
	for arguments, want := range map[string]string{
		"-extras menu,tower":   `"tower" is not an extra; choose all, none, or any of menu,towers,rounds,highscores`,
		"-extras=":             "choose all, none",
		"-play chess":          `"chess" is not a game; choose missile-command`,
		"-seed x":              "-seed: choose a whole number",
		"-ticks -1":            "-ticks: choose a whole number",
		"-size 0x5":            "-size: choose a size",
		"-data=":               "-data: give a path",
		"-cheat":               "-cheat; the flags are -autoplay -data",
		"-seed":                "needs an argument: -seed",
		"arcade":               `"arcade" is not a flag`,
		"-replay file -seed 1": "-seed cannot go with -replay",
	} {
		_, _, err := command(t, strings.Fields(arguments)...)
		if err == nil || cli.ExitStatus(err) != 2 || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("%s: %v", arguments, err)
		}
	}
}

func TestPrintedLines(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "data")
	for arguments, want := range map[string]string{
		"-headless -seed 1":              `^game=missile-command seed=1 ticks=\d+ over=true score=0 lives=0 round=1\n$`,
		"-headless -seed 1 -extras none": `^game=missile-command seed=1 ticks=\d+ over=true score=0 lives=0 round=1\n$`,
		"-headless -ticks 7":             `^game=missile-command seed=\d+ ticks=7 over=false score=0 lives=3 round=1\n$`,
		"-version":                       `^missile-command \d+\.\d+\.\d+\n$`,
		"-h":                             `-extras LIST`,
		"-list-scores":                   `^$`,
	} {
		stdout, stderr, err := command(t, append(strings.Fields(arguments), "-data", folder)...)
		if err != nil || stderr != "" || !regexp.MustCompile(want).MatchString(stdout) {
			t.Errorf("%s: %q, %q, %v", arguments, stdout, stderr, err)
		}
	}
	if _, err := os.Stat(folder); err == nil {
		t.Error("the data folder was made")
	}
}

func TestWhereTheScoresAreLookedFor(t *testing.T) {
	home, data := t.TempDir(), t.TempDir()
	for _, variable := range []string{"HOME", "XDG_DATA_HOME", "AppData"} {
		t.Setenv(variable, home)
	}
	t.Chdir(t.TempDir())
	expect := func(want string, arguments ...string) {
		t.Helper()
		if got, _, err := command(t, append(arguments, "-list-scores")...); got != want || err != nil {
			t.Errorf("%v: %q, %v", arguments, got, err)
		}
	}
	if err := os.MkdirAll(storage.DefaultFolder("missile-command"), 0o755); err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(storage.DefaultFolder("missile-command"), courseScoreFile), "1")
	expect("1\n")
	writeFile(t, courseScoreFile, "2")
	expect("2\n")
	writeFile(t, filepath.Join(data, courseScoreFile), "3")
	expect("3\n", "-data", data)
	expect("4\n", "-data", data, "-scores", writeFile(t, "mine", "4"))
}

func TestListScoresWarnsOfLinesAndFailsOnFiles(t *testing.T) {
	stdout, stderr, err := command(t, "-list-scores", "-scores", writeFile(t, filepath.Join(t.TempDir(), "s"), "9\n12 34\n"))
	if stdout != "9\n" || !strings.Contains(stderr, "line 2") || err != nil {
		t.Errorf("%q, %q, %v", stdout, stderr, err)
	}
	if _, _, err := command(t, "-list-scores", "-scores", t.TempDir()); err == nil || cli.ExitStatus(err) != 1 {
		t.Errorf("a folder gives %v", err)
	}
}

func TestAScreenshotNeedsNoDisplay(t *testing.T) {
	path := filepath.Join(t.TempDir(), "shot.png")
	if _, _, err := command(t, "-headless", "-ticks", "60", "-size", "240x135", "-screenshot", path); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil || picture.Bounds().Dx() != 240 {
		t.Fatalf("not a picture of that size: %v", err)
	}
	if red, _, blue, _ := picture.At(22, 129).RGBA(); red < 0xC000 || blue > 0xA000 {
		t.Errorf("the first heart is %v", picture.At(22, 129))
	}
}

func TestAFileThatCannotBeWrittenIsReportedBeforePlay(t *testing.T) {
	for _, flag := range []string{"-record", "-screenshot"} {
		_, err := newApp(t.Context(), testProgram(), []string{flag, filepath.Join(t.TempDir(), "no", "file")}, io.Discard)
		if err == nil || !strings.Contains(err.Error(), "cannot write") {
			t.Errorf("%s: %v", flag, err)
		}
	}
}

func TestADifficultyIsRefusedForAGameThatHasNone(t *testing.T) {
	if _, _, err := command(t, "-headless", "-difficulty", "hard"); err == nil || !strings.Contains(err.Error(), "cannot go with missile-command") {
		t.Errorf("got %v", err)
	}
}

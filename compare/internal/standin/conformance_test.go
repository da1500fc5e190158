package standin_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"flag"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/image/font/gofont/goregular"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/sandboxtest"
)

var withSFML = flag.Bool("sfml", false, "compare the stand-in with the SFML that pkg-config finds; needs -compile too")

const conformance = "testdata/conformance"

func TestMain(m *testing.M) { sandboxtest.Main(m) }

func TestTheStandInComputesWhatSFMLDoes(t *testing.T) {
	if !*withSFML {
		t.Skip("run make test-sfml")
	}
	version := output(t, "", "pkg-config", "--modversion", "sfml-graphics")
	eachProgram(t, func(t *testing.T, name string) {
		got, want := lines(onStandIn(t, int(version[0]-'0'), name)), lines(onSFML(t, name))
		if !strings.HasPrefix(version, "2.5") {
			compareLines(t, got, want)
			return
		}
		compareLines(t, slices.DeleteFunc(got, isNewerThan25), want)
	})
}

// This needs no SFML, and is the only check of the stand-in's SFML 3 on a machine that has SFML 2.
func TestTheStandInLeavesNothingBehind(t *testing.T) {
	eachProgram(t, func(t *testing.T, name string) {
		for _, version := range []int{2, 3} {
			onStandIn(t, version, name)
		}
	})
}

func eachProgram(t *testing.T, test func(t *testing.T, name string)) {
	programs, err := filepath.Glob(conformance + "/*.cpp")
	if err != nil || len(programs) == 0 {
		t.Fatal("no programs:", err)
	}
	for _, program := range programs {
		t.Run(filepath.Base(program), func(t *testing.T) { test(t, filepath.Base(program)) })
	}
}

func isNewerThan25(line string) bool { return strings.HasPrefix(line, "2.6 ") }

// onStandIn gives what a program prints in the sandbox, where it must end with no fault and no leak.
func onStandIn(t *testing.T, version int, name string) string {
	t.Helper()
	sources := map[string]string{}
	for _, file := range []string{name, "Report.hpp"} {
		source, err := os.ReadFile(filepath.Join(conformance, file))
		if err != nil {
			t.Fatal(err)
		}
		sources[file] = string(source)
	}
	session := sandboxtest.Start(t, sandboxtest.Load(t, sandboxtest.Project(version, sources), nil), assets(t))
	for _, event := range input() {
		session.Send(event)
	}
	ending := sandboxtest.Finish(session)
	printed := ending.Printed
	if ending.Printed = ""; !ending.Returned || !ending.Counted || len(ending.Crashes)+len(ending.Leaks) > 0 {
		t.Fatalf("with SFML %d it ended so: %+v", version, ending)
	}
	return printed
}

// input is what events.cpp has xdotool do.
func input() []machine.Event {
	const rightButton, keyA, keyEscape, keyShift, escape = 1, 0, 36, 38, 27
	return []machine.Event{
		{Kind: machine.MouseMoved, X: 50, Y: 60},
		{Kind: machine.ButtonPressed, Code: rightButton}, {Kind: machine.ButtonReleased, Code: rightButton},
		{Kind: machine.KeyPressed, Code: keyShift},
		{Kind: machine.KeyPressed, Code: keyA}, {Kind: machine.TextEntered, Code: 'A'},
		{Kind: machine.KeyReleased, Code: keyA}, {Kind: machine.KeyReleased, Code: keyShift},
		{Kind: machine.KeyPressed, Code: keyEscape}, {Kind: machine.TextEntered, Code: escape},
		{Kind: machine.KeyReleased, Code: keyEscape},
	}
}

func onSFML(t *testing.T, name string) string {
	t.Helper()
	folder := t.TempDir()
	for file, data := range assets(t) {
		if err := os.WriteFile(filepath.Join(folder, file), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	flags := strings.Fields(output(t, "", "pkg-config", "--cflags", "--libs", "sfml-graphics", "sfml-audio"))
	program := filepath.Join(folder, "program")
	output(t, conformance, "g++", append([]string{"-std=c++17", "-o", program, name}, flags...)...)
	return output(t, folder, "xvfb-run", "-a", "-s", "-noreset -screen 0 1920x1080x24", "timeout", "60", program)
}

func output(t *testing.T, folder, program string, arguments ...string) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, program, arguments...)
	command.Dir, command.Stderr = folder, &complaints
	printed, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", program, err, printed, &complaints)
	}
	return string(printed)
}

func assets(t *testing.T) map[string][]byte {
	t.Helper()
	pixels := image.NewNRGBA(image.Rect(0, 0, 16, 12))
	for i := range 16 * 12 {
		x, y := i%16, i/16
		checks := uint8((x/4 + y/4) % 2 * 255)
		pixels.SetNRGBA(x, y, color.NRGBA{R: uint8(16 * x), G: uint8(20 * y), B: checks, A: uint8(255 - i)})
	}
	var picture bytes.Buffer
	if err := png.Encode(&picture, pixels); err != nil {
		t.Fatal(err)
	}
	const samples = 6000 // of 16 bits, in two channels at 8 kHz
	var sound bytes.Buffer
	for _, field := range []any{
		[]byte("RIFF"), int32(36 + 2*samples), []byte("WAVEfmt "), int32(16), []int16{1, 2}, []int32{8000, 32000},
		[]int16{4, 16}, []byte("data"), int32(2 * samples), [samples]int16{},
	} {
		if err := binary.Write(&sound, binary.LittleEndian, field); err != nil {
			t.Fatal(err)
		}
	}
	return map[string][]byte{"font.ttf": goregular.TTF, "picture.png": picture.Bytes(), "sound.wav": sound.Bytes()}
}

// lines picks what Report.hpp has printed: a label, a tolerance and values, with bars between them.
func lines(printed string) []string {
	all := strings.Split(strings.ReplaceAll(printed, "\r", ""), "\n")
	return slices.DeleteFunc(all, func(line string) bool { return strings.Count(line, "|") != 2 })
}

func compareLines(t *testing.T, got, want []string) {
	t.Helper()
	if len(got) != len(want) || len(want) == 0 {
		t.Errorf("the stand-in printed %d lines, and SFML %d", len(got), len(want))
	}
	for i := range min(len(got), len(want)) {
		if !agree(strings.Split(got[i], "|"), strings.Split(want[i], "|")) {
			t.Errorf("\nthe stand-in: %s\nSFML:         %s", got[i], want[i])
		}
	}
}

func agree(got, want []string) bool {
	tolerance, err := strconv.ParseFloat(strings.TrimSpace(want[1]), 64)
	isNear := func(a, b string) bool {
		x, errX := strconv.ParseFloat(a, 64)
		y, errY := strconv.ParseFloat(b, 64)
		return a == b || errX == nil && errY == nil && math.Abs(x-y) <= tolerance
	}
	return err == nil && got[0] == want[0] && slices.EqualFunc(strings.Fields(got[2]), strings.Fields(want[2]), isNear)
}

package session

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"missile-command/compare/internal/play/frames"
)

func TestOnlyFaultsInTheStudentsOwnCodeGetALine(t *testing.T) {
	const log = `==7==ERROR: AddressSanitizer: heap-use-after-free on address 0x60
    #0 0x1 in size /usr/include/c++/12/bits/stl_vector.h:988
    #1 0x2 in Scene::update() /hand-in/source/Scene.cpp:12
Direct leak of 56 byte(s) in 1 object(s) allocated from:
    #0 0x3 in calloc ../../src/libsanitizer/asan/asan_malloc_linux.cpp:77
    #1 0x4  (/usr/lib/dri/swrast_dri.so+0x6e)
    #2 0x5 in main /hand-in/main.cpp:3
Direct leak of 80 byte(s) in 2 object(s) allocated from:
    #0 0x6 in operator new(unsigned long) ../../src/libsanitizer/asan/asan_new_delete.cpp:95
    #1 0x7 in main /hand-in/main.cpp:9
`
	got := readLogs(log, "/hand-in/json.hpp:4:2: runtime error: shift\n/hand-in/main.cpp:5:1: runtime error: division by zero\n", func(path string) bool { return path != "json.hpp" })
	want := frames.Ending{
		Returned: true, Clean: true,
		Crashes:   []frames.Fault{{What: "used an object after it was deleted or gone", File: "source/Scene.cpp", Line: 12}},
		Leaks:     []frames.Fault{{What: "80 bytes in 2 object(s)", File: "main.cpp", Line: 9}},
		Undefined: []frames.Fault{{What: "division by zero", File: "main.cpp", Line: 5}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%+v", got)
	}
}

func TestIndirectLeaksCountOnlyWithoutADirectOne(t *testing.T) {
	const indirect = "Indirect leak of 32 byte(s) in 1 object(s) allocated from:\n    #0 0x1 in main /hand-in/main.cpp:4\n"
	const direct = "Direct leak of 8 byte(s) in 1 object(s) allocated from:\n    #0 0x1 in main /hand-in/main.cpp:9\n"
	for log, line := range map[string]int{indirect: 4, indirect + direct: 9} {
		if leaks := readLogs(log, "", func(string) bool { return true }).Leaks; len(leaks) != 1 || leaks[0].Line != line {
			t.Errorf("%s gives %+v", log, leaks)
		}
	}
}

func TestPathsAreFoundAsOnWindows(t *testing.T) {
	files := t.TempDir()
	err := errors.Join(os.Mkdir(filepath.Join(files, "Assets"), 0o755), os.WriteFile(filepath.Join(files, "Assets", "Tower.PNG"), nil, 0o644))
	disk, errDisk := NewDisk(Game{Files: files, Folder: "build", Scratch: t.TempDir()}, true)
	if err := errors.Join(err, errDisk); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		`..\assets\tower.png`: "game/Assets/Tower.PNG", `C:\Users\ann\game\assets\tower.png`: "game/Assets/Tower.PNG",
		"C:/Windows/Fonts/arial.ttf": "/font.ttf", "scores.txt": "game/build/scores.txt", "sky.png": "game/build/sky.png",
	} {
		if got := disk.locate(name, true); !strings.HasSuffix(got, want) {
			t.Errorf("%s leads to %s", name, got)
		}
	}
	if !reflect.DeepEqual(disk.missing, []string{"sky.png"}) {
		t.Errorf("%q are missing", disk.missing)
	}
}

// The game can write to the probe's pipe too.
func FuzzReports(f *testing.F) {
	f.Add("part 1 2 3 4 shape 5 6 Tower\ntext 1 2 nan 4 Lives: 3\v♥ ♥\nwindow 800 600 2\nframe 1 60")
	f.Fuzz(func(t *testing.T, text string) {
		reader := frameReader{classes: map[string]frames.Kind{"Tower": frames.Tower, "Missile": frames.Missile}}
		for line := range strings.SplitSeq(text, "\n") {
			kind, rest, _ := strings.Cut(line, " ")
			reader.add(kind, rest)
		}
		seen := []frames.Frame{reader.frame, reader.frame}
		frames.Recording{Frames: seen}.Flights()
		for _, counter := range frames.Unlabelled(seen) {
			if len(counter.Samples) == 0 {
				t.Error("a counter is empty")
			}
		}
	})
}

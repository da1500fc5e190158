package machine_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/sandboxtest"
)

func TestMain(m *testing.M) { sandboxtest.Main(m) }

// load builds a file of testdata, and returns its lines too.
func load(t *testing.T, name string, classes machine.Classes) (*machine.Program, []string) {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	project := sandboxtest.Project(2, map[string]string{name: string(text)})
	project.Standard = 20
	return sandboxtest.Load(t, project, classes), strings.Split(string(text), "\n")
}

func told(t *testing.T, program *machine.Program, typed string) machine.Ending {
	session := sandboxtest.Start(t, program, nil)
	session.Type(typed + "\n")
	return sandboxtest.Finish(session)
}

func TestEachFaultIsNamedAtTheStudentsOwnLine(t *testing.T) {
	program, lines := load(t, "faults.cpp", nil)
	marked := func(name string) machine.Line {
		index := slices.IndexFunc(lines, func(line string) bool { return strings.HasSuffix(line, "// "+name) })
		return machine.Line{File: "faults.cpp", Line: index + 1}
	}
	for name, want := range map[string]string{
		"deleted": "after it was deleted", "deleted-shape": "after it was deleted", "twice": "deleted an object twice",
		"font": "font had been destroyed", "not-new": "new did not make", "vector": "outside an array",
		"array":     "outside an array",
		"new-array": "outside an array", "null": "null pointer", "wild": "broken pointer", "stack": "out of stack",
		"divide": "by zero", "assert": `"zero == 1"`, "throw": "nothing caught (std::runtime_error: no font)",
		"stoi": "(std::invalid_argument: stoi: no conversion)", "at": "std::out_of_range", "noexcept": "broken",
	} {
		crashes := told(t, program, name).Crashes
		if len(crashes) != 1 || !strings.Contains(crashes[0].What, want) || crashes[0].Line != marked(name) {
			t.Errorf("%s gives %+v", name, crashes)
		}
	}
	for name, size := range map[string]int{"lost": 400, "malloc": 10} {
		want := []machine.Leak{{Blocks: 1, Bytes: size, Line: marked(name)}}
		if got := told(t, program, name); !slices.Equal(got.Leaks, want) || !got.Counted {
			t.Errorf("%s gives %+v", name, got)
		}
	}
	if leaks := told(t, program, "reachable").Leaks; len(leaks) == 0 || leaks[0].Line != marked("reachable") {
		t.Errorf("what can still be reached gives %+v", leaks)
	}
	if got := told(t, program, "members"); got.Leaks == nil || got.Crashes != nil {
		t.Errorf("a missing virtual destructor gives %+v", got)
	}
	if got := told(t, program, "exit"); got.Leaks == nil || got.Exited != marked("exit") {
		t.Errorf("exit gives %+v", got)
	}
	if got := told(t, program, "shift"); len(got.Undefined) != 1 || got.Undefined[0].Line != marked("shift") {
		t.Errorf("a shift gives %+v", got)
	}
	if got := told(t, program, "nothing"); !got.Returned || !got.Counted || got.Leaks != nil || got.Crashes != nil {
		t.Errorf("no fault gives %+v", got)
	}
	t.Run("limits", func(t *testing.T) { testLimits(t, program, marked) })
}

func testLimits(t *testing.T, program *machine.Program, marked func(string) machine.Line) {
	for name, want := range map[string]string{
		"loop": "no new frame", "recursion": "no new frame", "memory": "512 MiB of memory",
		"output": "printed more than 32 MiB", "bytes": "wrote more than 64 MiB", "files": "or 1000 files",
	} {
		got := told(t, program, name)
		if got.Stopped == nil || !strings.Contains(got.Stopped.What, want) || got.Crashes != nil {
			t.Errorf("%s gives %+v, %+v", name, got.Stopped, got.Crashes)
		} else if line := marked(name); line.Line > 0 && got.Stopped.Line != line {
			t.Errorf("%s was stopped at %v", name, got.Stopped.Line)
		}
	}
	if got := told(t, program, "thread"); !strings.Contains(got.Lacks, "std::thread") || got.Crashes != nil {
		t.Errorf("a thread gives %+v", got)
	}
}

func TestAGameFindsTheSurroundingsOfWindowsAndNothingOfThisMachine(t *testing.T) {
	program, _ := load(t, "surroundings.cpp", nil)
	secret := filepath.Join(t.TempDir(), "secret")
	if err := os.WriteFile(secret, []byte("private"), 0o600); err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{
		"exceptions":        "destroyed own;stoi: no conversion;stoi: out of range;vector;again own;7",
		"time":              "4 4 40 1000",
		"chance":            "41 18467 32767 ",
		"outside " + secret: "00000000",
	} {
		if got := told(t, program, typed); !strings.HasPrefix(got.Printed, want) || !got.Returned || got.Leaks != nil {
			t.Errorf("%s gives %+v", typed, got)
		}
	}
	if kept, err := os.ReadFile(secret); string(kept) != "private" {
		t.Errorf("the file outside has %q (%v)", kept, err)
	}
	t.Run("files", func(t *testing.T) { testFiles(t, program) })
	t.Run("seeds", func(t *testing.T) { testSeeds(t, program) })
}

func testFiles(t *testing.T, program *machine.Program) {
	session := sandboxtest.Start(t, program, map[string][]byte{"data/level.txt": []byte("one\r\ntwo\r\n")})
	session.Type("files\n")
	if got := sandboxtest.Finish(session); got.Printed != "3 4 0 data scores.txt " {
		t.Errorf("%+v", got)
	}
	if got := fmt.Sprintf("%q", session.Disk().Written()); got != `map["C/game/scores.txt":"1\r\n2\r\n"]` {
		t.Errorf("it wrote %s", got)
	}
}

func testSeeds(t *testing.T, program *machine.Program) {
	numbers := func(seed int) []string {
		session := program.Start(t.Context(), machine.Setup{Disk: sandboxtest.Disk(nil), Seed: seed})
		session.Type("chance\n")
		return strings.Fields(sandboxtest.Finish(session).Printed)
	}
	first, again, other := numbers(2), numbers(2), numbers(3)
	if !slices.Equal(first, again) || first[1] == other[1] || first[3] == other[3] || first[4] == other[4] {
		t.Errorf("one seed gives %v and %v, and another %v", first, again, other)
	}
}

func TestEachShapeIsTracedToItsObjectAndInputArrives(t *testing.T) {
	program, _ := load(t, "owners.cpp", machine.Classes{"game::Rock": {"Thing"}, "Plain": nil})
	session := sandboxtest.Start(t, program, nil)
	session.Run(1, 1000)
	var owners []string
	for _, call := range session.Frame.Calls[1:] {
		owner := session.Frame.Owners[call.Owner]
		owners = append(owners, fmt.Sprint(owner.Class, ":", owner.Made.Line))
	}
	const want = "[game::Rock:27 game::Rock:28 game::Rock:0 :0 Plain:0 :0]"
	if frame := session.Frame; fmt.Sprint(owners) != want || frame.Size.X != 300 || int(frame.Time*100) != 101 {
		t.Errorf("at %g s in a window of %v, the owners are %q", frame.Time, frame.Size, owners)
	}
	session.Send(machine.Event{Kind: machine.MouseMoved, X: 12, Y: 34})
	session.Send(machine.Event{Kind: machine.ButtonPressed})
	if got := sandboxtest.Finish(session); got.Printed != "12 34 1\n" || got.Leaks != nil {
		t.Errorf("%+v", got)
	}
}

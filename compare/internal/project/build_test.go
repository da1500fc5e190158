package project

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"missile-command/compare/internal/build"
	"missile-command/compare/internal/instrument"
	"missile-command/compare/internal/machine"
	"missile-command/compare/internal/sandboxtest"
)

// refuser gives every project the same error.
type refuser struct {
	message string
	tried   []build.Project
}

func (r *refuser) Build(_ context.Context, project build.Project) (*instrument.Game, error) {
	r.tried = append(r.tried, project)
	return nil, &build.Error{Messages: []build.Message{{Text: r.message}}}
}

func TestAnotherWayIsTriedOnlyWhereItsErrorsSuggestIt(t *testing.T) {
	const excluded = `<ClCompile Include="a.cpp"><ExcludedFromBuild>true</ExcludedFromBuild></ClCompile>`
	for _, test := range []struct {
		message, project string
		builds           int
	}{
		{"expected ';' after expression", "", 1},
		{"no matching function for call to 'f'", "", 1},
		{"reference to 'byte' is ambiguous", "", 2},
		{"reference to 'byte' is ambiguous", projectFile("<LanguageStandard>stdcpp17</LanguageStandard>", ""), 1},
		{"no member named 'clamp' in namespace 'std'", projectFile("", ""), 1},
		{"no member named 'clamp' in namespace 'std'", projectFile(latestInRelease, ""), 2},
		{"undefined symbol: f()", projectFile("", ""), 2},
		{"undefined symbol: f()", projectFile("", excluded), 1},
	} {
		builder := &refuser{message: test.message}
		archive, own := handIn(t, texts{
			"main.cpp": "void f(); int main() { f(); }", "a.cpp": "void f() {}", "a.vcxproj": test.project,
		})
		_, err := Build(t.Context(), builder, archive, own)
		if _, isRefused := errors.AsType[*build.Error](err); !isRefused || len(builder.tried) != test.builds {
			t.Errorf("%+v gives %d builds, and %v", test, len(builder.tried), err)
		}
	}
}

func TestOurGapsAreToldFromTheStudentsMistakes(t *testing.T) {
	const windows = "#include <Windows.h>\n"
	for _, test := range []struct{ code, message, gap string }{
		{"", "no type named 'TcpSocket' in namespace 'sf'", "SFML's Network module"},
		{"", "use of undeclared identifier 'glClear'", "OpenGL"},
		{"", "'TGUI/TGUI.hpp' file not found", "the library TGUI, which is not in the hand-in"},
		{"#include <rare/rare.h>", "'rare/rare.h' file not found", "the library rare, which is not in the hand-in"},
		{"", "'winsock2.h' file not found", "<winsock2.h>"},
		{windows, "use of undeclared identifier 'SetWindowPos'", "SetWindowPos from the Windows API"},
		{"", "use of undeclared identifier 'wcstombs_s'", "wcstombs_s from Microsoft's C library"},
		{"import std;", "module 'std' not found", "C++ modules"},
		{"", "undefined symbol: getpid", "getpid"},
		{"", "use of undeclared identifier 'SetWindowPos'", ""},
		{windows + "struct A { void CreateWindows(); };", "use of undeclared identifier 'CreateWindows'", ""},
		{windows, "use of undeclared identifier 'HEIGHT'", ""},
		{windows, "use of undeclared identifier 'towre'", ""},
		{"", "use of undeclared identifier '_target'", ""},
		{"", "'Tower.h' file not found", ""},
		{"", "'Thor.h' file not found", ""},
		{"#include <SFML/Grafics.hpp>", "'SFML/Grafics.hpp' file not found", ""},
		{"", "no member named 'setColour' in 'sf::Sprite'", ""},
		{"extern int score;", "undefined symbol: score", ""},
		{"", "undefined symbol: main", ""},
		{"", "undefined symbol: vtable for Tower", ""},
	} {
		described := build.Project{Files: texts{"main.cpp": test.code}}
		got := Gaps(described, &build.Error{Messages: []build.Message{{Text: test.message}}})
		if strings.Join(got, "; ") != test.gap {
			t.Errorf("%+v gives %q", test, got)
		}
	}
}

func start(t *testing.T, folder string) *machine.Session {
	t.Helper()
	archive, own := open(t, folder)
	game, err := Build(t.Context(), sandboxtest.Builder(t), archive, own)
	if refused, isRefused := errors.AsType[*build.Error](err); isRefused {
		t.Fatalf("%+v", refused.Messages)
	} else if err != nil {
		t.Fatal(err)
	}
	program, err := machine.Load(t.Context(), game, nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(program.Close)
	setup, err := Setup(archive, own)
	if err != nil {
		t.Fatal(err)
	}
	session := program.Start(t.Context(), setup)
	t.Cleanup(func() { session.End() })
	return session
}

func TestProgramsBehaveAsInVisualStudio(t *testing.T) {
	for _, name := range []string{"habits", "older"} {
		t.Run(name, func(t *testing.T) {
			session := start(t, filepath.Join("testdata", name))
			session.Type("y\n")
			if got := sandboxtest.Finish(session); got.Printed != "done" || got.Crashes != nil || got.Leaks != nil {
				t.Errorf("it ends with %+v", got)
			}
		})
	}
}

func TestGamesWithVisualStudiosHabitsShowFrames(t *testing.T) {
	folders, _ := filepath.Glob("testdata/play-*")
	if len(folders) == 0 {
		t.Fatal("there are no games")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			session := start(t, folder)
			if session.Run(1, 60); !session.Running() || len(session.Frame.Calls) < 2 {
				t.Errorf("it ends with %+v", session.End())
			}
		})
	}
}

func TestWhatVisualStudioRefusesIsRefusedAtItsLine(t *testing.T) {
	archive, own := handIn(t, texts{"a.vcxproj": projectFile(conforming, ""), "main.cpp": `int index;
		void grow(std::string& text);
		void main() {
			grow(std::string("a"));
			std::clamp(1, 2, 3);
			index.size();
		}`})
	_, err := Build(t.Context(), sandboxtest.Builder(t), archive, own)
	refused, isRefused := errors.AsType[*build.Error](err)
	if !isRefused {
		t.Fatalf("it gives %v", err)
	}
	var lines []instrument.Line
	for _, message := range refused.Messages {
		lines = append(lines, message.Line)
	}
	want := []instrument.Line{{File: "main.cpp", Line: 4}, {File: "main.cpp", Line: 5}, {File: "main.cpp", Line: 6}}
	if !slices.Equal(lines, want) {
		t.Errorf("it gives %+v", refused.Messages)
	}
}

func TestAGapIsNoErrorOfTheStudents(t *testing.T) {
	const code = "#include <SFML/Network.hpp>\nsf::Event event;\nsf::Http web;\n"
	archive, own := handIn(t, texts{"main.cpp": code + emptyMain})
	_, err := Build(t.Context(), sandboxtest.Builder(t), archive, own)
	gap, isGap := errors.AsType[*GapError](err)
	if !isGap || !slices.Equal(gap.Names, []string{"SFML's Network module"}) {
		t.Errorf("it gives %v", err)
	}
}

package project

import (
	"slices"
	"strings"
	"testing"

	"missile-command/compare/internal/build"
	"missile-command/compare/internal/handin"
)

// likeliest returns the first way to compile a hand-in that Build tries.
func likeliest(archive *handin.Archive, own *handin.HandIn) build.Project {
	return describe(archive, own, attempt{}).Project
}

func TestTheDialectComesFromTheProjectFileOrElseTheCode(t *testing.T) {
	const cpp20 = "<LanguageStandard>stdcpp20</LanguageStandard>"
	for _, test := range []struct {
		contents texts
		want     build.Dialect
	}{
		{texts{"a.vcxproj": projectFile(latestInRelease, "")}, build.Dialect{SFML: 2, Standard: 14, Permissive: true}},
		{texts{"a.vcxproj": projectFile(conforming, "")}, build.Dialect{SFML: 2, Standard: 14}},
		{texts{"a.vcxproj": projectFile(cpp20, "")}, build.Dialect{SFML: 2, Standard: 20}},
		{texts{"CMakeLists.txt": "set(CMAKE_CXX_STANDARD 17)"}, build.Dialect{SFML: 2, Standard: 17, Permissive: true}},
		{texts{"a.h": "std::auto_ptr<int> a;"}, build.Dialect{SFML: 2, Standard: 14, Permissive: true}},
		{texts{"a.h": "auto e = w.pollEvent();"}, build.Dialect{SFML: 3, Standard: 20, Permissive: true}},
		{texts{"bin/sfml-graphics-3.dll": ""}, build.Dialect{SFML: 3, Standard: 20, Permissive: true}},
		{texts{"a.h": "sf::Event event;", "SFML-3/a": ""}, build.Dialect{SFML: 2, Standard: 20, Permissive: true}},
	} {
		test.contents["main.cpp"] = "#include \"a.h\"\n" + emptyMain
		if got := likeliest(handIn(t, test.contents)).Dialect; got != test.want {
			t.Errorf("%v gives %#v", test.contents, got)
		}
	}
}

func TestHeadersAreFoundAsOnTheStudentsMachine(t *testing.T) {
	for written, want := range (texts{
		`"..\SFML-2.5.1\include\SFML\Graphics.hpp"`: "<SFML/Graphics.hpp>",
		`<Audio.hpp>`:                   "<SFML/Audio.hpp>",
		`"C:\Users\me\Game\TOWER.h"`:    `"../include/Tower.h"`,
		`<Tower.h>`:                     `"../include/Tower.h"`,
		`"Window.hpp"`:                  `"../include/Window.hpp"`,
		`<time.h>`:                      "<time.h>",
		`"time.h"`:                      `"Time.h"`,
		`<WinUser.h>`:                   "<Windows.h>",
		`"stdafx.h"`:                    nothing,
		`"../../outside/the/hand-in.h"`: `"../../outside/the/hand-in.h"`,
	}) {
		described := likeliest(handIn(t, texts{
			"src/main.cpp": "#include " + written + "\n" + emptyMain,
			"src/Time.h":   "int a;", "include/Tower.h": "int b;", "include/Window.hpp": "int c;",
		}))
		if got := described.Files["src/main.cpp"]; !strings.HasPrefix(got, "#include "+want+"\n") {
			t.Errorf("%s gives %s", written, got)
		}
	}
}

func TestOnlyTheSourcesThatTheGameNeedsAreCompiled(t *testing.T) {
	described := likeliest(handIn(t, texts{
		"main.cpp": "#include <tinyxml2.h>\n#include \"List.cpp\"\n" + emptyMain, "List.cpp": "int a;",
		"xml/tinyxml2.h": "#ifdef _WIN32\n#endif", "xml/src/tinyxml2.cpp": "int b;", "imgui/imgui.cpp": "int c;",
	}))
	if !slices.Equal(described.Sources, []string{"main.cpp", "xml/src/tinyxml2.cpp"}) {
		t.Errorf("it compiles %v", described.Sources)
	}
	if library := described.Files["xml/tinyxml2.h"]; strings.Contains(library, "_WIN32\n") {
		t.Errorf("the library is built for Windows: %s", library)
	}
}

func TestTextHasTheBytesThatVisualStudioGivesIt(t *testing.T) {
	for saved, want := range (texts{
		"auto a = \"\xe5\";": `"\345"`, "\uFEFFauto a = \"å\";": `"\345"`, `auto a = "å";`: `"\303\245"`,
	}) {
		if got := likeliest(handIn(t, texts{"main.cpp": saved})).Files["main.cpp"]; !strings.Contains(got, want) {
			t.Errorf("%q gives %s", saved, got)
		}
	}
}

func TestSourcesAreKeptApartWhereEachHasStateOfItsOwn(t *testing.T) {
	for header, want := range map[string]bool{
		"static int score;": true, "namespace game { namespace { int score; } }": true,
		"static int next() { static int last; return ++last; }": true,
		"static const int most = 1;":                            false, "struct A { static int count; };": false,
		"static int twice(int a) { return 2 * a; }": false,
	} {
		described := likeliest(handIn(t, texts{"main.cpp": "#include \"a.h\"\n" + emptyMain, "a.h": header}))
		if described.KeepsApart != want {
			t.Errorf("%s gives %v", header, !want)
		}
	}
}

func TestTheGameStartsInTheProjectsFolderUnlessItsPathsSayOtherwise(t *testing.T) {
	for name, want := range (texts{"scores.txt": "/Game", "art/tower.png": "/Debug"}) {
		setup, err := Setup(handIn(t, texts{
			"Game/main.cpp": `auto name = "` + name + `";` + emptyMain, "Game/a.vcxproj": projectFile("", ""),
			"Debug/art/tower.png": "",
		}))
		if err != nil || setup.Folder != Root+want {
			t.Errorf("%s gives %s, %v", name, setup.Folder, err)
		}
	}
}

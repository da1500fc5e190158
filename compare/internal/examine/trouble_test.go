package examine

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"missile-command/compare/internal/result"
)

func TestAVisualStudioProjectIsBuiltAndFindsItsFiles(t *testing.T) {
	found := played(t, "buttons",
		"//// Objects.hpp", "//// include/Objects.hpp", `#include "Objects.hpp"`, `#include "objects.HPP"`,
		"#include <cmath>", "#include <crtdbg.h>", "std::sqrt", "std::sqrtf",
		"<SFML/Graphics.hpp>", `<sfml\graphics.hpp>`,
		"Application application;", `_CrtSetDbgFlag(_CRTDBG_LEAK_CHECK_DF);
		if (!std::ifstream("DATA\\Level.txt")) { return 1; } Application application;`,
		// This name is private to two files, and one source is not in the project.
		"static std::vector<int> enterScore", "constexpr float blastRadius = 1;\nstatic std::vector<int> enterScore",
		"//// Game.cpp", `//// Data/level.TXT
//// Old.cpp
void broken() { nothing(); }
//// game.vcxproj
<Project><ItemDefinitionGroup><ClCompile><LanguageStandard>stdcpp17</LanguageStandard></ClCompile></ItemDefinitionGroup>
<ItemGroup><ClCompile Include="main.cpp"/><ClCompile Include="Source\game.cpp"/></ItemGroup></Project>
//// source/Game.cpp`)
	expect(t, found.Criteria, result.NotChecked, forAPerson)
	expect(t, found.Criteria, result.NotMet, "")
}

func TestCodeThatDoesNotCompileShowsItsLineAndIsStillRead(t *testing.T) {
	found := played(t, "buttons", "m_score += 100;", "m_points += 100;")
	faults := found.Play.Errors
	if len(faults) != 1 || faults[0].File != "Game.cpp" || faults[0].Code != "m_points += 100;" ||
		!strings.Contains(faults[0].Message, "m_points") {
		t.Errorf("%+v", found.Play)
	}
	expect(t, found.Criteria, result.Met, "C4 E1 E3 E4 E8 E12")
}

func TestWhatCannotBePlayedIsSaidAndFailsNothing(t *testing.T) {
	const shot, start = "nearest->fire();", "application.run();"
	for note, edits := range map[string][]string{
		"showed no new frame": {shot, "for (;;) {}"},
		"showed no picture":   {start, ""},
		"-start Enter":        {"hits(250)", "hits(20)"},
		"our gap":             {start, "sf::Thread([] {}).launch();"},
		"gap in missile":      {start, "sf::TcpSocket socket;"},
	} {
		t.Run(note, func(t *testing.T) {
			found := played(t, "buttons", edits...)
			hasNote := func(line string) bool { return strings.Contains(line, note) }
			isSaid := slices.ContainsFunc(found.Play.Notes, hasNote)
			if !isSaid || found.Criteria["C2"].Verdict != result.NotChecked {
				t.Errorf("%q\n%+v", found.Play.Notes, found.Criteria["C2"])
			}
			expect(t, found.Criteria, result.NotMet, "")
		})
	}
}

func TestACrashAtTheStartIsSaidWithItsLineAndNoMenuIsSuggested(t *testing.T) {
	found := played(t, "buttons", "application.run();", "std::vector<int>()[0] = 1;")
	notes := fmt.Sprint(found.Play.Notes)
	if !strings.Contains(notes, "outside an array") || strings.Contains(notes, "-start") {
		t.Error(notes)
	}
	expect(t, found.Criteria, result.NotMet, "C2")
	if !strings.Contains(found.Criteria["E5"].Seen, "at main.cpp:") {
		t.Error(found.Criteria["E5"].Seen)
	}
}

func TestTheCompilerReadsNoFileOutsideTheHandIn(t *testing.T) {
	secret := filepath.Join(t.TempDir(), "secret.h")
	write(t, secret, []byte("private_words"))
	for name, code := range map[string]string{
		"by its path": `#include "` + secret + `"`,
		"from above":  `#include "../../../../../..` + secret + `"`,
		"by a macro":  "#define NAME \"" + secret + "\"\n#include NAME",
		"embedded":    "const char text[] = {\n#embed \"" + secret + "\"\n};",
		"assembled":   `asm(".incbin \"` + secret + `\"");`,
		"asked for":   "#if !__has_include(\"" + secret + "\")\n#error unseen\n#endif",
	} {
		t.Run(name, func(t *testing.T) {
			found := played(t, "keys", "#include <SFML/Graphics.hpp>", code+"\n#include <SFML/Graphics.hpp>")
			if went := fmt.Sprint(found.Play); found.Play.Played || strings.Contains(went, "private_words") {
				t.Error(went)
			}
		})
	}
}

func TestTheStarterRunsAndMeetsNothing(t *testing.T) {
	found := played(t, "starter")
	expect(t, found.Criteria, result.Met, "")
	if found.Criteria["C1"].Verdict != result.NotMet || found.Play.Opening == nil {
		t.Errorf("%+v %q", found.Criteria["C1"], found.Play.Notes)
	}
}

func TestTheUserCanNameTheWayIntoAGame(t *testing.T) {
	with, folder := edited(t, "buttons", "hits(250)", "hits(20)")
	if err := with.Start.Set("Space, 400x30"); err != nil {
		t.Fatal(err)
	}
	found := examined(t, with, folder)
	if !strings.Contains(found.Play.Notes[0], "a press of Space, and then a click at (400, 30)") {
		t.Error(found.Play.Notes)
	}
	expect(t, found.Criteria, result.NotChecked, forAPerson)
	expect(t, found.Criteria, result.NotMet, "")
}

func TestAWayIntoAGameThatStartsAtOnceIsNoMenu(t *testing.T) {
	with, folder := edited(t, "bare", "0.6F", "8.F", "0.09F", "1.5F",
		"window.clear(", "window.setFramerateLimit(60); window.clear(")
	if err := with.Start.Set("Enter"); err != nil {
		t.Fatal(err)
	}
	if found := examined(t, with, folder); !found.Play.Played || !found.Criteria["M1"].Untried {
		t.Errorf("%+v", found.Criteria["M1"])
	}
}

func TestLeftoversAndUndefinedBehaviourAreAdvice(t *testing.T) {
	const container = "std::vector<std::unique_ptr<Projectile>> m_projectiles;"
	advice := played(t, "buttons", "m_score += 100;", "m_score += 100 + (1 << (m_lives + 40)) % 1;",
		"2 + m_round;", "9 + m_round;", container, "static inline "+container).Findings
	for rule, file := range map[string]string{"leftovers": "", "undefined-behaviour": "Game.cpp"} {
		isIt := func(found result.Finding) bool { return found.Rule == rule && found.File == file }
		if !slices.ContainsFunc(advice, isIt) {
			t.Errorf("%s is not in %+v", rule, advice)
		}
	}
}

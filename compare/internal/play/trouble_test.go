package play

import (
	"slices"
	"strings"
	"testing"

	"missile-command/compare/cpp/cpptest"
	"missile-command/compare/internal/check"
	"missile-command/compare/internal/result"
)

func TestAVisualStudioProjectIsBuiltAndFindsItsFiles(t *testing.T) {
	found := examined(t, edited(t, "buttons",
		"//// Objects.hpp", "//// include/Objects.hpp", `#include "Objects.hpp"`, `#include "objects.HPP"`,
		"#include <cmath>", "#include <crtdbg.h>", "std::sqrt", "std::sqrtf", "<SFML/Graphics.hpp>", `<sfml\graphics.hpp>`,
		"Application application;", `_CrtSetDbgFlag(_CRTDBG_LEAK_CHECK_DF); if (!std::ifstream("..\\DATA\\Level.txt")) { return 1; } Application application;`,
		// This name is private to two files, and one source is not in the project.
		"static std::vector<int> enterScore", "constexpr float blastRadius = 1;\nstatic std::vector<int> enterScore",
		"//// Game.cpp", `//// Data/level.TXT
//// Old.cpp
void broken() { nothing(); }
//// game.vcxproj
<Project><ItemGroup><ClCompile Include="main.cpp"/><ClCompile Include="Source\game.cpp"/></ItemGroup></Project>
//// source/Game.cpp`))
	if expect(t, found.Criteria, result.NotChecked, forAPerson); len(check.With(found, result.NotMet)) > 0 || !found.Play.Played {
		t.Errorf("%+v %+v", check.Steps(found), found.Play)
	}
}

func TestCodeThatDoesNotCompileShowsItsLineAndIsStillRead(t *testing.T) {
	found := examined(t, edited(t, "buttons", "m_score += 100;", "m_points += 100;"))
	if faults := found.Play.Errors; len(faults) != 1 || faults[0].File != "Game.cpp" || faults[0].Code != "m_points += 100;" || !strings.Contains(faults[0].Message, "m_points") {
		t.Errorf("%+v", found.Play)
	}
	expect(t, found.Criteria, result.Met, "C4 E1 E3 E4 E8 E12")
}

func TestWhatCannotBePlayedIsStoppedAndSaidAndFailsNothing(t *testing.T) {
	const shot = "nearest->fire();"
	for note, edits := range map[string][]string{
		"showed no new frame":  {shot, "for (volatile int forever = 1; forever != 0;) {}"},
		"printed more than":    {shot, `for (;;) { std::puts("fired fired fired fired fired fired"); }`},
		"typed in the console": {shot, "std::getchar();"},
		"MB of memory":         {shot, "for (std::vector<std::string> all;; all.emplace_back(1 << 24, 'x')) {}"},
		"showed no picture":    {"application.run();", ""},
		"-start Enter":         {"hits(250)", "hits(20)"},
		"written for SFML 3":   {"m_font.loadFromFile", "m_font.openFromFile", "pollEvent(event)", "pollEvent()"},
	} {
		t.Run(note, func(t *testing.T) {
			found := examined(t, edited(t, "buttons", edits...))
			if !slices.ContainsFunc(found.Play.Notes, func(line string) bool { return strings.Contains(line, note) }) || found.Criteria["C2"].Verdict != result.NotChecked {
				t.Errorf("%q\n%+v", found.Play.Notes, found.Criteria["C2"])
			}
			expect(t, found.Criteria, result.NotMet, "")
		})
	}
}

// Several runs share the hidden screen, so one's window can open under another's.
func TestAWindowThatOpensUnderAnotherDoesNotStallTheGame(t *testing.T) {
	trials := trialsOf(t, edited(t, "buttons", "Application application;", `
		sf::Window covered(sf::VideoMode(200, 200), "");
		covered.setVisible(false);
		const sf::Window cover(sf::VideoMode(800, 600), "");
		covered.setVisible(true);
		return 0;
		Application application;`))
	if ending := trials.Endings[0]; !ending.Returned {
		t.Errorf("%+v", ending)
	}
}

func TestTheStarterRunsAndMeetsNothingButLeaks(t *testing.T) {
	found := examined(t, edited(t, "starter"))
	if expect(t, found.Criteria, result.Met, ""); found.Criteria["C1"].Verdict != result.NotMet || found.Play.Picture == nil {
		t.Errorf("%+v %q", found.Criteria["C1"], found.Play.Notes)
	}
}

func TestTheUserCanNameTheWayIntoAGame(t *testing.T) {
	subject := edited(t, "buttons", "hits(250)", "hits(20)")
	if err := subject.Start.Set("Space, 400x30"); err != nil {
		t.Fatal(err)
	}
	found := examined(t, subject)
	if expect(t, found.Criteria, result.NotChecked, forAPerson); !strings.Contains(found.Play.Notes[0], "a press of Space, and then a click at (400, 30)") {
		t.Error(found.Play.Notes)
	}
	expect(t, found.Criteria, result.NotMet, "")
}

func TestAWayIntoAGameThatStartsAtOnceIsNoMenu(t *testing.T) {
	subject := edited(t, "bare")
	if err := subject.Start.Set("Enter"); err != nil {
		t.Fatal(err)
	}
	if trials := trialsOf(t, subject); !trials.Entered || len(trials.Menus) > 0 {
		t.Errorf("entered: %t, with %d menus", trials.Entered, len(trials.Menus))
	}
}

func TestLeftoversAndUndefinedBehaviourAreAdvice(t *testing.T) {
	found := examined(t, edited(t, "buttons", "m_score += 100;", "m_score += 100 + (1 << (m_lives + 40)) % 1;",
		"std::vector<std::unique_ptr<Projectile>> m_projectiles;", "static inline std::vector<std::unique_ptr<Projectile>> m_projectiles;"))
	if advice := found.Findings; len(advice) != 2 || advice[0].Rule != "leftovers" || advice[1].Rule != "undefined-behaviour" || advice[1].File != "Game.cpp" {
		t.Errorf("%+v", advice)
	}
}

func TestWhatWasSeenOutweighsWhatWasNotFoundButNotAFaultyLine(t *testing.T) {
	absent, faulty := result.Judgement{Verdict: result.NotMet}, result.Judgement{Verdict: result.NotMet, Evidence: []result.Evidence{{Line: 1}}}
	met, unknown := result.Judgement{Verdict: result.Met}, result.Judgement{Verdict: result.NotChecked}
	for index, row := range [][3]result.Judgement{{absent, met, met}, {faulty, met, faulty}, {met, absent, absent}, {met, unknown, met}, {absent, unknown, absent}, {unknown, met, met}} {
		if got := weigh(row[0], row[1]); got.Verdict != row[2].Verdict {
			t.Errorf("row %d gives %s", index, got.Verdict)
		}
	}
}

func TestADoubtKeepsTheReasonThatReadingHasEvidenceFor(t *testing.T) {
	played := result.Judgement{Verdict: result.NotChecked, Reason: "Played."}
	for want, evidence := range map[string][]result.Evidence{"Read. Played.": {{Line: 1}}, "Played.": nil} {
		if got := weigh(result.Judgement{Verdict: result.NotChecked, Reason: "Read.", Evidence: evidence}, played); got.Reason != want || len(got.Evidence) != len(evidence) {
			t.Errorf("got %+v, not %q", got, want)
		}
	}
}

func TestAKeyThatCannotBePressedIsNoticed(t *testing.T) {
	for key, want := range map[string]bool{"F1": true, "Key::Home": true, "Enter": false} {
		program := cpptest.Program(t, "bool f(sf::Keyboard::Key) { return sf::Keyboard::isKeyPressed(sf::Keyboard::"+key+"); }")
		if got := describe(program).OtherKeys; got != want {
			t.Errorf("%s gives %t", key, got)
		}
	}
}

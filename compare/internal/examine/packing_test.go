package examine

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"missile-command/compare/internal/advice"
	"missile-command/compare/internal/result"
)

func folderWith(t *testing.T, files map[string]string) string {
	folder := t.TempDir()
	for name, text := range files {
		write(t, filepath.Join(folder, name), []byte(text))
	}
	return folder
}

func findingsOf(found *result.Result, rule string) (all string) {
	for _, finding := range found.Findings {
		if finding.Rule == rule {
			all += fmt.Sprintf("%s:%d: %s\n", finding.File, finding.Line, finding.Message)
		}
	}
	return all
}

func TestAssetsThatTheTeacherWillNotHaveAreNamed(t *testing.T) {
	for body, want := range map[string]string{
		`font.loadFromFile("gone.ttf");`:                      "main.cpp:4: The font gone.ttf is not in the hand-in.",
		`image.loadFromFile("art/gone.png");`:                 "main.cpp:4: art/gone.png is not in the hand-in.",
		`font.loadFromFile("C:\\Bo\\Desktop\\a.ttf");`:        `main.cpp:4: C:\Bo\Desktop\a.ttf is an absolute path`,
		`font.loadFromFile("Fonts\\A.ttf");`:                  "",
		`font.loadFromFile("C:/Windows/Fonts/wingding.ttf");`: "",

		`font.loadFromFile("gone.ttf") || font.loadFromFile("C:\\Windows\\Fonts\\arial.ttf");`: "",
		`font.loadFromFile("/home/bo/a.ttf") || font.loadFromFile("fonts/a.ttf");`:             "",
	} {
		code := "#include <SFML/Graphics.hpp>\nint main() {\nsf::Font font; sf::Image image;\n" + body + "\n}"
		folder := folderWith(t, map[string]string{"main.cpp": code, "fonts/a.ttf": ""})
		for name, with := range map[string]func(*testing.T) Examiner{
			"read": func(*testing.T) Examiner { return Examiner{} }, "played": examiner,
		} {
			t.Run(name, func(t *testing.T) {
				got := findingsOf(examined(t, with(t), folder), advice.MissingAsset)
				if !strings.HasPrefix(got, want) || want == "" && got != "" {
					t.Errorf("%s gives %q, not %q", body, got, want)
				}
			})
		}
	}
}

func TestWithoutItsFontAGameIsJudgedButNoTextIsMet(t *testing.T) {
	found := examined(t, examiner(t), "testdata/guide")
	for verdict, ids := range map[result.Verdict]string{
		result.NotChecked: "E13 E14 M1 M3 R3 H1 H4", result.Met: "E2 E7 E10 M2 R4 H2",
	} {
		for id := range strings.FieldsSeq(ids) {
			if got := found.Criteria[id]; got.Verdict != verdict {
				t.Errorf("%s is %s: %s", id, got.Verdict, got.Seen)
			}
		}
	}
	if got := findingsOf(found, advice.MissingAsset); !strings.HasPrefix(got, "main.cpp:8: The font font.ttf") {
		t.Error(got)
	}
}

func TestAStaleProjectIsNamed(t *testing.T) {
	for sources, want := range map[string]string{
		"main.cpp Tower.cpp":         "",
		"main.cpp":                   "Tower.cpp:1: The game needs Tower.cpp, which game.vcxproj leaves out.\n",
		"main.cpp Tower.cpp Old.cpp": "game.vcxproj:4: game.vcxproj names Old.cpp, which is not in the hand-in.\n",
	} {
		project := "<Project><ItemGroup>\n"
		for name := range strings.FieldsSeq(sources) {
			project += `<ClCompile Include="` + name + "\"/>\n"
		}
		found := examined(t, Examiner{}, folderWith(t, map[string]string{
			"game.vcxproj": project + "</ItemGroup></Project>",
			"main.cpp":     "#include \"Tower.h\"\n#include \"Inline.cpp\"\nint main() { Tower().fire(); help(); }",
			"Tower.h":      "struct Tower { void fire(); };",
			"Tower.cpp":    "#include \"Tower.h\"\nvoid Tower::fire() {}",
			"Inline.cpp":   "void help() {}",
			"Unused.cpp":   "void unused() {}",
		}))
		if got := findingsOf(found, advice.StaleProject); got != want {
			t.Errorf("%s gives %q", sources, got)
		}
	}
}

func TestTheReportAndTheBuildOutputAreFound(t *testing.T) {
	files := map[string]string{
		"main.cpp": "int main() {}", "Assignment.pdf": "", "SFML/doc/manual.pdf": "", "~$Rapport.docx": "",
		"x64/main.obj": "123", "x64/game.tlog/link.read": "45", "Game/.vs/Game/v17/Browse.VC.db": "67", ".git/a.o": "8",
		"SFML/lib/sfml.pdb": "needed", "build/sfml.dll": "needed",
	}
	if found := examined(t, Examiner{}, folderWith(t, files)); found.Report != "" || found.BuildOutputBytes != 7 {
		t.Errorf("the report is %q, and %d bytes were built", found.Report, found.BuildOutputBytes)
	}
	files["Notes.docx"], files["docs/Rapport.pdf"] = "", ""
	if found := examined(t, Examiner{}, folderWith(t, files)); found.Report != "docs/Rapport.pdf" {
		t.Errorf("the report is %q", found.Report)
	}
}

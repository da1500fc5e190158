package likeness

import (
	"flag"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/handin"
	"missile-command/compare/reference"
)

const ourCpp = "../../../report/sfml"

var others = flag.String("others", "", "a pattern for more games that are not ours")

func read(t *testing.T, folder string) *cpp.Program {
	archive, err := handin.Open(folder)
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	own, err := handin.Read(archive)
	if err != nil {
		t.Fatal(err)
	}
	return own.Program
}

func newIndex(t *testing.T) *Index {
	solution, err := reference.Load()
	if err != nil {
		t.Fatal(err)
	}
	return NewIndex(solution)
}

func TestOurVersionIsFoundInAnyDisguise(t *testing.T) {
	comment := regexp.MustCompile(`(?m)//.*|^#.*`)
	renamed := strings.NewReplacer("Tower", "Kanon", "m_", "the", "update", "tick", "Battle", "Strid", "60", "75")
	padding := strings.Repeat("int padding(int a) { switch (a) { case 1: return a * a; } return 0; }\n", 40)
	for name, disguise := range map[string]func(string) string{
		"none":    func(text string) string { return text },
		"renamed": renamed.Replace,
		"on one line": func(text string) string {
			return strings.Join(strings.Fields(comment.ReplaceAllString(text, "")), " ")
		},
		"padded": func(text string) string { return text + padding },
	} {
		program := read(t, ourCpp)
		for _, file := range program.Files {
			file.Path, file.Text = "my/"+strings.ToLower(filepath.Base(file.Path)), disguise(file.Text)
		}
		found := newIndex(t).Find(program)
		if found == nil || found.OfOurs < 90 || len(found.Matches) != mostMatches {
			t.Fatalf("%s: %+v", name, found)
		}
		t.Logf("%s: %+v", name, found)
		for _, match := range found.Matches {
			copied := "my/" + strings.ToLower(filepath.Base(match.OurFile))
			if match.File != copied || match.Line < 1 || match.Last < match.Line {
				t.Errorf("%s: %+v", name, match)
			}
		}
	}
}

func TestTheGuidesGameTheStarterAndOtherGamesAreNotMarked(t *testing.T) {
	games, _ := filepath.Glob("../examine/testdata/*/main.cpp")
	for index, main := range games {
		games[index] = filepath.Dir(main)
	}
	if !slices.Contains(games, filepath.FromSlash("../examine/testdata/guide")) {
		t.Fatalf("the games are %q", games)
	}
	more, _ := filepath.Glob(*others)
	index := newIndex(t)
	for _, game := range append(games, more...) {
		program := read(t, game)
		found, _ := index.measure(program)
		t.Logf("%s: %d%% of it, and %d%% of ours", game, found.OfTheirs, found.OfOurs)
		if index.Find(program) != nil {
			t.Errorf("%s is marked: %+v", game, found)
		}
	}
}

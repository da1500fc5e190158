package scores

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"missile-command/internal/property"
)

func samples(t testing.TB) []string {
	paths, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no samples: %v", err)
	}
	return paths
}

func contents(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// reading is what parse returns.
type reading struct {
	entries  []Entry
	warnings []string
	err      error
}

func read(text string) (found reading) {
	found.entries, found.warnings, found.err = parse([]byte(text))
	return found
}

func load(t *testing.T, path string) []Entry {
	list, err := File{Path: path}.Load()
	if err != nil {
		t.Error(err)
	}
	return list
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	for _, path := range samples(t) {
		found := read(contents(t, path))
		if got, want := Format(load(t, path)), contents(t, strings.TrimSuffix(path, "txt")+"want"); got != want {
			t.Errorf("%s gives\n%swant\n%s", path, got, want)
		}
		if (len(found.warnings) > 0) != strings.Contains(path, "bad") {
			t.Errorf("%s warns %q", path, found.warnings)
		}
	}
}

func TestFormsOfALine(t *testing.T) {
	for _, text := range []string{
		"  900 \t Bo Li  ", "Bo Li\t900", "Bo Li: 900", "Bo Li = 900", "Bo Li,900.0", "Bo Li - 900", "Bo Li ...... 900", "900 - Bo Li",
		`"Bo Li","900"`, "900,Bo Li,,", "| Bo Li | 900 |", "000900 Bo Li", "1) Bo Li 900", "#1 Bo Li 900", "1st Bo Li 900",
		"1.Bo Li 900", "1. 900 Bo Li", "1;Bo Li;900", "1\t900\tBo Li", "900\u00a0Bo Li", "Bo    Li     900",
		"# mine\n900\tBo Li", "TOP 5\n=====\n900 Bo Li", "sep=;\nRank;Name;Round;Score\n1;Bo Li;4;900", "Score Name\n900 Bo Li",
		"Name,Score\n900\tBo Li", "900\tBo Li\r", "900\tBo Li\r\n\x1a", "\xfe\xff\x009\x000\x000\x00 \x00B\x00o\x00 \x00L\x00i",
	} {
		if found := read(text); !slices.Equal(found.entries, []Entry{{900, "Bo Li"}}) || len(found.warnings) > 0 {
			t.Errorf("%q gives %q, %q", text, found.entries, found.warnings)
		}
	}
}

func TestDoubtfulLinesAreSkippedByNumber(t *testing.T) {
	for _, line := range []string{
		"12 34", "12,34", "1,200", "Bo 1,200", "Bo 1 200", "900 Player 1", "900 Bo: 3", "Bo 900 Li", "007\t900", "900;Bo;3",
		"-5", "Bo -5", "1000000000", "99999999999999999999\tBo", "9.5", "1.200", "Total;1900", "1e3", "hello", "\x00\x01",
	} {
		found := read("700\n\n" + line + "\n300\n")
		if len(found.entries) != 2 || len(found.warnings) != 1 || !strings.HasPrefix(found.warnings[0], "line 3 ") {
			t.Errorf("%q gives %q, %q", line, found.entries, found.warnings)
		}
	}
}

func TestAHeaderSettlesWhichNumberIsTheScore(t *testing.T) {
	if found := read("name\tscore\n42\t900\n"); !slices.Equal(found.entries, []Entry{{900, "42"}}) {
		t.Errorf("got %q", found.entries)
	}
}

func TestNoNameCanBreakTheFile(t *testing.T) {
	awkward := rapid.StringOf(rapid.SampledFrom([]rune("\t\n\r\x00\x1a\u2028\u202e\ufeff\u030a 09#;,\"-.Aå%")))
	property.Check(t, func(t *rapid.T) {
		var list []Entry
		for range rapid.IntRange(0, Capacity).Draw(t, "count") {
			name := cleanName(rapid.OneOf(rapid.String(), awkward, rapid.Just("High scores")).Draw(t, "name"))
			if utf8.RuneCountInString(name) > MaxNameLength {
				t.Fatalf("%q is too long", name)
			}
			list = append(list, Entry{rapid.IntRange(0, MaxScore).Draw(t, "score"), name})
		}
		slices.SortStableFunc(list, bestFirst)
		if found := read(Format(list)); !slices.Equal(found.entries, list) || found.warnings != nil {
			t.Fatalf("%q came back as %+v", list, found)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, path := range samples(f) {
		f.Add([]byte(contents(f, path)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		list := cut(read(string(data)).entries)
		slices.SortStableFunc(list, bestFirst)
		written := Format(list)
		if again := read(written); !utf8.ValidString(written) || !slices.Equal(again.entries, list) || again.warnings != nil {
			t.Fatalf("%q came back as %+v", written, again)
		}
	})
}

func bestFirst(a, b Entry) int { return b.Score - a.Score }

func TestTheLayoutIsDecidedForTheWholeFile(t *testing.T) {
	for text, want := range map[string]string{
		"Otter;12 300\nHeron;900":         "12300\tOtter\n900\tHeron\n",
		"12\u00a0300\tOtter\n900\tHeron":  "12300\tOtter\n900\tHeron\n",
		"Name, Score\nBo, 900":            "900\tBo\n",
		"12,300\tBo\n900\tCy":             "12300\tBo\n900\tCy\n",
		"Bo 900\nCy 800\nOtter;12 300":    "900\tBo\n800\tCy\n12300\tOtter\n",
		"1\t900\n2\t800":                  "900\n800\n",
		"1;900\n2;800":                    "900\n800\n",
		"1 Bo 900\n2 Cy 800":              "900\tBo\n800\tCy\n",
		"2\t900\n1\t800":                  "2\t900\n1\t800\n",
		"1\t900":                          "1\t900\n",
		"Bo;900\n77;800\nPlayer 1;700":    "900\tBo\n800\t77\n700\tPlayer 1\n",
		"900\nBo\n800\nCy":                "900\tBo\n800\tCy\n",
		"Bo\n900\n77\n800\n":              "900\tBo\n800\t77\n",
		"Player 1\n900\nPlayer 2\n800":    "900\tPlayer 1\n800\tPlayer 2\n",
		"Bo 900\n800\nCy 700\n600":        "900\tBo\n800\n700\tCy\n600\n",
		"900\tBo\n800\tCy\nDi 700":        "900\tBo\n800\tCy\n700\tDi\n",
		"Name,Score\nBo,\"12,300\"\n,900": "12300\tBo\n900\n",
	} {
		if found := read(text); Format(found.entries) != want || found.warnings != nil {
			t.Errorf("%q gives %+v", text, found)
		}
	}
}

func TestAnUnclearFileIsReadRightOrRefusedWithTheCause(t *testing.T) {
	paths, _ := filepath.Glob("testdata/unclear/*.txt")
	for _, path := range paths {
		list, err := File{Path: path}.Load()
		if right := Format(list) == contents(t, strings.TrimSuffix(path, "txt")+"want"); !right && (list != nil || !strings.Contains(fmt.Sprint(err), "unclear: line 1")) {
			t.Errorf("%s gives %q, %v", path, list, err)
		}
	}
	for _, text := range []string{"1 900\n2 800", "1,900\n2,800", "Bo 1,200\nCy 1,100", "Bo 900 12:30\nCy 800 13:45", "12;34\n56;78", "9\x000\x00"} {
		if found := read(text); len(paths) == 0 || found.err == nil {
			t.Errorf("%q gives %+v", text, found)
		}
	}
}

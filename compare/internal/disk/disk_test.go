package disk

import (
	"slices"
	"testing"

	wasi "github.com/tetratelabs/wazero/experimental/sys"
)

func TestAPathIsReadAsOnWindowsAndNeverLeadsOutside(t *testing.T) {
	for path, want := range map[string]string{
		`Data\..\font.ttf`:            "font.ttf",
		`C:\Windows\Fonts`:            "C/Windows/Fonts",
		"/C/game/C:/Users/scores.txt": "C/Users/scores.txt",
		"../../../etc/passwd":         "etc/passwd",
	} {
		if got := Clean(path); got != want {
			t.Errorf("%s gives %s", path, got)
		}
	}
}

func TestACloneSharesNothingThatIsWritten(t *testing.T) {
	first := New(Limits{Bytes: 100, Files: 1})
	first.AddData("Scores.txt", []byte("old"))
	second := first.Clone()
	second.Write("SCORES.TXT", []byte("new"))
	third := second.Clone()
	third.Write("scores.txt", []byte("newer"))
	for want, files := range map[string]*Disk{"old": first, "new": second, "newer": third} {
		got, _ := files.Read("scores.txt")
		if string(got) != want || !slices.Equal(files.Paths(), []string{"Scores.txt"}) {
			t.Errorf("want %s, got %s in %v", want, got, files.Paths())
		}
	}
}

func TestATextFileIsStoredWithWindowsLineEnds(t *testing.T) {
	files := New(Limits{Bytes: 100, Files: 1})
	files.TextMode = true
	files.Write("list", []byte("1\n2\n"))
	opened, _ := fileSystem{disk: files}.OpenFile("list", wasi.O_RDONLY, 0)
	text := make([]byte, 10)
	count, _ := opened.Read(text)
	if stored := files.Written()["list"]; string(stored) != "1\r\n2\r\n" || string(text[:count]) != "1\n2\n" {
		t.Errorf("it is stored as %q, and read as %q", stored, text[:count])
	}
}

func TestTheLimitsAreOnAllFilesTogether(t *testing.T) {
	for name, test := range map[string]struct {
		sizes []int
		fit   bool
	}{
		"exactly full":   {[]int{6, 4}, true},
		"a byte more":    {[]int{6, 5}, false},
		"too many files": {[]int{0, 0, 0}, false},
	} {
		files, fit := New(Limits{Bytes: 10, Files: 2}), true
		for index, size := range test.sizes {
			fit = files.Write(string(rune('a'+index)), make([]byte, size))
		}
		if fit != test.fit || files.IsFull() == fit {
			t.Errorf("%s: it fits is %v, and it is full is %v", name, fit, files.IsFull())
		}
	}
}

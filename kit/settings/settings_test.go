package settings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTwoCopiesKeepEachOthersChanges(t *testing.T) {
	path, fail := filepath.Join(t.TempDir(), "new", "settings.txt"), func(message string) { t.Error(message) }
	one, other := Open(path, fail), Open(path, fail)
	one.Change(func(s *Settings) { s.Volume = 30 })
	other.Change(func(s *Settings) { s.Calm = true })
	if got := Open(path, fail).Settings; got != (Settings{Volume: 30, Calm: true}) {
		t.Errorf("got %+v", got)
	}
}

func TestAFileEditedInNotepad(t *testing.T) {
	got, err := parse([]byte("\uFEFF# mine\r\nVersion=1\r\n\r\n  swap-buttons =  ON # left-handed\r\nvolume = \"20\""))
	if err != nil || got != (Settings{Volume: 20, SwapButtons: true}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestADamagedOrNewerFileGivesTheDefaultsAndIsKept(t *testing.T) {
	for text, cause := range map[string]string{
		"":                            "no version",
		"version = 2\nvolume = 5":     `version "2"`,
		"version = 1\nvolume = 101":   "line 2: the volume",
		"version = 1\nfullscreen = o": "line 2",
		"\x00\x01junk":                "not text",
		"\x01junk":                    "line 1",
	} {
		path, told := filepath.Join(t.TempDir(), "settings.txt"), ""
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		store := Open(path, func(message string) { told += message })
		kept, err := os.ReadFile(path + ".backup-1")
		if store.Settings != Defaults() || !strings.Contains(told, cause) || err != nil || string(kept) != text {
			t.Errorf("%q gives %+v and says %q; kept %q, %v", text, store.Settings, told, kept, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(Defaults().format())
	f.Fuzz(func(t *testing.T, data []byte) {
		settings, _ := parse(data)
		if again, err := parse(settings.format()); err != nil || again != settings {
			t.Fatalf("%+v came back as %+v, %v", settings, again, err)
		}
	})
}

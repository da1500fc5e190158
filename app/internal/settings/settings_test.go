package settings

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"missile-command/play"
	"missile-command/scene"
)

func TestTwoCopiesKeepEachOthersChanges(t *testing.T) {
	path, fail := filepath.Join(t.TempDir(), "new", "settings.txt"), func(message string) { t.Error(message) }
	one, other := Open(path, fail), Open(path, fail)
	one.Change(func(s *Settings) { s.Volume = 30 })
	other.Change(func(s *Settings) { s.Calm = true })
	if got := Open(path, fail).Settings; got.Volume != 30 || !got.Calm {
		t.Errorf("got %+v", got)
	}
}

func TestAFileEditedInNotepad(t *testing.T) {
	got, err := parse([]byte("\uFEFF# mine\r\nVersion=1\r\n\r\n  swap-buttons =  ON # left-handed\r\nvolume = \"20\""))
	if err != nil || got.Volume != 20 || !got.SwapButtons || got.Keys != Defaults().Keys {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestADamagedOrNewerFileGivesTheDefaultsAndIsKept(t *testing.T) {
	for text, cause := range map[string]string{
		"":                            "no version",
		"version = 4\nvolume = 5":     `version "4"`,
		"version = 2\nkey-up = f3":    `line 2: "f3" is not a character`,
		"version = 2\nwindow = 1 2":   "line 2: the window needs",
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

func TestEverySettingComesBack(t *testing.T) {
	want := Settings{
		Volume: 10, MusicVolume: 20, Fullscreen: true, Maximized: true, Difficulty: play.Hard,
		Calm: true, SwapButtons: true,
		Keys: Keys{"s", "w", "#", `"`, "=", "space"}, Window: image.Rect(-1900, 30, -900, 600), LastName: ` Åsa "#1" = \ `,
	}
	if got, err := parse(want.format()); got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestBindingAUsedKeySwapsTheTwo(t *testing.T) {
	keys := Defaults().Keys
	if err := keys.Bind(4, "w"); err != nil || keys != (Keys{scene.KeySpace, "s", "a", "d", "w", "p"}) {
		t.Errorf("the keys are %v (%v)", keys, err)
	}
}

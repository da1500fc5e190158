package savefile

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func newFile(t *testing.T) *File {
	return &File{Path: filepath.Join(t.TempDir(), "save.json"), Game: "chess", Version: 1, Notify: func(string) {}}
}

func TestASaveComesBackUntilItIsDeleted(t *testing.T) {
	file, got := newFile(t), ""
	restore := func(state []byte) error { got = string(state); return nil }
	if err := file.Save([]byte(`{"move":3}`)); err != nil {
		t.Fatal(err)
	}
	if found, err := file.Load(restore); !found || err != nil || got != `{"move":3}` {
		t.Fatalf("found %t: %q, %v", found, got, err)
	}
	if err := errors.Join(file.Delete(), file.Delete()); err != nil {
		t.Fatal(err)
	}
	if found, err := file.Load(restore); found || err != nil {
		t.Errorf("found %t, %v", found, err)
	}
}

func TestAnUnusableSaveIsKeptAside(t *testing.T) {
	for text, cause := range map[string]string{
		`{"game":"chess","vers`:                                                              "damaged",
		`{"game":"chess","version":2,"state":{}}`:                                            "newer",
		`{"game":"go","version":1,"state":{}}`:                                               "not a save of chess",
		`{"game":"chess","version":1,"state":{}}`:                                            "no kings",
		`{"game":"chess","version":1}`:                                                       `no field "state"`,
		`{"game":"chess","version":1,"state":[{}` + strings.Repeat(",{}", mostValues) + `]}`: "more than 100000 values",
		strings.Repeat(" ", SizeLimit+1):                                                     "too large",
	} {
		file := newFile(t)
		if err := os.WriteFile(file.Path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		found, err := file.Load(func([]byte) error { return errors.New("no kings") })
		kept, ok := errors.AsType[*KeptAside](err)
		if found || !ok || !strings.Contains(err.Error(), cause) {
			t.Fatalf("%s: found %t, %v", cause, found, err)
		}
		if data, _ := os.ReadFile(kept.Backup); string(data) != text {
			t.Errorf("%s: the backup differs", cause)
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add([]byte(`{"game":"chess","version":1,"state":{"move":3}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		restored := false
		err := (&File{Game: "chess", Version: 1}).open(data, func([]byte) error { restored = true; return nil })
		if restored != (err == nil) {
			t.Fatalf("restored %t, but %v", restored, err)
		}
	})
}

func TestAWrongValueIsNamedInPlainWords(t *testing.T) {
	var state struct {
		Funds int `json:"funds"`
		Tally struct {
			Kills uint8 `json:"kills"`
		} `json:"tally"`
		Moves  []bool `json:"moves"`
		Random []byte `json:"random"`
	}
	for text, want := range map[string]string{
		`{"funds":"12"}`:         `the field "funds" holds text, where it needs a whole number`,
		`{"funds":1.5}`:          `the field "funds" holds the number 1.5, where`,
		`{"tally":{"kills":-1}}`: `the field "tally.kills" holds the number -1, where it needs a whole number from 0 up`,
		`{"moves":{}}`:           `the field "moves" holds a group of fields, where it needs a list`,
		`{"moves":[1]}`:          "where it needs true or false",
		`{"random":"?"}`:         "random numbers",
		`[]`:                     "the saved game holds a list",
		`{"funds":1,}`:           "not JSON, at character 48",
	} {
		err := newFile(t).open([]byte(`{"game":"chess","version":1,"state":`+text+`}`), func(data []byte) error { return json.Unmarshal(data, &state) })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}

func TestAnotherCopysSaveIsBackedUpOnce(t *testing.T) {
	for name, overwrite := range map[string]func(*File) error{"save": func(f *File) error { return f.Save([]byte("3")) }, "delete": (*File).Delete} {
		ours := newFile(t)
		theirs := *ours
		_ = ours.Save([]byte("1"))
		_, _ = theirs.Load(func([]byte) error { return nil })
		if err := errors.Join(theirs.Save([]byte("2")), overwrite(ours), overwrite(ours)); err != nil {
			t.Fatal(err)
		}
		backups, _ := filepath.Glob(ours.Path + ".backup*")
		if kept, _ := os.ReadFile(ours.Path + ".backup-1"); len(backups) != 1 || !strings.Contains(string(kept), `"state":2`) {
			t.Errorf("%s: %v, of which the first holds %s", name, backups, kept)
		}
	}
}

package savefile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func newSlot(t *testing.T) Slot {
	return Slot{Path: filepath.Join(t.TempDir(), "save.json"), Game: "chess", Version: 1}
}

func TestASaveComesBackUntilItIsDeleted(t *testing.T) {
	slot, got := newSlot(t), ""
	restore := func(state []byte) error { got = string(state); return nil }
	if err := slot.Save([]byte(`{"move":3}`)); err != nil {
		t.Fatal(err)
	}
	if found, err := slot.Load(restore); !found || err != nil || got != `{"move":3}` {
		t.Fatalf("found %t: %q, %v", found, got, err)
	}
	if err := errors.Join(slot.Delete(), slot.Delete()); err != nil {
		t.Fatal(err)
	}
	if found, err := slot.Load(restore); found || err != nil {
		t.Errorf("found %t, %v", found, err)
	}
}

func TestAnUnusableSaveIsKeptAside(t *testing.T) {
	for text, cause := range map[string]string{
		`{"game":"chess","vers`:                   "damaged",
		`{"game":"chess","version":2,"state":{}}`: "newer",
		`{"game":"go","version":1,"state":{}}`:    "not a save of chess",
		`{"game":"chess","version":1,"state":{}}`: "no kings",
		strings.Repeat(" ", sizeLimit+1):          "too large",
	} {
		slot := newSlot(t)
		if err := os.WriteFile(slot.Path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		found, err := slot.Load(func([]byte) error { return errors.New("no kings") })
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
		err := Slot{Game: "chess", Version: 1}.open(data, func([]byte) error { restored = true; return nil })
		if restored != (err == nil) {
			t.Fatalf("restored %t, but %v", restored, err)
		}
	})
}

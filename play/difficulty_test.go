package play

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestADifficultyIsStoredByItsName(t *testing.T) {
	for difficulty, want := range map[Difficulty]string{Easy: `"easy"`, Normal: `"normal"`, Hard: `"hard"`} {
		if stored, err := json.Marshal(difficulty); err != nil || string(stored) != want {
			t.Errorf("%d is stored as %s (%v), want %s", difficulty, stored, err, want)
		}
		for _, text := range []string{want, strings.ToUpper(want)} {
			read := Hard + 1
			if err := json.Unmarshal([]byte(text), &read); err != nil || read != difficulty {
				t.Errorf("%s is read as %v (%v)", text, read, err)
			}
		}
	}
}

func TestAnUnknownDifficultyIsRefused(t *testing.T) {
	for _, text := range []string{"", "tough", "1", "easy "} {
		read := Hard
		if err := read.UnmarshalText([]byte(text)); err == nil || read != Hard {
			t.Errorf("%q is read as %v (%v)", text, read, err)
		}
	}
	for _, difficulty := range []Difficulty{Easy - 1, Hard + 1} {
		if stored, err := difficulty.MarshalText(); err == nil {
			t.Errorf("%d is stored as %s", difficulty, stored)
		}
	}
}

package app

import (
	"os"
	"testing"

	"missile-command/kit/settings"
)

// The samples in testdata are what released versions stored. Never change them.
func TestStoredScoresAndSettingsStillOpen(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/formats")); err != nil {
		t.Fatal(err)
	}
	p := launch(t, "-data", folder)
	want := settings.Defaults()
	want.Volume, want.Calm, want.SwapButtons = 30, true, true
	if p.settings.Settings != want {
		t.Errorf("the settings are %+v", p.settings.Settings)
	}
	p.choose("High scores")
	if p.expect("1\nÅsa\n12300\n2\n007\n900\n3\n\n900\n"); len(p.warned) > 0 {
		t.Errorf("warnings: %v", p.warned)
	}
}

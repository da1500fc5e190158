package app

import (
	"image"
	"os"
	"path/filepath"
	"testing"

	"missile-command/app/internal/settings"
	"missile-command/play"
)

// The samples in testdata are what released versions stored. Never change them.
func TestStoredScoresAndSettingsStillOpen(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/formats")); err != nil {
		t.Fatal(err)
	}
	p := open(t, "-data", folder)
	want := settings.Defaults()
	want.Volume, want.MusicVolume, want.Calm, want.SwapButtons = 30, 30, true, true
	if p.settings.Settings != want {
		t.Errorf("the settings are %+v", p.settings.Settings)
	}
	p.choose("High scores")
	if p.expect("1\nÅsa\n12300\n2\n007\n900\n3\n\n900\n"); p.warnings() != "" {
		t.Errorf("warnings: %v", p.warnings())
	}
}

func TestStoredSettingsOfVersion2StillOpen(t *testing.T) {
	path := writeFile(t, filepath.Join(t.TempDir(), "settings.txt"), keptSample(t, "settings-2.txt"))
	want := settings.Defaults()
	want.Volume, want.MusicVolume, want.Calm, want.Keys[0] = 30, 20, true, "i"
	want.Switches, want.Window, want.LastName = "guide:off arcade-button-per-base:on", image.Rect(40, 50, 840, 500), "Åsa #1"
	if got := settings.Open(path, func(message string) { t.Error(message) }).Settings; got != want {
		t.Errorf("the settings are %+v", got)
	}
}

func TestStoredSettingsOfVersion3StillOpen(t *testing.T) {
	path := writeFile(t, filepath.Join(t.TempDir(), "settings.txt"), keptSample(t, "settings-3.txt"))
	want := settings.Defaults()
	want.Keys[4], want.Keys[5], want.Difficulty = "ctrl", "<", play.Hard
	want.Maximized, want.Window = true, image.Rect(40, 50, 840, 500)
	if got := settings.Open(path, func(message string) { t.Error(message) }).Settings; got != want {
		t.Errorf("the settings are %+v", got)
	}
}

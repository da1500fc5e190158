package main

import (
	"io"
	"path/filepath"
	"strings"
	"testing"

	"missile-command/compare/internal/output"
)

func TestAStartFromTheDesktopEndsInThePageOrInAMessage(t *testing.T) {
	game := handIn(t, "mitt spel å", "class Tower {};")
	for name, test := range map[string]struct {
		dropped                    []string
		chosen, wantPage, wantSaid string
	}{
		"a dropped folder":       {dropped: []string{game}, wantPage: "Tower"},
		"a chosen folder":        {chosen: game, wantPage: "Tower"},
		"a cancelled question":   {},
		"a folder that is empty": {chosen: t.TempDir(), wantSaid: "C++"},
	} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			t.Setenv("HOME", home)
			t.Setenv("USERPROFILE", home)
			var page, said string
			status := desktop{
				askForFolder: func() (string, error) { return test.chosen, nil },
				showError:    func(message string) { said = message },
				openPage: func(path string) error {
					if page = contents(t, path); filepath.Dir(filepath.Dir(path)) != home {
						t.Errorf("the page is %s", path)
					}
					return nil
				},
			}.run(t.Context(), test.dropped, io.Discard)
			has := func(text, want string) bool { return strings.Contains(text, want) && (text == "") == (want == "") }
			if !has(page, test.wantPage) || !has(said, test.wantSaid) || (status == exitRan) != (said == "") {
				t.Errorf("status %d, the message %q, and a page of %d bytes", status, said, len(page))
			}
		})
	}
}

func TestADropNeverReplacesTheResultsOfAnotherClass(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	spring, autumn := classOf(t, "anna", "bo", "cia"), classOf(t, "cia", "dan")
	springAndOneMore := classOf(t, "anna", "bo", "cia", "eva")
	for index, drop := range []struct{ path, wantNumber string }{
		{spring, ""}, {filepath.Join(spring, "bo"), "-2"}, {autumn, "-2"}, {springAndOneMore, ""}, {autumn, "-2"},
		{filepath.Join(spring, "bo"), "-3"},
	} {
		var page string
		desktop{
			showError: func(message string) { t.Error(message) },
			openPage:  func(path string) error { page = path; return nil },
		}.run(t.Context(), []string{drop.path}, io.Discard)
		if page != filepath.Join(home, output.UsualName+drop.wantNumber, pageName) {
			t.Errorf("the page of drop %d is %s", index+1, page)
		}
	}
}

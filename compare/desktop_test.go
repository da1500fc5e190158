package main

import (
	"io"
	"path/filepath"
	"strings"
	"testing"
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

package main

import (
	"errors"
	"slices"
	"strings"

	"github.com/pkg/browser"
	"github.com/sqweek/dialog"

	"missile-command/internal/console"
)

// desktopFor returns nil if the arguments were typed in a shell.
func desktopFor(arguments []string) *desktop {
	hasFlags := slices.ContainsFunc(arguments, func(argument string) bool { return strings.HasPrefix(argument, "-") })
	if hasFlags || len(arguments) > 0 && !console.IsOwn() {
		return nil
	}
	return &desktop{askForFolder: askForFolder, openPage: browser.OpenFile, showError: showError}
}

func askForFolder() (string, error) {
	folder, err := dialog.Directory().Title("Choose the folder with your C++ Missile Command").Browse()
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return folder, err
}

func showError(message string) { dialog.Message("%s", message).Title("missile-compare").Error() }

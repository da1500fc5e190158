package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/sqweek/dialog"
	"golang.org/x/sys/windows"

	"missile-command/internal/console"
)

// desktopFor returns nil if the arguments were typed in a shell.
func desktopFor(arguments []string) *desktop {
	hasFlags := slices.ContainsFunc(arguments, func(argument string) bool { return strings.HasPrefix(argument, "-") })
	if hasFlags || len(arguments) > 0 && !console.IsOwn() {
		return nil
	}
	return &desktop{askForFolder: askForFolder, openPage: openPage, showError: showError, play: true}
}

func askForFolder() (string, error) {
	folder, err := dialog.Directory().Title("Choose the folder with your C++ Missile Command").Browse()
	if errors.Is(err, dialog.ErrCancelled) {
		return "", nil
	}
	return folder, err
}

func openPage(path string) error {
	err := windows.ShellExecute(0, nil, windows.StringToUTF16Ptr(path), nil, nil, windows.SW_SHOWNORMAL)
	if err != nil {
		return fmt.Errorf("the page is %s, but no browser opened it: %w", path, err)
	}
	return nil
}

func showError(message string) { dialog.Message("%s", message).Title("missile-compare").Error() }

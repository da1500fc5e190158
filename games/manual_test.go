package games

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"missile-command/kit/controls"
	"missile-command/play"
)

// The pages of docs/ and the README repeat each game's controls, row for row.
func TestTheManualHasEachGamesControls(t *testing.T) {
	for _, test := range []struct {
		game play.Definition
		page string
	}{
		{MissileCommand(), "README.md"}, {MissileCommand(), "docs/playing.md"}, {Siege().Modes[0], "docs/siege.md"}, {Arcade(), "docs/arcade.md"},
		{Pickup(), "docs/pickup.md"}, {Mapmaker(), "docs/mapmaker.md"}, {Geoscape().Modes[0], "docs/geoscape.md"},
	} {
		want := "| Action | Mouse | Keyboard | Gamepad |\n|---|---|---|---|\n"
		for _, control := range test.game.Instructions.Controls {
			want += controls.Names(nil).Fill(fmt.Sprintf("| %s | %s | %s | %s |\n", control.Action, control.Mouse, control.Keyboard, control.Gamepad))
		}
		page, err := os.ReadFile(filepath.Join("..", test.page))
		if err != nil || !strings.Contains(squeezed(string(page)), squeezed(want)) {
			t.Errorf("%s must have this table (%v):\n%s", test.page, err, want)
		}
	}
}

func squeezed(text string) string { return strings.Join(strings.Fields(text), " ") }

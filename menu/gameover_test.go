package menu

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"missile-command/internal/scenetest"
	"missile-command/internal/scores"
	"missile-command/scene"
)

func exitItem() Item { return Item{Label: "Exit", Choose: func() scene.Screen { return nil }} }

// gameOver returns the screen for 500 points, and a way to read its file.
func gameOver(t *testing.T, file string) (*GameOver, func() string) {
	path := filepath.Join(t.TempDir(), "scores.txt")
	if err := os.WriteFile(path, []byte(file), 0o644); err != nil {
		t.Fatal(err)
	}
	screen := Ending(Frame{}, Outcome{Title: "Game Over"}, scores.File{Path: path}.Enter(500), exitItem())
	wait(screen, guardTicks)
	return screen, func() string {
		data, _ := os.ReadFile(path)
		return string(data)
	}
}

func wait(screen scene.Screen, ticks int) {
	for range ticks {
		screen.Update(scene.Step)
	}
}

func press(screen scene.Screen, keys ...scene.Key) {
	for _, key := range keys {
		screen.HandleEvent(scenetest.Press(key))
	}
}

func TestFranticClickingDoesNotSkipGameOver(t *testing.T) {
	screen := Ending(Frame{}, Outcome{}, nil, exitItem())
	onExit := scenetest.Click(screen.menu.area(0).Center())
	for range 20 {
		if screen.HandleEvent(onExit) == nil || screen.HandleEvent(scenetest.Press(scene.KeySpace)) == nil {
			t.Fatal("skipped")
		}
		wait(screen, scene.TicksPerSecond/4)
	}
	if wait(screen, quietTicks); screen.HandleEvent(onExit) != nil {
		t.Error("a calm click does not work")
	}
}

func TestKeysTappedAsTheGameEndsSpellNoName(t *testing.T) {
	screen := Ending(Frame{}, Outcome{}, scores.File{Path: filepath.Join(t.TempDir(), "scores.txt")}.Enter(500), exitItem())
	screen.OfferName("Kim", nil)
	for range 20 {
		press(screen, "f")
		screen.HandleEvent(scene.Event{Kind: scene.TextEntered, Text: "f"})
		wait(screen, scene.TicksPerSecond/4)
	}
	if screen.name.String() != "Kim" {
		t.Errorf("the name is %q", screen.name)
	}
}

func TestADirectionHeldAsTheGameEndsSpellsNoName(t *testing.T) {
	screen, file := gameOver(t, "")
	repeat := func(key scene.Key) { screen.HandleEvent(scene.Event{Kind: scene.KeyRepeated, Key: key}) }
	repeat(scene.StickRight)
	repeat("d")
	screen.HandleEvent(scene.Event{Kind: scene.TextEntered, Text: "d"})
	press(screen, scene.StickUp)
	repeat(scene.StickUp)
	if press(screen, scene.PadA); file() != "500\tB\n" {
		t.Errorf("the file is %q", file())
	}
}

func TestTheScoreIsOnDiskBeforeTheNameIsAskedFor(t *testing.T) {
	screen, file := gameOver(t, "900\tBo\n")
	if !screen.Typing() || file() != "900\tBo\n500\n" {
		t.Errorf("typing %t with the file at %q", screen.Typing(), file())
	}
}

func TestNames(t *testing.T) {
	for typed, want := range map[string]string{
		"":                      "500\n",
		"  ":                    "500\n",
		"A\u030asa":             "500\tÅsa\n",
		"a\n9\tb":               "500\ta 9 b\n",
		strings.Repeat("é", 99): "500\t" + strings.Repeat("é", scores.MaxNameLength) + "\n",
	} {
		screen, file := gameOver(t, "")
		for _, letter := range typed {
			screen.HandleEvent(scene.Event{Kind: scene.TextEntered, Text: string(letter)})
		}
		if press(screen, scene.KeySpace, scene.KeyEnter); file() != want || screen.Typing() {
			t.Errorf("%q gives %q", typed, file())
		}
	}
}

func TestAGamepadSpellsAName(t *testing.T) {
	screen, file := gameOver(t, "")
	press(screen, scene.PadUp, scene.PadUp, scene.PadRight, scene.StickUp, scene.StickUp, scene.PadDown, scene.PadRight, scene.PadLeft, scene.PadA)
	if file() != "500\tBB\n" {
		t.Errorf("the file is %q", file())
	}
}

func TestALowScoreAsksForNoName(t *testing.T) {
	if screen, _ := gameOver(t, strings.Repeat("900\n", 5)); screen.Typing() {
		t.Error("it asks")
	}
}

func TestAnUnusableFileIsReportedOnScreen(t *testing.T) {
	screen, _ := gameOver(t, strings.Repeat("\n", 2<<20))
	if words := scenetest.Look(t, screen).Words(); !strings.Contains(words, "not saved") || screen.Typing() {
		t.Errorf("the screen says\n%s", words)
	}
}

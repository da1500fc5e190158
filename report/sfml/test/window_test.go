//go:build linux

package test

import (
	"image"
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// From include/Art.hpp.
const (
	skyColor       = 0x141A3C
	buttonColor    = 0x39426F
	highlightColor = 0x23788C
	markerColor    = 0x5CE1F2
)

var twoScores = regexp.MustCompile(`^90000\tÅsa 李\n\d+\n$`)

// The test plays in a window of 800×300. The canvas then has 4/9 of its size,
// with a black bar on either side.
func pixel(x, y int) image.Point { return image.Pt((800-1200*4/9)/2+x*4/9, y*4/9) }

// press clicks a button, beside its label, until the screen has changed.
func (d desktop) press(button image.Point, next string, at image.Point, color uint32) {
	d.t.Helper()
	d.await(next, func() bool {
		d.click(button)
		return d.colorAt(at) == color
	})
}

func TestARealWindowFromMenuToGameOverAndBack(t *testing.T) {
	d := newDesktop(t)
	play, exit, mainMenu := pixel(470, 320), pixel(470, 396), pixel(470, 590)
	game := d.program("missile-command")
	scores := filepath.Join(game.Dir, ".local/share/missile-command/highscores.txt")
	if err := os.MkdirAll(filepath.Dir(scores), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(fileWith(t, "90000\tÅsa 李\n"), scores); err != nil {
		t.Fatal(err)
	}
	game.Dir = "/"
	start(t, game)
	d.xdotool("windowsize %s 800 300", d.window())
	d.awaitColor("the menu, at its new size", exit, buttonColor)

	d.press(play, "the sky", pixel(10, 10), skyColor)
	target := pixel(1150, 60) // far from the pixel that has the same numbers
	d.await("a missile's marker under the mouse", func() bool {
		d.click(target)
		return d.colorAt(target) == markerColor
	})

	d.awaitColor("Game Over", mainMenu, highlightColor)
	list := run(t, *goProgram, "-list-scores", "-scores", scores)
	if saved := contents(scores); !twoScores.MatchString(saved) || list != (outcome{output: saved}) {
		t.Errorf("the file has %q, and the Go version reads %+v", saved, list)
	}
	d.press(mainMenu, "the menu again", play, highlightColor)
	d.xdotool("key Down")
	d.awaitColor("Exit to light up", exit, highlightColor)
	d.xdotool("key Return")
	if err := game.Wait(); err != nil {
		t.Error(err)
	}
}

func TestAReplayInTheWindowReachesTheSameResult(t *testing.T) {
	d := newDesktop(t)
	path := fileWith(t, record(t, "-autoplay", "-seed", "1", "-extras", "none"))
	viewer := d.program("replay", "-window", "-ticks", "200", path)
	want := run(t, *goProgram, "-headless", "-ticks", "200", "-replay", path).output
	if got := firstLine(t, start(t, viewer)); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	d.window()
	d.awaitColor("the middle tower's plinth", image.Pt(580, 615), buttonColor)
	d.xdotool("key Escape")
	if err := viewer.Wait(); err != nil {
		t.Error(err)
	}
}

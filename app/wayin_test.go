package app

import (
	"bytes"
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"missile-command/app/internal/replay"
	"missile-command/games"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

func TestTheGalleryShowsEachGameWithItsBestScoreAndItsSave(t *testing.T) {
	p := open(t)
	writeFile(t, filepath.Join(p.store.Folder, "pickup-scores.txt"), "300\n4500\tÅsa\n")
	if p.choose("More games"); p.look().Says("Saved game") {
		t.Error("a save is marked before there is one")
	}
	p.expect("Pickup", "Best: 4500", "No score yet")
	writeFile(t, filepath.Join(p.store.Folder, "mapmaker-save.json"), "{}")
	p.choose("Back", "More games")
	p.expect("Saved game")
}

func TestAMenuRemembersItsPlace(t *testing.T) {
	p := open(t)
	p.choose("More games", "Mapmaker")
	p.press(scene.KeyEscape, scene.KeyEnter)
	p.expect("MORE GAMES")
	p.choose("Back", "Settings")
	p.press(scene.KeyEscape, scene.KeyEnter)
	p.expect("SETTINGS")
}

func TestHighScoresShowsTheSelectedGame(t *testing.T) {
	p := open(t)
	writeFile(t, filepath.Join(p.store.Folder, "pickup-scores.txt"), "4500\tÅsa\n")
	if p.choose("High scores"); p.look().Says("Åsa") {
		t.Error("Pickup's list is shown first")
	}
	p.choose("Pickup")
	p.expect("Åsa\n4500")
}

func TestOnlyAScoreAboveZeroIsCongratulated(t *testing.T) {
	for _, score := range []int{0, 100} {
		p := open(t)
		p.choose("Play")
		p.run().Outcome = func() menu.Outcome { return menu.Outcome{Score: score} }
		if p.waitForEnd(); p.look().Says("You made the list") != (score > 0) {
			t.Errorf("after a score of %d the screen says:\n%s", score, p.look().Words())
		}
	}
}

// assisted returns the course's game with a level, a switch, and an assistant
// that turns the key x into a command while the switch is on.
func assisted(levels *[]int) play.Definition {
	game, option := games.MissileCommand(), play.Switch{Name: "commands", Label: "commands"}
	game.Briefed, game.Levels, game.Switches = true, []string{"Dusk", "Midnight"}, []play.Switch{option}
	game.New = func(setup play.Setup) play.Match {
		*levels = append(*levels, setup.Level)
		match := games.MissileCommand().New(setup)
		match.Assistant = commander{func() bool { return setup.On(option) }}
		return match
	}
	return game
}

type commander struct{ on func() bool }

func (c commander) Translate(event scene.Event) []scene.Event {
	if c.on() && event.Presses("x") {
		event = scene.Event{Kind: scene.Commanded, Key: "x", Position: mathutil.Vector{X: 1, Y: 2}}
	}
	return []scene.Event{event}
}
func (commander) Next() (scene.Event, bool) { return scene.Event{}, false }
func (commander) Draw(scene.RenderTarget)   {}

func TestALevelAndAnAssistantsCommandAreRecordedAndASwitchIsKept(t *testing.T) {
	var levels []int
	program := testProgram()
	program.Games[0] = assisted(&levels)
	p := launchProgram(t, program)
	p.choose("Settings", "Game options", "Missile Command: commands", "Back", "Back", "Play", "Start at: Dusk", "Start")
	p.press("x")
	text := p.run().Recording().Format()
	for _, line := range []string{"replay 2\n", "\nlevel 1\n", "\n0 command x 1 2\n"} {
		if !bytes.Contains(text, []byte(line)) {
			t.Errorf("no %q in:\n%s", line, text)
		}
	}
	read, err := replay.Parse(text, func(string, string) error { return nil })
	if err != nil || !bytes.Equal(read.Format(), text) || !slices.Equal(levels, []int{1}) {
		t.Errorf("it started at the levels %v, and read back with the error %v", levels, err)
	}
	if next := open(t, "-data", p.store.Folder); !next.settings.Switch("commands", false) {
		t.Errorf("the switch is not in:\n%s", p.file("settings.txt"))
	}
}

func TestAReplayOfALevelThatTheGameLacksIsRefused(t *testing.T) {
	path := writeFile(t, filepath.Join(t.TempDir(), "a.replay"), "missile-command replay 2\ngame pickup\nseed 1\nlevel 3\n")
	if _, _, err := command(t, "-headless", "-replay", path); err == nil || !strings.Contains(err.Error(), "pickup has no level 3") {
		t.Errorf("got %v", err)
	}
}

func TestEveryGameShowsTheScoreToBeat(t *testing.T) {
	for _, game := range testProgram().Games {
		p := open(t)
		writeFile(t, filepath.Join(p.store.Folder, cmp.Or(game.ScoreFile, "unused")), "4321\n")
		p.switchTo(p.navigator.StartUnsaved(game))
		if p.wait(1); !p.look().Says("BEST 4321") {
			t.Errorf("%s does not show it", game.Name)
		}
	}
}

func TestEveryPosterStandsStillInsideItsCard(t *testing.T) {
	frame := mathutil.Rect{X: 416, Y: 130, Width: 368, Height: 207}.Inset(-0.01)
	galleryOf := func(poster scene.Drawable) *menu.Menu {
		return menu.Gallery(menu.Frame{}, "", []menu.Card{{Poster: poster}}, nil)
	}
	bare := scenetest.Look(t, galleryOf(nil)).Shapes
	for _, game := range testProgram().Games {
		gallery := galleryOf(game.Poster())
		shapes := slices.DeleteFunc(scenetest.Look(t, gallery).Shapes, func(shape scene.Shape) bool { return slices.Contains(bare, shape) })
		if len(shapes) < 100 {
			t.Errorf("%s has only %d shapes", game.Name, len(shapes))
		}
		for _, shape := range shapes {
			half := shape.Size.Scale(0.5)
			if shape.Rotation == 0 && (!frame.Contains(shape.Center.Sub(half)) || !frame.Contains(shape.Center.Add(half))) {
				t.Errorf("%s draws outside: %+v", game.Name, shape)
			}
		}
		expectStill(t, game.Name, gallery)
	}
}

func TestTwoClicksOrTwoEntersInThePauseMenuLoseNoGame(t *testing.T) {
	for _, label := range []string{"Restart", "Main menu"} {
		p := open(t)
		p.choose("Play")
		playing := p.run()
		p.press(scene.KeyEscape)
		position, _ := p.look().Find(label)
		p.HandleEvent(scenetest.Click(position))
		p.expect("THIS GAME ENDS")
		p.HandleEvent(scenetest.Click(position))
		if p.press(scene.KeyEnter, scene.KeyEnter); p.run() != playing {
			t.Errorf("%s threw the game away", label)
		}
	}
}

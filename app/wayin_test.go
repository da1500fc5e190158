package app

import (
	"bytes"
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"missile-command/app/internal/cli"
	"missile-command/app/internal/replay"
	"missile-command/games"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
	"missile-command/menu"
	"missile-command/play"
	"missile-command/scene"
)

func TestTheMainMenuShowsEachGameWithItsBestScoreAndItsSave(t *testing.T) {
	p := open(t)
	if p.expect("Missile Command", "Siege", "Arcade", "Pickup", "Mapmaker", "Geoscape"); p.look().Says("Saved") {
		t.Error("a save is marked before there is one")
	}
	writeFile(t, filepath.Join(p.store.Folder, "pickup-scores.txt"), "300\n4500\tÅsa\n")
	writeFile(t, filepath.Join(p.store.Folder, "mapmaker-save.json"), "{}")
	p.choose("Settings", "Back")
	p.expect("Best 4,500", "Saved")
}

func TestASeventhGameIsUnderMoreGames(t *testing.T) {
	program := testProgram()
	program.Games = append(program.Games, play.Definition{Name: "seventh", New: program.Games[0].New})
	p := launchProgram(t, program)
	if p.choose("More games", "seventh"); !p.isPlaying() {
		t.Error("it does not start")
	}
}

func TestTheArrowsReachEveryRowAndTheMenuRemembersItsPlace(t *testing.T) {
	p := open(t)
	p.press(scene.KeyDown, scene.KeyRight, scene.KeyEnter)
	p.expect("SIEGE")
	p.press(scene.KeyEscape, scene.KeyDown, scene.KeyRight, scene.KeyRight, scene.KeyEnter)
	p.expect("SETTINGS")
	if p.press(scene.KeyEscape, scene.KeyUp, scene.KeyUp, scene.KeyEnter); !p.isPlaying() {
		t.Error("two steps up is not Play")
	}
}

func TestTheTitleMovesOnlyWithFocusAndFullMotion(t *testing.T) {
	for _, test := range []struct{ unfocused, calm, moves bool }{{false, false, true}, {true, false, false}, {false, true, false}} {
		p := open(t)
		p.window.unfocused, p.settings.Calm = test.unfocused, test.calm
		before := p.look().Shapes
		if p.wait(5); p.NeedsFrame() != test.moves || slices.Equal(before, p.look().Shapes) == test.moves {
			t.Errorf("%+v is wrong", test)
		}
	}
}

func TestAFirstPageHasFewWords(t *testing.T) {
	for _, game := range everyMode() {
		p := open(t, "-play", game.Name, "-mode", cli.ModeName(game))
		words := 0
		for _, text := range p.look().Texts {
			if text.Size >= 17 && text.Position.Y > 495 { // under the picture
				words += len(strings.Fields(text.Content))
			}
		}
		if game.Cover.Briefed && (words == 0 || words > 45) {
			t.Errorf("%s has %d", game.Name, words)
		}
	}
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
	game.Cover.Briefed = true
	game.Choices = play.Choices{Levels: []string{"Dusk", "Midnight"}, Switches: []play.Switch{option}}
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
		gallery := galleryOf(game.Cover.Poster())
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

func TestAPosterIsMadeOnceAndOnlyForAScreenThatShowsIt(t *testing.T) {
	program, made := testProgram(), map[string]int{}
	for index, game := range program.Games {
		program.Games[index].Cover.Poster = func() scene.Drawable {
			made[game.Name]++
			return game.Cover.Poster()
		}
	}
	start := func(arguments ...string) *App {
		started, err := newApp(t.Context(), program, append(arguments, "-data", t.TempDir()), io.Discard)
		if err != nil {
			t.Fatal(err)
		}
		return started
	}
	start("-version")
	if err := start("-headless", "-ticks", "10").runHeadless(io.Discard); err != nil || len(made) > 0 {
		t.Fatalf("with no window, these were made (%v): %v", err, made)
	}
	p := &player{App: start(), t: t, window: newFakeDevice()}
	p.start(p.window)
	p.choose("Arcade", "How to play", "Back", "Main menu", "How to play", "Back")
	for _, game := range program.Games {
		if made[game.Name] != 1 {
			t.Errorf("the poster of %s was made %d times", game.Name, made[game.Name])
		}
	}
}

package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"missile-command/games/mapmaker"
	"missile-command/kit/ui"
	"missile-command/scene"
)

const mapmakerSave = "mapmaker-save.json"

// launchMapmakerOn opens Mapmaker's instructions with this text as its save.
func launchMapmakerOn(t *testing.T, save string) *player {
	t.Helper()
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, mapmakerSave), save)
	return open(t, "-data", folder, "-play", "mapmaker")
}

// placeElement presses the autopilot's keys as the player's own, until one element is down.
func (p *player) placeElement() {
	played := p.run()
	before := played.Revision()
	p.until(func() bool { return played.Revision() != before }, func() {
		if event, ok := played.Pilot.Next(); ok {
			p.press(event.Key)
		}
	})
}

func TestMapmakerSavesEveryMoveAndDeletesTheSaveAtTheEnd(t *testing.T) {
	p := open(t)
	p.choose("Mapmaker", "How to play")
	p.expect("MAPMAKER", "Spring scores A and B", "Mirror")
	p.choose("Back", "Start")
	for moves := 1; moves <= 17; moves++ {
		p.placeElement()
		// The first program is never closed, as if it had been killed.
		again := launchMapmakerOn(t, p.file(mapmakerSave))
		again.choose("Continue")
		if again.run().Revision() != moves || again.run().Status.Facts() != p.run().Status.Facts() {
			t.Fatalf("after move %d the save holds %s", moves, again.run().Status.Facts())
		}
	}
	if p.waitForEnd(); p.file(mapmakerSave) != "" {
		t.Error("the save is still there")
	}
}

func TestMapmakersVersion1SaveOpensWhole(t *testing.T) {
	save := keptSample(t, mapmakerSave)
	p := launchMapmakerOn(t, save)
	p.expect("Continue")
	p.press(scene.KeyEnter) // a click would also move the element in hand
	p.expect("Summer", "Time left: 3", "Farm", "Takes 2", "Tree line", "Borderlands", "Wealthy town", "Odd-numbered silos")
	if facts := p.run().Status.Facts(); facts != "score=4 season=summer time=11 placed=6" {
		t.Error(facts)
	}
	if p.close(); p.file(mapmakerSave) != save {
		t.Errorf("it was saved again as %s", p.file(mapmakerSave))
	}
}

func TestMapmakerAsksBeforeStartingAfresh(t *testing.T) {
	save := keptSample(t, mapmakerSave)
	p := launchMapmakerOn(t, save)
	if p.choose("New game", "Keep it"); p.file(mapmakerSave) != save {
		t.Fatal("the save was not kept")
	}
	p.choose("New game", "Start afresh")
	p.expect("28 of 28 left")
}

func TestMapmakerKeepsADamagedOrNewerSaveAside(t *testing.T) {
	save := keptSample(t, mapmakerSave)
	for _, bad := range []string{
		save[:len(save)/2],
		strings.Replace(save, `"version":1`, `"version":2`, 1),
		strings.Replace(save, `"row":7`, `"row":8`, 1),
	} {
		p := launchMapmakerOn(t, bad)
		p.expect("cannot be used")
		p.choose("Start")
		p.placeElement()
		kept := false
		files, _ := os.ReadDir(p.store.Folder)
		for _, file := range files {
			kept = kept || p.file(file.Name()) == bad
		}
		if !kept || p.file(mapmakerSave) == "" {
			t.Errorf("for %s the folder has %v", bad, files)
		}
	}
}

func TestMapmakersResultShowsEachSeasonEachMissionAndTheTotal(t *testing.T) {
	p := open(t, "-play", "mapmaker", "-autoplay", "-seed", "2")
	p.waitForEnd()
	p.expect("Total: 116", "YOUR MAP",
		"9\n6\n1\n16\nSpring\n", "\n9\nSummer\n", "\n33\nAutumn\n", "30\n28\n0\n58\nWinter\n",
		"A\nWealthy town\n39\n", "B\nMagicians' valley\n15\n", "C\nSleepy valley\n12\n", "D\nWatering canal\n48\n", "Mountains\n2\n")
}

func TestMapmakerKeepsATopFiveBesideItsResult(t *testing.T) {
	p := open(t, "-play", "mapmaker", "-seed", "2")
	p.choose("Start")
	for range 17 {
		p.placeElement()
	}
	p.waitForEnd()
	if p.expect("YOUR MAP", "You made the list"); p.file("mapmaker-scores.txt") != "116\n" {
		t.Errorf("the file holds %q", p.file("mapmaker-scores.txt"))
	}
}

func TestMapmakersMirrorButtonNamesTheMouseButtonAtFullSize(t *testing.T) {
	p := open(t, "-play", "mapmaker")
	p.choose("Start")
	for swapped, name := range map[bool]string{false: "Right button", true: "Left button"} {
		p.settings.SwapButtons = swapped
		if !slices.ContainsFunc(p.look().Texts, func(text scene.Text) bool {
			return text.Content == name && text.Size >= 15 && ui.Width(text) == ui.Width(text.Within(0))
		}) {
			t.Errorf("swapped=%t: no %q in\n%s", swapped, name, p.look().Words())
		}
	}
}

func TestMapmakersAutopilotFinishes(t *testing.T) {
	for seed := range 20 {
		line, _, err := command(t, "-headless", "-play", "mapmaker", "-autoplay", "-seed", fmt.Sprint(seed), "-ticks", "5000")
		if err != nil || !strings.Contains(line, "over=true") || strings.Contains(line, "score=0") {
			t.Errorf("%s%v", line, err)
		}
	}
}

func TestMapmakerNeedsNoFramesWhileThePlayerThinks(t *testing.T) {
	p := open(t, "-play", "mapmaker")
	p.choose("Start")
	p.placeElement()
	p.wait(8 * scene.TicksPerSecond)
	p.look()
	if p.wait(1); p.NeedsFrame() {
		t.Error("it is still being drawn")
	}
	if p.press("r"); !p.NeedsFrame() {
		t.Error("a turn is not drawn")
	}
}

func TestScoreMapPrintsEveryMission(t *testing.T) {
	rows := "fffwa......\r\nTMT........\r\n.T.........\r\n" + strings.Repeat(". . . . . . . . . . .\r\n", mapmaker.Size-3)
	output, _, err := command(t, "-score-map", writeFile(t, filepath.Join(t.TempDir(), "map.txt"), "\uFEFF"+rows))
	const want = `edge-of-the-forest 3
sleepy-valley 4
watering-potatoes 2
borderlands 0
tree-line 2
watering-canal 0
wealthy-town 0
magicians-valley 0
empty-site 8
terraced-house 6
odd-numbered-silos 0
rich-countryside 0
encircled-mountains 1
`
	if err != nil || output != want {
		t.Errorf("%s%v", output, err)
	}
}

func TestScoreMapNamesTheFileAndThePlace(t *testing.T) {
	folder := t.TempDir()
	for path, want := range map[string]string{
		writeFile(t, filepath.Join(folder, "bad.txt"), "\n  F, x"): "bad.txt: line 2, column 6: 'x' is not a cell",
		filepath.Join(folder, "missing.txt"):                       "cannot read",
		folder:                                                     "it is a folder",
	} {
		if output, _, err := command(t, "-score-map", path); output != "" || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %q and %v, want %q", output, err, want)
		}
	}
}

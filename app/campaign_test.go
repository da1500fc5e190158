package app

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"missile-command/games"
	"missile-command/internal/scenetest"
	"missile-command/scene"
)

const (
	campaignSave = "siege-campaign-save.json"
	medalsFile   = "siege-campaign-medals.json"
)

// openCampaign shows the campaign's first page, with these stored samples in the data folder.
func openCampaign(t *testing.T, samples ...string) *player {
	folder := t.TempDir()
	for _, name := range samples {
		writeFile(t, filepath.Join(folder, name), keptSample(t, name))
	}
	return open(t, "-data", folder, "-play", "siege", "-mode", "campaign")
}

func (p *player) chooseCard(keys ...scene.Key) {
	for _, key := range keys {
		p.wait(scene.TicksPerSecond)
		p.press(key)
	}
}

func TestTheMenuOffersTheCampaignFirstUnlessOnlyAClassicGameIsSaved(t *testing.T) {
	p := open(t)
	p.choose("Siege")
	p.expect("Mode: campaign")
	writeFile(t, filepath.Join(p.store.Folder, siegeSave), keptSample(t, siegeSave))
	p.choose("Main menu", "Siege")
	p.expect("Mode: classic", "night 6, hard, 504,825")
	p.choose("Mode: classic", "Start")
	p.expect("CHOOSE YOUR BATTERY")
	open(t, "-play", "siege").expect("Mode: classic")
}

func TestOnlyWhatMedalsHaveUnlockedCanBeChosenAndAReplayNeedsNone(t *testing.T) {
	locked := openCampaign(t)
	locked.choose("Start")
	locked.chooseCard("2", "3", "r", "1")
	locked.expect("CHOOSE YOUR BATTERY", "LOCKED", "Win the campaign first")

	p := openCampaign(t, medalsFile)
	p.choose("Start")
	p.chooseCard("r", "2")
	p.pilotFor(600)
	path := writeFile(t, filepath.Join(t.TempDir(), "game"), string(p.run().Recording().Format()))
	if _, _, err := command(t, "-headless", "-replay", path); err != nil || !strings.Contains(p.file(campaignSave), `"battery":"railguns","challenge":1`) {
		t.Errorf("%v, with the save %s", err, p.file(campaignSave))
	}
}

func TestAStoredCampaignOpensWholeAndItsEndEntersTheMedals(t *testing.T) {
	p := openCampaign(t, campaignSave)
	p.choose("Continue")
	if state, _ := p.run().State(); !strings.Contains(keptSample(t, campaignSave), string(state)) {
		t.Errorf("it opens as %s", state)
	}
	p.chooseCard("1", "1", "1")
	p.waitForEnd()
	p.choose("Done", "Main menu", "Siege", "Medals")
	p.expectTidy("medals")
	p.expect("night 5", time.Now().Format("2006-"))
	if !strings.Contains(p.file(medalsFile), `"first-light"`) || p.file(campaignSave) != "" || p.file("siege-campaign-scores.txt") == "" {
		t.Errorf("the medals are %s", p.file(medalsFile))
	}
}

func TestMedalsThatCannotBeWrittenOrReadAreKeptAsABackup(t *testing.T) {
	for want, spoil := range map[string]func(path string) error{
		"first-light": func(path string) error { return os.Chmod(path, 0o444) },
		"{half":       func(path string) error { return os.WriteFile(path, []byte("{half"), 0o644) },
	} {
		p := openCampaign(t, campaignSave, medalsFile)
		if err := spoil(filepath.Join(p.store.Folder, medalsFile)); err != nil {
			t.Fatal(err)
		}
		if p.choose("New game", "Start afresh"); !strings.Contains(p.file(medalsFile+".backup-1"), want) || !strings.Contains(p.warnings(), "medals") {
			t.Errorf("it said %s", p.warnings())
		}
	}
}

func TestTodaysGameHasItsOwnSaveAndItsOwnBest(t *testing.T) {
	p := openCampaign(t, campaignSave)
	p.choose("Today's game")
	p.chooseCard("1")
	score := p.score()
	p.press("p")
	p.choose("Restart", "Restart")
	p.chooseCard("1")
	p.wait(1)
	p.expect(fmt.Sprintf("BEST %d", score))
	p.navigator.Leave()
	if p.file(campaignSave) != keptSample(t, campaignSave) || p.file("siege-campaign-scores.txt") != "" || p.file("siege-campaign-daily-save.json") == "" {
		t.Error("it has touched the campaign's files, or has no save")
	}
}

func TestAHeldButtonKeepsFiringUnlessThatIsSwitchedOff(t *testing.T) {
	for isOn, want := range map[bool]int{true: 3, false: 1} {
		p := launchGame(t, games.Siege())
		p.settings.SetSwitch(games.Siege().Choices.Switches[0].Name, isOn)
		p.HandleEvent(scenetest.Click(scene.Canvas().Center()))
		p.wait(40)
		p.HandleEvent(scene.Event{Kind: scene.MouseReleased, Key: scene.MouseLeft})
		if p.wait(200); strings.Count(string(p.run().Recording().Format()), "click") != want {
			t.Errorf("on %t: it recorded\n%s", isOn, p.run().Recording().Format())
		}
	}
}

func TestThePauseListsTheUpgradesInWords(t *testing.T) {
	p := openOn(t, "siege", keptSample(t, siegeSave))
	p.choose("Continue")
	p.expect("You have: Mines, Builders, Helper drone, Lance")
	p.press("p")
	p.expect("Your last three blasts")
	p.expectTidy("the pause")
}

func TestAModeMustBeOneOfTheGames(t *testing.T) {
	for want, arguments := range map[string][]string{
		"choose campaign or classic":   {"-play", "siege", "-mode", "epic"},
		"name another game with -play": {"-mode", "campaign"},
		"-mode cannot go with -replay": {"-mode", "campaign", "-replay", "a"},
		`line 2: "epic" is not a mode`: {"-replay", writeFile(t, filepath.Join(t.TempDir(), "a"), "missile-command replay 3\nmode epic\ngame siege\nseed 1\n")},
		`"war" is not a mode of siege`: {"-replay", writeFile(t, filepath.Join(t.TempDir(), "a"), "missile-command replay 3\nmode war\ngame siege\nseed 1\n")},
	} {
		if _, _, err := command(t, append(arguments, "-headless")...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gives %v", arguments, err)
		}
	}
}

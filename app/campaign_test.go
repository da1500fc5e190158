package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"missile-command/games"
	"missile-command/games/siege"
	"missile-command/internal/scenetest"
	"missile-command/mathutil"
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
	locked.chooseCard("2", "3", "r", "h")
	locked.choose("Railguns", "Challenges open when you win", "Head starts open with medals")
	locked.expect("CHOOSE YOUR BATTERY", "LOCKED", "Enter for rockets")
	locked.expectTidy("the first choice")
	locked.press("1")
	if locked.wait(1); !strings.Contains(locked.file(campaignSave), `"battery":"rockets","challenge":0`) {
		t.Errorf("the save is %s", locked.file(campaignSave))
	}

	p := openCampaign(t, medalsFile)
	p.choose("Start")
	p.chooseCard("r", "r")
	p.choose("No challenge", "No head start", "Head start: Aegis")
	p.expect("Head start: Overdrive") // the medal for Capacitor is missing
	p.expectTidy("the first choice")
	p.press("2")
	p.pilotFor(600)
	path := writeFile(t, filepath.Join(t.TempDir(), "game"), string(p.run().Recording().Format()))
	line, _, err := command(t, "-headless", "-replay", path)
	if err != nil || !strings.Contains(line, "upgrades=overdrive:1") ||
		!strings.Contains(p.file(campaignSave), `"battery":"railguns","challenge":1`) {
		t.Errorf("%v, with the save %s", err, p.file(campaignSave))
	}
}

func TestEnterAloneStartsAFirstRunWhereverTheMouseLies(t *testing.T) {
	places := []mathutil.Vector{{}, {X: 600, Y: 300}, {X: 1000, Y: 300}, {X: 600, Y: 510}, {X: 600, Y: 560}}
	for _, mouse := range places {
		p := openCampaign(t)
		if p.press(scene.KeyEnter); mouse.X > 0 {
			p.HandleEvent(scenetest.Move(mouse))
		}
		for range 5 { // faster than the cards allow
			p.wait(10)
			p.press(scene.KeyEnter)
		}
		if !strings.Contains(p.file(campaignSave), `"battery":"rockets","challenge":0`) {
			t.Errorf("with the mouse at %v, the screen says\n%s", mouse, p.look().Words())
		}
	}
}

func TestARerollIsNotSpentWhenItWouldDealTheSameCards(t *testing.T) {
	const fullBuild = `"fork","fork","fork","echo","echo","echo","lance","frost","aegis","mines"`
	for more, canReroll := range map[string]bool{`,"lance"`: true, `,"lance","lance"`: false} {
		p := openCampaign(t)
		p.choose("Main menu")
		writeFile(t, filepath.Join(p.store.Folder, campaignSave), campaignWith(t, fullBuild+more))
		p.choose("Siege", "Continue")
		p.chooseCard("r")
		if p.wait(1); strings.Contains(p.file(campaignSave), `"rerolls":1,`) != canReroll ||
			p.look().Says("no other cards") == canReroll {
			t.Errorf("with %s, the screen says\n%s", more, p.look().Words())
		}
	}
}

// campaignWith returns the save of a campaign with these upgrades, two rerolls, and one more upgrade to choose.
func campaignWith(t *testing.T, upgrades string) string {
	const state = `{"seed":1,"difficulty":"easy","nights":%d,"endless":false,"score":0,"multiplier":1,"kills":0,` +
		`"bestChain":0,"city":["lit","lit","lit","lit","lit","lit"],"upgrades":[%s],"campaign":{"battery":"rockets",` +
		`"challenge":0,"route":[%s0],"rerolls":2,"deals":0,"hits":0,"wasHit":false,"medals":[]}}`
	for nights := 1; nights < siege.LastNight; nights++ {
		text := fmt.Sprintf(state, nights, upgrades, strings.Repeat("0,", nights-1))
		if run, err := siege.ReadRun([]byte(text)); err == nil && siege.NewBattle(run, nil).Phase() == siege.Choosing {
			return `{"game":"siege","version":2,"state":` + text + "}"
		}
	}
	t.Fatalf("no night earns one more than %s", upgrades)
	return ""
}

func TestALostRunEndsWithTheNearestMedal(t *testing.T) {
	p := openCampaign(t)
	p.choose("Start")
	p.chooseCard(scene.KeyEnter)
	p.holdTheNight()
	p.until(func() bool { return p.run() == nil }, func() {
		if p.run().Status.Still() {
			p.press("1")
		}
	})
	p.wait(scene.TicksPerSecond)
	p.expect("Try next: ", "This run: ", "Opens ")
	p.expectTidy("the last page")
}

func TestANoticeLeavesSiegesFirstTipAndCardsInView(t *testing.T) {
	p := openCampaign(t)
	p.choose("Start")
	check := func(words string) {
		p.notices.Show(strings.Repeat("A notice of two lines. ", 8))
		checked := &layout{view: scene.View{Zoom: 1}}
		p.Draw(checked)
		if !slices.ContainsFunc(checked.visible, func(text scene.Text) bool { return text.Content == words }) {
			t.Errorf("%q is hidden", words)
		}
	}
	check("CHOOSE YOUR BATTERY")
	p.chooseCard("1")
	p.wait(3 * scene.TicksPerSecond)
	check("New: Meteorite")
}

func TestAStoredCampaignOfVersion3OpensWhole(t *testing.T) {
	sample := keptSample(t, "siege-campaign-save-3.json")
	p := openWith(t, games.Siege().Modes[0], campaignSave, sample)
	p.choose("Continue")
	if state, _ := p.run().State(); !strings.Contains(sample, string(state)) {
		t.Errorf("it opens as %s", state)
	}
}

func TestAStoredReceiptEndsItsGame(t *testing.T) {
	p := openCampaign(t, campaignSave, "siege-campaign-ended.json")
	if p.expect("Start"); p.file("siege-campaign-scores.txt") != "116580\n" || p.file(campaignSave) != "" ||
		!strings.Contains(p.file(medalsFile), `"score":116580`) {
		t.Errorf("the list is %q, and it said %s", p.file("siege-campaign-scores.txt"), p.warnings())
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

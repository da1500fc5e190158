package app

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"missile-command/app/internal/cli"
	"missile-command/app/internal/store"
	"missile-command/internal/scenetest"
	"missile-command/play"
	"missile-command/scene"
)

// eachSavedMode visits every mode that is saved, with the name and the text of its stored sample.
func eachSavedMode(t *testing.T, visit func(game play.Definition, name, sample string)) {
	for _, game := range everyMode() {
		if name := store.FileStem(game) + "-save.json"; game.Resume != nil {
			visit(game, name, keptSample(t, name))
		}
	}
}

func openWith(t *testing.T, game play.Definition, name, text string) *player {
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, name), text)
	return open(t, "-data", folder, "-play", game.Name, "-mode", cli.ModeName(game))
}

func TestEveryContinuedGameWaitsForThePlayer(t *testing.T) {
	eachSavedMode(t, func(game play.Definition, name, sample string) {
		p := openWith(t, game, name, sample)
		p.click("Continue")
		p.HandleEvent(scenetest.Click(scene.Canvas().Center())) // a double click
		p.wait(5 * scene.TicksPerSecond)
		if p.expect("Your game is waiting"); p.run().Ticks != 0 {
			t.Errorf("%s has run for %d ticks", name, p.run().Ticks)
		}
		p.HandleEvent(scenetest.Click(scene.Canvas().Center()))
		if p.wait(2); p.run().Ticks != 2 || strings.Contains(string(p.run().Recording().Format()), "click") {
			t.Errorf("%s has run for %d ticks, or got the click", name, p.run().Ticks)
		}
	})
}

// withEachNull returns the text once for each field that holds a number or a truth value, with a null there.
func withEachNull(text string) map[string]string {
	spoiled := map[string]string{}
	for _, at := range regexp.MustCompile(`"(\w+)": ?\[?([-\d.e]+|true|false)`).FindAllStringSubmatchIndex(text, -1) {
		spoiled[text[at[2]:at[3]]] = text[:at[4]] + "null" + text[at[5]:]
	}
	return spoiled
}

func TestANullInAnySaveIsDamageThatIsKeptAndReported(t *testing.T) {
	eachSavedMode(t, func(game play.Definition, name, sample string) {
		for field, text := range withEachNull(sample) {
			p := openWith(t, game, name, text)
			if p.file(name+".backup-1") != text || !strings.Contains(p.warnings(), "cannot be used") {
				t.Errorf("%s opens with null as its %s", name, field)
			}
		}
	})
}

func TestANullInTheMedalsIsDamageThatIsKeptAndReported(t *testing.T) {
	for field, text := range withEachNull(keptSample(t, medalsFile)) {
		p := openCampaign(t)
		writeFile(t, filepath.Join(p.store.Folder, medalsFile), text)
		p.choose("Medals")
		if p.file(medalsFile+".backup-1") != text || !strings.Contains(p.warnings(), "cannot be used") {
			t.Errorf("the medals open with null as their %s", field)
		}
	}
}

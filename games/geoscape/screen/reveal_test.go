package screen

import (
	"testing"

	"missile-command/games/geoscape/war/research"
	"missile-command/internal/scenetest"
	"missile-command/kit/ui"
	"missile-command/scene"
)

func TestEveryProjectHasARevealThatFits(t *testing.T) {
	for _, entry := range research.Catalogue() {
		if pictureOf(entry.Project) == nil || entry.Finding == "" {
			t.Fatalf("%s has no picture, or no finding", entry.Project)
		}
		_, w := quietMode(entry.Project)
		shown := scenetest.Look(t, ui.Still(reveal{war: w.War}.draw))
		if len(w.Upgrades.LatestChanges()) == 0 || !shown.Says(w.Upgrades.LatestChanges()[0].What) {
			t.Errorf("%s shows no change", entry.Project)
		}
		for index, text := range shown.Texts {
			for _, other := range shown.Texts[:index] {
				if ui.Overlap(ui.Bounds(text), ui.Bounds(other)) {
					t.Errorf("%s: %q lies on %q", entry.Project, text.Content, other.Content)
				}
			}
		}
	}
}

func TestOnlyTheCommandsRevealAndWait(t *testing.T) {
	c, _ := quietMode()
	if c.HandleEvent(scene.Event{Kind: scene.Commanded, Key: RevealKey}); c.mode != Watching {
		t.Error("nothing was revealed, in a dialog")
	}
	c, w := underAttack(t, research.Plasma)
	c.HandleEvent(scenetest.Press(WaitKey))
	c.HandleEvent(scene.Event{Kind: scene.Commanded, Key: RevealKey})
	if w.Attacks.Current.Waits || c.mode != Attacked {
		t.Errorf("the mode is %d, and the attack is %+v", c.mode, w.Attacks.Current)
	}
}

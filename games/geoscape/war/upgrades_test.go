package war

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"missile-command/games/geoscape/war/research"
	"missile-command/games/geoscape/world"
)

// effects returns, in words, every number that research can change.
func effects(w *War) []string {
	base, fight := w.firstBase(), w.Upgrades.Fight(&Saucer{})
	battle, forest := w.Attacks.battleAt(base), w.placeWith(world.Forest)
	return []string{
		fmt.Sprint("hit ", fight.HitPercent),
		fmt.Sprint("damage ", fight.Damage),
		fmt.Sprint("armour ", fight.Armour),
		fmt.Sprint("bomb ", w.Upgrades.BombDamage()),
		fmt.Sprint("rearming ", w.Upgrades.rearmTicks()),
		fmt.Sprint("lander ", w.craftOf(Lander).speed()),
		fmt.Sprint("work ", w.Ground.workTicks(forest, 100)),
		fmt.Sprint("hidden ", w.Ground.Hides(w.saucerAt(forest, Landed))),
		fmt.Sprint("detection ", w.Upgrades.DetectionPercent(base)),
		fmt.Sprint("missile ", battle.MissileSpeed),
		fmt.Sprint("blast ", battle.BlastRadius),
		fmt.Sprint("cools ", battle.CoolsFaster),
		fmt.Sprint("shield ", battle.Shield),
		fmt.Sprint("mothership ", w.Attacks.FinalObstacle() == ""),
	}
}

func TestEachProjectDoesWhatItSaysAndNoMore(t *testing.T) {
	want := map[research.Project]string{
		research.Guidance: "hit 90, missile 860",
		research.Plasma:   "damage 2, bomb 5, blast 66",
		research.Alloys:   "armour 5, shield 3",
		research.Loaders:  "rearming 1125, cools true",
		research.Sensors:  "hidden false",
		research.Hover:    "lander 7, work 100",
		research.Signals:  "detection 4",
		research.Orbit:    "mothership true",
	}
	before := effects(quietMode())
	isOld := func(effect string) bool { return slices.Contains(before, effect) }
	for _, entry := range research.Catalogue() {
		got := strings.Join(slices.DeleteFunc(effects(quietMode(entry.Project)), isOld), ", ")
		if got == "" || got != want[entry.Project] {
			t.Errorf("%s gives %q, want %q", entry.Name, got, want[entry.Project])
		}
	}
}

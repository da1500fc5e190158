package roles

import (
	"strings"
	"testing"

	"missile-command/compare/cpp/cpptest"
)

func found(classes Classes) string {
	var pairs []string
	for _, role := range classes.List() {
		if role.Class != "" {
			pairs = append(pairs, role.Role+"="+role.Class)
		}
	}
	return strings.Join(pairs, " ")
}

func TestARoleIsFoundByNameSpellingOrPlace(t *testing.T) {
	for text, want := range map[string]string{
		"class Metiorite {}; class Misile {}; class IProjectile {};": "" +
			"Projectile=IProjectile Missile=Misile Meteorite=Metiorite",
		"class Turret {}; class Tower {};": "Tower=Tower",
		"class EnemyMissile {}; class HomingMissile {};": "" +
			"Missile=HomingMissile Meteorite=EnemyMissile",
		"class Power {}; class Timer {}; class Firework {};": "",
		"class Mover {}; class Missile : Mover {}; class Meteor : Mover {};": "" +
			"Projectile=Mover Missile=Missile Meteorite=Meteor",
		"class Thing {}; class Missile : Thing {}; class Meteor : Thing {}; class Tower : Thing {};": "" +
			"Tower=Tower Missile=Missile Meteorite=Meteor",
		`class Item {}; class Projectile : Item {}; class Stone : Projectile {}; class Dart : Projectile {};
		 class Fort : Item { void shoot() { new Dart(); } };
		 class World { std::vector<Item*> items; };`: "" +
			"Tower=Fort Projectile=Projectile Missile=Dart Meteorite=Stone SceneObject=Item Scene=World",
	} {
		if classes, err := Find(cpptest.Program(t, text), nil); found(classes) != want || err != nil {
			t.Errorf("%s\ngives %q, not %q (%v)", text, found(classes), want, err)
		}
	}
}

func TestACorrectionBeatsEveryGuess(t *testing.T) {
	program, corrections := cpptest.Program(t, "class Tower {}; class Fort {}; class Menu {};"), Corrections{}
	if err := corrections.Set("tower=Fort, Menu=none"); err != nil {
		t.Fatal(err)
	}
	if classes, err := Find(program, corrections); found(classes) != "Tower=Fort" || err != nil {
		t.Errorf("got %q (%v)", found(classes), err)
	}
	if _, err := Find(program, Corrections{Tower: "Frot"}); err == nil ||
		!strings.Contains(err.Error(), "no class Frot") {
		t.Errorf("a misspelt class gives %v", err)
	}
	if corrections.Set("Castle=Fort") == nil || corrections.Set("Tower") == nil {
		t.Error("a wrong correction is accepted")
	}
}

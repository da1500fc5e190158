package check

import (
	"strings"
	"testing"

	"missile-command/compare/cpp/cpptest"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
)

// sound meets all that reading settles.
const sound = `
class Projectile { public: virtual ~Projectile(); virtual void update(float dt) = 0; };
class Missile : public Projectile { public: void update(float dt) override; };
class Meteorite : public Projectile { public: void update(float dt) override; };
class Tower { public: Tower(float x); };
class Game {
	std::vector<std::unique_ptr<Projectile>> flying;
	std::vector<Tower> towers;
	int wave, score;
	std::ofstream file;
public:
	void play() {
		for (int i = 0; i < 3; i++) towers.push_back(Tower(i));
		while (window.pollEvent(event)) {
			flying.push_back(std::make_unique<Missile>());
			flying.push_back(std::make_unique<Meteorite>());
			for (auto& each : flying) each->update(1);
		}
		/* over */
	}
	void showMenu() {
		while (window.pollEvent(event)) { play(); }
	}
};
int main() { Game game; game.showMenu(); }
`

func judge(t *testing.T, text string, unread ...result.Note) map[string]result.Judgement {
	program := cpptest.Program(t, text)
	classes, _ := roles.Find(program, nil)
	return Judge(reading.Code{Program: program, Roles: classes, Unread: unread}, nil)
}

// differences lists the settled criteria that are not met: "E3" if so, and "E3?" if not checked.
func differences(judgements map[string]result.Judgement) string {
	var list []string
	for _, id := range strings.Fields("C4 E1 E3 E4 E8 E12 M2") {
		isInDoubt := id != "M2" || judgements[id].Evidence != nil // reading never says that M2 is met
		if verdict := judgements[id].Verdict; verdict == result.NotMet || verdict == result.NotChecked && isInDoubt {
			list = append(list, id+map[result.Verdict]string{result.NotChecked: "?"}[verdict])
		}
	}
	return strings.Join(list, " ")
}

func TestOneFaultChangesOnlyItsOwnVerdicts(t *testing.T) {
	const list = "std::vector<std::unique_ptr<Projectile>> flying;"
	const pushMeteorite = "flying.push_back(std::make_unique<Meteorite>())"
	for _, fault := range []struct {
		name, want string
		edits      []string
	}{
		{"none", "", nil},
		{"one tower", "", []string{"i < 3", "i < 1"}},
		{"five towers", "E1?", []string{"i < 3", "i <= 4"}},
		{"no tower is made", "E1?", []string{"towers.push_back(Tower(i))", ""}},
		{"no tower", "E1", []string{"Tower", "House"}},
		{"a concrete base", "E3", []string{") = 0;", ");"}},
		{"abstract through sf::Drawable", "", []string{
			") = 0;", ");",
			"class Projectile", "class Projectile : public sf::Drawable",
		}},
		{"a base that was not read", "E3?", []string{
			") = 0;", ");",
			"class Projectile", "class Projectile : public engine::Node",
		}},
		{"nothing virtual", "C4 E3 E12?", []string{") = 0;", ");", "virtual ", "", " override", ""}},
		{"a private base", "E4", []string{"Missile : public", "Missile :"}},
		{"a private second base", "E4", []string{"Missile : public", "Missile : public sf::Sprite,"}},
		{"a private base further up", "E8", []string{
			"class Meteorite : public Projectile", "class Falling : Projectile {}; class Meteorite : public Falling",
		}},
		{"another base is private", "", []string{"Missile : public", "Missile : sf::Sprite, public"}},
		{"one local container", "", []string{list, "", "void play() {", "void play() {" + list}},
		{"two local containers", "E12", []string{
			list, "",
			"void play() {", "void play() {" + list + "std::vector<Projectile*> stones;",
			pushMeteorite, "stones.push_back(new Meteorite)",
		}},
		{"a field and a local container", "E12?", []string{
			"void play() {", "void play() { std::vector<Projectile*> stones;",
			pushMeteorite, "stones.push_back(new Meteorite)",
		}},
		{"a wave that is returned to a local container", "E12?", []string{
			list, "auto next() { std::vector<Projectile*> stones; stones.push_back(new Meteorite); return stones; }",
			"void play() {", "void play() {" + list,
			pushMeteorite, "append(flying, next())",
		}},
		{"a local list of hits", "", []string{
			"/* over */", "std::vector<Projectile*> hits; Meteorite* hit = find(); hits.push_back(hit);",
		}},
		{"a meteorite of its own", "E3 E8 E12", []string{"Meteorite : public Projectile", "Meteorite"}},
		{"a class between", "", []string{
			"class Meteorite : public Projectile",
			"class Falling : public Projectile {}; class Meteorite : public Falling",
		}},
		{"raw pointers in an array", "", []string{
			list, "Projectile** flying;",
			"flying.push_back(std::make_unique<Missile>())", "flying[n++] = new Missile()",
			pushMeteorite, "flying[n++] = new Meteorite()",
		}},
		{"two containers of the base", "E12", []string{
			list, list + "std::vector<std::unique_ptr<Projectile>> stones;",
			pushMeteorite, "stones.push_back(std::make_unique<Meteorite>())",
		}},
		{"meteorites by value", "E12", []string{
			list, list + "std::vector<Meteorite> stones;",
			pushMeteorite, "stones.emplace_back()",
		}},
		{"a waiting list", "", []string{
			list, list + "std::vector<Meteorite*> waiting;",
			pushMeteorite, "waiting.push_back(new Meteorite); for (auto* one : waiting) flying.emplace_back(one)",
		}},
		{"a waiting list of the base", "E12?", []string{
			list, list + "std::vector<Projectile*> waiting;",
			pushMeteorite, "waiting.push_back(new Meteorite); for (auto* one : waiting) flying.emplace_back(one)",
		}},
		{"a second list of the same objects", "", []string{list, list + "std::vector<Meteorite*> stones;"}},
		{"the game calls the menu", "M2", []string{"/* over */", "showMenu();"}},
		{"it does so through a third", "M2", []string{
			"/* over */", "finish(*this);",
			"int main", "void finish(Game& game) { game.showMenu(); } int main",
		}},
		{"it does so in a lambda", "M2?", []string{"/* over */", "button.onClick = [this] { showMenu(); };"}},
		{"harmless recursion", "", []string{
			"/* over */", "sum(3);",
			"int main", "int sum(int n) { return n ? n + sum(n - 1) : 0; } int main",
		}},
		{"a namesake in another class", "", []string{"/* over */", "sf::Sound sound; sound.play();"}},
		{"a menu that is shown once", "", []string{
			"{ play(); }", "{}",
			"game.showMenu();", "game.showMenu(); game.play();",
		}},
		{"no menu", "M2", []string{"showMenu", "go", "while (window.pollEvent(event)) { play(); }", "play();"}},
	} {
		judgements := judge(t, cpptest.Edit(t, sound, fault.edits...))
		if got := differences(judgements); got != fault.want {
			t.Errorf("%s: got %q, not %q\n%v", fault.name, got, fault.want, judgements)
		}
	}
}

func TestEvidenceIsTheStudentsOwnLine(t *testing.T) {
	evidence := judge(t, cpptest.Edit(t, sound, "/* over */", "showMenu();"))["M2"].Evidence
	if len(evidence) != 2 || evidence[0] != (result.Evidence{File: "game.cpp", Line: 19, Code: "showMenu();"}) {
		t.Errorf("got %v", evidence)
	}
}

func TestAnExtraWithNoTraceIsNotAttempted(t *testing.T) {
	present := judge(t, sound)
	absent := judge(t, cpptest.Edit(t, sound, "wave, score", "background", "std::ofstream file;", "",
		"showMenu", "go", "while (window.pollEvent(event)) { play(); }", "play();"))
	for _, id := range strings.Fields("M1 M3 R1 R2 R3 R4 H1 H2 H3 H4") {
		if present[id].Verdict != result.NotChecked || absent[id].Verdict != result.NotMet || !absent[id].Untried {
			t.Errorf("%s is %v with a trace, and %v without", id, present[id], absent[id])
		}
	}
}

func TestNothingIsCalledMissingThatMayBeInUnreadCode(t *testing.T) {
	for name, judgements := range map[string]map[string]result.Judgement{
		"an unread file": judge(t, "int main() {}", result.Note{Path: "Tower.h"}),
		"a damaged line": judge(t, "class Tower : public { @ int main() {}"),
	} {
		if judgements["E1"].Verdict == result.NotMet {
			t.Errorf("%s: %v", name, judgements["E1"])
		}
	}
}

// Only a reason with evidence is kept when playing cannot settle a criterion either.
func TestTheHintAboutRolesHasEvidence(t *testing.T) {
	judgement := judge(t, "class Projectile { virtual void f() = 0; }; class Foo : public Projectile {};")["E4"]
	if !strings.Contains(judgement.Reason, "-role") || judgement.Evidence == nil {
		t.Errorf("%+v", judgement)
	}
}

package reading

import (
	"fmt"
	"strings"
	"testing"

	"missile-command/compare/cpp/cpptest"
	"missile-command/compare/internal/roles"
)

const family = `struct Projectile { virtual void update() = 0; }; struct Tower {};
struct Missile : Projectile {}; struct Meteorite : Projectile {}; struct Explosion {};
`

func read(t *testing.T, text string) Code {
	program := cpptest.Program(t, family+text)
	classes, _ := roles.Find(program, nil)
	if place, isDamaged := (Code{Program: program}).FirstDamage(); isDamaged {
		t.Fatalf("line %d is damaged in %s", place.Line, text)
	}
	return Code{Program: program, Roles: classes}
}

func TestKeysAreFoundHoweverTheyAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"bool a = k == sf::Keyboard::Return || k == Keyboard::Key::Num1 || s == sf::Keyboard::Scan::F1;": "" +
			"Enter Num1 F1",
		"using K = sf::Keyboard; typedef sf::Keyboard::Key Key; bool a = k == K::P || k == Key::Up;": "P Up",
		"using sf::Keyboard::Key; bool a = k == Key::Space;":                                         "Space",
		"void f() { using enum sf::Keyboard::Key; switch (k) { case Escape: break; } }":              "Escape",
		`bool a = b == sf::Mouse::Left || d == Way::Up; /* Keyboard::A */ auto s = "Keyboard::B";`:   "",
	} {
		if got := strings.Join(read(t, text).Keys(), " "); got != want {
			t.Errorf("%s gives %q", text, got)
		}
	}
}

func TestLettersAreThoseThatTypedTextIsComparedWith(t *testing.T) {
	code := read(t, `void f() { if (e.type == sf::Event::TextEntered && e.text.unicode < 128 && lives == 3) {
		char typed = e.text.unicode; if (typed == 'p' || 13 == e.text.unicode || name[0] == 'x') {}
		switch (e.text.unicode) { case L'å': case '\b': break; } } }`)
	if got := string(code.Letters()); got != "p\rå\b" || !code.ReadsText() || read(t, "// TextEntered").ReadsText() {
		t.Errorf("%q", got)
	}
}

func TestAWindowsSizeIsFixedByItsStyle(t *testing.T) {
	for style, want := range map[string]bool{
		"sf::Style::Close": true, "Style::Close | Style::Resize": false, "0 /* sf::Style::Close */": false,
	} {
		if read(t, "Window window(mode, "+style+" | 0);").HasFixedSize() != want {
			t.Error(style)
		}
	}
}

func TestATextOnTheScreenLeadsToItsLiteral(t *testing.T) {
	code := read(t, `auto a = "Lives";
		auto b = "Lives left: ";
		auto c = "Round %d of %d";
		auto d = L"GAME OVER\nPress Enter";`)
	for shown, line := range map[string]int{
		"Lives: 3": 3, "Lives left: 3": 4, "Round 2 of 9": 5, "GAME OVER": 6, "300": 0, "Best of all players": 0,
	} {
		if place, found := code.PlaceOfText(shown); place.Line != line || found != (line > 0) {
			t.Errorf("%q is on line %d", shown, place.Line)
		}
	}
}

func TestAnExtraLeavesATraceByItsWordsOrItsStructure(t *testing.T) {
	for text, want := range map[string]string{
		`const int GROUND_Y = 1; int background, surrounded, rounded; void f() { x = std::round(y); } // wave`: "",
		`void f() { lives--; for (int i = 0; i < n; i++) show("Lives: " + std::to_string(lives)); }`:           "",
		`void f() { shape.setPointCount(3); w.setTitle(name); g(sf::Style::Titlebar, sf::Keyboard::Escape); }`: "",
		"int m_currentRound;": "rounds", "const int MAX_ROUNDS = 3;": "rounds", `auto s = "\nWave ";`: "rounds",
		"int score; void f() { score += 10; }":                                   "score",
		"int attack; void f() { unsent = 2 * ++attack; }":                        "rounds score",
		"void f() { for (int i = 0; i < n; i++) all.push_back(new Meteorite); }": "rounds",
		"float survived; void f() { show(std::to_string(survived)); }":           "rounds score",
		"enum Pantalla { Inicio, Juego };":                                       "menu",
		"void f() { if (box.contains(point)) go(); }":                            "menu",
		"void f() { if (e.mouseButton.y < 200) go(); }":                          "menu",
		"void f() { if (e.key.code == sf::Keyboard::Num1) go(); }":               "menu",
	} {
		code, got := read(t, text), ""
		for index, has := range []bool{code.MayHaveMenu(), code.MayHaveRounds(), code.MayHaveScore()} {
			if has {
				got += []string{" menu", " rounds", " score"}[index]
			}
		}
		if strings.TrimSpace(got) != want {
			t.Errorf("%s has traces of %q, not %q", text, got, want)
		}
	}
}

func TestTowersAreCountedOnlyWhenTheCountIsSure(t *testing.T) {
	const add, unsure = "all.push_back(new Tower);", 0
	for body, want := range map[string]int{
		"Tower a, b[2];": 3, "static const int n = 3; std::array<Tower, n> a;": 3, "Tower* a = new Tower;": 1,
		"G() { if (a) ADD else if (b) ADD else ADD }":                                           1,
		"G() { switch (a) { case 1: ADD break; case 2: case 3: { ADD break; } default: ADD } }": 1,
		"G() { switch (a) { case 1: ADD case 2: ADD } }":                                        unsure,
		"G() { if (a) ADD if (b) ADD if (c) ADD }":                                              unsure,
		"G() { for (int i = 0; i < 3; i++) for (int j = 1; j <= 8; ++j) ADD }":                  24,
		"G() { for (int x = 100; x < 800; x += 300) ADD }":                                      3,
		"G() { for (float x : {1.f, f(2, 3), 4.f}) ADD }":                                       3,
		"G() { for (int i = 0; i < 3; i++) if (i != 1) ADD }":                                   unsure,
		"G() { for (int i = 0; i < 3; i++) { if (a) continue; ADD } }":                          unsure,
		"int n = 3; G() { for (int i = 0; i < n; i++) ADD }":                                    unsure,
		"void add() { ADD } G() { add(); add(); }":                                              2,
		"void add() { ADD } G() { while (a) add(); }":                                           unsure,
		"Tower a; G() { ADD }":                                                                  unsure,
		"G() { Tower a; all.push_back(a); all.push_back(a); }":                                  unsure,
		"std::vector<Tower> a; G() { a.emplace_back(Tower()); }":                                1,
		"std::vector<Tower> a; G() { a.resize(n); a[0] = Tower(); }":                            unsure,
		"Tower** a; G() { a = new Tower*[3]; a[0] = new Tower; }":                               1,
		"struct City { Tower a; }; City cities[5];":                                             unsure,
		"struct City { Tower a; }; G() { for (int i = 0; i < n; i++) add(new City); }":          unsure,
	} {
		code := read(t, "struct G { "+strings.ReplaceAll(body, "ADD", add)+" };")
		got := code.Count(code.Roles.Of(roles.Tower))
		if got.Number != want || got.IsSure != (want != unsure) || got.Places == nil {
			t.Errorf("%s gives %+v", body, got)
		}
	}
}

func TestAMenuAndAGameThatCallEachOtherAreFoundBesideALoop(t *testing.T) {
	const loop = " int main() { while (w.isOpen()) { while (w.pollEvent(e)) {} menu(); w.display(); } }"
	for text, want := range map[string]string{
		"void menu() { w.display(); fight(); } void fight() { menu(); }": "true: menu calls fight, which calls menu",
		"void fade() { w.display(); fade(); } void fight() { fade(); menu(); } void menu() { fight(); }": "true: " +
			"menu calls fight, which calls menu",
		"void menu() { fight(); } void fight() { menu(); }": "" +
			"false: menu calls fight, which calls menu",
		"void menu() { w.display(); help(); } void help() { menu(); }": "" +
			"false: menu calls help, which calls menu",
		"void menu() { w.display(); fight(); } void fight() { sort(); } void sort() { sort(); }": "",
	} {
		got := ""
		if cycle := read(t, text+loop).ScreenCycle(); cycle.Calls != nil {
			got = fmt.Sprint(cycle.IsSure, ": ", cycle)
		}
		if got != want {
			t.Errorf("%s gives %q", text, got)
		}
	}
}

func TestABlastLoopIsKnownByItsVictims(t *testing.T) {
	const members = `std::vector<Meteorite*> rocks; std::vector<Explosion> blasts; std::vector<Projectile*> all;`
	for body, want := range map[string]string{
		"for (auto* r : rocks) if (distance(r->at, blast) < 9) r->kill();":                            "[false]",
		"for (auto* r : rocks) if (distance(r->at, blast) < 9) { r->kill(); break; }":                 "[true]",
		"for (auto* r : rocks) { if (distance(r->at, blast) > 9) continue; r->dead = true; return; }": "[true]",
		"for (auto* r : rocks) { if (distance(r->at, blast) < 9) r->kill(); if (over) break; }":       "[false]",
		`for (int i = 0; i < rocks.size(); i++) { float d = std::hypot(rocks[i]->x - missile.x, 1);
			if (d < 9) { delete rocks[i]; break; } }`: "[true]",
		"for (auto* r : rocks) for (auto& b : blasts) if (distance(r->at, b.at) < 9) { r->kill(); break; }": "[false]",
		`for (auto* a : all) for (auto* b : all)
			if (dynamic_cast<Meteorite*>(b) && distance(a->at, b->at) < 9) { a->kill(); b->kill(); break; }`: "[true]",
		`for (auto* a : all) for (auto* b : all)
			if (dynamic_cast<Meteorite*>(a) && distance(a->at, b->at) < 9) { a->kill(); b->kill(); break; }`: "[false]",
		"for (auto* r : rocks) if (distance(r->at, city) < 9) { r->kill(); break; }":               "[]",
		"for (auto& b : blasts) if (distance(rock->at, b.at) < b.radius) { rock->kill(); break; }": "[]",
	} {
		stops := []bool{}
		for _, loop := range read(t, "struct G { "+members+" void f() { "+body+" } };").BlastLoops() {
			stops = append(stops, loop.StopsAtFirst)
		}
		if fmt.Sprint(stops) != want {
			t.Errorf("%s gives %v", body, stops)
		}
	}
}

func TestMethodsFallBackOnTheClass(t *testing.T) {
	code := read(t, "void Projectile::move() {}\nvoid Missile::onUpdate()\n{\n}")
	if got := fmt.Sprint(code.Methods(roles.Missile, "update", "move"), code.Methods(roles.Tower, "fire")); got !=
		"[{game.cpp 4 4} {game.cpp 3 3}] [{game.cpp 1 1}]" {
		t.Error(got)
	}
}

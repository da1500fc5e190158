package advice

import (
	"slices"
	"strings"
	"testing"

	"missile-command/compare/cpp/cpptest"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
	"missile-command/compare/reference"
)

// example has a mistake. Its cures are pairs of old and new text, and each pair alone removes it.
type example struct {
	rule, code string
	cures      []string
}

func examples() []example {
	const family = "struct Base { virtual ~Base(); virtual void draw() const; };" +
		"struct Missile : Base { void draw() const; }; struct Meteorite : Base {};"
	const saves = "struct Scores { std::vector<int> list; void save() { std::ofstream file(path); " +
		"for (int score : list) file << score; /**/ } };"
	return []example{
		{
			"change-in-range-for",
			"void f() { for (auto& m : list) { if (m.dead) { list.erase(it); /**/ } } }",
			[]string{"/**/", "break;", "list.erase", "other.erase"},
		},
		{
			"change-in-range-for",
			"struct S { std::vector<int> v; void add() { v.push_back(1); } void f() { for (int x : v) add(); } };",
			[]string{"x : v", "x : copy()", "vector", "list"},
		},
		{
			"no-virtual-destructor",
			"struct A { virtual void f(); /**/ }; struct B : A {};",
			[]string{"/**/", "virtual ~A();", "struct A", "struct A : sf::Drawable", "virtual ", ""},
		},
		{
			"hides-virtual",
			"struct A { virtual void f() const; }; struct B : A { void f(); };",
			[]string{"void f();", "void f() const;", "void f();", "void f(); void f() const;"},
		},
		{
			"hides-virtual",
			"struct A : sf::Drawable { void draw(sf::RenderTarget& t, sf::RenderStates s); };",
			[]string{"s);", "s) const;", ", sf::RenderStates s", ""},
		},
		{
			"slicing",
			family + "void f() { std::vector<Base> all; all.push_back(Missile()); }",
			[]string{"<Base>", "<Missile>", "(Missile())", "(Base())"},
		},
		{
			"slicing",
			family + "void show(Base b) {} void f(Missile m) { show(m); }",
			[]string{"Base b", "const Base& b"},
		},
		{
			"new-without-delete",
			"void f() {\n list.push_back(new Missile());\n /**/ }",
			[]string{
				"/**/", "delete list[0];",
				"list.push_back", "library.adopt",
				"(new Missile())", "(std::unique_ptr<Base>(new Missile()))",
			},
		},
		{
			"dangling-resource",
			"struct A { sf::Sprite s; A() { sf::Texture t; s.setTexture(t); } };",
			[]string{"sf::Texture t;", "static sf::Texture t;", "A() { sf::Texture t;", "A(const sf::Texture& t) {"},
		},
		{
			"dangling-resource",
			"sf::Text make(sf::Font font) { sf::Text text; text.setFont(font); return text; }",
			[]string{"Font font", "Font& font"},
		},
		{
			"frame-rate",
			"struct A { void update() { shape.move(speed, 0); } };",
			[]string{"speed", "speed * dt", "{ shape", "{ float speed = 9 * clock.restart().asSeconds(); shape"},
		},
		{
			"frame-rate",
			"void update() { if (rand() % 100 == 0) { all.push_back(1); } }",
			[]string{"rand() % 100 == 0", "timer > 1", "update", "onHit"},
		},
		{
			"zero-vector",
			"V normalize(V v) { return v / length(v); }",
			[]string{"return v", "return length(v) == 0 ? v : v"},
		},
		{
			"overshoot",
			"struct Missile { void update() { if (distance(start, pos) >= distance(start, target)) { /**/ } } };",
			[]string{"/**/", "setPosition(target);"},
		},
		{
			"wall-clock-cooldown",
			"struct Tower { sf::Clock clock; };",
			[]string{"sf::Clock", "float", "Tower", "Game"},
		},
		{
			"raw-mouse-pixels",
			"struct Missile {}; void f() { fire(sf::Mouse::getPosition(w)); }",
			[]string{"fire(", "w.mapPixelToCoords(", "void f() {", "void f() { w.create(sf::Style::Close);"},
		},
		{
			"key-skips-reset",
			"enum S { Menu, Playing, Paused }; " +
				"void f() { if (key == Keyboard::Escape) s = s == Playing ? Paused : Playing; }",
			[]string{"Menu, ", "", "Escape)", "Escape && s != Menu)"},
		},
		{
			"round-before-lives",
			"void f() { if (meteorsLeft == 0) next(); else if (lives <= 0) end(); }",
			[]string{"meteorsLeft == 0) next(); else if (lives <= 0", "lives <= 0) end(); else if (meteorsLeft == 0"},
		},
		{
			"leftovers",
			family + "struct G { std::vector<Meteorite> a; std::vector<Missile> b; void reset() { a.clear(); " +
				"/**/ } };",
			[]string{"/**/", "b.clear();"},
		},
		{
			"round-not-announced",
			`struct G { int m_round; const char* text = "Score"; };`,
			[]string{"Score", "Round ", "};", "void show() { draw(std::to_string(m_round)); } };"},
		},
		{
			"scores-not-cut",
			saves,
			[]string{"void save", "void add() { list.resize(5); } void save"},
		},
		{
			"scores-rewritten-in-place",
			saves,
			[]string{"/**/", "std::filesystem::rename(path, real);", "(path)", "(path, std::ios::app)"},
		},
		{
			"scores-stop-at-bad-line",
			"void loadScores() { std::ifstream file(path); int score; while (file >> score) {} }",
			[]string{"file >> score", "getline(file, line)"},
		},
		{
			"working-directory",
			`void f() { font.loadFromFile("../assets/font.ttf"); }`,
			[]string{`"../assets/font.ttf"`, `folder + "font.ttf"`},
		},
	}
}

func finds(t *testing.T, rule, code string) bool {
	program := cpptest.Program(t, code)
	classes, _ := roles.Find(program, nil)
	return slices.ContainsFunc(Find(program, classes), func(finding result.Finding) bool {
		return finding.Rule == rule && finding.File == "game.cpp" && finding.Line > 0 && finding.Code != ""
	})
}

func TestEachRuleFindsItsMistakeAndIsSilentOnceItIsCured(t *testing.T) {
	for _, example := range examples() {
		if !finds(t, example.rule, example.code) {
			t.Errorf("%s misses %s", example.rule, example.code)
		}
		for cure := range slices.Chunk(example.cures, 2) {
			if cured := cpptest.Edit(t, example.code, cure...); finds(t, example.rule, cured) {
				t.Errorf("%s objects to %s", example.rule, cured)
			}
		}
	}
}

func TestEveryRuleHasAnExampleAndACureInOurCpp(t *testing.T) {
	solution, err := reference.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range Rules() {
		hasExample := slices.ContainsFunc(examples(), func(example example) bool { return example.rule == rule.Name })
		if rule.find != nil && !hasExample || solution.Cpp[rule.Cure].File == "" && rule.Question == "" {
			t.Errorf("%s lacks one of them", rule.Name)
		}
	}
	for _, role := range roles.All() {
		if answer := solution.Roles[string(role)]; solution.Cpp[answer.Cpp].File == "" || answer.GoLines == nil {
			t.Errorf("we have no %s to show", role)
		}
	}
}

func TestNoCommentAndNoTextDecidesAPieceOfAdvice(t *testing.T) {
	const words = "break max draw(x) resize erase min(a) setPosition(target) m.getTarget() unique_ptr reset dt"
	for _, example := range examples() {
		commented := strings.NewReplacer("{ ", "{ /* "+words+" */ ", "; ", "; // "+words+"\n").Replace(example.code)
		printed := strings.ReplaceAll(example.code, ") { ", `) { puts("`+words+`"); `)
		if !finds(t, example.rule, commented) || !finds(t, example.rule, printed) {
			t.Errorf("%s is silenced in %s", example.rule, commented)
		}
	}
	for rule, code := range map[string]string{
		"zero-vector":               "V normalize(V v) { // a/b\n return unit(v); }",
		"scores-rewritten-in-place": `void f() { std::ofstream log("log"); /* no score */ score++; log << "score"; }`,
		"raw-mouse-pixels":          `struct Missile {}; void f() { puts("sf::Mouse::getPosition"); }`,
	} {
		if finds(t, rule, code) {
			t.Errorf("%s objects to %s", rule, code)
		}
	}
}

func TestAFileWithOneNumberIsNotCalledAList(t *testing.T) {
	program := cpptest.Program(t, `void save() { std::ofstream file("highscore.txt"); file << best; }`)
	found := Find(program, roles.Classes{})
	if len(found) != 1 || strings.Contains(found[0].Message, "list") {
		t.Errorf("%+v", found)
	}
}

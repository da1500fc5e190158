package parse_test

import (
	"fmt"
	"strings"
	"testing"

	"missile-command/compare/cpp"
	"missile-command/compare/cpp/cpptest"
	"missile-command/compare/cpp/parse"
)

func outline(program *cpp.Program) string {
	var parts []string
	for _, class := range program.Classes {
		text := class.Name
		for _, base := range class.Bases {
			text += fmt.Sprintf(" <%s %s", base.Access, base.Name)
		}
		if class.IsAbstract() {
			text += " abstract"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, "; ")
}

func TestClassesAreFoundInEveryStyle(t *testing.T) {
	for text, want := range map[string]string{
		"class A\n : public sf::Drawable\n , public sf::Transformable {};":                           "A <public sf::Drawable <public sf::Transformable abstract",
		"struct A {}; struct B : A {}; class C final : A, virtual protected B {};":                   "A; B <public A; C <private A <protected B",
		"namespace game::ui { class Menu { struct Item {} item; }; } namespace { class Own {}; }":    "game::ui::Menu; game::ui::Menu::Item; Own",
		"template <typename T> class Pool : public Base<T, 2> {};":                                   "Pool <public Base<T, 2>",
		"class A { virtual auto f() -> bool = 0; }; class B : A { auto f() -> bool override = 0; };": "A abstract; B <private A abstract",
		"struct A { virtual void f() const = 0; }; struct B : A { void f(); };":                      "A abstract; B <public A abstract",
		"struct A { virtual void f(sf::Time t) = 0; }; struct B : A { void f(const Time dt); };":     "A abstract; B <public A",
		"struct A { virtual ~A() = 0; }; struct B : A {};":                                           "A abstract; B <public A",
		"class A; // class B {};\n/* class C {}; */ auto s = \"class D {};\";":                       "",
		"#if 0\nclass Old {};\n#else\nclass New {};\n#endif\n#ifndef X\nclass Guarded {};\n#endif":   "New; Guarded",
		"typedef struct { int x; } Point;":                                                           "Point",
		"class A { int x\n void f(); };\nclass B : public A {};":                                     "A; B <public A",
		"class A : public B {}; class B : public A {};":                                              "A <public B; B <public A",
	} {
		if got := outline(cpptest.Program(t, text)); got != want {
			t.Errorf("%s\ngives %q, not %q", text, got, want)
		}
	}
}

func TestWhatVisualStudioAcceptsIsNotCalledDamaged(t *testing.T) {
	const text = "using std::cout, std::endl;\nvoid f() {\n list = new Missile * [5];\n for each (int x in list) { g(x); }\n}\n"
	if damaged := cpptest.Program(t, text).Files[0].Damaged; damaged != nil {
		t.Errorf("lines %v", damaged)
	}
	if damaged := cpptest.Program(t, "int a;\nint b = @;\nint c;\n").Files[0].Damaged; len(damaged) != 1 || damaged[0] != 2 {
		t.Errorf("a mistake on line 2 gives %v", damaged)
	}
}

func TestAFieldsTypeSaysWhatItHoldsAndHow(t *testing.T) {
	for field, want := range map[string]string{
		"Text f;": "Text 0 1", "Text f[3];": "Text 0 3", "std::array<Text, 2> f;": "Text 0 2", "std::optional<Text> f;": "Text 0 0..1",
		"std::unique_ptr<Text> f;": "Text 1 0..1", "List f;": "Text 1 *", "std::map<int, std::shared_ptr<Text>> f;": "Text 2 *",
		"const Text *f = nullptr;": "Text 3 0..1", "Text** f;": "Text 3 *", "Text* f[MAX];": "Text 3 *", "std::vector<Text>* f;": "Text 3 *",
		"Text& f;": "Text 4 1", "sf::Text f;": "", "std::function<void(Text)> f;": "",
	} {
		program := cpptest.Program(t, "class Text {}; using List = std::vector<std::unique_ptr<Text>>; class A { "+field+" };")
		held, got := program.Holds(program.Find("A", "").Fields[0].Type, "A"), ""
		if held.Class != nil {
			got = fmt.Sprint(held.Class.Name, " ", held.Through, " ", held.Multiplicity)
		}
		if got != want {
			t.Errorf("%s holds %q, not %q", field, got, want)
		}
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	_, err := parse.File("deep.cpp", "int x = "+strings.Repeat("(", 5000)+"1"+strings.Repeat(")", 5000)+";")
	if err == nil || !strings.Contains(err.Error(), "nested") {
		t.Errorf("got %v", err)
	}
}

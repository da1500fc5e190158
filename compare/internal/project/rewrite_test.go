package project

import (
	"strings"
	"testing"
)

func rewritten(text string) string {
	return rewrite(files{ownFile(text)}, 14, true)["main.cpp"]
}

func ownFile(text string) *file {
	made := newFile("main.cpp", text)
	made.isOwn = true
	return made
}

func TestMicrosoftsCppIsRewritten(t *testing.T) {
	for _, test := range [][2]string{
		{"void main() { f([] { return; }); return; }", "int main() { f([] { return; }); return 0; }"},
		{"void f() { for each (int x in xs) {} }", "void f() { for  (int x : xs) {} }"},
		{"int a = unsigned\nint(b);", "int a = __typeof__(unsigned\nint)(b);"},
		{"#define U(x) long long(x)", "#define U(x) __typeof__(long long)(x)"},
		{"struct A { virtual void f() = NULL; };", "struct A { virtual void f() = 0; };"},
		{"struct A { static const int n = 1; };", "struct A { static inline constexpr const int n = 1; };"},
		{"constexpr enum A { B };", " enum A { B };"},
		{"#define new \\\n DEBUG_NEW\nint a;", "  \\\n \nint a;"},
		{"int index; int a = index + v.index();", "int index__own; int a = index__own + v.index();"},
		{"enum { time }; void f() { time(0); }", "enum { time__own }; void f() { time(0); }"},
		{"auto a = sf::Vector2f::Vector2(1, 2);", "auto a = sf::Vector2f(1, 2);"},
		{"float time; int f() { return time(0); }", "float time__own; int f() { return time(0); }"},
		{"bool close = true;", `bool close [[gnu::abi_tag("own")]] = true;`},
		{"using namespace std; int stack[2];", "using namespace std; int stack__own[2];"},
		{`auto a = "å"; auto b = L"å"; char c = 'ö';`, `auto a = "\345"; auto b = L"å"; char c = '\366';`},
		{
			`void f() { try { throw exception("a"); } catch (exception exception) { exception.a; } }`,
			`void f() { try { throw std::exception_with_text("a"); } catch (exception& exception) { exception.a; } }`,
		},
		{
			"void f(V& v); void g() { f(V<1, 2>(3)); f(v); }",
			"void f(V& v); void g() { f(::visual_studio::bindable(V<1, 2>(3))); f(v); }",
		},
	} {
		if got := rewritten(test[0]); got != test[1] {
			t.Errorf("%s\ngives %s", test[0], got)
		}
	}
}

func TestStandardCppIsLeftAlone(t *testing.T) {
	for _, text := range []string{
		"// void main() {} \\\nNULL\n/* unsigned int(x) */ auto a = \"for each (a in b) \\\" NULL\";",
		`auto a = R"x(void main() )" NULL)x"; int b = 1'000, c = '"';`,
		"struct A { static const float f = 1; static const int n; int index; void main(); };",
		"struct A { A& operator+=(B* b); A(); }; A::A() : a(1), time(0) {}",
		"#include <stack>\nusing namespace std; int stack[2];",
		"enum class Stat { time, index };",
		"long a = 2 * random(); double b = M_PI; void close(int file);",
		"struct E : public std::exception {}; void f() { throw std::exception(); }",
	} {
		if got := rewritten(text); got != text {
			t.Errorf("%s\ngives %s", text, got)
		}
	}
}

func FuzzRewritingKeepsEachLineInItsPlace(f *testing.F) {
	f.Add("void main() {\nfor each (a in\nb) { T\n& t = f(\n); }\n}")
	f.Add("struct A { A(A\n& a) : b{\n} {}\n A operator\n+(A& a);")
	f.Add("#define new \"a\\\nb\"\n#include <a\n/* R\"(")
	f.Add("void main( { for each ( [ ) exception(")
	f.Fuzz(func(t *testing.T, text string) {
		if got := split(text).String(); got != text {
			t.Errorf("its tokens are %q", got)
		}
		got, _, _ := strings.Cut(rewritten(text), "\nint main() { return visual_studio")
		if strings.Count(got, "\n") != strings.Count(text, "\n") {
			t.Errorf("it gives %q", got)
		}
	})
}

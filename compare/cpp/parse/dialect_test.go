package parse_test

import (
	"fmt"
	"strings"
	"testing"

	"missile-command/compare/cpp/cpptest"
)

func TestMacrosAndMicrosoftsWordsHideNoClass(t *testing.T) {
	for text, want := range map[string]string{
		"#define API __declspec(dllexport)\nclass API A {}; struct API B final : A {};": "A; B <public A",
		"class ENGINE_API A {}; class ALIGN(16) B FINAL : public A {}; class HUD {};": "" +
			"A; B <public A; HUD",
		"#define BASE public A\nclass A {}; class B : BASE {};": "A; B <public A",
		"#define KIND(name) struct name##Shot : A\nstruct A {}; KIND(Big) {};": "" +
			"A; BigShot <public A",
		"#define PURE = 0\nclass A { virtual void f() PURE; };":                               "A abstract",
		"#if defined(OLD) || LEVEL > 1\nclass A : B {\n#else\nclass A {\n#endif\n};":          "A",
		"#define LEVEL 2\n#if !defined OLD && LEVEL > 1\nclass A {};\n#endif":                 "A",
		"#if 0\n#if 1\nclass A {};\n#else\nclass B {};\n#endif\n#elif 1\nclass C {};\n#endif": "C",
		"class A abstract {}; class B sealed : public A {};": "" +
			"A abstract; B <public A",
		"struct A { virtual void f() const abstract; }; struct B : A { void f() const sealed; };": "" +
			"A abstract; B <public A",
		"__interface A { void f(); }; class __declspec(novtable) B : public A {};": "" +
			"A abstract; B <public A abstract",
		"class A { virtual int f() const = NULL; };":                                  "A abstract",
		"class A { public: virtual void f(int x = 0) = 0 { g(); } int y; };":          "A abstract",
		"export module a.b;\nimport std;\nimport <vector>;\nexport { class A {}; }":   "A",
		"export namespace n { class B {}; }":                                          "n::B",
		"class A {\n DECLARE_TYPE(A)\n Q_OBJECT\npublic:\n virtual void f() = 0;\n};": "A abstract",
		"void f() { struct tm now{}; struct POINT where{}; }":                         "",
		"auto s = R\"x(\n#if 0\n)\" class A {};)x\"; int n = 1'000; class B {};":      "B",
	} {
		program := cpptest.Program(t, text)
		if got := outline(program); got != want || program.Files[0].Damaged != nil {
			t.Errorf("%s\ngives %q, not %q, with damage on lines %v", text, got, want, program.Files[0].Damaged)
		}
	}
}

func TestValidCodeIsNotCalledDamaged(t *testing.T) {
	const lines = `void f(sf::Color a = {1, 2, 3}, const V& b = {}, Tower* = nullptr, int = 0, V = {});
struct A { A(V at = {0, 0}) : at(at) {};; V at; ; };
template class Pool<Missile>; extern template struct Pool<int>;
struct A { void (A::*step)(float); int A::*field; void f() { (this->*step)(1); (a.*step)(2); } };
void f() { auto x = unsigned int(3) + long long(y) * unsigned(z); g(unsigned char(255)); }
void f() { if (typeid(*p) == typeid(Missile) || typeid(x) == typeid(int) || typeid(p) == typeid(Missile*)) {} }
int WINAPI WinMain(_In_ HINSTANCE a, _In_opt_ HINSTANCE b, LPSTR c, int) { return 0; }
__forceinline unsigned __int64 __cdecl f() { __super::f(); }
void f() { auto a = new (_NORMAL_BLOCK, __FILE__, __LINE__) Missile*[3]{}; auto b = new int*[n](); delete[] a, b; }
void f() { for each (auto& x in list) g(x); for (auto& [a, b] : map) {} if (auto p = g(); p) {} }
struct A { explicit operator bool() const; operator sf::Vector2f() const { return v; } operator const char*(); };
A::operator bool() const { return true; } bool operator<(const A&, const A&); void* operator new[](size_t);
struct A { auto operator<=>(const A&) const = default; A& operator=(A&&) noexcept = delete; friend class B; };
template <class... T> requires (std::is_class_v<T> && ...) void f(T&&... t) { (g(t), ...); }
template <std::derived_from<A> T, int N = 3> T& add(auto&&... a) { return *new T{std::forward<decltype(a)>(a)...}; }
const enum class E : unsigned char { a, b, }; using enum E; namespace fs = std::filesystem; using F = void (*)(int);
void f() { switch (x) { using enum E; case a: [[fallthrough]]; default: break; } }
void f() { V v{.x = 1, .y{2}}; auto l = [&, this]<class T>(T t) mutable noexcept -> int { return 1; }; }
void f() { if (const auto* key = event->getIf<sf::Event::KeyPressed>()) {} while (const std::optional e = w.poll()) {} }
struct A { int höjd : 3; static inline const std::string s{"å" "b"}; std::function<void(int)> f = [](int) {}; };
SFML_API bool operator==(A, A); void SFML_API f() { (this->*(steps[0]))(); }
void f() try { throw; } catch (const std::exception&) {} catch (...) {}
void f() { x = a ? b : throw E(); y = not a and b or c; z = sizeof(unsigned int) + .5f + 1.e-3f + 0b1 + 2s; }
void f() { label: goto label; do x++; while (x); return void(); }
class A : public virtual B, virtual private C<int>::D { using B::B; using B::operator=; ~A() override = default; };
void f() { std::vector<std::vector<int>> v(3, std::vector<int>(2)); p->~A(); a.template get<0>(); v = {}; g({}, {1}); }
void f() { for (V v = {1, 2}; v.x < 3; v += {1, 1}) {} for (int x : {1, 2}) {} return {}; }
struct A { virtual ~A() noexcept = 0 {} static_assert(sizeof(int) == 4); mutable unsigned long long n{}; };
typedef void (*Call)(int); typedef struct Node { struct Node* next; } Node; extern "C" { int g(void); }
void f() { auto p = new Missile; auto q = new Missile{1}; auto r = new unsigned char[3]; int (*grid)[3] = nullptr; }`
	for line := range strings.Lines(lines) {
		if cpptest.Program(t, line).Files[0].Damaged != nil {
			t.Error(line)
		}
	}
}

func TestEveryLineKeepsItsNumber(t *testing.T) {
	const text = "#define TWO(a, \\\n b) a b\n/* one\ntwo */ TWO(int,\nx);\n#ifdef NO\nint y;\n#endif" +
		" // \\\nmore\nclass A {};"
	if class := cpptest.Program(t, text).Classes[0]; class.Line != 10 {
		t.Errorf("the class is on line %d", class.Line)
	}
}

func TestMacrosThatGrowWithoutEndAreStopped(t *testing.T) {
	text := "#define M0 M0\n"
	for number := range 35 {
		text += fmt.Sprintf("#define M%d M%d M%[2]d\n", number+1, number)
	}
	if got := outline(cpptest.Program(t, text+"#if M35\n#endif\nclass A {};")); got != "A" {
		t.Error(got)
	}
}

func TestATemplateGivesItsArgumentAsABase(t *testing.T) {
	const family = `struct P {}; using Root = P; template <class B = P> struct Glow : B {};
		template <class B> class Hide : B {}; template <class B> struct Both : Glow<B> {};`
	for base, want := range map[string]bool{
		"Glow<P>": true, "Glow<Glow<Root>>": true, "Glow<>": true, "Both<P>": true, "Hide<P>": true,
		"Glow<Other>": false,
	} {
		program := cpptest.Program(t, family+"struct M : "+base+" {};")
		if got := program.Find("M", "").IsA(program.Find("P", "")); got != want {
			t.Errorf("%s gives %t", base, got)
		}
	}
}

func TestAllThatAFieldHoldsIsFound(t *testing.T) {
	const types = `struct T {}; struct U {}; namespace limits { constexpr int rows = 2; }
		enum Side { left, right, sides };
		#define FIVE 5
		template <class X> using Own = std::unique_ptr<X>; template <class X> using Many = std::vector<Own<X>>;
		template <class X, int N> class Ring { X items[N]; };
		template <class X> class Heap { X* items; U spare; Heap() : items(new X[size]) {} };
		template <class X> class Chain { struct Node { X item; Node* next; }; Node* head; Node* tail; };
		template <class X> class Tag { int number; };`
	for fields, want := range map[string]string{
		"std::tuple<int, T, U*> f;":                            "T 0 1, U 3 0..1",
		"std::map<T*, std::pair<U, int>> f;":                   "U 0 *, T 3 *",
		"Many<T> f;":                                           "T 1 *",
		"T f[limits::rows * FIVE]; U g[sides][3];":             "T 0 10, U 0 6",
		"static constexpr size_t n{4}; std::array<T, n> f;":    "T 0 4",
		"Ring<T, limits::rows> f;":                             "Ring 0 1, T 0 2",
		"Heap<T*> f;":                                          "Heap 0 1, T 3 *",
		"Chain<Own<T>> f; Tag<U> g;":                           "Chain 0 1, T 1 *, Tag 0 1",
		"T* f; U** g; A() { f = new T[FIVE]; g = new U*[n]; }": "T 0 5, U 3 *",
		"T* f; ~A() { delete[] this->f; }":                     "T 0 *",
		"T* f = new T, *g = new T[2];":                         "T 3 0..1, T 0 2",
		"struct { T t[2]; } f[3]; union { U* u; int n; };":     "T 0 6, U 3 0..1",
		"T (f); U (*g) = nullptr; T (h)[2]; A(U);":             "T 0 1, U 3 0..1, T 0 2",
		"T* (*make)(); operator T() const; T get(U);":          "",
	} {
		program := cpptest.Program(t, types+"class A { "+fields+" };")
		var got []string
		for _, field := range program.Find("A", "").Fields {
			for _, held := range program.HoldsAll(field.Type, "A") {
				if held.Class != nil {
					got = append(got, fmt.Sprint(held.Class.Name, " ", held.Through, " ", held.Multiplicity))
				}
			}
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s holds %q, not %q", fields, got, want)
		}
	}
}

func TestAConversionIsAMethod(t *testing.T) {
	program := cpptest.Program(t, "struct A { operator bool() const; }; A::operator bool() const { return 1; }")
	class := program.Classes[0]
	if len(class.Fields) > 0 || class.Method("operator bool") == nil || program.Functions[0].Class != class {
		t.Errorf("%+v", class)
	}
}

package check

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"missile-command/compare/cpp/cpptest"
	"missile-command/compare/internal/handin"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
	"missile-command/compare/internal/sheets"
)

// want is the right answer for a game in testdata/reading. The answers are model-labelled.
type want struct {
	Classes     map[string][]string // with their bases
	Verdicts    map[string]result.Verdict
	NotVerdicts map[string]result.Verdict `json:"not_verdicts"`
	Has         []string                  `json:"puml_has"`
	Lacks       []string                  `json:"puml_lacks"`
}

func TestEachKindOfCodeIsReadRight(t *testing.T) {
	games, _ := filepath.Glob("testdata/reading/*/game*")
	if len(games) == 0 {
		t.Fatal("there is no game")
	}
	for _, game := range games {
		t.Run(filepath.Base(filepath.Dir(game)), func(t *testing.T) {
			var right want
			data, _ := os.ReadFile(filepath.Join(filepath.Dir(game), "want.json"))
			if err := json.Unmarshal(data, &right); err != nil {
				t.Fatal(err)
			}
			archive, err := handin.Open(game)
			if err != nil {
				t.Fatal(err)
			}
			defer archive.Close()
			handIn, err := handin.Read(archive)
			if err != nil {
				t.Fatal(err)
			}
			classes, _ := roles.Find(handIn.Program, nil)
			right.compare(t, reading.Code{Program: handIn.Program, Roles: classes, Unread: handIn.Unread})
		})
	}
}

func (w want) compare(t *testing.T, code reading.Code) {
	found, judgements, diagram := result.New("", code.Program), Judge(code, nil), sheets.PlantUML(code.Program)
	if len(found.Problems)+len(code.Unread) > 0 {
		t.Error(found.Problems, code.Unread)
	}
	for name, bases := range w.Classes {
		isIt := func(class result.Class) bool { return class.Name == name && slices.Equal(class.Bases, bases) }
		if !slices.ContainsFunc(found.Classes, isIt) {
			t.Errorf("no %s with the bases %v in %v", name, bases, found.Classes)
		}
	}
	for id, got := range judgements {
		if verdict := w.Verdicts[id]; verdict != "" && got.Verdict != verdict || got.Verdict == w.NotVerdicts[id] {
			t.Errorf("%s is %s: %s", id, got.Verdict, got.Seen)
		}
	}
	for _, pattern := range slices.Concat(w.Has, w.Lacks) {
		if regexp.MustCompile(pattern).MatchString(diagram) != slices.Contains(w.Has, pattern) {
			t.Errorf("%s is wrong in\n%s", pattern, diagram)
		}
	}
}

// Each style is the sound game written in another way. Want is as for [differences].
func TestAStyleOfWritingChangesNoVerdict(t *testing.T) {
	const list, bag = "std::vector<std::unique_ptr<Projectile>> flying;", "class Game {"
	for name, style := range map[string]struct {
		want  string
		edits []string
	}{
		"abstract by keyword":  {"", []string{"class Projectile", "class Projectile abstract", ") = 0;", ");"}},
		"an abstract function": {"", []string{") = 0;", ") abstract;"}},
		"a macro for a base": {"", []string{
			": public Projectile", ": FLYING", "class Projectile", "#define FLYING public Projectile\nclass Projectile",
		}},
		"two heads of a class": {"", []string{
			"class Missile : public Projectile {",
			"#ifdef OLD\nclass Missile {\n#else\nclass Missile : public Projectile {\n#endif\n",
		}},
		"an alias in a namespace": {"", []string{
			list, "box::List<Projectile> flying;",
			bag, "namespace box { template <class T, class P = std::unique_ptr<T>> using List = std::deque<P>; }" + bag,
		}},
		"an alias for a class": {"", []string{"<Missile>", "<Shot>", bag, "typedef Missile Shot;" + bag}},
		"a mixin twice": {"", []string{
			"class Missile : public Projectile",
			"template <class B> struct Lit : B {}; class Missile : public Lit<Lit<Projectile>>",
		}},
		"a private mixin": {"E4", []string{
			"class Missile : public Projectile",
			"template <class B> class Lit : B {}; class Missile : public Lit<Projectile>",
		}},
		"an own array": {"", []string{
			list, "Array<Projectile*> flying;",
			bag, "template <class T> class Array { T* items = new T[9]; void push_back(T); };" + bag,
		}},
		"an own list of nodes": {"C4? E12?", []string{
			list, "Node* flying; std::vector<Meteorite*> hit;", bag,
			"struct Node { Projectile* one; Node* next; };" + bag,
		}},
		"a library's container": {"C4? E12?", []string{
			list, "plf::colony<Projectile*> flying; std::vector<Meteorite*> hit;",
		}},
		"an unnamed struct": {"", []string{
			"flying", "sky.flying", "<Projectile>> sky.flying;", "<Projectile>> flying; } sky;",
			"std::vector<std::uni", "struct { std::vector<std::uni",
		}},
		"a row for each kind": {"E12?", []string{
			"> flying;", "> flying[2];", "flying.push_back(std::make_unique<Mi",
			"flying[0].push_back(std::make_unique<Mi",
			"flying.push_back", "flying[1].push_back",
		}},
		"namesakes": {"", []string{
			"class Projectile", "namespace save { struct Meteorite { int x; }; struct Projectile {}; }\n" +
				"namespace game { class Projectile",
			bag, "}\nusing namespace game;" + bag,
		}},
		"a second loop with the same variable": {"", []string{
			"for (auto& each : flying)", "for (auto& each : towers) each.aim(); for (auto& each : flying)",
		}},
		"an iterator": {"", []string{
			"for (auto& each : flying) each->", "for (auto it = flying.begin(); it != flying.end(); ++it) (*it)->",
		}},
		"a virtual call in the base": {"", []string{
			"each->update(1)", "each->step()", "virtual ~Projectile();", "void step() { update(1); }",
		}},
		"no virtual call": {"C4? E12?", []string{"each->update(1)", "each->step()"}},
		"held by value":   {"C4? E12", []string{"std::unique_ptr<Projectile>", "Projectile"}},
		"held by value in a variant": {"C4? E12", []string{
			"std::unique_ptr<Projectile>", "std::variant<Missile, Meteorite>",
		}},
	} {
		program := cpptest.Program(t, cpptest.Edit(t, sound, style.edits...))
		classes, _ := roles.Find(program, nil)
		got := differences(Judge(reading.Code{Program: program, Roles: classes}, nil))
		if got != style.want || program.Files[0].Damaged != nil {
			t.Errorf("%s: got %q, not %q", name, got, style.want)
		}
	}
}

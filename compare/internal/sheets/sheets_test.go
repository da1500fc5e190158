package sheets

import (
	"fmt"
	"strings"
	"testing"

	"missile-command/compare/cpp/cpptest"
	"missile-command/compare/uml"
)

func TestEachKindOfFieldGetsItsArrow(t *testing.T) {
	text := PlantUML(cpptest.Program(t, `
		class Value {}; class Unique {}; class Shared {}; class Deleted {}; class Borrowed {}; class Referred {};
		class Game : public sf::Drawable {
			Value left, right;
			std::vector<std::unique_ptr<Unique>> uniques;
			std::shared_ptr<Shared> shared;
			std::vector<Deleted*> deleted;
			Borrowed* borrowed;
			const Referred& referred;
		protected:
			int lives = 3;
		public:
			~Game() { for (auto* each : deleted) delete each; }
			virtual bool update(const sf::Time& delta) = 0;
		};`))
	for _, line := range []string{
		`abstract class "Game"`, `"sf::Drawable" <|-- "Game"`, `# lives: int`, `+ update(delta: Time&): bool = 0`,
		`"Game" *-- "2" "Value"`, `"Game" *-- "*" "Unique"`, `"Game" o-- "0..1" "Shared"`, `"Game" *-- "*" "Deleted"`,
		`"Game" --> "0..1" "Borrowed"`, `"Game" --> "1" "Referred"`,
	} {
		if !strings.Contains(text, line) {
			t.Errorf("no %s in\n%s", line, text)
		}
	}
}

func TestTheTextHasTheDependenciesOfThePicture(t *testing.T) {
	program := cpptest.Program(t, `class Base {}; class Missile : public Base {};
		class Dice { public: static int roll(); };
		class Game { void fire() { add(new Missile); Dice::roll(); } };`)
	text := PlantUML(program)
	for _, line := range []string{`"Game" ..> "Missile" : «creates»`, `"Game" ..> "Dice" : «uses»`} {
		if !strings.Contains(text, line) {
			t.Errorf("no %s in\n%s", line, text)
		}
	}
}

// family returns a base, some bases below it, and classes below those, all with many members.
func family(count int) string {
	const members = `{ float speed; int score; sf::Vector2f direction; sf::Sprite sprite;
		sf::Texture texture; bool dead;
		public: virtual void update(float seconds); void fireAt(sf::Vector2f target); void reset();
		bool isDead() const; int getScore() const; };`
	text := "class Kind0 : public sf::Transformable " + members
	for number := 1; number < count; number++ {
		text += fmt.Sprintf("class Kind%d : public Kind%d %s\n", number, (number-1)/4, members)
	}
	return text
}

func TestEverySheetCanBeReadOnA4AndEveryClassIsOnOne(t *testing.T) {
	for count, wantSheets := range map[int]int{20: 1, 21: 3} {
		sheets, err := Draw(uml.Render, cpptest.Program(t, family(count)), nil)
		if err != nil || len(sheets) != wantSheets {
			t.Fatalf("%d classes give %d sheets (%v)", count, len(sheets), err)
		}
		var withMembers string
		for _, sheet := range sheets {
			if size := sheet.PrintedFontSize(); size < 6 { // so full a page may miss readableFontSize
				t.Errorf("%s of %d classes prints in %.1f points", sheet.Name, count, size)
			}
			if strings.Contains(sheet.Dot, "update(") {
				withMembers += sheet.Dot
			}
		}
		for number := range count {
			if !strings.Contains(withMembers, fmt.Sprintf("<b>Kind%d</b>", number)) {
				t.Errorf("Kind%d of %d is on no sheet with members", number, count)
			}
		}
	}
}

func TestTheTextSaysOnlyWhatIsTrue(t *testing.T) {
	text := PlantUML(cpptest.Program(t, `class Shot {}; class Star {}; class Dice {};
		class Tower { void aim(Shot& shot); };
		class Game {
			Shot** shots; Star** stars; std::pair<Tower, Dice*> both; char** names;
			explicit operator bool() const;
			~Game() { delete[] shots; delete stars[0]; delete[] stars; }
			void reset() { both.first = Tower(); }
		};`))
	for line, want := range map[string]bool{
		`"Game" --> "*" "Shot"`: true, `"Game" *-- "*" "Star"`: true, `"Game" *-- "1" "Tower"`: true,
		`"Game" --> "0..1" "Dice"`: true, `"Tower" ..> "Shot"`: true, `"Game" ..> "Tower"`: false,
		"{field} - operator": false, "**": false, "names: char~*~*": true,
	} {
		if strings.Contains(text, line) != want {
			t.Errorf("%s should be %t in\n%s", line, want, text)
		}
	}
}

func TestTheOverviewKeepsTheArrowsToASharedHelper(t *testing.T) {
	text := "class Helper {};"
	for number := range classesOnOnePage {
		text += fmt.Sprintf("class Owner%d { Helper helper; void f() { helper = Helper(); } };", number)
	}
	sheets, err := Draw(uml.Render, cpptest.Program(t, text), nil)
	if err != nil {
		t.Fatal(err)
	}
	if dot := sheets[0].Dot; strings.Count(dot, "=diamond") != classesOnOnePage || strings.Contains(dot, "dashed") {
		t.Error(dot)
	}
}

package result

import "slices"

// Criterion is one line of the assignment.
type Criterion struct {
	ID     string
	Group  string
	Text   string
	ByHand string // how to check it without this program
}

// The groups of criteria. Each extra is a group, and adds one grade when all of it is met.
const (
	code       = "Code"
	baseGame   = "Base game"
	menu       = "Menu"
	moreTowers = "More towers"
	rounds     = "Rounds"
	highScores = "High scores"
	report     = "Report"
)

// Extras returns the names of the groups that are optional.
func Extras() []string { return []string{menu, moreTowers, rounds, highScores} }

// IsExtra reports whether the criterion is optional.
func (c Criterion) IsExtra() bool { return slices.Contains(Extras(), c.Group) }

// IsAboutReport reports whether the criterion is about the report, and not the program.
func (c Criterion) IsAboutReport() bool { return c.Group == report }

// Criteria returns the assignment's criteria, in its order.
func Criteria() []Criterion {
	return []Criterion{
		{"C1", code, "Nothing leaks.", "Play three games with a leak tool, and leave by Exit. It must report nothing from your code."},
		{"C2", code, "Nothing crashes.", "In a Debug build, click fast on towers, on the ground and in the corners. Close the window during a game."},
		{"C3", code, "The code is in English and easy to read.", "Give a file to someone who has not seen it. They should be able to say what each function does."},
		{"C4", code, "The design uses inheritance and polymorphism.", "Find a base class with a virtual function that you call through a pointer to the base."},
		{"E1", baseGame, "There is a Tower type, and one tower (three with that extra).", "Start a game, and count the towers."},
		{"E2", baseGame, "A tower cools down after a shot.", "Click fast for ten seconds, and stop. Only some clicks may fire, and nothing may fire after you stop."},
		{"E3", baseGame, "Projectile is an abstract base of all projectile types.", "Try to make a plain Projectile. The compiler must say that the class is abstract."},
		{"E4", baseGame, "Missile derives from Projectile.", "Write Projectile* p = &missile; and see that it compiles."},
		{"E5", baseGame, "The left mouse button fires a missile at the mouse.", "Click in several places. Each missile must fly to the pointer."},
		{"E6", baseGame, "A missile flies straight, and vanishes at its destination.", "Fire far away, and then close to the tower. The missile must vanish where you clicked."},
		{"E7", baseGame, "A blast destroys every meteorite within a small radius.", "Aim between two meteorites that are close together, and then far from all."},
		{"E8", baseGame, "Meteorite derives from Projectile.", "Write Projectile* p = &meteorite; and see that it compiles."},
		{"E9", baseGame, "Meteorites fly straight from sky to ground, in random directions.", "Watch ten meteorites. Their paths must be straight, at different angles."},
		{"E10", baseGame, "A meteorite that lands vanishes, and costs one life.", "Let one meteorite land, and count your lives."},
		{"E11", baseGame, "Towers, missiles and meteorites are easy to tell apart.", "Show someone a screenshot. They should be able to point out each kind."},
		{"E12", baseGame, "All projectiles are on the heap, mixed in one container, and used polymorphically.", "Find every container of projectiles. There must be one, of pointers to a base class."},
		{"E13", baseGame, "Three lives, always shown. The game ends at none.", "Fire nothing. The game must end at the third landing."},
		{"E14", baseGame, `The game starts at once (or from a menu), and ends with "Game Over".`, `Lose a game. "Game Over" must stay long enough to read.`},
		{"M1", menu, "A menu shows at start-up, and after each game.", "Start the program, and lose a game. You must get to the menu both times."},
		{"M2", menu, "Any number of games can be started, with no recursion.", "Put a breakpoint in update. The call stack must be as deep in the third game as in the first."},
		{"M3", menu, "The menu can start a game, and exit.", "Choose each item of the menu."},
		{"T1", moreTowers, "There are three towers.", "Start a game, and fire near each tower."},
		{"T2", moreTowers, "The nearest tower that is not cooling fires.", "Click four times fast near the left tower. Left, middle and right must fire, and then none."},
		{"R1", rounds, "Each round has a fixed number of meteorites.", "Count the meteorites of the first round in two games."},
		{"R2", rounds, "A round is won when all its meteorites are destroyed.", "Leave the last meteorite in the sky for a while. The next round must wait for it."},
		{"R3", rounds, "A new round is clearly announced.", "Win a round. There must be a message that a player cannot miss."},
		{"R4", rounds, "Each round has more meteorites than the last.", "Count the meteorites of three rounds."},
		{"H1", highScores, "The player earns points, and always sees the score.", "Shoot a meteorite, and watch the score."},
		{"H2", highScores, "Up to five best scores are kept in a file, in order.", "Delete the file. Play six games, with restarts between them. It must have five scores, best first."},
		{"H3", highScores, "A score among the five best enters the file, and pushes out the lowest.", "With a full list, score more than the third. The new score must be in its place, and the old fifth must leave the list."},
		{"H4", highScores, "Game over shows the final score and the updated list.", "With a full list, finish with a good score, and then with a low one. Both times you must see your score and the list."},
		{"P1", report, "The report states the grade aimed at.", "Read your report's first page."},
		{"P2", report, "It has a class diagram.", "Paste in classes.png or classes.svg, and check that it shows the members that you talk about."},
		{"P3", report, "It says how each criterion is met.", "Search the report for each criterion of your grade."},
		{"P4", report, "It has pros and cons, what you learned, and what you would change.", "Read your report's last section."},
	}
}

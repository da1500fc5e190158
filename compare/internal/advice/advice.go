// Package advice finds common mistakes by reading. Advice never changes a verdict.
// To add a rule, write a function that reports places, and put it in [Rules].
package advice

import (
	"fmt"
	"slices"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
)

// Rule is one kind of mistake.
type Rule struct {
	Name  string // its key in result.json
	Title string
	Why   string        // why it matters, and what to do
	Cure  string        // a class or a function of our C++ version
	find  func(*search) // nil if only playing finds it
}

// Rules returns every rule, the most serious first.
func Rules() []Rule {
	return []Rule{
		{"change-in-range-for", "A container is changed inside a loop over it", "Adding or erasing can move the elements, and the loop then reads freed memory. Mark objects as dead in the loop, and remove them after it.", "Scene::update", changeInRangeFor},
		{"no-virtual-destructor", "A base class has no virtual destructor", "Deleting an object through a pointer to its base then skips the derived class's destructor, and may leak or crash. Add virtual ~Base() = default;", "Battlefield", noVirtualDestructor},
		{"hides-virtual", "A function hides a virtual one", "The two differ in const or in a parameter, so a call through the base never reaches this one. Write override after it, and the compiler will check.", "Missile", hidesVirtual},
		{"slicing", "An object is cut down to its base", "A copy into a variable of the base type loses the derived part, and its overrides. Store a pointer, or pass a reference.", "Scene", slicing},
		{"new-without-delete", "There is new, but no delete", "What is never deleted leaks. Use std::make_unique, and the object is deleted with its owner.", "App::newGame", newWithoutDelete},
		{"dangling-resource", "A sprite or text outlives its texture or font", "It keeps only a pointer to them. When they are gone, it draws a white square or crashes. Keep the texture or font as a member of something that lives longer.", "App", danglingResource},
		{"undefined-behaviour", "The program does something that C++ does not define", "It did no harm this time, but may with another compiler or in a Release build. Give every member a value, and check a number before you divide by it or convert it.", "Tower", nil},
		{"frame-rate", "The game's speed depends on the frame rate", "It will be faster on one computer than on another. Multiply movement by the elapsed seconds, and use a timer and not a chance in each frame.", "Projectile::update", frameRate},
		{"zero-vector", "A direction can be divided by zero", "A click exactly on a tower gives a direction of NaN, and that missile never arrives. Return the zero vector as it is.", "normalize", zeroVector},
		{"overshoot", "A missile flies past its target", "Its last step is a whole step, so it explodes a little beyond the pointer, and further on a slow computer. End the last step on the target.", "moveTowards", overshoot},
		{"wall-clock-cooldown", "The cooldown reads a clock", "A clock runs on during a pause, so if the game has one, a player can pause to reload. Count the cooldown down in update.", "Tower::update", wallClockCooldown},
		{"raw-mouse-pixels", "A shot uses the window's pixels", "After the window is resized, pixels and game coordinates differ, and shots miss the pointer. Use mapPixelToCoords.", "Window::toCanvas", rawMousePixels},
		{"key-skips-reset", "The pause key can start a game", "It leads to play from every other state, so also from the menu and Game Over, with the old score and lives. Let it switch only between play and pause.", "Playing::handleEvent", keySkipsReset},
		{"round-before-lives", "A won round is tested before the last life", "When the last meteorite takes the last life, a new round begins before the game ends. Test the lives first.", "Battle::update", roundBeforeLives},
		{"leftovers", "Missiles survive into the next game", "The next game starts with the last one's objects in the sky. Make a new scene for each game, and there is nothing to forget.", "App::newGame", leftovers},
		{"round-not-announced", "No text names a new round", "A player will not notice that one has begun. Show a banner for a moment, and hold the meteorites back meanwhile.", "Battle::beginRound", roundNotAnnounced},
		{"scores-not-cut", "The score file is never cut to five", "The file grows with every game. Cut the list before you save it.", "TopFive::insert", scoresNotCut},
		{"scores-stop-at-bad-line", "Reading the scores stops at the first bad line", "The next save then loses all that followed it. Read whole lines with getline, and check each.", "TopFive::TopFive", scoresStopAtBadLine},
		{"scores-rewritten-in-place", "The score file is rewritten in place", "Opening it empties it, so a crash at that moment loses the list. Write a new file, and rename it.", "replaceFile", scoresRewrittenInPlace},
		{"working-directory", "Files are found from only one folder", "A relative path starts from the working directory, which differs between Visual Studio and a double click. Try several places, such as the program's own folder, and say which file is missing.", "art::loadFont", workingDirectory},
	}
}

const (
	mostFindingsOfARule = 5
	linesOfEvidence     = 4
)

// search is one rule's look through a program.
type search struct {
	*cpp.Program
	roles    roles.Classes
	rule     string
	findings []result.Finding
}

func (s *search) report(place cpp.Place, format string, values ...any) {
	isSame := func(other result.Finding) bool { return other.File == place.File && other.Line == place.Line }
	if len(s.findings) < mostFindingsOfARule && !slices.ContainsFunc(s.findings, isSame) {
		s.findings = append(s.findings, result.Finding{Rule: s.rule, Message: fmt.Sprintf(format, values...), Evidence: result.Quote(s.Program, place, linesOfEvidence)})
	}
}

// Find applies every rule.
func Find(program *cpp.Program, classes roles.Classes) []result.Finding {
	findings := []result.Finding{}
	for _, rule := range Rules() {
		search := &search{Program: program, roles: classes, rule: rule.Name}
		if rule.find != nil {
			rule.find(search)
		}
		findings = append(findings, search.findings...)
	}
	return findings
}

// firstLine returns only the line on which a class or function begins.
func firstLine(place cpp.Place) cpp.Place {
	place.Last = place.Line
	return place
}

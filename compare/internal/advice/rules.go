package advice

// Rule is one kind of mistake.
type Rule struct {
	Name  string // its key in result.json
	Title string
	Why   string        // why it matters, and what to do
	Cure  string        // a class or a function of our C++ version, if one shows the cure
	find  func(*search) // nil if it is not found in the code alone

	Question string // the anchor of an answer in report/cpp.md, if there is one
}

// The rules about whether the game works on another machine. Package packing finds them.
const (
	MissingAsset = "missing-asset"
	StaleProject = "stale-project"
)

// Rules returns every rule, the most serious first.
func Rules() []Rule {
	return []Rule{
		{
			Name:  MissingAsset,
			Title: "A font, picture or sound will not be found",
			Why: "Your teacher has only what you hand in. Put the file in the project's folder, and load it by a " +
				"relative path.",
			Question: "where-do-i-get-a-font-that-i-may-hand-in",
		},
		{
			Name:  StaleProject,
			Title: "The Visual Studio project does not match the files",
			Why: "It will not build on your teacher's machine. In Solution Explorer, remove what is gone, add the " +
				"rest with Add > Existing Item, and choose Save All.",
			Question: "what-goes-in-the-zip",
		},
		{
			Name:  "change-in-range-for",
			Title: "A container is changed inside a loop over it",
			Why: "Adding or erasing can move the elements, and the loop then reads freed memory. Mark objects as " +
				"dead in the loop, and remove them after it.",
			Cure: "Scene::update",
			find: changeInRangeFor,

			Question: "why-does-erasing-in-a-loop-crash-with-vector-iterators-incompatible",
		},
		{
			Name:  "no-virtual-destructor",
			Title: "A base class has no virtual destructor",
			Why: "Deleting an object through a pointer to its base then skips the derived class's destructor, and " +
				"may leak or crash. Add virtual ~Base() = default;",
			Cure: "Battlefield",
			find: noVirtualDestructor,
		},
		{
			Name:  "hides-virtual",
			Title: "A function hides a virtual one",
			Why: "The two differ in const or in a parameter, so a call through the base never reaches this one. " +
				"Write override after it, and the compiler will check.",
			Cure: "Missile",
			find: hidesVirtual,
		},
		{
			Name:  "slicing",
			Title: "An object is cut down to its base",
			Why: "A copy into a variable of the base type loses the derived part, and its overrides. Store a " +
				"pointer, or pass a reference.",
			Cure: "Scene",
			find: slicing,
		},
		{
			Name:  "new-without-delete",
			Title: "There is new, but no delete",
			Why:   "What is never deleted leaks. Use std::make_unique, and the object is deleted with its owner.",
			Cure:  "App::newGame",
			find:  newWithoutDelete,

			Question: "how-do-i-find-a-leak",
		},
		{
			Name:  "dangling-resource",
			Title: "A sprite or text outlives its texture or font",
			Why: "It keeps only a pointer to them. When they are gone, it draws a white square or crashes. Keep " +
				"the texture or font as a member of something that lives longer.",
			Cure: "App",
			find: danglingResource,

			Question: "why-is-my-sprite-a-white-square-or-my-text-missing",
		},
		{
			Name:  "undefined-behaviour",
			Title: "The program does something that C++ does not define",
			Why: "It did no harm this time, but may with another compiler or in a Release build. Give every member " +
				"a value, and check a number before you divide by it or convert it.",
			Cure: "Tower",
		},
		{
			Name:  "frame-rate",
			Title: "The game's speed depends on the frame rate",
			Why: "It will be faster on one computer than on another. Multiply movement by the elapsed seconds, and " +
				"use a timer and not a chance in each frame.",
			Cure: "Projectile::update",
			find: frameRate,
		},
		{
			Name:  "zero-vector",
			Title: "A direction can be divided by zero",
			Why: "A click exactly on a tower gives a direction of NaN, and that missile never arrives. Return the " +
				"zero vector as it is.",
			Cure: "normalize",
			find: zeroVector,
		},
		{
			Name:  "overshoot",
			Title: "A missile flies past its target",
			Why: "Its last step is a whole step, so it explodes a little beyond the pointer, and further on a slow " +
				"computer. End the last step on the target.",
			Cure: "moveTowards",
			find: overshoot,
		},
		{
			Name:  "wall-clock-cooldown",
			Title: "The cooldown reads a clock",
			Why: "A clock runs on during a pause, so if the game has one, a player can pause to reload. Count the " +
				"cooldown down in update.",
			Cure: "Tower::update",
			find: wallClockCooldown,
		},
		{
			Name:  "raw-mouse-pixels",
			Title: "A shot uses the window's pixels",
			Why: "After the window is resized, pixels and game coordinates differ, and shots miss the pointer. Use " +
				"mapPixelToCoords.",
			Cure: "Window::toCanvas",
			find: rawMousePixels,
		},
		{
			Name:  "key-skips-reset",
			Title: "The pause key can start a game",
			Why: "It leads to play from every other state, so also from the menu and Game Over, with the old score " +
				"and lives. Let it switch only between play and pause.",
			Cure: "Playing::handleEvent",
			find: keySkipsReset,
		},
		{
			Name:  "round-before-lives",
			Title: "A won round is tested before the last life",
			Why: "When the last meteorite takes the last life, a new round begins before the game ends. Test the " +
				"lives first.",
			Cure: "Battle::update",
			find: roundBeforeLives,
		},
		{
			Name:  "leftovers",
			Title: "Missiles survive into the next game",
			Why: "The next game starts with the last one's objects in the sky. Make a new scene for each game, and " +
				"there is nothing to forget.",
			Cure: "App::newGame",
			find: leftovers,
		},
		{
			Name:  "round-not-announced",
			Title: "No text names a new round",
			Why: "A player will not notice that one has begun. Show a banner for a moment, and hold the meteorites " +
				"back meanwhile.",
			Cure: "Battle::beginRound",
			find: roundNotAnnounced,
		},
		{
			Name:  "scores-not-cut",
			Title: "The score file is never cut to five",
			Why:   "The file grows with every game. Cut the list before you save it.",
			Cure:  "TopFive::insert",
			find:  scoresNotCut,
		},
		{
			Name:  "scores-stop-at-bad-line",
			Title: "Reading the scores stops at the first bad line",
			Why:   "The next save then loses all that followed it. Read whole lines with getline, and check each.",
			Cure:  "TopFive::TopFive",
			find:  scoresStopAtBadLine,
		},
		{
			Name:  "scores-rewritten-in-place",
			Title: "The score file is rewritten in place",
			Why: "Opening it empties it, so a crash at that moment loses what it held. Write a new file, and " +
				"rename it.",
			Cure: "replaceFile",
			find: scoresRewrittenInPlace,
		},
		{
			Name:  "working-directory",
			Title: "Files are found from only one folder",
			Why: "A relative path starts from the working directory, which differs between Visual Studio and a " +
				"double click. Try several places, such as the program's own folder, and say which file is " +
				"missing.",
			Cure: "art::loadFont",
			find: workingDirectory,

			Question: "where-does-visual-studio-look-for-fonts-and-dlls",
		},
	}
}

package reading

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/roles"
)

// Reading cannot show that an extra works, but it can show that there is no trace of one.
// A trace is a word for the extra, or else something that the extra needs, whatever it is called.

// These match a name or a text that [spaced] has cut into words.
var (
	menuWord  = regexp.MustCompile(`men[uy]|title|lobby|welcome|start ?(screen|state|scene)`)
	menuText  = regexp.MustCompile(`\b(start|play\b|spela|press|click|new game|begin)`)
	roundWord = regexp.MustCompile(`\b(current|next)?round(s|\b|num|count)|wave|level|stage|runda|våg|nivå`)
	scoreWord = regexp.MustCompile(`score|points|po[äa]ng|kills|top ?(5|five)`)
	livesWord = regexp.MustCompile(`\b(li[fv]es?|liv|health|hp)\b`)
	timerWord = regexp.MustCompile(`time|cool|frame|tick|delay|reload`)

	fileName = regexp.MustCompile(`fstream|filebuf|fopen|^FILE$|filesystem|CreateFile|freopen`)
)

// spaced returns "ground y" for GROUND_Y, and "next round" for nextRound.
func spaced(name string) string {
	var words strings.Builder
	previous := ' '
	for _, letter := range name {
		isWordless := letter == '_' || previous == '\\' // the n of an escape is no part of the next word
		if isWordless || unicode.IsLower(previous) && !unicode.IsLower(letter) && letter != ' ' {
			words.WriteByte(' ')
		}
		if !isWordless {
			words.WriteRune(unicode.ToLower(letter))
		}
		previous = letter
	}
	return words.String()
}

// MayHaveMenu reports whether there is any trace of a menu. A menu needs a way to choose.
func (c Code) MayHaveMenu() bool {
	isChoice := func(key string) bool { return key != "Escape" }
	return len(c.named(menuWord))+len(c.texts(menuWord))+len(c.texts(menuText)) > 0 ||
		slices.ContainsFunc(c.Keys(), isChoice) || c.ReadsText() || slices.Contains(c.words(), "cin") ||
		c.hasSeveralScreens() || c.testsWhereTheMouseIs()
}

// MayHaveRounds reports whether there is any trace of rounds. They need something to be counted.
func (c Code) MayHaveRounds() bool { return len(c.RoundPlaces()) > 0 }

// MayHaveScore reports whether there is any trace of a score. It needs a number that grows or is shown.
func (c Code) MayHaveScore() bool { return len(c.ScorePlaces()) > 0 }

// MayUseFiles reports whether there is any trace of reading or writing a file.
func (c Code) MayUseFiles() bool { return c.Has(fileName) }

// NamesAMenu reports whether a class, function, variable or state is called one.
func (c Code) NamesAMenu() bool { return c.named(menuWord) != nil }

// MenuPlaces returns some code that is about a menu.
func (c Code) MenuPlaces() []cpp.Place {
	return firstFew(slices.Concat(c.named(menuWord), c.texts(menuWord), c.texts(menuText)))
}

// RoundPlaces returns some code that is about rounds, or may be.
func (c Code) RoundPlaces() []cpp.Place {
	if places := append(c.named(roundWord), c.texts(roundWord)...); places != nil {
		return firstFew(places)
	}
	return firstFew(slices.Concat(c.counters(scoreWord), c.numbersShown(scoreWord), c.meteoritesInBursts()))
}

// ScorePlaces returns some code that is about a score, or may be.
func (c Code) ScorePlaces() []cpp.Place {
	if places := append(c.named(scoreWord), c.texts(scoreWord)...); places != nil {
		return firstFew(places)
	}
	return firstFew(append(c.counters(roundWord), c.numbersShown(roundWord)...))
}

// FilePlaces returns some code that opens a file.
func (c Code) FilePlaces() (places []cpp.Place) {
	for function, call := range c.Actions(cpp.Call) {
		isStream := call.Name == "open" && fileName.MatchString(c.TypeOf(function, call.Target).Name)
		if isStream || fileName.MatchString(call.Name) {
			places = append(places, call.Place)
		}
	}
	return firstFew(places)
}

// named returns where the student declares a name with the word in it. So std::round does not count.
func (c Code) named(word *regexp.Regexp) (places []cpp.Place) {
	add := func(name string, place cpp.Place) {
		if word.MatchString(spaced(name)) {
			places = append(places, c.head(place))
		}
	}
	for _, function := range c.busiestFirst() {
		add(function.FullName(), function.Place)
	}
	for _, class := range c.Classes {
		add(class.Name, class.Place)
	}
	for variable := range c.Variables() {
		add(variable.Name, variable.Place)
	}
	for _, enum := range c.Enums {
		add(enum.Name+" "+strings.Join(enum.Values, " "), enum.Place)
	}
	return places
}

func (c Code) texts(word *regexp.Regexp) (places []cpp.Place) {
	for _, file := range c.Files {
		for _, literal := range file.Literals {
			if word.MatchString(spaced(literal.Text)) {
				places = append(places, literal.Place)
			}
		}
	}
	return places
}

// hasSeveralScreens reports whether events are taken in several places, or an enum could name screens.
func (c Code) hasSeveralScreens() bool {
	loops := 0
	for _, call := range c.Actions(cpp.Call) {
		if takesEvents(call) {
			loops++
		}
	}
	return loops > 1 || slices.ContainsFunc(c.Enums, func(enum cpp.Enum) bool {
		return !slices.ContainsFunc(enum.Values, forOneKind.MatchString)
	})
}

var aboutMouse = regexp.MustCompile(`(?i)mouse|click|pixel|cursor`)

// testsWhereTheMouseIs reports whether the code could tell a click on a button from another.
func (c Code) testsWhereTheMouseIs() bool {
	for function, action := range c.Actions(cpp.Call, cpp.Operation) {
		isOrder := action.Kind == cpp.Operation && strings.ContainsAny(action.Name, "<>")
		isArea := action.Name == "contains"
		if isArea || isOrder && slices.ContainsFunc(sources(function, action.Text), aboutMouse.MatchString) {
			return true
		}
	}
	return false
}

var aFraction = regexp.MustCompile(`float|double|Vector|Time|string|iterator`)

// counters returns where a whole number is counted up or down, unless it is known to count something else.
func (c Code) counters(other *regexp.Regexp) (places []cpp.Place) {
	for function, action := range c.Actions(cpp.Assign) {
		name := spaced(action.Target)
		isCounted := action.Name != "=" || cpp.Mentions(action.Arguments[0], action.Target)
		isExplained := other.MatchString(name) || livesWord.MatchString(name) || timerWord.MatchString(name)
		if isCounted && !isExplained && !isLoopVariable(action) && c.mayBeWhole(function, action.Target) {
			places = append(places, action.Place)
		}
	}
	return places
}

func (c Code) mayBeWhole(in *cpp.Function, expression string) bool {
	isCoordinate := strings.HasSuffix(expression, ".x") || strings.HasSuffix(expression, ".y")
	held := c.TypeOf(in, expression)
	return !isCoordinate && held.Class == nil && !aFraction.MatchString(held.Name)
}

func isLoopVariable(action cpp.Action) bool {
	for loop := range action.Blocks(cpp.Loop) {
		if loop.Variable == action.Target {
			return true
		}
	}
	return false
}

// numbersShown returns where a value is turned into text, unless it is known to be something else.
func (c Code) numbersShown(other *regexp.Regexp) (places []cpp.Place) {
	for _, action := range c.Actions(cpp.Call, cpp.Operation) {
		if !containsAny(action.Name, []string{"to_string", "to_wstring", "format", "printf", "<<"}) {
			continue
		}
		isShown := func(value string) bool {
			name := spaced(cpp.WithoutLiterals(value))
			return cpp.Names(value) != nil && cpp.LastPart(value) != "endl" &&
				!other.MatchString(name) && !livesWord.MatchString(name)
		}
		if slices.ContainsFunc(action.Arguments, isShown) {
			places = append(places, action.Place)
		}
	}
	return places
}

// meteoritesInBursts returns where meteorites are made by a for loop, as a whole round can be.
func (c Code) meteoritesInBursts() (places []cpp.Place) {
	for function, action := range c.Actions(cpp.Call, cpp.New) {
		if isInFor(action) && c.Created(function, action).IsA(c.Roles.Of(roles.Meteorite)) {
			places = append(places, action.Place)
		}
	}
	return places
}

package pilot

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/recording"
)

// This file lists what can be done on a screen. Every choice is tried if need be: words only say which comes first.

var (
	startWords = regexp.MustCompile(`start|play|spel|begin|new game|again|retry|igen`)
	backWords  = regexp.MustCompile(`men[uy]|back|continue|return|tillbaka|fortsätt|\bok\b`)
	exitWords  = regexp.MustCompile(`xit|uit|avsluta|stäng|close`)

	keyInText = regexp.MustCompile(
		`(?i)\b(enter|retur|return|space(?:bar)?|mellanslag|esc(?:ape)?|backspace|tab|f\d)\b`)
	letterInText = regexp.MustCompile(`(?:^|[^\pL\d'])([A-Za-z\d])(?:$|[^\pL\d])|'([A-Za-z\d])'`)
)

// choices returns all that may do something on some screens of one page, the likeliest first.
func choices(screens []recording.Screen, inputs Inputs, likely *regexp.Regexp) []Action {
	last := screens[len(screens)-1]
	if last.WantsLine {
		return consoleChoices(screens)
	}
	var wanted, others, unwanted []Action
	for _, text := range textsOn(screens) {
		switch {
		case likely.MatchString(text.Words):
			wanted = append(wanted, offeredBy(text, inputs)...)
		case startWords.MatchString(text.Words) || exitWords.MatchString(text.Words):
			unwanted = append(unwanted, offeredBy(text, inputs)...)
		default:
			others = append(others, offeredBy(text, inputs)...)
		}
	}
	usual := []Action{pressing("Enter"), pressing("Space"), {point: last.Share(0.02, 0.5)}}
	var keys []Action
	for _, key := range inputs.all() {
		keys = append(keys, Action{keys: []Key{key}})
	}
	all := distinct(wanted, usual, selections(inputs), others, buttons(last), keys, unwanted)
	for index, action := range all {
		isSame := func(other Action) bool { return other.String() == action.String() }
		all[index].isOffered = action.isOffered || slices.ContainsFunc(slices.Concat(others, unwanted), isSame)
	}
	return all
}

// textsOn has each text once, also one that blinks. A list of scores is cut short.
func textsOn(screens []recording.Screen) (texts []recording.Text) {
	const most = 16
	for _, screen := range screens {
		for _, text := range screen.Texts {
			isSame := func(other recording.Text) bool { return other.Words == text.Words }
			if text.Words != "" && len(texts) < most && !slices.ContainsFunc(texts, isSame) {
				texts = append(texts, text)
			}
		}
	}
	return texts
}

// offeredBy returns the keys that a text names, and a click on it.
func offeredBy(text recording.Text, inputs Inputs) (actions []Action) {
	var names []string
	for _, found := range keyInText.FindAllStringSubmatch(text.String, -1) {
		names = append(names, found[1])
	}
	for _, found := range letterInText.FindAllStringSubmatch(text.String, -1) {
		names = append(names, cmp.Or(found[1], found[2]))
	}
	known := inputs.all()
	for _, name := range names {
		isWord := name == "a" || name == "i" || name == "I" || name == "A" && len(text.String) > 20
		if key, found := KeyNamed(name); found && len(known) > 0 && (!isWord || slices.Contains(known, key)) {
			actions = append(actions, Action{keys: []Key{key}, isOffered: true})
		}
	}
	return append(actions, Action{text: text.String, isOffered: true})
}

// selections returns the ways to choose an item with arrows, or with W and S.
func selections(inputs Inputs) (actions []Action) {
	const mostItems = 5
	confirm := "Enter"
	if inputs.tests("Space") && !inputs.tests("Enter") {
		confirm = "Space"
	}
	isUnused := func(name string) bool { return !inputs.tests(name) }
	moves := slices.DeleteFunc([]string{"Down", "S", "Right", "Tab", "Up"}, isUnused)
	for _, move := range moves[:min(len(moves), 2)] {
		for count := 1; count < mostItems; count++ {
			action := pressing(append(slices.Repeat([]string{move}, count), confirm)...)
			action.isOffered = true
			actions = append(actions, action)
		}
	}
	return actions
}

// buttons returns a click on each box or picture that may be a button with no text.
func buttons(screen recording.Screen) (actions []Action) {
	const most, smallest = 8, 24
	for _, call := range slices.Backward(screen.Scenery()) {
		box := call.Bounds()
		isInBox := func(text recording.Text) bool { return box.Contains(text.Box.Center()) }
		hasText := slices.ContainsFunc(screen.Texts, isInBox)
		isButton := box.Height >= smallest && box.Height < screen.Size.Y/3 && box.Width < screen.Size.X*0.9
		if call.Kind != drawing.Text && isButton && !hasText && len(actions) < most {
			actions = append(actions, Action{point: box.Center(), isOffered: true})
		}
	}
	return actions
}

var consoleOption = regexp.MustCompile(`(?m)^\W*(\w)[.):\]]\s|\b([yj])/n\b`)

// consoleChoices returns the options that the console lists, and else a name.
func consoleChoices(screens []recording.Screen) (actions []Action) {
	var printed strings.Builder
	for _, screen := range screens {
		printed.WriteString(screen.Printed)
	}
	prompt := strings.ToLower(printed.String())
	lastLine := prompt[strings.LastIndex(strings.TrimSpace(prompt), "\n")+1:]
	name := []Action{{onConsole: true}}
	for _, found := range consoleOption.FindAllStringSubmatch(prompt, -1) {
		actions = append(actions, Action{onConsole: true, line: cmp.Or(found[1], found[2]), isOffered: true})
	}
	// A line such as "1. Ida 900" above a question for a name is no option.
	if strings.Contains(lastLine, "nam") || strings.Contains(lastLine, "initial") {
		return distinct(name, actions)
	}
	return distinct(actions, name)
}

// distinct joins lists of actions, and keeps the first of each that comes twice.
func distinct(lists ...[]Action) []Action {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Concat(lists...), func(action Action) bool {
		name := action.String()
		isRepeat := seen[name]
		seen[name] = true
		return isRepeat
	})
}

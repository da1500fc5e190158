package pilot

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/internal/play/frames"
	"missile-command/mathutil"
)

// Key is a key of the keyboard.
type Key struct {
	name   string
	code   int  // its value in SFML 2's sf::Keyboard::Key
	letter rune // what it types, or 0
}

// KeyNamed returns the key that SFML or a menu calls so, such as "Num1", "1" or "Enter".
func KeyNamed(name string) (Key, bool) {
	const firstDigit = 26
	name = strings.TrimPrefix(strings.ToLower(name), "num")
	if len(name) == 1 && 'a' <= name[0] && name[0] <= 'z' {
		return Key{strings.ToUpper(name), int(name[0] - 'a'), rune(name[0])}, true
	} else if len(name) == 1 && '0' <= name[0] && name[0] <= '9' {
		return Key{name, firstDigit + int(name[0]-'0'), rune(name[0])}, true
	}
	escape, space, enter := Key{"Escape", 36, 27}, Key{"Space", 57, ' '}, Key{"Enter", 58, '\r'}
	key, found := map[string]Key{
		"escape": escape, "esc": escape, "space": space, "spacebar": space, "enter": enter, "return": enter,
		"backspace": {"Backspace", 59, '\b'}, "tab": {"Tab", 60, '\t'},
		"left": {"Left", 71, 0}, "right": {"Right", 72, 0}, "up": {"Up", 73, 0}, "down": {"Down", 74, 0},
	}[name]
	return key, found
}

// Action is one thing that a player does in a menu: some keys, a click on a text, or a click at a point.
type Action struct {
	keys  []Key
	text  string
	point mathutil.Vector
}

func pressing(names ...string) (action Action) {
	for _, name := range names {
		key, _ := KeyNamed(name)
		action.keys = append(action.keys, key)
	}
	return action
}

func (a Action) String() string {
	var names []string
	for _, key := range a.keys {
		names = append(names, key.name)
	}
	switch {
	case names != nil:
		return "a press of " + strings.Join(names, ", ")
	case a.text != "":
		return fmt.Sprintf("a click on %q", a.text)
	default:
		return fmt.Sprintf("a click at (%.0f, %.0f)", a.point.X, a.point.Y)
	}
}

// Way is the actions that lead from one screen to another. It is a flag.Value.
type Way []Action

func (w *Way) String() string {
	var steps []string
	for _, action := range *w {
		steps = append(steps, action.String())
	}
	return strings.Join(steps, ", and then ")
}

// Set reads steps with commas between them: a key's name, a point such as 400x300, or else a text to click.
func (w *Way) Set(text string) error {
	for step := range strings.SplitSeq(text, ",") {
		var action Action
		step = strings.TrimSpace(step)
		if step == "" {
			return fmt.Errorf("write a key, a point or a button's text for each step, as in Enter,400x300,Easy")
		} else if key, isKey := KeyNamed(step); isKey {
			action.keys = []Key{key}
		} else if _, err := fmt.Sscanf(step, "%fx%f", &action.point.X, &action.point.Y); err != nil {
			action = Action{text: step}
		}
		*w = append(*w, action)
	}
	return nil
}

// do carries out an action. The pointer arrives first, since a button may need to be hovered over.
func (r *run) do(action Action) {
	const betweenKeys = 0.3
	for index, key := range action.keys {
		r.wait(betweenKeys * float64(min(index, 1)))
		r.press(key)
	}
	text, found := labelled(r.Frame, action.text)
	if action.keys != nil || action.text != "" && !found {
		return
	} else if action.text != "" {
		action.point = text.Box.Center()
	}
	r.point(action.point)
	r.step()
	r.click(action.point)
}

// labelled returns the text that is the label, or else the first that contains it.
func labelled(frame frames.Frame, label string) (frames.Text, bool) {
	label = regexp.QuoteMeta(label)
	if text, found := frame.Find(regexp.MustCompile(`(?i)^\W*` + label + `\W*$`)); found {
		return text, true
	}
	return frame.Find(regexp.MustCompile("(?i)" + label))
}

var namedKey = regexp.MustCompile(`(?i)\b(enter|return|space(?:bar)?|esc(?:ape)?)\b|(?:press|tryck(?: på)?|hit) +['"\[(<]?(\w)(?:$|[^\pL\d])|^\W*(\w) *[-.):=\]>]|[\[(<'](\w)[\])>']`)

// offered returns the actions for each text that matches pattern: the key that it names, and a click on it.
func offered(frame frames.Frame, pattern *regexp.Regexp) (actions []Action) {
	for _, text := range frame.Texts {
		if !pattern.MatchString(text.String) {
			continue
		}
		for _, name := range namedKey.FindAllStringSubmatch(text.String, -1) {
			if key, found := KeyNamed(strings.Join(name[1:], "")); found {
				actions = append(actions, Action{keys: []Key{key}})
			}
		}
		actions = append(actions, Action{text: text.String})
	}
	return actions
}

var anyWord = regexp.MustCompile(`\pL{2}`)

// guesses returns all else that may do something on a screen: every text and button, and the keys that the code tests.
func guesses(frame frames.Frame, keys []Key) (actions []Action) {
	const mostButtons, smallestButton = 6, 20
	actions = offered(frame, anyWord)
	buttons := 0
	for _, object := range frame.Objects {
		box := object.Body().Box
		hasText := slices.ContainsFunc(frame.Texts, func(text frames.Text) bool { return box.Contains(text.Box.Center()) })
		if object.Kind == frames.Other && !hasText && box.Height >= smallestButton && box.Height < frame.Size.Y/3 && buttons < mostButtons {
			actions, buttons = append(actions, Action{point: box.Center()}), buttons+1
		}
	}
	for _, key := range keys {
		actions = append(actions, Action{keys: []Key{key}})
	}
	return actions
}

// distinct joins lists of actions, and keeps the first of each that comes twice.
func distinct(lists ...[]Action) []Action {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Concat(lists...), func(action Action) bool {
		defer func() { seen[action.String()] = true }()
		return seen[action.String()]
	})
}

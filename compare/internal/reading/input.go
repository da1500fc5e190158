package reading

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"missile-command/compare/cpp"
)

var (
	keyName = regexp.MustCompile(`^([A-Z]|(Num|Numpad|F)\d+|Escape|[LR](Control|Shift|Alt|System|Bracket)|Menu|` +
		`Semi[cC]olon|Comma|Period|Quote|Apostrophe|Slash|Back[sS]lash|Tilde|Grave|Equal|Hyphen|Dash|` +
		`Space|Enter|Return|Back[sS]pace|Tab|PageUp|PageDown|End|Home|Insert|Delete|` +
		`Add|Subtract|Multiply|Divide|Left|Right|Up|Down|Pause|Numpad[A-Z]\w+)$`)
	keyScope = regexp.MustCompile(`(^|::)Keyboard(::(Key|Scan|Scancode))?$`)
)

// Keys returns SFML's names for the keys that the code tests, such as "Enter" and "Num1", in the order of the code.
// An older name, such as Return, is given as today's.
func (c Code) Keys() (keys []string) {
	newer := strings.NewReplacer("Return", "Enter", "BackSpace", "Backspace", "BackSlash", "Backslash",
		"SemiColon", "Semicolon", "Dash", "Hyphen", "Tilde", "Grave", "Quote", "Apostrophe")
	for _, word := range c.words() {
		key := cpp.LastPart(word)
		scope := strings.TrimSuffix(strings.TrimSuffix(word, key), "::")
		if keyName.MatchString(key) && c.isKeyboard(scope) && !slices.Contains(keys, newer.Replace(key)) {
			keys = append(keys, newer.Replace(key))
		}
	}
	return keys
}

func (c Code) words() (all []string) {
	for _, file := range c.Files {
		all = append(all, file.Words...)
	}
	return all
}

// isKeyboard reports whether what stands before a name, which may be nothing, leads to SFML's keys.
func (c Code) isKeyboard(scope string) bool {
	if scope != "" && keyScope.MatchString(c.Holds(cpp.Type{Name: scope}, "").Name) {
		return true
	}
	return slices.ContainsFunc(c.Using, func(used string) bool {
		return keyScope.MatchString(strings.TrimSuffix(used+"::"+scope, "::")) ||
			cpp.LastPart(used) == scope && keyScope.MatchString(used)
	})
}

// ReadsText reports whether the code takes typed text from the window.
func (c Code) ReadsText() bool { return slices.Contains(c.words(), "TextEntered") }

// Letters returns the characters that the code compares typed text with, such as 'p' or '\r'.
func (c Code) Letters() (letters []rune) {
	if !c.ReadsText() {
		return nil
	}
	for function, test := range c.Actions(cpp.Operation) {
		if test.Name != "==" && test.Name != "!=" {
			continue
		}
		for _, sides := range [][2]string{{test.Target, test.Arguments[0]}, {test.Arguments[0], test.Target}} {
			letter, isKnown := c.character(function, sides[1])
			if isKnown && c.isTyped(function, sides[0], sides[1]) && !slices.Contains(letters, letter) {
				letters = append(letters, letter)
			}
		}
	}
	return letters
}

// isTyped reports whether an expression that is compared with other is a typed character.
func (c Code) isTyped(in *cpp.Function, expression, other string) bool {
	isPassedOn := slices.ContainsFunc(in.Parameters, func(parameter cpp.Variable) bool {
		return cpp.Mentions(expression, parameter.Name) && strings.HasSuffix(other, "'")
	})
	return isPassedOn || slices.Contains(sources(in, expression), "unicode")
}

func (c Code) character(in *cpp.Function, expression string) (rune, bool) {
	if variable, _, found := c.Lookup(in, expression); found && variable.Type.Const {
		expression = variable.Value
	}
	if text, err := strconv.Unquote(strings.TrimLeft(expression, "LuU8")); err == nil && len([]rune(text)) == 1 {
		return []rune(text)[0], true
	}
	number, isKnown := c.Number(in, expression)
	return rune(number), isKnown && number > 0
}

// sources returns the names in an expression, and those that its function's locals get their first values from.
func sources(in *cpp.Function, expression string) []string {
	names := cpp.Names(expression)
	for _, local := range slices.Backward(in.Locals) {
		if slices.Contains(names, local.Name) {
			names = append(names, cpp.Names(local.Value)...)
		}
	}
	return names
}

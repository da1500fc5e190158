package cpp

import (
	"regexp"
	"strings"
)

// deepestType limits how far templates and aliases are followed, since an alias may name itself.
const deepestType = 12

// Type is a C++ type, taken apart.
type Type struct {
	Text      string // as written, with tidy spaces
	Name      string // "std::vector"
	Arguments []Type // between the angle brackets
	Pointers  int
	Reference bool
	Const     bool
	Length    string // of an array, as written, or "*" if it is not
}

var (
	typeKeyword = regexp.MustCompile(`\b(const|constexpr|volatile|mutable|struct|class|enum|typename)\b`)
	typeSpacing = regexp.MustCompile(` ?(::|[<\[(]) ?| ([*&>,\])])`)
	typeNoise   = regexp.MustCompile(`\b(\w+::)+|\bconst(expr)? | const\b`)
	arrayLength = regexp.MustCompile(`\[([^\]]*)\]`)
)

// ParseType takes a type such as "const std::vector<Tower*>&" apart.
func ParseType(text string) Type { return parseType(text, deepestType) }

func parseType(text string, depth int) Type {
	text = typeSpacing.ReplaceAllString(strings.Join(strings.Fields(text), " "), "$1$2")
	result, outer := Type{Text: text}, strings.Replace(text, "<>", "", 1)
	if open, end := strings.Index(text, "<"), strings.LastIndex(text, ">"); open >= 0 && end > open+1 && depth > 0 {
		outer = text[:open] + text[end+1:]
		for _, argument := range SplitList(text[open+1 : end]) {
			result.Arguments = append(result.Arguments, parseType(argument, depth-1))
		}
	}
	result.Length, outer = lengthOf(outer), arrayLength.ReplaceAllString(outer, "")
	result.Const = Mentions(outer, "const") || Mentions(outer, "constexpr")
	result.Pointers, result.Reference = strings.Count(outer, "*"), strings.Contains(outer, "&")
	if end := strings.IndexAny(outer, "*&[,"); end >= 0 {
		outer = outer[:end]
	}
	result.Name = strings.TrimSpace(typeKeyword.ReplaceAllString(outer, ""))
	return result
}

// lengthOf returns "(3)*(N)" for "Tower[3][N]".
func lengthOf(text string) string {
	var lengths []string
	for _, length := range arrayLength.FindAllStringSubmatch(text, -1) {
		if length[1] == "" {
			return "*"
		}
		lengths = append(lengths, length[1])
	}
	if len(lengths) > 1 {
		return "(" + strings.Join(lengths, ")*(") + ")"
	}
	return strings.Join(lengths, "")
}

// SplitList cuts a list at the commas that are not inside brackets.
func SplitList(list string) (arguments []string) {
	open, start := 0, 0
	for index, letter := range list {
		switch {
		case strings.ContainsRune("<({", letter):
			open++
		case strings.ContainsRune(">)}", letter):
			open--
		case letter == ',' && open == 0:
			arguments, start = append(arguments, list[start:index]), index+1
		}
	}
	return append(arguments, list[start:])
}

// Short returns the type without const and namespaces: "const sf::Font&" becomes "Font&".
func (t Type) Short() string { return typeNoise.ReplaceAllString(t.Text, "") }

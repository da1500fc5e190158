package cpp

import (
	"cmp"
	"regexp"
	"slices"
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
	Length    string // "3" for an array of three, "*" for an array of unknown length
}

var (
	typeKeyword = regexp.MustCompile(`\b(const|constexpr|volatile|mutable|struct|class|enum|typename)\b`)
	typeSpacing = regexp.MustCompile(` ?(::|[<\[(]) ?| ([*&>,\])])`)
	typeNoise   = regexp.MustCompile(`\b(\w+::)+|\bconst(expr)? | const\b`)
	arrayLength = regexp.MustCompile(`\[(\w*)\]$`)
)

// ParseType takes a type such as "const std::vector<Tower*>&" apart.
func ParseType(text string) Type { return parseType(text, deepestType) }

func parseType(text string, depth int) Type {
	text = typeSpacing.ReplaceAllString(strings.Join(strings.Fields(text), " "), "$1$2")
	result, outer := Type{Text: text}, text
	if open, end := strings.Index(text, "<"), strings.LastIndex(text, ">"); open >= 0 && end > open {
		outer = text[:open] + text[end+1:]
		for _, argument := range splitArguments(text[open+1:end], depth) {
			result.Arguments = append(result.Arguments, parseType(argument, depth-1))
		}
	}
	if length := arrayLength.FindStringSubmatch(outer); length != nil {
		result.Length = cmp.Or(length[1], "*")
		if strings.Count(outer, "[") > 1 {
			result.Length = "*"
		}
	}
	result.Const = Mentions(outer, "const") || Mentions(outer, "constexpr")
	result.Pointers, result.Reference = strings.Count(outer, "*"), strings.Contains(outer, "&")
	if end := strings.IndexAny(outer, "*&[,"); end >= 0 {
		outer = outer[:end]
	}
	result.Name = strings.TrimSpace(typeKeyword.ReplaceAllString(outer, ""))
	return result
}

// splitArguments cuts a list at the commas that are not inside brackets.
func splitArguments(list string, depth int) (arguments []string) {
	if depth == 0 {
		return nil
	}
	open, start := 0, 0
	for index, letter := range list {
		switch {
		case letter == '<' || letter == '(':
			open++
		case letter == '>' || letter == ')':
			open--
		case letter == ',' && open == 0:
			arguments, start = append(arguments, list[start:index]), index+1
		}
	}
	return append(arguments, list[start:])
}

// Short returns the type without const and namespaces: "const sf::Font&" becomes "Font&".
func (t Type) Short() string { return typeNoise.ReplaceAllString(t.Text, "") }

// Through is the way in which a variable holds an object.
type Through int

// The ways to hold an object.
const (
	Value Through = iota
	UniquePointer
	SharedPointer
	RawPointer // or a weak_ptr
	Reference
)

// Held is what a variable holds, inside all its containers and pointers.
type Held struct {
	Name         string // empty if the type is not known
	Class        *Class // nil if it is not one of the program's own
	Through      Through
	Multiplicity string // as in UML: "1", "0..1", "3" or "*"
	InContainer  bool
}

// Holds looks inside a type that is named in scope.
func (p *Program) Holds(kind Type, scope string) Held {
	held := Held{Multiplicity: "1"}
	for range deepestType {
		held.addIndirection(kind)
		if alias, found := p.alias(kind.Name, scope); found {
			kind = alias
		} else if inner, found := held.unwrap(kind); found {
			kind = inner
		} else {
			break
		}
	}
	held.Name, held.Class = kind.Name, p.Find(kind.Name, scope)
	return held
}

func (h *Held) addIndirection(kind Type) {
	if kind.Length != "" {
		h.addContainer(kind.Length)
	}
	if kind.Pointers > 1 { // Projectile** is an array of pointers
		h.addContainer("*")
	}
	if kind.Pointers > 0 {
		h.addPointer(RawPointer)
	} else if kind.Reference {
		h.Through = max(h.Through, Reference)
	}
}

// addPointer keeps the weakest hold: a pointer to a vector of values owns none of them.
func (h *Held) addPointer(through Through) {
	h.Through = max(h.Through, through)
	if !h.InContainer {
		h.Multiplicity = "0..1"
	}
}

func (h *Held) addContainer(length string) {
	if h.InContainer || strings.Trim(length, "0123456789") != "" {
		length = "*"
	}
	h.InContainer, h.Multiplicity = true, length
}

// unwrap returns what is inside a container or a smart pointer of the standard library.
func (h *Held) unwrap(kind Type) (inner Type, found bool) {
	if len(kind.Arguments) == 0 {
		return Type{}, false
	}
	first, second := kind.Arguments[0], kind.Arguments[min(1, len(kind.Arguments)-1)]
	switch strings.TrimPrefix(LastPart(kind.Name), "unordered_") {
	case "vector", "list", "forward_list", "deque", "set", "multiset", "queue", "priority_queue", "stack":
		h.addContainer("*")
	case "map", "multimap":
		h.addContainer("*")
		return second, true
	case "array":
		h.addContainer(second.Name)
	case "optional":
		h.addPointer(Value)
	case "unique_ptr":
		h.addPointer(UniquePointer)
	case "shared_ptr":
		h.addPointer(SharedPointer)
	case "weak_ptr":
		h.addPointer(RawPointer)
	case "reference_wrapper":
		h.Through = Reference
	default:
		return Type{}, false
	}
	return first, true
}

// alias returns what a name from using or typedef stands for.
func (p *Program) alias(name, scope string) (Type, bool) {
	scopes := []string{scope}
	if class := p.Find(scope, ""); class != nil {
		for _, ancestor := range class.Ancestors()[1:] {
			scopes = append(scopes, ancestor.Name)
		}
	}
	for outer := scope; outer != ""; {
		outer = outerScope(outer)
		scopes = append(scopes, outer)
	}
	index := slices.IndexFunc(scopes, func(outer string) bool { return p.Aliases[Qualified(outer, name)].Name != "" })
	if index < 0 {
		return Type{}, false
	}
	return p.Aliases[Qualified(scopes[index], name)], true
}

// expand returns the type that kind is another name for, or else kind.
func (p *Program) expand(kind Type, scope string) Type {
	if alias, found := p.alias(kind.Name, scope); found {
		return alias
	}
	return kind
}

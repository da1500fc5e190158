package reading

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"missile-command/compare/cpp"
)

const unknown = -1

// Count is how many objects of a class a game has.
type Count struct {
	Number int
	IsSure bool
	Places []cpp.Place // where they are made
}

// Count counts the objects of a class that the code makes.
func (c Code) Count(class *cpp.Class) Count {
	number, places := c.countTowers(class)
	return Count{number, number != unknown, firstFew(places)}
}

// countTowers returns the most towers that one function makes, or one class has as fields.
func (c Code) countTowers(tower *cpp.Class) (most int, places []cpp.Place) {
	keep := func(count int, found []cpp.Place) {
		if len(found) > 0 && (places == nil || count > most) {
			most, places = count, found
		}
	}
	for _, function := range c.Functions {
		count, found := 0, []cpp.Place(nil)
		for _, action := range function.Actions {
			if c.Created(function, action).IsA(tower) {
				count, found = add(count, c.repeats(function, action)), append(found, action.Place)
			}
		}
		keep(count, found)
	}
	for _, class := range append(slices.Clone(c.Classes), &cpp.Class{Fields: c.Globals}) {
		count, found := 0, []cpp.Place(nil)
		for _, field := range class.Fields {
			if held := c.Holds(field.Type, class.Name); held.Class.IsA(tower) && held.Through == cpp.Value && (held.Multiplicity != "*" || field.Value != "" || field.Type.Length != "") {
				count, found = add(count, number(held.Multiplicity)), append(found, field.Place)
			}
		}
		keep(count, found)
	}
	return most, places
}

func add(a, b int) int {
	if a == unknown || b == unknown {
		return unknown
	}
	return a + b
}

func number(text string) int {
	if value, err := strconv.Atoi(text); err == nil {
		return value
	}
	return unknown
}

var countedLoop = regexp.MustCompile(`^(\w+)\s*(<=?)\s*(\w+)$`)

// repeats returns how many times the loop around an action runs, if it is a plain count.
func (c Code) repeats(in *cpp.Function, action cpp.Action) int {
	valueOf := func(word string) int {
		if variable, _, found := c.Lookup(in, word); found {
			return number(strings.Trim(variable.Value, "{} "))
		}
		return number(word)
	}
	for loop := range action.Blocks(cpp.Loop, cpp.RangeFor) {
		parts := countedLoop.FindStringSubmatch(loop.Text)
		if parts == nil || valueOf(parts[1]) == unknown || valueOf(parts[3]) == unknown {
			return unknown
		}
		return valueOf(parts[3]) - valueOf(parts[1]) + strings.Count(parts[2], "=")
	}
	return 1
}

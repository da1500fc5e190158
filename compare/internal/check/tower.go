package check

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
)

// towerType is E1. One tower meets it, and so do the extra's three.
func towerType(s Subject) result.Judgement {
	tower := s.Roles.Of(roles.Tower)
	if tower == nil {
		if index := slices.IndexFunc(s.Classes, func(class *cpp.Class) bool { return roles.Shoots(class) && !s.Roles.Has(class) }); index >= 0 {
			class := s.Classes[index]
			return s.notChecked(fmt.Sprintf("No class is called Tower, but %s shoots. If it is your tower, say so with -role Tower=%[1]s.", class.Name), s.head(class))
		}
		return s.missing(roles.Tower)
	}
	count, places := s.countTowers(tower)
	places = append([]cpp.Place{s.head(tower)}, places[:min(len(places), 3)]...)
	switch {
	case len(places) == 1:
		return s.notChecked(tower.Name+" is a class of its own, but no place that makes one was found.", places...)
	case count == unknown:
		return s.met(tower.Name+" is a class of its own, and the game makes objects of it. Count them on the screen: reading cannot tell how many.", places...)
	case count == 1 || count == 3:
		return s.met(fmt.Sprintf("%s is a class of its own, and the code makes %d in one place.", tower.Name, count), places...)
	default:
		return s.notChecked(fmt.Sprintf("%s is a class of its own, but the code seems to make %d. There must be one, or three with that extra.", tower.Name, count), places...)
	}
}

const unknown = -1

// countTowers returns the most towers that one function makes, or one class has as fields.
func (s Subject) countTowers(tower *cpp.Class) (most int, places []cpp.Place) {
	keep := func(count int, found []cpp.Place) {
		if len(found) > 0 && (places == nil || count > most) {
			most, places = count, found
		}
	}
	for _, function := range s.Functions {
		count, found := 0, []cpp.Place(nil)
		for _, action := range function.Actions {
			if s.Created(function, action).IsA(tower) {
				count, found = add(count, s.repeats(function, action)), append(found, action.Place)
			}
		}
		keep(count, found)
	}
	for _, class := range append(slices.Clone(s.Classes), &cpp.Class{Fields: s.Globals}) {
		count, found := 0, []cpp.Place(nil)
		for _, field := range class.Fields {
			if held := s.Holds(field.Type, class.Name); held.Class.IsA(tower) && held.Through == cpp.Value && (held.Multiplicity != "*" || field.Value != "" || field.Type.Length != "") {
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
func (s Subject) repeats(in *cpp.Function, action cpp.Action) int {
	valueOf := func(word string) int {
		if variable, _, found := s.Lookup(in, word); found {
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

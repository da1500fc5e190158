// Package reading finds facts in a student's code, and the places that show them. It gives no verdicts.
package reading

import (
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
)

// mostPlaces limits the places that are given for one fact.
const mostPlaces = 3

// Code is a student's program.
type Code struct {
	*cpp.Program
	Roles  roles.Classes
	Unread []result.Note // files that may be part of the game, but were not read
}

// Head returns the start of a class's declaration, up to its brace.
func (c Code) Head(class *cpp.Class) cpp.Place { return c.head(class.Place) }

func (c Code) head(place cpp.Place) cpp.Place {
	const longestHead = 5
	lines := c.File(place.File).Lines(place.Line, place.Line+longestHead)
	brace := max(slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "{") }), 0)
	place.Last = place.Line + brace
	if brace > 0 && strings.TrimSpace(lines[brace]) == "{" {
		place.Last--
	}
	return place
}

// Main returns the head of main, or else the program's first line.
func (c Code) Main() []cpp.Place {
	if mains := slices.Concat(c.Bodies("main"), c.Bodies("WinMain")); len(mains) > 0 {
		return []cpp.Place{c.head(mains[0].Place)}
	} else if len(c.Files) > 0 {
		return []cpp.Place{{File: c.Files[0].Path, Line: 1, Last: 1}}
	}
	return nil
}

// Methods returns the heads of the function bodies, in a role's class or its bases, whose names contain one of
// the words in any case. If there is none it returns the class's head, and nothing if there is no such class.
func (c Code) Methods(role roles.Role, words ...string) (places []cpp.Place) {
	class := c.Roles.Of(role)
	if class == nil {
		return nil
	}
	functions := c.busiestFirst()
	for _, owner := range class.Ancestors() {
		for _, function := range functions {
			if function.Class == owner && !function.IsDestructor() && containsAny(function.Name, words) {
				places = append(places, c.head(function.Place))
			}
		}
	}
	if places == nil {
		return []cpp.Place{c.Head(class)}
	}
	return firstFew(places)
}

// busiestFirst returns the functions so that a getter comes after those that do the work.
func (c Code) busiestFirst() []*cpp.Function {
	byActions := func(a, b *cpp.Function) int { return len(b.Actions) - len(a.Actions) }
	return slices.SortedStableFunc(slices.Values(c.Functions), byActions)
}

func containsAny(name string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		return strings.Contains(strings.ToLower(name), strings.ToLower(word))
	})
}

func firstFew(places []cpp.Place) []cpp.Place { return places[:min(len(places), mostPlaces)] }

// FirstDamage returns the first line that did not parse.
func (c Code) FirstDamage() (cpp.Place, bool) {
	for _, file := range c.Files {
		if len(file.Damaged) > 0 {
			return cpp.Place{File: file.Path, Line: file.Damaged[0], Last: file.Damaged[0]}, true
		}
	}
	return cpp.Place{}, false
}

// IsDamaged reports whether a line of the class or of one of its bases did not parse.
func (c Code) IsDamaged(class *cpp.Class) bool {
	return slices.ContainsFunc(class.Ancestors(), func(class *cpp.Class) bool {
		isInside := func(line int) bool { return class.Line <= line && line <= class.Last }
		return slices.ContainsFunc(c.File(class.File).Damaged, isInside)
	})
}

// Around returns the innermost function or class that a line is in. Outside all of them, it returns the line alone.
func (c Code) Around(file string, line int) (name string, place cpp.Place) {
	place = cpp.Place{File: file, Line: line, Last: line}
	consider := func(candidate string, at cpp.Place) {
		if at.File == file && at.Line <= line && line <= at.Last && (name == "" || at.Line >= place.Line) {
			name, place = candidate, at
		}
	}
	for _, class := range c.Classes {
		consider(class.Name, class.Place)
	}
	for _, function := range c.Functions {
		consider(function.FullName(), function.Place)
	}
	return name, place
}

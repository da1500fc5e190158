package sheets

import (
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/uml"
)

// useKind is how a class uses another, the most telling first.
type useKind int

const (
	creates     useKind = iota
	callsStatic         // or reads a static field
	isGiven             // as a parameter
)

// use is a dependency that no field shows.
type use struct {
	user *cpp.Class
	kind useKind
}

func (u use) arrow(used *cpp.Class) uml.Arrow {
	label := "«uses»"
	if u.kind == creates {
		label = "«creates»"
	}
	return uml.Arrow{From: u.user.Name, To: used.Name, Kind: uml.Dependency, Label: label}
}

// uses holds, for each class, the other classes that use it without holding it or deriving from it.
type uses map[*cpp.Class][]use

func findUses(program *cpp.Program) uses {
	all, isRelated := uses{}, map[[2]*cpp.Class]bool{}
	for _, class := range program.Classes {
		for _, field := range class.Fields {
			for _, held := range heldClasses(program, class, field) {
				isRelated[[2]*cpp.Class{class, held}] = true
			}
		}
	}
	add := func(user, used *cpp.Class, kind useKind) {
		if pair := [2]*cpp.Class{user, used}; used != nil && user != nil && !isRelated[pair] && !user.IsA(used) {
			all[used], isRelated[pair] = append(all[used], use{user, kind}), true
		}
	}
	for function, action := range program.Actions(cpp.Call, cpp.New) {
		add(function.Class, program.Created(function, action), creates)
	}
	for _, function := range program.Functions {
		for _, word := range function.Words {
			if end := strings.LastIndex(word, "::"); end > 0 && !strings.HasSuffix(word, `"`) {
				add(function.Class, program.Find(word[:end], function.Scope), callsStatic)
			}
		}
	}
	for _, class := range program.Classes {
		for _, method := range class.Methods {
			for _, parameter := range method.Parameters {
				add(class, program.Holds(parameter.Type, class.Name).Class, isGiven)
			}
		}
	}
	for _, users := range all { // one with no base stands high up, and its arrow lengthens no column
		slices.SortStableFunc(users, func(a, b use) int { return len(a.user.Bases) - len(b.user.Bases) })
	}
	return all
}

// allArrows returns every dependency on the classes.
func (u uses) allArrows(classes []*cpp.Class) (arrows []uml.Arrow) {
	for _, class := range classes {
		for _, use := range u[class] {
			arrows = append(arrows, use.arrow(class))
		}
	}
	return arrows
}

// arrows returns few dependencies, since all of them would hide the design: who
// creates the main classes, and one user of each class that has no other arrow.
func (u uses) arrows(diagram uml.Diagram, shown, main []*cpp.Class) (arrows []uml.Arrow) {
	for _, class := range shown {
		isTied := slices.ContainsFunc(diagram.Arrows, func(arrow uml.Arrow) bool {
			return arrow.To == class.Name || arrow.From == class.Name
		})
		isHeld := slices.ContainsFunc(diagram.Arrows, func(arrow uml.Arrow) bool {
			return arrow.To == class.Name && arrow.Kind == uml.Composition
		})
		index := slices.IndexFunc(u[class], func(use use) bool {
			isTelling := use.kind == creates && !isHeld && slices.Contains(main, class)
			return slices.Contains(shown, use.user) && (isTelling || !isTied && use.kind != isGiven)
		})
		if index >= 0 {
			arrows = append(arrows, u[class][index].arrow(class))
		}
	}
	return arrows
}

package sheets

import (
	"slices"

	"missile-command/compare/cpp"
	"missile-command/compare/uml"
)

// use is a dependency that no field shows.
type use struct {
	user    *cpp.Class
	creates bool // or else it calls a static function, or reads a static field
}

// uses holds, for each class, the other classes that use it.
type uses map[*cpp.Class][]use

func findUses(program *cpp.Program) uses {
	all := uses{}
	add := func(used *cpp.Class, found use) {
		if used != nil && found.user != nil && !found.user.IsA(used) && !slices.Contains(all[used], found) {
			all[used] = append(all[used], found)
		}
	}
	for function, action := range program.Actions(cpp.Call, cpp.New) {
		add(program.Created(function, action), use{function.Class, true})
		if names := cpp.Names(action.Text); len(names) > 1 {
			add(program.Find(names[0], function.Scope), use{function.Class, false})
		}
	}
	for _, users := range all { // one with no base stands high up, and its arrow lengthens no column
		slices.SortStableFunc(users, func(a, b use) int { return len(a.user.Bases) - len(b.user.Bases) })
	}
	return all
}

// arrows returns few dependencies, since all of them would hide the design: who
// creates the main classes, and one user of each class that nothing holds or derives from.
func (u uses) arrows(diagram uml.Diagram, shown, main []*cpp.Class) (arrows []uml.Arrow) {
	for _, class := range shown {
		isTied := slices.ContainsFunc(diagram.Arrows, func(arrow uml.Arrow) bool { return arrow.To == class.Name || arrow.From == class.Name })
		isHeld := slices.ContainsFunc(diagram.Arrows, func(arrow uml.Arrow) bool { return arrow.To == class.Name && arrow.Kind == uml.Composition })
		index := slices.IndexFunc(u[class], func(use use) bool {
			return slices.Contains(shown, use.user) && (!isTied || use.creates && !isHeld && slices.Contains(main, class))
		})
		if index >= 0 {
			use := u[class][index]
			label := map[bool]string{true: "«creates»", false: "«uses»"}[use.creates]
			arrows = append(arrows, uml.Arrow{From: use.user.Name, To: class.Name, Kind: uml.Dependency, Label: label})
		}
	}
	return arrows
}

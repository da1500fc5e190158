package sheets

import (
	"slices"

	"missile-command/compare/cpp"
)

// byFamily returns all classes, each followed by those that derive from it and
// by those that only it holds. The families of the classes in first come first.
func byFamily(program *cpp.Program, first []*cpp.Class) (ordered []*cpp.Class) {
	seen := map[*cpp.Class]bool{nil: true}
	var visit func(*cpp.Class)
	visit = func(class *cpp.Class) {
		if seen[class] {
			return
		}
		ordered, seen[class] = append(ordered, class), true
		for _, field := range class.Fields {
			if held := program.Holds(field.Type, class.Name).Class; held != nil &&
				len(held.Ancestors())+len(held.Derived) == 1 {
				visit(held)
			}
		}
		for _, derived := range class.Derived {
			visit(derived)
		}
	}
	for _, class := range slices.Concat(first, program.Classes) {
		if class != nil {
			ancestors := class.Ancestors()
			visit(ancestors[len(ancestors)-1])
			visit(class)
		}
	}
	return ordered
}

// divide cuts the list into parts of about the same size.
func divide(all []*cpp.Class) [][]*cpp.Class {
	count := (len(all) + classesInAPart - 1) / classesInAPart
	return slices.Collect(slices.Chunk(all, (len(all)+count-1)/count))
}

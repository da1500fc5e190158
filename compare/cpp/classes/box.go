// Package classes turns the model of a C++ program into class diagrams.
package classes

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"missile-command/compare/cpp"
	"missile-command/compare/uml"
)

// Choice is a class, and the names of the members to show of it.
type Choice struct {
	Class   *cpp.Class
	Members []string
	Inline  []string // those of the fields that stay in the box, though they could be arrows
}

// Draw returns the chosen classes with their bases. A chosen field that holds a
// class in the diagram becomes an arrow. With brief set, a long method loses detail.
func Draw(program *cpp.Program, choices []Choice, brief bool) uml.Diagram {
	var diagram uml.Diagram
	shown := map[*cpp.Class]bool{}
	for _, choice := range choices {
		shown[choice.Class] = true
	}
	for _, choice := range choices {
		class := choice.Class
		box := uml.Box{ID: class.Name, Name: class.Name, Link: "#" + Anchor(class.Name)}
		if class.IsAbstract() {
			box.Kind, box.Note = uml.Abstract, "«abstract»"
		}
		for _, field := range class.Fields {
			if slices.Contains(choice.Members, field.Name) && !addArrows(&diagram, program, choice, field, shown) {
				text := sign(field.Access) + uml.Typed(field.Name, fieldType(program, field, class))
				box.Fields = append(box.Fields, shorten(text, brief))
			}
		}
		for _, method := range class.Methods {
			if slices.Contains(choice.Members, method.Name) && class.Method(method.Name) == method {
				box.Methods = append(box.Methods, methodText(method, brief))
			}
		}
		diagram.Boxes = append(diagram.Boxes, box)
	}
	hasFewBases := func(choice Choice) bool { return len(outsideBases(choice.Class)) < 2 }
	merge := brief && len(slices.DeleteFunc(slices.Clone(choices), hasFewBases)) >= tangle
	for _, choice := range choices {
		addBases(&diagram, choice.Class, merge)
	}
	return diagram
}

// If so many classes have several outside bases each, those bases share a box, and one arrow goes to it.
const tangle = 3

func outsideBases(class *cpp.Class) (names []string) {
	for _, base := range class.Bases {
		if base.Class == nil && !base.IsParameter {
			names = append(names, base.Name)
		}
	}
	return names
}

// Anchor returns a name for a class that is safe in a link.
func Anchor(class string) string { return fmt.Sprintf("class-%x", class) }

func addBases(diagram *uml.Diagram, class *cpp.Class, merge bool) {
	add := func(name, link string) {
		if !slices.ContainsFunc(diagram.Boxes, func(box uml.Box) bool { return box.ID == name }) {
			diagram.Boxes = append(diagram.Boxes, uml.Box{ID: name, Name: name, Kind: uml.Outside, Link: link})
		}
		diagram.Arrows = append(diagram.Arrows, uml.Arrow{From: class.Name, To: name, Kind: uml.Derives})
	}
	outside := outsideBases(class)
	if merge && len(outside) > 1 {
		outside = []string{strings.Join(slices.Sorted(slices.Values(outside)), "\n")}
	}
	for _, name := range outside {
		add(name, "")
	}
	for _, base := range class.Bases {
		if base.Class != nil {
			add(base.Class.Name, "#"+Anchor(base.Class.Name))
		}
	}
}

// addArrows adds an arrow to each class in the diagram that a field holds, and reports whether there was any.
func addArrows(
	diagram *uml.Diagram, program *cpp.Program, choice Choice, field cpp.Variable, shown map[*cpp.Class]bool,
) (hasArrow bool) {
	for _, held := range program.HoldsAll(field.Type, choice.Class.Name) {
		if shown[held.Class] && !slices.Contains(choice.Inline, field.Name) {
			addAssociation(diagram, choice.Class, field, relation(program, choice.Class, field, held), held)
			hasArrow = true
		}
	}
	return hasArrow
}

// relation tells who owns what a field holds. A raw pointer owns it if the class deletes it.
func relation(program *cpp.Program, owner *cpp.Class, field cpp.Variable, held cpp.Held) uml.ArrowKind {
	switch {
	case held.Through == cpp.SharedPointer:
		return uml.Aggregation
	case held.Through <= cpp.UniquePointer || held.Through == cpp.RawPointer && deletes(program, owner, field):
		return uml.Composition
	default:
		return uml.Association
	}
}

// deletes reports whether a class deletes what a field points to. To delete an array of pointers is not that.
func deletes(program *cpp.Program, owner *cpp.Class, field cpp.Variable) bool {
	name := field.Name[strings.LastIndex(field.Name, ".")+1:]
	isArray := field.Type.Length != "" || field.Type.Pointers > 1
	for function, action := range program.Actions(cpp.Delete) {
		if !function.Class.IsA(owner) || isArray && strings.TrimPrefix(action.Target, "this->") == name {
			continue
		}
		element, _, _ := program.Lookup(function, strings.TrimLeft(strings.TrimSuffix(action.Target, ".second"), "*"))
		if cpp.Mentions(action.Target, name) || cpp.Mentions(element.Value, name) {
			return true
		}
	}
	return false
}

// addAssociation lets several single objects of one class share an arrow: four scenes are one arrow with a 4.
func addAssociation(diagram *uml.Diagram, owner *cpp.Class, field cpp.Variable, kind uml.ArrowKind, held cpp.Held) {
	arrow := uml.Arrow{
		From: owner.Name, To: held.Class.Name, Kind: kind, Label: field.Name, Multiplicity: held.Multiplicity,
	}
	index := slices.IndexFunc(diagram.Arrows, func(other uml.Arrow) bool {
		return other.From == arrow.From && other.To == arrow.To && other.Kind == kind
	})
	if index < 0 {
		diagram.Arrows = append(diagram.Arrows, arrow)
		return
	}
	shared := &diagram.Arrows[index]
	shared.Label = strings.TrimSuffix(shared.Label, ", …") + ", …"
	shared.Multiplicity = sum(shared.Multiplicity, arrow.Multiplicity)
}

// sum adds two multiplicities: "0..1" and "2" make "2..3".
func sum(a, b string) string {
	if a == "*" || b == "*" {
		return "*"
	}
	var fewest, most int
	for _, multiplicity := range []string{a, b} {
		var low, high int
		_, _ = fmt.Sscanf(multiplicity, "%d..%d", &low, &high) // high stays 0 for a single number
		fewest, most = fewest+low, most+max(low, high)
	}
	return strings.TrimPrefix(fmt.Sprintf("%d..%d", fewest, most), fmt.Sprint(most, ".."))
}

// fieldType keeps the namespace where the program has a class of the same name, as with sf::Text.
func fieldType(program *cpp.Program, field cpp.Variable, owner *cpp.Class) string {
	held := program.Holds(field.Type, owner.Name)
	if short := cpp.LastPart(held.Name); held.Class == nil && program.Find(short, "") != nil {
		return strings.Replace(field.Type.Short(), short, held.Name, 1)
	}
	return field.Type.Short()
}

func sign(access cpp.Access) string {
	return map[cpp.Access]string{cpp.Public: "+ ", cpp.Protected: "# ", cpp.Private: "− "}[access]
}

// The most letters on a line of a brief box.
const briefLine = 30

func methodText(method *cpp.Function, brief bool) string {
	name, result, end := sign(method.Access)+method.Name, strings.TrimPrefix(method.Result.Short(), "void"), ""
	if method.Pure {
		end = " = 0"
	}
	var named, types []string
	for _, parameter := range method.Parameters {
		named, types = append(named, uml.Typed(parameter.Name, parameter.Type.Short())),
			append(types, parameter.Type.Short())
	}
	if !brief {
		return uml.Method(name, named, result) + end
	}
	forms := [][]string{named, types, slices.Repeat([]string{"…"}, min(len(types), 1))}
	if isRepeated(method) {
		forms = forms[2:]
	}
	var line string
	for _, parameters := range forms {
		line = uml.Typed(name+"("+strings.Join(parameters, ", ")+")", result)
		if utf8.RuneCountInString(line+end) <= briefLine {
			break
		}
	}
	line = shorten(line, true) + end
	if utf8.RuneCountInString(line) > briefLine {
		return strings.Replace(line, "): ", "):\n        ", 1)
	}
	return line
}

// isRepeated reports whether a method overrides one, whose box has the parameters.
func isRepeated(method *cpp.Function) bool {
	return slices.ContainsFunc(method.Class.Virtuals(), func(virtual *cpp.Function) bool {
		return virtual.Class != method.Class && method.Overrides(virtual)
	})
}

var templateArguments = regexp.MustCompile(`<.*>`)

// shorten leaves out a long line's template arguments, and cuts what is still far too long.
func shorten(line string, brief bool) string {
	if brief && utf8.RuneCountInString(line) > briefLine {
		line = templateArguments.ReplaceAllString(line, "<…>")
	}
	if letters := []rune(line); len(letters) > 2*briefLine {
		return string(letters[:2*briefLine]) + "…"
	}
	return line
}

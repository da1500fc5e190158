package diagram

import (
	"fmt"
	"go/token"
	"go/types"
	"strings"

	"missile-command/compare/uml"
)

// classDiagram is a choice of types, and of what to show of each.
type classDiagram struct {
	name    string
	classes []class
	rows    []string // each names types that stand side by side, left to right
	uses    []use
	sunken  string // an embedded type to draw below its embedders, where above its arrows would cross
}

// class names a type and its members worth showing. A field whose type is in
// the diagram becomes an arrow: "owns", or "refers to" if written "&field".
type class struct {
	name, members string
}

// use is a dependency that no field shows. It is checked as a call.
type use struct {
	caller, callee string
	from, to       string
	label          string
}

// The labels of uses that more than one diagram has.
const (
	creates         = "«creates»"
	createsAndFires = "«creates», fires"
	onImpact        = "on impact"
)

// finish adds what the diagrams of both languages have: the uses and the rows.
func (d classDiagram) finish(diagram *uml.Diagram) {
	for _, use := range d.uses {
		// An impact calls back, to a box that belongs higher up.
		diagram.Arrows = append(diagram.Arrows, uml.Arrow{From: use.from, To: use.to, Kind: uml.Dependency, Label: use.label, Upwards: use.label == onImpact})
	}
	for _, row := range d.rows {
		diagram.Rows = append(diagram.Rows, strings.Fields(row))
	}
}

// box is a class, found in the code.
type box struct {
	class
	named *types.Named
}

type classDrawing struct {
	uml.Diagram
	classDiagram
	code  source
	boxes []box
}

func (d classDiagram) draw(code source) (string, error) {
	drawing := &classDrawing{classDiagram: d, code: code}
	for _, class := range d.classes {
		object, err := code.find(class.name)
		if err != nil {
			return "", err
		}
		drawing.boxes = append(drawing.boxes, box{class, object.Type().(*types.Named)})
	}
	for _, box := range drawing.boxes {
		if err := drawing.addBox(box); err != nil {
			return "", err
		}
		drawing.addAncestors(box)
	}
	for _, use := range d.uses {
		if err := code.checkCall(use.caller, use.callee); err != nil {
			return "", err
		}
	}
	d.finish(&drawing.Diagram)
	return drawing.Dot(), nil
}

func (d *classDrawing) addBox(owner box) error {
	var fields, methods []string
	for _, member := range strings.Fields(owner.members) {
		name, borrowed := strings.CutPrefix(member, "&")
		object, err := d.code.find(owner.name + "." + name)
		if err != nil {
			return err
		}
		if function, ok := object.(*types.Func); ok {
			methods = append(methods, signature(visibility(name)+name, function.Signature()))
		} else if !d.addAssociation(owner, object, borrowed) {
			fields = append(fields, visibility(name)+name+": "+short(object.Type()))
		}
	}
	box := uml.Box{ID: owner.name, Name: owner.named.Obj().Name(), Note: owner.named.Obj().Pkg().Name(), Fields: fields, Methods: methods}
	if types.IsInterface(owner.named) {
		box.Note, box.Kind = "«interface» "+box.Note, uml.Abstract
	}
	if len(fields)+len(methods) == 0 {
		return fmt.Errorf("a diagram shows %s as an empty box", owner.name)
	}
	d.Boxes = append(d.Boxes, box)
	return nil
}

// addAssociation draws field as an arrow, if its type is in the diagram.
func (d *classDrawing) addAssociation(owner box, field types.Object, borrowed bool) bool {
	element, multiplicity := elementOf(field.Type())
	for _, other := range d.boxes {
		if types.Identical(element, other.named) {
			arrow := uml.Arrow{From: owner.name, To: other.name, Kind: uml.Association, Label: field.Name(), Multiplicity: multiplicity}
			if !borrowed {
				arrow.Kind, arrow.Multiplicity = uml.Composition, strings.TrimPrefix(multiplicity, "0..")
			}
			d.Arrows = append(d.Arrows, arrow)
			return true
		}
	}
	return false
}

// elementOf returns what a field holds, and how many of them.
func elementOf(field types.Type) (types.Type, string) {
	switch field := field.(type) {
	case *types.Slice:
		element, _ := elementOf(field.Elem())
		return element, "*"
	case *types.Array:
		element, _ := elementOf(field.Elem())
		return element, fmt.Sprint(field.Len())
	case *types.Pointer:
		return field.Elem(), "0..1"
	default:
		return field, "1"
	}
}

// addAncestors draws what child embeds and implements. An interface that it
// gets through another arrow is left out.
func (d *classDrawing) addAncestors(child box) {
	for _, parent := range d.boxes {
		switch {
		case embeds(child.named, parent.named):
			d.Arrows = append(d.Arrows, uml.Arrow{From: child.name, To: parent.name, Kind: uml.Derives, Upwards: parent.name == d.sunken})
		case !types.IsInterface(child.named) && implements(child.named, parent.named) && !d.inherits(child, parent):
			d.Arrows = append(d.Arrows, uml.Arrow{From: child.name, To: parent.name, Kind: uml.Implements})
		}
	}
}

func (d *classDrawing) inherits(child, ancestor box) bool {
	for _, between := range d.boxes {
		reached := embeds(child.named, between.named) || implements(child.named, between.named)
		if reached && implements(between.named, ancestor.named) {
			return true
		}
	}
	return false
}

func implements(child, parent *types.Named) bool {
	contract, ok := parent.Underlying().(*types.Interface)
	return ok && child != parent && (types.Implements(child, contract) || types.Implements(types.NewPointer(child), contract))
}

func embeds(child, parent *types.Named) bool {
	switch shape := child.Underlying().(type) {
	case *types.Struct:
		for field := range shape.Fields() {
			if element, _ := elementOf(field.Type()); field.Embedded() && types.Identical(element, parent) {
				return true
			}
		}
	case *types.Interface:
		for embedded := range shape.EmbeddedTypes() {
			if types.Identical(embedded, parent) {
				return true
			}
		}
	}
	return false
}

func visibility(name string) string {
	if token.IsExported(name) {
		return "+ "
	}
	return "− "
}

func signature(name string, function *types.Signature) string {
	var parameters, results []string
	for parameter := range function.Params().Variables() {
		parameters = append(parameters, uml.Typed(strings.Trim(parameter.Name(), "_"), short(parameter.Type())))
	}
	for result := range function.Results().Variables() {
		results = append(results, short(result.Type()))
	}
	return uml.Method(name, parameters, strings.Join(results, ", "))
}

func short(kind types.Type) string {
	return types.TypeString(kind, func(*types.Package) string { return "" })
}

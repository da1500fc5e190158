package cpp

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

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
	IsNested     bool   // it is in a container of containers
	Wrapper      *Class // the program's own template that it is inside, or nil
}

// Holds returns the most telling of what [Program.HoldsAll] finds: what is inside a template, or else an own class.
func (p *Program) Holds(kind Type, scope string) Held {
	all := p.HoldsAll(kind, scope)
	index := slices.IndexFunc(all, func(held Held) bool { return held.Class != nil && held.Wrapper != nil })
	if index < 0 {
		index = slices.IndexFunc(all, func(held Held) bool { return held.Class != nil })
	}
	return append(all, Held{})[max(index, 0)]
}

// HoldsAll looks inside a type that is named in scope. A pair holds two things, and the
// program's own Bag<Tower> holds both a Bag and towers.
func (p *Program) HoldsAll(kind Type, scope string) []Held {
	search := typeSearch{Program: p}
	search.visit(typeUse{Type: kind, scope: scope}, Held{Multiplicity: "1"})
	return search.found
}

// typeUse is a type, with what its names mean where it is written.
type typeUse struct {
	Type
	scope     string
	arguments map[string]typeUse // of the template that it is written in
	templates []*Class           // the own templates that the search is inside
}

// beside returns another type that is written in the same place.
func (u typeUse) beside(kind Type) typeUse {
	u.Type = kind
	return u
}

// bind returns the arguments that the use gives to a template's parameters.
func (u typeUse) bind(parameters []TemplateParameter) map[string]typeUse {
	arguments := map[string]typeUse{}
	for index, parameter := range parameters {
		if index < len(u.Arguments) {
			arguments[parameter.Name] = u.beside(u.Arguments[index])
		} else { // a default may name the parameters before it
			arguments[parameter.Name] = typeUse{parameter.Default, u.scope, maps.Clone(arguments), u.templates}
		}
	}
	return arguments
}

type typeSearch struct {
	*Program
	found []Held
	steps int
}

func (s *typeSearch) visit(use typeUse, held Held) {
	const mostSteps = 200 // an alias may name itself
	if s.steps++; s.steps > mostSteps {
		return
	}
	s.addIndirection(use, &held)
	if argument, found := use.arguments[use.Name]; found {
		s.visit(argument, held)
	} else if meant, found := s.behindAlias(use); found {
		s.visit(meant, held)
	} else if class := s.Find(use.Name, use.scope); class != nil {
		s.visitClass(class, use, held)
	} else if inner := s.unwrap(use, &held); inner != nil {
		for _, kind := range inner {
			s.visit(use.beside(kind), held)
		}
	} else if use.templates == nil {
		held.Name = use.Name
		s.found = append(s.found, held)
	}
}

func (p *Program) behindAlias(use typeUse) (typeUse, bool) {
	alias, found := p.alias(use.Name, use.scope)
	if !found {
		return use, false
	}
	meant := use.beside(alias.Type)
	meant.scope = alias.Scope
	if alias.Parameters != nil {
		meant.arguments = use.bind(alias.Parameters)
	}
	return meant, true
}

// visitClass looks inside an own template, and inside its nodes, for what was given as its arguments.
func (s *typeSearch) visitClass(class *Class, use typeUse, held Held) {
	if use.templates == nil {
		held.Name, held.Class = use.Name, class
		if held.Wrapper == nil || !slices.Contains(s.found, held) { // a list reaches its nodes from both ends
			s.found = append(s.found, held)
		}
	}
	inside := typeUse{scope: class.Name, arguments: use.arguments, templates: append(slices.Clip(use.templates), class)}
	switch {
	case slices.Contains(use.templates, class):
		return
	case len(class.Parameters) > 0:
		inside.arguments = use.bind(class.Parameters)
	case use.templates == nil || !strings.HasPrefix(class.Name, use.templates[0].Name+"::"):
		return
	}
	if use.templates == nil {
		held.Wrapper, held.Class = class, nil
	} else if class.IsLinked() {
		held.Through = Value
		held.addContainer("*")
	}
	for _, field := range class.Fields {
		s.visit(inside.beside(field.Type), held)
	}
	for _, base := range class.Bases {
		if !base.IsParameter {
			s.visit(inside.beside(ParseType(base.Name)), held)
		}
	}
}

func (s *typeSearch) addIndirection(use typeUse, held *Held) {
	if use.Length != "" {
		held.addContainer(s.length(use, use.Length))
	}
	if use.Pointers > 1 { // Projectile** is an array of pointers
		held.addContainer("*")
	}
	if use.Pointers > 0 {
		held.addPointer(RawPointer)
	} else if use.Reference {
		held.Through = max(held.Through, Reference)
	}
}

// length returns an array's length as a number, or "*".
func (s *typeSearch) length(use typeUse, written string) string {
	if argument, found := use.arguments[written]; found {
		return s.length(argument, argument.Text)
	}
	if number, isKnown := s.Number(&Function{Scope: use.scope, Class: s.Find(use.scope, "")}, written); isKnown {
		return strconv.Itoa(number)
	}
	return "*"
}

// addPointer keeps the weakest hold: a pointer to a vector of values owns none of them.
func (h *Held) addPointer(through Through) {
	h.Through = max(h.Through, through)
	if !h.InContainer {
		h.Multiplicity = "0..1"
	}
}

func (h *Held) addContainer(length string) {
	outer, errOuter := strconv.Atoi(h.Multiplicity)
	inner, errInner := strconv.Atoi(length)
	switch {
	case !h.InContainer:
		h.Multiplicity = length
	case errOuter == nil && errInner == nil:
		h.Multiplicity = strconv.Itoa(outer * inner)
	default:
		h.Multiplicity = "*"
	}
	h.InContainer, h.IsNested = true, h.InContainer
}

// unwrap returns what is inside a container, a smart pointer or a tuple of the standard library.
func (s *typeSearch) unwrap(use typeUse, held *Held) []Type {
	if len(use.Arguments) == 0 {
		return nil
	}
	first, second := use.Arguments[0], use.Arguments[min(1, len(use.Arguments)-1)]
	switch strings.TrimPrefix(LastPart(use.Name), "unordered_") {
	case "vector", "list", "forward_list", "deque", "set", "multiset", "queue", "priority_queue", "stack":
		held.addContainer("*")
	case "map", "multimap":
		held.addContainer("*")
		return []Type{second, first}
	case "pair", "tuple":
		return use.Arguments
	case "variant":
		held.addPointer(Value)
		return use.Arguments
	case "array":
		held.addContainer(s.length(use, second.Text))
	case "optional":
		held.addPointer(Value)
	case "unique_ptr":
		held.addPointer(UniquePointer)
	case "shared_ptr":
		held.addPointer(SharedPointer)
	case "weak_ptr", "iterator", "const_iterator":
		held.addPointer(RawPointer)
	case "reference_wrapper":
		held.Through = Reference
	default:
		return nil
	}
	return []Type{first}
}

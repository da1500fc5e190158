package cpp

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// The brackets of a call or an index, with no others inside them.
	brackets = regexp.MustCompile(`\([^()]*\)|\[[^\[\]]*\]`)
	// A call that gives an object of the type between its angle brackets.
	typedCall    = regexp.MustCompile(`^(?:std::)?(?:make_unique|make_shared|\w+_cast)<(.+?)>\s*\(`)
	moved        = regexp.MustCompile(`^(?:std::)?move\((.*)\)$`)
	dereferenced = regexp.MustCompile(`^\(\*(\w+)\)`)
	// These reach into a container or a smart pointer, which [Program.Holds] has already done.
	elementAccess = regexp.MustCompile(`^(get|at|back|front|top|value|lock|first|second|begin)$`)
)

// Lookup returns the variable that a name means inside a function, and the scope of its type.
func (p *Program) Lookup(in *Function, name string) (variable Variable, scope string, found bool) {
	named := func(variable Variable) bool { return variable.Name == name }
	for _, variables := range [][]Variable{in.Locals, in.Parameters} {
		if index := slices.IndexFunc(variables, named); index >= 0 {
			return variables[index], in.Scope, true
		}
	}
	if in.Class != nil {
		if field, owner := in.Class.Field(name); owner != nil {
			return field, owner.Name, true
		}
	}
	if index := slices.IndexFunc(p.Globals, named); index >= 0 {
		return p.Globals[index], "", true
	}
	return Variable{}, "", false
}

// TypeOf returns what a simple expression holds, such as "m_game->scene()" or
// "new Missile(a, b)". The result has no name if reading cannot tell.
func (p *Program) TypeOf(in *Function, expression string) Held {
	return p.typeOf(in, expression, deepestType)
}

func (p *Program) typeOf(in *Function, expression string, depth int) Held {
	expression = strings.TrimLeft(moved.ReplaceAllString(expression, "$1"), "*& ")
	if call := typedCall.FindStringSubmatch(expression); call != nil {
		return p.Holds(ParseType(call[1]+"*"), in.Scope)
	}
	made, isNew := strings.CutPrefix(expression, "new ")
	if end := strings.IndexAny(made+"(", "({"); p.Find(made[:end], in.Scope) != nil {
		if isNew {
			return p.Holds(ParseType(made[:end]+"*"), in.Scope)
		}
		return p.Holds(ParseType(made[:end]), in.Scope)
	}
	expression = dereferenced.ReplaceAllString(expression, "$1")
	for range deepestType {
		expression = brackets.ReplaceAllString(expression, "")
	}
	parts := strings.Split(strings.ReplaceAll(expression, "->", "."), ".")
	if len(parts) > 1 {
		if _, _, found := p.Lookup(in, parts[0]+"."+parts[1]); found { // a member of an unnamed struct
			parts = slices.Replace(parts, 0, 2, parts[0]+"."+parts[1])
		}
	}
	held := p.typeOfName(in, strings.TrimSpace(parts[0]), depth)
	for _, part := range parts[1:] {
		held = p.typeOfMember(held, strings.TrimSpace(part))
	}
	return held
}

func (p *Program) typeOfName(in *Function, name string, depth int) Held {
	variable, scope, found := p.Lookup(in, name)
	switch {
	case name == "this" && in.Class != nil:
		return Held{Name: in.Class.Name, Class: in.Class, Through: RawPointer}
	case !found && strings.Contains(name, "::"):
		return p.typeOfMember(Held{Class: p.Find(outerScope(name), in.Scope)}, LastPart(name))
	case !found:
		return p.typeOfMember(Held{Class: in.Class}, name)
	case variable.Type.Name != "auto":
		return p.Holds(variable.Type, scope)
	case depth > 0:
		return p.typeOf(in, variable.Value, depth-1)
	}
	return Held{}
}

func (p *Program) typeOfMember(owner Held, name string) Held {
	if owner.Class != nil {
		if field, class := owner.Class.Field(name); class != nil {
			return p.Holds(field.Type, class.Name)
		}
		if method := owner.Class.Method(name); method != nil {
			return p.Holds(method.Result, method.Scope)
		}
	}
	if elementAccess.MatchString(name) {
		return owner
	}
	return Held{}
}

// Callees returns the program's own functions that an action may run. If reading
// cannot tell which one it runs, they are all that fit, and certain is false.
func (p *Program) Callees(in *Function, action Action) (callees []*Function, certain bool) {
	name, class := action.Name, p.Created(in, action)
	if class != nil {
		name = LastPart(class.Name)
	}
	all := p.Bodies(name)
	if len(all) == 0 {
		return nil, true
	}
	isMemberCall := action.Target != "" && !strings.HasPrefix(action.Text, action.Target+"::")
	switch {
	case class != nil:
	case isMemberCall:
		held := p.TypeOf(in, action.Target)
		class = held.Class
		switch {
		case held.Name == "":
			return all, false
		case held.Wrapper != nil && held.Wrapper.Method(name) != nil:
			return append(fitting(all, held.Wrapper, action), fitting(all, class, action)...), false
		case class == nil:
			return nil, true
		}
	case action.Target != "":
		class = p.Find(action.Target, in.Scope)
	case in.Class != nil && in.Class.Method(name) != nil:
		class = in.Class
	}
	callees = fitting(all, class, action)
	exact := slices.DeleteFunc(slices.Clone(callees), func(callee *Function) bool {
		return len(callee.Parameters) != len(action.Arguments)
	})
	if len(exact) > 0 { // of several overloads
		callees = exact
	}
	return callees, len(callees) <= 1
}

// fitting returns those of the functions that a call on class, or on no class, can mean.
func fitting(functions []*Function, class *Class, call Action) (fit []*Function) {
	var declared *Function
	if class != nil {
		declared = class.Method(functions[0].Name)
	}
	// A call such as Menu::draw() is never virtual.
	virtual := declared != nil && (declared.Virtual || declared.Override) &&
		!strings.HasPrefix(call.Text, call.Target+"::")
	for _, function := range functions {
		free := class == nil && function.Class == nil && strings.HasSuffix(function.Scope, call.Target)
		member := declared != nil && (function.Class == declared.Class || virtual && function.Class.IsA(class))
		if (free || member) && len(call.Arguments) <= len(function.Parameters) {
			fit = append(fit, function)
		}
	}
	return fit
}

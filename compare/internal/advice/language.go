package advice

import (
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
)

// This file has the rules about C++ and SFML, which hold for any program.

var resizes = regexp.MustCompile(`^(push_back|emplace_back|erase|insert|pop_back|clear|resize)$`)

func withoutThis(expression string) string { return strings.TrimPrefix(expression, "this->") }

func firstName(expression string) string { return append(cpp.Names(expression), "")[0] }

func changeInRangeFor(s *search) {
	for function, call := range s.Actions(cpp.Call) {
		for loop := range call.Blocks(cpp.RangeFor) {
			container := withoutThis(loop.Text)
			if !call.Leaves && !call.Within(cpp.Lambda) && s.changes(function, call, container) {
				s.report(call.Place, "%s changes %s while a loop goes through it.", function.FullName(), container)
			}
		}
	}
}

// changes reports whether a call resizes a vector, by itself or in a method of the same object.
func (s *search) changes(in *cpp.Function, call cpp.Action, container string) bool {
	variable, _, _ := s.Lookup(in, container)
	isDirect := func(action cpp.Action) bool {
		isStable := strings.Contains(variable.Type.Name, "list") && action.Name != "erase" && action.Name != "clear"
		return resizes.MatchString(action.Name) && withoutThis(action.Target) == container && !isStable
	}
	if isDirect(call) {
		return true
	}
	callees, certain := s.Callees(in, call)
	isOnThis := call.Target == "" || call.Target == "this"
	return certain && isOnThis && variable.Access != "" && len(callees) == 1 &&
		slices.ContainsFunc(callees[0].Actions, isDirect)
}

func noVirtualDestructor(s *search) {
	hasOne := func(class *cpp.Class) bool {
		return slices.ContainsFunc(class.Methods, func(method *cpp.Function) bool {
			return method.IsDestructor() && (method.Virtual || method.Override || method.Access == cpp.Protected)
		})
	}
	for _, class := range s.Classes {
		if len(class.Bases) == 0 && len(class.Derived) > 0 && len(class.Virtuals()) > 0 && !hasOne(class) {
			s.report(firstLine(class.Place), "%s has virtual functions, and %s derives from it.",
				class.Name, class.Derived[0].Name)
		}
	}
}

func hidesVirtual(s *search) {
	for _, class := range s.Classes {
		inherited := slices.DeleteFunc(class.Virtuals(), func(virtual *cpp.Function) bool {
			return virtual.Class == class
		})
		for _, method := range class.Methods {
			namesakes := slices.DeleteFunc(slices.Clone(inherited), func(virtual *cpp.Function) bool {
				return virtual.Name != method.Name
			})
			overrides := func(other *cpp.Function) bool { return slices.ContainsFunc(namesakes, other.Overrides) }
			// A draw of one's own beside SFML's private one is a choice, unless it has the same parameters.
			isOwnDraw := len(namesakes) > 0 && method.Name == "draw" && class.IsDrawable() &&
				len(method.Parameters) != 2
			isHelper := len(namesakes) > 0 && method.Access == cpp.Private &&
				len(method.Parameters) != len(namesakes[0].Parameters)
			if len(namesakes) > 0 && !isOwnDraw && !isHelper && !slices.ContainsFunc(class.Methods, overrides) {
				s.report(method.Place, "%s does not override %s.", method.FullName(), namesakes[0].FullName())
			}
		}
	}
}

func slicing(s *search) {
	check := func(place cpp.Place, into cpp.Held, in *cpp.Function, value string) {
		from := s.TypeOf(in, value).Class
		if into.Through == cpp.Value && from != into.Class && from.IsA(into.Class) && len(into.Class.Virtuals()) > 0 {
			s.report(place, "A %s is copied into a %s.", from.Name, into.Class.Name)
		}
	}
	for function, action := range s.Actions(cpp.Call, cpp.Assign) {
		if len(action.Arguments) == 1 && slices.Contains([]string{"push_back", "emplace_back", "="}, action.Name) {
			check(action.Place, s.TypeOf(function, action.Target), function, action.Arguments[0])
		} else if callees, certain := s.Callees(function, action); certain && len(callees) == 1 {
			for index, argument := range action.Arguments {
				check(action.Place, s.Holds(callees[0].Parameters[index].Type, callees[0].Scope), function, argument)
			}
		}
	}
	for _, function := range s.Functions {
		for _, local := range function.Locals {
			check(local.Place, s.Holds(local.Type, function.Scope), function, local.Value)
		}
	}
}

var smartPointer = regexp.MustCompile(`unique_ptr|shared_ptr`)

func newWithoutDelete(s *search) {
	for range s.Actions(cpp.Delete) {
		return
	}
	for function, action := range s.Actions(cpp.New) {
		if !s.isGivenAnOwner(function, action) {
			s.report(action.Place, "%s makes a %s with new, and nothing in the program is ever deleted.",
				function.FullName(), action.Name)
		}
	}
}

// isGivenAnOwner reports whether the result of a new may go to a smart pointer.
func (s *search) isGivenAnOwner(in *cpp.Function, made cpp.Action) bool {
	goesToLibrary := in.Does(cpp.Call, func(call cpp.Action) bool { // as to a smart pointer's constructor or reset
		return slices.Contains(call.Arguments, made.Text) && !resizes.MatchString(call.Name) &&
			(call.Name == "reset" || len(s.Bodies(call.Name)) == 0)
	})
	if goesToLibrary || smartPointer.MatchString(in.Result.Text) {
		return true
	}
	class := s.Find(made.Name, in.Scope)
	for variable, scope := range s.Variables() {
		held := s.Holds(variable.Type, scope)
		isSmart := held.Through == cpp.UniquePointer || held.Through == cpp.SharedPointer
		if isSmart && (class.IsA(held.Class) || held.Name == made.Name) {
			return true
		}
	}
	return false
}

var (
	resourceType = regexp.MustCompile(`^(sf::)?(Texture|Font)$`)
	resourceUser = regexp.MustCompile(`^(sf::)?(Sprite|Text)\b`)
)

func danglingResource(s *search) {
	for function, action := range s.Actions(cpp.Call, cpp.Assign) {
		arguments := action.Arguments
		if action.Kind == cpp.Assign && resourceUser.MatchString(arguments[0]) {
			arguments = cpp.Names(arguments[0])
		} else if action.Name != "setTexture" && action.Name != "setFont" {
			continue
		}
		for _, resource := range slices.Concat(function.Locals, function.Parameters) {
			isTemporary := resourceType.MatchString(resource.Type.Text) && !resource.Static
			isUsed := slices.Contains(arguments, resource.Name) || slices.Contains(arguments, "&"+resource.Name)
			if isTemporary && isUsed && s.outlivesCall(function, action.Target) {
				s.report(action.Place, "%s is gone when %s returns, but %s still points to it.",
					resource.Name, function.FullName(), action.Target)
			}
		}
	}
}

// outlivesCall reports whether an object is a field or is returned, by a function that does not run a whole screen.
func (s *search) outlivesCall(function *cpp.Function, object string) bool {
	name := firstName(withoutThis(object))
	variable, _, _ := s.Lookup(function, name)
	isReturned := function.Does(cpp.Return, func(action cpp.Action) bool { return action.Arguments[0] == name })
	return !function.Calls("draw") && (variable.Access != "" || isReturned)
}

var (
	aboutTime = regexp.MustCompile(`(?i)\bdt\b|delta|time|elapsed|seconds|clock|\bsec|tick|\bstep\b|[a-z_]dt\b`)
	eachFrame = regexp.MustCompile(`(?i)update|move|tick|^main$|run|loop|spawn`)
	aSpeed    = regexp.MustCompile(`(?i)speed|veloc|\bvel|dir`)
	aPosition = regexp.MustCompile(`(?i)pos|^(this->|m_)?[xy]$`)
	aChance   = regexp.MustCompile(`rand\s*\(\s*\)\s*%[^=<]+(==|<)|(?i:dist\w*|chance|random\w*)\([^()]*\)\s*(==|<)`)
	aCreation = regexp.MustCompile(`(?i)^(push_back|emplace_back|spawn|add|create)`)
	fixedStep = regexp.MustCompile(`(?i)(accum|lag|since|owed|elapsed)\w*\s*>=?|steps`)
)

func frameRate(s *search) {
	for _, test := range s.Actions(cpp.Test) {
		if test.Inside != nil && test.Inside.Kind == cpp.Loop && fixedStep.MatchString(test.Text) {
			return
		}
	}
	for function, action := range s.Actions(cpp.Call, cpp.Assign) {
		if !eachFrame.MatchString(function.Name) || action.Under(aboutTime, cpp.Then) {
			continue
		}
		amount := strings.Join(action.Arguments, " ")
		moves := action.Name == "move" && action.Target != "std" ||
			action.Name == "+=" && aPosition.MatchString(action.Target)
		if moves && matches(aSpeed, amount) && !matches(aboutTime, s.withLocals(function, amount)) {
			s.report(action.Place, "%s moves by the same amount in every frame.", function.FullName())
		}
		block := action.Inside
		isByChance := block != nil && block.Kind == cpp.Then && matches(aChance, block.Text)
		if isByChance && aCreation.MatchString(action.Name) && isEveryFrame(function, action) {
			s.report(action.Place, "%s does this by a chance in each frame: %s.", function.FullName(), block.Text)
		}
	}
}

var aFrameLoop = regexp.MustCompile(`isOpen|[rR]unning`)

// isEveryFrame reports whether nothing but its chance decides when an action is done.
func isEveryFrame(function *cpp.Function, action cpp.Action) bool {
	outer := action.Inside.Outer
	return outer == nil && strings.Contains(strings.ToLower(function.Name), "update") ||
		outer != nil && aFrameLoop.MatchString(outer.Text)
}

// withLocals returns code followed by all that its function assigns to the names in it.
func (s *search) withLocals(function *cpp.Function, code string) string {
	for _, action := range slices.Backward(function.Actions) {
		if action.Kind == cpp.Assign && cpp.Mentions(code, firstName(action.Target)) {
			code += " " + action.Arguments[0]
		}
	}
	for _, local := range slices.Backward(function.Locals) {
		if cpp.Mentions(code, local.Name) {
			code += " " + local.Value
		}
	}
	for _, parameter := range function.Parameters {
		if cpp.Mentions(code, parameter.Name) { // the caller may have counted the time
			code += " time"
		}
	}
	return code
}

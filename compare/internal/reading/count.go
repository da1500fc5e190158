package reading

import (
	"slices"
	"strconv"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/slice"
)

// Count is how many objects of a class a game has.
type Count struct {
	Number int
	Fewest int // less than Number only for one or three, where a branch adds two
	IsSure bool
	Places []cpp.Place // where they are made
}

// supply is one function or one set of variables that makes objects.
type supply struct {
	amounts
	places []cpp.Place
}

// Count counts the objects of a class. It is sure only if all code that makes them gives the same number.
func (c Code) Count(class *cpp.Class) Count {
	supplies, isAdded := c.variableSupplies(class), false
	hasVariables := len(supplies) > 0
	for _, function := range c.Functions {
		made := c.made(function, class)
		if made.places == nil {
			continue
		}
		isAdded = isAdded || inserts(function, made)
		for _, total := range c.totals(function, made.amounts, class, 0) {
			supplies = append(supplies, supply{total, made.places})
		}
	}
	if supplies == nil {
		return Count{}
	}
	numbers := supplies[0].withoutZero()
	count := Count{Places: firstFew(supplies[0].places)}
	differs := func(other supply) bool { return !slices.Equal(other.withoutZero(), numbers) }
	isOneAnswer := len(numbers) == 1 || slices.Equal(numbers, amounts{1, 3})
	if isOneAnswer && !slices.ContainsFunc(supplies, differs) && (!hasVariables || !isAdded) {
		count.Fewest, count.Number, count.IsSure = numbers[0], numbers[len(numbers)-1], true
	}
	return count
}

// variableSupplies has a supply for the globals, for each class's fields and for each function's arrays.
func (c Code) variableSupplies(class *cpp.Class) (supplies []supply) {
	add := func(variables []cpp.Variable, scope string, owner *cpp.Class) {
		found := supply{amounts: amounts{0}}
		for _, variable := range variables {
			if number := c.inVariable(variable, scope, class); !number.isZero() {
				found.amounts, found.places = found.plus(number), append(found.places, variable.Place)
			}
		}
		if found.places != nil && c.mayBeSeveral(owner, 0) {
			found.amounts = nil
		}
		if found.places != nil {
			supplies = append(supplies, found)
		}
	}
	add(c.Globals, "", nil)
	for _, owner := range c.Classes {
		add(owner.Fields, owner.Name, owner)
	}
	for _, function := range c.Functions {
		isArray := func(local cpp.Variable) bool { return c.Holds(local.Type, function.Scope).InContainer }
		add(slice.Filter(function.Locals, isArray), function.Scope, nil)
	}
	return supplies
}

// inVariable returns how many objects of the class a variable has from the start.
func (c Code) inVariable(variable cpp.Variable, scope string, class *cpp.Class) amounts {
	total := amounts{0}
	for _, held := range c.HoldsAll(variable.Type, scope) {
		number, err := strconv.Atoi(held.Multiplicity)
		isMadeHere := held.Class != nil && cpp.Mentions(variable.Value, cpp.LastPart(held.Class.Name))
		switch {
		case !held.Class.IsA(class):
		case held.Through == cpp.Value && err == nil:
			total = total.plus(amounts{number})
		case isMadeHere && !held.InContainer:
			total = total.plus(amounts{1})
		case isMadeHere, held.Through == cpp.Value && strings.Trim(variable.Value, "{}")+variable.Type.Length != "":
			return nil
		}
	}
	return total
}

// made returns how many objects of the class one run of a function makes by itself.
func (c Code) made(function *cpp.Function, class *cpp.Class) supply {
	isValue := func(expression string) bool {
		held := c.TypeOf(function, expression)
		return held.Class.IsA(class) && held.Through == cpp.Value
	}
	made := c.tally(function, func(action cpp.Action) amounts {
		switch {
		case (action.Name == "resize" || action.Name == "assign") && isValue(action.Target):
			return nil
		case action.Kind == cpp.Assign && c.TypeOf(function, action.Target).InContainer && isValue(action.Target) &&
			c.hasUnknownLength(function, action.Target):
			return nil
		case !c.Created(function, action).IsA(class), len(action.Arguments) == 1 && isValue(action.Arguments[0]):
			return amounts{0}
		case action.Length == "":
			return amounts{1}
		case action.Kind == cpp.New:
			return c.amount(function, action.Length)
		}
		return amounts{0} // a local array counts as a variable
	})
	copies := c.tally(function, func(action cpp.Action) amounts {
		if insertion.MatchString(action.Name) && slices.ContainsFunc(action.Arguments, isValue) {
			return amounts{1}
		}
		return amounts{0}
	})
	if copies.places != nil && !slices.Equal(copies.amounts, made.amounts) {
		return supply{nil, copies.places}
	}
	return made
}

// hasUnknownLength reports whether a name is a whole container such as a vector, and no array.
func (c Code) hasUnknownLength(in *cpp.Function, name string) bool {
	variable, scope, found := c.Lookup(in, name)
	return found && c.Holds(variable.Type, scope).Multiplicity == "*"
}

// inserts reports whether a function puts something that it makes straight into a container.
func inserts(function *cpp.Function, made supply) bool {
	return function.Does(cpp.Call, func(call cpp.Action) bool {
		return insertion.MatchString(call.Name) && slices.Contains(made.places, call.Place)
	})
}

// deepestCalls limits how far a count is followed up through callers and owners.
const deepestCalls = 4

// totals follows a helper such as addTower up to the functions that set up a game, and returns what each makes.
func (c Code) totals(function *cpp.Function, once amounts, class *cpp.Class, depth int) (all []amounts) {
	switch {
	case depth > deepestCalls, function.IsConstructor() && c.mayBeSeveral(function.Class, 0):
		return []amounts{nil}
	case once == nil || function.IsConstructor() || showsAScreen(function) || c.replaces(function, class):
		return []amounts{once}
	}
	for _, caller := range c.Functions {
		calls := c.tally(caller, func(action cpp.Action) amounts {
			if action.Kind == cpp.Call && action.Name == function.Name {
				if callees, _ := c.Callees(caller, action); slices.Contains(callees, function) {
					return once
				}
			}
			return amounts{0}
		})
		if calls.places != nil && c.made(caller, class).places != nil {
			return []amounts{nil}
		} else if calls.places != nil {
			all = append(all, c.totals(caller, calls.amounts, class, depth+1)...)
		}
	}
	if all == nil {
		return []amounts{once}
	}
	return all
}

// replaces reports whether a function empties a container of the class, or gives a variable a new object of it.
func (c Code) replaces(function *cpp.Function, class *cpp.Class) bool {
	return slices.ContainsFunc(function.Actions, func(action cpp.Action) bool {
		if action.Name != "clear" && action.Name != "=" {
			return false
		}
		held := c.TypeOf(function, action.Target)
		return class.IsA(held.Class) && held.InContainer == (action.Name == "clear")
	})
}

// mayBeSeveral reports whether a game can have more than one object of a class, which may be nil.
func (c Code) mayBeSeveral(class *cpp.Class, depth int) bool {
	if class == nil || depth > deepestCalls {
		return false
	}
	for _, owner := range append(slices.Clone(c.Classes), &cpp.Class{Fields: c.Globals}) {
		owned := slice.Filter(owner.Fields, func(field cpp.Variable) bool {
			held := c.Holds(field.Type, owner.Name)
			return held.Class.IsA(class) && (held.Through <= cpp.UniquePointer || held.InContainer)
		})
		if len(owned) > 1 || len(owned) == 1 &&
			(c.Holds(owned[0].Type, owner.Name).InContainer || c.mayBeSeveral(owner, depth+1)) {
			return true
		}
	}
	return slices.ContainsFunc(c.Functions, func(function *cpp.Function) bool {
		isCounted := func(action cpp.Action) bool {
			return c.Created(function, action).IsA(class) && (action.Length != "" || isInFor(action))
		}
		made := c.made(function, class)
		return slices.ContainsFunc(function.Actions, isCounted) || slices.Max(append(made.amounts, 0)) > 1
	})
}

func isInFor(action cpp.Action) bool {
	for loop := range action.Blocks(cpp.Loop, cpp.RangeFor) {
		if loop.Kind == cpp.RangeFor || loop.Step != "" {
			return true
		}
	}
	return false
}

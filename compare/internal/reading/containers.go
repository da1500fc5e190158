package reading

import (
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/roles"
	"missile-command/compare/internal/slice"
)

// Container is a variable that can hold many projectiles.
type Container struct {
	cpp.Variable
	Element cpp.Held
	canMix  bool          // it holds pointers to a base of both kinds
	home    *cpp.Function // that it is local to, or nil if it lasts, as a field or a local of main does
}

// Storage says where missiles and meteorites are kept.
type Storage struct {
	All    []*Container
	CanMix bool       // some container holds pointers to a base of both kinds, or may
	Mixed  *Container // the one that has both kinds, if reading can tell

	OfMissiles, OfMeteorites *Container // both are set if the kinds are surely kept apart
}

var (
	insertion  = regexp.MustCompile(`^(push|emplace|insert)`)
	forOneKind = regexp.MustCompile(`(?i)missil|met[ei]or|rocket|enem|asteroid|bullet`)
)

// Storage finds the containers of a program that has both a missile and a meteorite.
func (c Code) Storage() Storage {
	all := c.containers()
	mixable := slice.Filter(all, func(container *Container) bool { return container.canMix })
	storage := Storage{All: all, CanMix: len(mixable) > 0 || c.mayMixOtherwise()}
	if len(mixable) == 0 {
		return storage
	}
	missiles, meteorites := c.destinations(lasting(all, mixable))
	suspects := slice.Filter(all, func(container *Container) bool {
		isOwnList := container.Access != "" && (forOneKind.MatchString(container.Name) || !container.canMix)
		return isOwnList || slices.Contains(missiles, container) || slices.Contains(meteorites, container)
	})
	switch both := common(mixable, common(missiles, meteorites)); {
	case len(both) > 0 && both[0].Element.IsNested: // each kind may have a row of its own
	case len(both) > 0:
		storage.Mixed = both[0]
	case len(missiles) > 0 && len(meteorites) > 0 && !c.flowsTogether(missiles[0], meteorites[0], all):
		storage.OfMissiles, storage.OfMeteorites = missiles[0], meteorites[0]
	case len(suspects) > 1 || len(suspects) == 1 && !suspects[0].canMix || c.mayBeApart(mixable):
	default:
		storage.Mixed = append(suspects, mixable...)[0]
	}
	return storage
}

// containers returns first those that can mix both kinds, and among them first those that own their objects.
func (c Code) containers() []*Container {
	missile, meteorite := c.Roles.Of(roles.Missile), c.Roles.Of(roles.Meteorite)
	var mixable, others []*Container
	for variable, scope := range c.Variables() {
		held := c.projectilesIn(variable.Type, scope)
		switch {
		case !held.InContainer || variable.Type.Reference:
		case c.pointsToBoth(held):
			mixable = append(mixable, &Container{variable, held, true, c.home(variable)})
		case missile.IsA(held.Class) || meteorite.IsA(held.Class):
			others = append(others, &Container{variable, held, false, c.home(variable)})
		}
	}
	slices.SortStableFunc(mixable, func(a, b *Container) int { return int(a.Element.Through - b.Element.Through) })
	return append(mixable, others...)
}

// projectilesIn returns the part of a type that can be a missile or a meteorite, if any.
func (c Code) projectilesIn(kind cpp.Type, scope string) cpp.Held {
	for _, held := range c.HoldsAll(kind, scope) {
		if c.Roles.Of(roles.Missile).IsA(held.Class) || c.Roles.Of(roles.Meteorite).IsA(held.Class) {
			return held
		}
	}
	return cpp.Held{}
}

func (c Code) pointsToBoth(held cpp.Held) bool {
	return c.Roles.Of(roles.Missile).IsA(held.Class) && c.Roles.Of(roles.Meteorite).IsA(held.Class) &&
		held.Through != cpp.Value
}

// mayMixOtherwise reports whether pointers to a base of both kinds may be kept in a way that reading does not
// follow: each in a node or a slot, in a library's container, or as pointers to one of SFML's classes.
func (c Code) mayMixOtherwise() bool {
	isPointer := func(kind cpp.Type, scope string) bool { return c.pointsToBoth(c.projectilesIn(kind, scope)) }
	isSlot := func(class *cpp.Class) bool {
		return class != nil && !c.Roles.Has(class) &&
			slices.ContainsFunc(class.Fields, func(field cpp.Variable) bool {
				return isPointer(field.Type, class.Name)
			})
	}
	for variable, scope := range c.Variables() {
		held := c.Holds(variable.Type, scope)
		isUnknown := held.Class == nil && slices.ContainsFunc(variable.Type.Arguments, func(argument cpp.Type) bool {
			return isPointer(argument, scope)
		})
		isOutsideBase := held.Through != cpp.Value &&
			slices.Contains(c.Roles.Of(roles.Missile).OutsideBases(), held.Name)
		isInSlots := isSlot(held.Class) && (held.InContainer || held.Class.IsLinked())
		if isUnknown || isInSlots || held.InContainer && isOutsideBase {
			return true
		}
	}
	return slices.ContainsFunc(c.Classes, func(class *cpp.Class) bool {
		isContainer := func(base string) bool { return isPointer(cpp.ParseType(base), class.Name) }
		return slices.ContainsFunc(class.OutsideBases(), isContainer)
	})
}

func (c Code) home(variable cpp.Variable) *cpp.Function {
	isIt := func(local cpp.Variable) bool { return local.Place == variable.Place && local.Name == variable.Name }
	for _, function := range c.Functions {
		if function.Name != "main" && slices.ContainsFunc(function.Locals, isIt) {
			return function
		}
	}
	return nil
}

// lasting returns the containers that last for a game. Beside such a one, a local
// container may be only the answer to a search, or a new wave on its way there.
func lasting(all, mixable []*Container) []*Container {
	found := slice.Filter(all, func(container *Container) bool { return container.home == nil })
	isElsewhere := func(container *Container) bool { return container.home != mixable[0].home }
	if len(found) == 0 && !slices.ContainsFunc(mixable, isElsewhere) {
		return mixable
	}
	return found
}

// destinations returns the containers that an object known to be of each kind is put straight into.
func (c Code) destinations(containers []*Container) (ofMissiles, ofMeteorites []*Container) {
	for function, action := range c.Actions(cpp.Call, cpp.Assign) {
		if !insertion.MatchString(action.Name) && (action.Name != "=" || !strings.HasSuffix(action.Target, "]")) {
			continue
		}
		class := c.Created(function, action)
		if class == nil && len(action.Arguments) > 0 {
			class = c.TypeOf(function, action.Arguments[len(action.Arguments)-1]).Class
		}
		if class.IsA(c.Roles.Of(roles.Missile)) {
			ofMissiles = append(ofMissiles, namedIn(action.Target, containers)...)
		}
		if class.IsA(c.Roles.Of(roles.Meteorite)) {
			ofMeteorites = append(ofMeteorites, namedIn(action.Target, containers)...)
		}
	}
	return ofMissiles, ofMeteorites
}

func namedIn(expression string, containers []*Container) []*Container {
	return slice.Filter(containers, func(container *Container) bool {
		return cpp.Mentions(expression, lastName(container.Name))
	})
}

// mayBeApart reports whether both kinds are put in some of the containers, but never in the same.
func (c Code) mayBeApart(containers []*Container) bool {
	missiles, meteorites := c.destinations(containers)
	return len(missiles) > 0 && len(meteorites) > 0 && len(common(missiles, meteorites)) == 0
}

// flowsTogether reports whether either container's elements are passed on to another, as a waiting list's are.
func (c Code) flowsTogether(a, b *Container, all []*Container) bool {
	for function, action := range c.Actions(cpp.Call) {
		if !insertion.MatchString(action.Name) || len(namedIn(action.Target, all)) == 0 {
			continue
		}
		for _, word := range cpp.Names(strings.Join(action.Arguments, " ")) {
			variable, _, _ := c.Lookup(function, word)
			for _, source := range namedIn(word+" "+variable.Value, []*Container{a, b}) {
				if !cpp.Mentions(action.Target, source.Name) && c.TypeOf(function, word).Class != nil {
					return true
				}
			}
		}
	}
	return false
}

// FirstCreation returns the first place that makes an object of the class.
func (c Code) FirstCreation(class *cpp.Class) (cpp.Place, bool) {
	for function, action := range c.Actions(cpp.Call, cpp.New) {
		if c.Created(function, action).IsA(class) || c.madeByTemplate(function, action).IsA(class) {
			return action.Place, true
		}
	}
	return cpp.Place{}, false
}

// madeByTemplate returns the class in a call such as acquire<Missile>(), if that function makes objects.
func (c Code) madeByTemplate(in *cpp.Function, call cpp.Action) *cpp.Class {
	makes := func(action cpp.Action) bool { return action.Kind == cpp.New || strings.HasPrefix(action.Name, "make_") }
	for _, body := range c.Bodies(call.Name) {
		if call.Template != "" && slices.ContainsFunc(body.Actions, makes) {
			return c.Find(cpp.ParseType(call.Template).Name, in.Scope)
		}
	}
	return nil
}

func common(a, b []*Container) []*Container {
	return slice.Filter(a, func(container *Container) bool { return slices.Contains(b, container) })
}

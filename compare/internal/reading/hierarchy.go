package reading

import (
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/roles"
)

func (c Code) firstClass(fits func(*cpp.Class) bool) *cpp.Class {
	if index := slices.IndexFunc(c.Classes, fits); index >= 0 {
		return c.Classes[index]
	}
	return nil
}

// FirstDerived returns the first class that has a base, or nil.
func (c Code) FirstDerived() *cpp.Class {
	return c.firstClass(func(class *cpp.Class) bool { return len(class.Bases) > 0 })
}

// MayHaveVirtuals reports whether a class has a virtual function, or a base from a library.
func (c Code) MayHaveVirtuals() bool {
	return c.firstClass(func(class *cpp.Class) bool {
		return len(class.Virtuals())+len(class.OutsideBases()) > 0
	}) != nil
}

// GameClasses returns those of the missile's, the meteorite's and the tower's classes that were found.
func (c Code) GameClasses() []*cpp.Class {
	all := []*cpp.Class{c.Roles.Of(roles.Missile), c.Roles.Of(roles.Meteorite), c.Roles.Of(roles.Tower)}
	return slices.DeleteFunc(all, func(class *cpp.Class) bool { return class == nil })
}

// Shooter returns a class that has no role, but a method that fires. It may be a tower by another name.
func (c Code) Shooter() *cpp.Class {
	return c.firstClass(func(class *cpp.Class) bool { return roles.Shoots(class) && !c.Roles.Has(class) })
}

// HasProjectileWithoutRole reports whether a class derives from Projectile, and was taken for no role.
func (c Code) HasProjectileWithoutRole() bool {
	projectile := c.Roles.Of(roles.Projectile)
	return c.firstClass(func(class *cpp.Class) bool { return class.IsA(projectile) && !c.Roles.Has(class) }) != nil
}

// VirtualCall is a call through a pointer or reference to Base, which reaches a function of Class.
type VirtualCall struct {
	Place             cpp.Place
	Class, Base       *cpp.Class
	Caller, Overrider *cpp.Function
}

// VirtualCall finds such a call for the first of the classes that has one.
func (c Code) VirtualCall(classes ...*cpp.Class) (VirtualCall, bool) {
	for _, class := range classes {
		if call, found := c.virtualCallOf(class); found {
			return call, true
		}
	}
	return VirtualCall{}, false
}

func (c Code) virtualCallOf(class *cpp.Class) (VirtualCall, bool) {
	overriders := map[string]*cpp.Function{}
	for _, virtual := range class.Virtuals() {
		if overrider := class.Overrider(virtual); overrider != nil {
			overriders[virtual.Name] = overrider
		}
	}
	for function, call := range c.Actions(cpp.Call) {
		if overriders[call.Name] == nil {
			continue
		}
		held := c.TypeOf(function, receiver(function, call, class))
		if held.Class != class && class.IsA(held.Class) && held.Through != cpp.Value {
			return VirtualCall{call.Place, class, held.Class, function, overriders[call.Name]}, true
		}
	}
	return VirtualCall{}, false
}

// receiver returns an expression with the type of the object that a call of the class's function is made on.
func receiver(in *cpp.Function, call cpp.Action, class *cpp.Class) string {
	object := call.Target
	if call.Name == "draw" && class.IsDrawable() && strings.HasPrefix(strings.Join(call.Arguments, ""), "*") {
		object = strings.TrimPrefix(call.Arguments[0], "*") // SFML makes the call
	} else if object == "" && !in.IsConstructor() && !in.IsDestructor() {
		return "this"
	}
	isAuto := func(local cpp.Variable) bool { return local.Name == object && local.Type.Name == "auto" }
	for loop := range call.Blocks(cpp.RangeFor) { // other loops may have a variable of the same name
		if loop.Variable == object && slices.ContainsFunc(in.Locals, isAuto) {
			return loop.Text
		}
	}
	return object
}

// HasUnknownBase reports whether a base is neither the student's own nor one of SFML's usual ones.
func HasUnknownBase(class *cpp.Class) bool {
	known := strings.Fields("Drawable Transformable Sprite CircleShape RectangleShape ConvexShape NonCopyable")
	return slices.ContainsFunc(class.OutsideBases(), func(name string) bool {
		return !slices.Contains(known, cpp.LastPart(name))
	})
}

// HasProtectedConstructor reports whether only a derived class can use the class's first constructor.
func HasProtectedConstructor(class *cpp.Class) bool {
	constructor := class.Method(cpp.LastPart(class.Name))
	return constructor != nil && constructor.Access == cpp.Protected
}

// MayShareABase reports whether two classes have a base in common, or may have one in a library.
func MayShareABase(a, b *cpp.Class) bool {
	isShared := func(name string) bool { return slices.Contains(b.OutsideBases(), name) }
	return roles.CommonBase(a, b) != nil || HasUnknownBase(a) || HasUnknownBase(b) ||
		slices.ContainsFunc(a.OutsideBases(), isShared)
}

// HiddenBase returns a step from class up to ancestor that is not public. If there is none, heir is nil.
func HiddenBase(class, ancestor *cpp.Class) (heir *cpp.Class, base cpp.Base) {
	for _, heir := range class.Ancestors() {
		for _, base := range heir.Bases {
			if base.Class.IsA(ancestor) && base.Access != cpp.Public {
				return heir, base
			}
		}
	}
	return nil, cpp.Base{}
}

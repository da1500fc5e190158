package check

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
)

// This file has the checks of the class hierarchy: C4, E3, E4 and E8.

var (
	anyBase    = regexp.MustCompile(`(class|struct)\s[^;{]*:`)
	anyVirtual = regexp.MustCompile(`\bvirtual\b`)
)

func polymorphism(s Subject) result.Judgement {
	isDerived := func(class *cpp.Class) bool { return len(class.Bases) > 0 }
	index := slices.IndexFunc(s.Classes, isDerived)
	if index < 0 {
		return s.absent(anyBase, "No class derives from another.")
	}
	if !slices.ContainsFunc(s.Classes, func(class *cpp.Class) bool { return len(class.Virtuals())+len(class.OutsideBases()) > 0 }) {
		return s.absent(anyVirtual, "There is inheritance, but no function is virtual. So a call through a base never reaches the derived class.", s.head(s.Classes[index]))
	}
	game := []*cpp.Class{s.Roles.Of(roles.Missile), s.Roles.Of(roles.Meteorite), s.Roles.Of(roles.Tower)}
	if cmp.Or(game...) == nil {
		return s.notChecked("There is inheritance, but no tower, missile or meteorite yet. So the game's design cannot be judged.")
	}
	for _, class := range slices.Concat(game, s.Classes) {
		if places, reason := s.polymorphicUse(class); reason != "" {
			return s.met(reason, places...)
		}
	}
	return s.notChecked("There is inheritance, but no call of a virtual function through a pointer or reference to its base was found.")
}

// polymorphicUse looks for a virtual function that class overrides, and that is called through a base.
func (s Subject) polymorphicUse(class *cpp.Class) (places []cpp.Place, reason string) {
	if class == nil || len(class.Ancestors()) == 1 {
		return nil, ""
	}
	virtuals := slices.DeleteFunc(class.Virtuals(), func(virtual *cpp.Function) bool { return class.Overrider(virtual) == nil })
	for function, call := range s.Actions(cpp.Call) {
		index := slices.IndexFunc(virtuals, func(virtual *cpp.Function) bool { return virtual.Name == call.Name })
		if index < 0 {
			continue
		}
		object := call.Target
		if virtuals[index].Name == "draw" && class.IsDrawable() && len(call.Arguments) > 0 && strings.HasPrefix(call.Arguments[0], "*") {
			object = call.Arguments[0] // SFML makes the call
		}
		if held := s.TypeOf(function, object); held.Class != class && class.IsA(held.Class) && held.Through != cpp.Value {
			return []cpp.Place{s.head(class), class.Overrider(virtuals[index]).Place, call.Place},
				fmt.Sprintf("%s derives from %s. Its %s is virtual, and %s calls it through the base.", class.Name, held.Class.Name, call.Name, function.FullName())
		}
	}
	return nil, ""
}

func abstractProjectile(s Subject) result.Judgement {
	projectile := s.Roles.Of(roles.Projectile)
	if projectile == nil {
		return s.missing(roles.Projectile)
	}
	pure := projectile.PureVirtual()
	switch {
	case s.isDamaged(projectile) && pure == nil:
		return s.notChecked(projectile.Name+" does not parse whole.", s.head(projectile))
	case pure == nil && hasUnknownBase(projectile):
		return s.notChecked(projectile.Name+" has a base that was not read, which may make it abstract.", s.head(projectile))
	case pure == nil && projectile.Method(cpp.LastPart(projectile.Name)) != nil && projectile.Method(cpp.LastPart(projectile.Name)).Access == cpp.Protected:
		return s.notChecked(projectile.Name+" has a protected constructor, but no pure virtual function. Ask your teacher whether that counts as abstract.", s.head(projectile))
	case pure == nil:
		return s.notMet(projectile.Name+" is not abstract: it has no pure virtual function (one that ends in = 0).", projectile.Place)
	}
	for _, role := range []roles.Role{roles.Missile, roles.Meteorite} {
		if class := s.Roles.Of(role); class != nil && !class.IsA(projectile) {
			judgement := derivesFromProjectile(s, role)
			judgement.Reason = projectile.Name + " is abstract, but must be the base of all projectiles. " + judgement.Reason
			return judgement
		}
	}
	if len(projectile.Derived) == 0 {
		return s.notChecked(projectile.Name+" is abstract, but nothing derives from it yet.", s.head(projectile))
	}
	return s.met(fmt.Sprintf("%s is abstract, because %s is pure virtual. It is the base of %s.", projectile.Name, pure.FullName(), names(projectile.Descendants()[1:])),
		s.head(projectile), pure.Place)
}

// hasUnknownBase reports whether a base is neither the student's own nor one of SFML's usual ones.
func hasUnknownBase(class *cpp.Class) bool {
	known := []string{"Drawable", "Transformable", "Sprite", "CircleShape", "RectangleShape", "ConvexShape", "NonCopyable"}
	return slices.ContainsFunc(class.OutsideBases(), func(name string) bool { return !slices.Contains(known, cpp.LastPart(name)) })
}

func names(classes []*cpp.Class) string {
	list := make([]string, len(classes))
	for index, class := range classes {
		list[index] = class.Name
	}
	return strings.Join(list, ", ")
}

func derivesFromProjectile(s Subject, role roles.Role) result.Judgement {
	class, projectile := s.Roles.Of(role), s.Roles.Of(roles.Projectile)
	switch {
	case class == nil && projectile != nil && slices.ContainsFunc(projectile.Descendants(), func(class *cpp.Class) bool { return !s.Roles.Has(class) }):
		return s.notChecked(fmt.Sprintf("%s is the base of %s. If one of them is the %s, say so with -role %[3]s=NAME.", projectile.Name, names(projectile.Descendants()[1:]), role), s.head(projectile))
	case class == nil:
		return s.missing(role)
	case class.IsA(projectile):
		return s.judgeAccess(class, projectile)
	case s.isDamaged(class) || hasUnknownBase(class):
		return s.notChecked(class.Name+" or one of its bases could not be read whole.", s.head(class))
	case projectile == nil:
		return s.notMet(class.Name+" cannot derive from Projectile, because there is no such class.", s.head(class))
	default:
		return s.notMet(fmt.Sprintf("%s does not derive from %s.", class.Name, projectile.Name), s.head(class))
	}
}

// judgeAccess judges a class that derives from projectile. Each step between them must be public.
func (s Subject) judgeAccess(class, projectile *cpp.Class) result.Judgement {
	for _, step := range class.Ancestors() {
		for _, base := range step.Bases {
			if base.Class.IsA(projectile) && base.Access != cpp.Public {
				return s.notMet(fmt.Sprintf("%s's base is %s, so no other code can use it as a %s. Write public before %s.", step.Name, base.Access, projectile.Name, base.Name), s.head(step))
			}
		}
	}
	return s.met(fmt.Sprintf("%s derives from %s.", class.Name, projectile.Name), s.head(class))
}

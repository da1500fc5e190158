package check

import (
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/roles"
)

func e3() Check {
	return Check{
		ID:       "E3",
		Group:    BaseGame,
		Text:     "Projectile is an abstract base of all projectile types.",
		Ours:     []string{"Projectile"},
		Expected: "Projectile has a pure virtual function, and all projectile types derive from it.",
		Hint:     "End one of Projectile's virtual functions with = 0, and derive each kind of projectile from it.",
		ByHand:   "Try to make a plain Projectile. The compiler must say that the class is abstract.",
		Read:     readAbstractProjectile,
	}
}

func readAbstractProjectile(code reading.Code) Verdict {
	projectile := code.Roles.Of(roles.Projectile)
	if projectile == nil {
		return missing(code, roles.Projectile)
	}
	pure := projectile.PureVirtual()
	if !projectile.IsAbstract() {
		return withoutPureVirtual(code, projectile)
	}
	for _, role := range []roles.Role{roles.Missile, roles.Meteorite} {
		if class := code.Roles.Of(role); class != nil && !class.IsA(projectile) {
			found := derivesFromProjectile(code, role)
			found.seen = projectile.Name + " is abstract, but must be the base of all projectiles. " + found.seen
			return found.withHint("Derive " + class.Name + " from " + projectile.Name + ".")
		}
	}
	if len(projectile.Derived) == 0 {
		return notChecked("%s is abstract, but nothing derives from it yet.", projectile.Name).at(code.Head(projectile))
	}
	if pure == nil {
		return met("%s is declared abstract. It is the base of %s.", projectile.Name, derivedNames(projectile)).
			at(code.Head(projectile))
	}
	return met("%s is abstract, because %s is pure virtual. It is the base of %s.",
		projectile.Name, pure.FullName(), derivedNames(projectile)).at(code.Head(projectile), pure.Place)
}

func withoutPureVirtual(code reading.Code, projectile *cpp.Class) Verdict {
	name, head := projectile.Name, code.Head(projectile)
	switch {
	case code.IsDamaged(projectile):
		return notChecked("%s could not be read whole.", name).at(head)
	case reading.HasUnknownBase(projectile):
		return notChecked("%s has a base that was not read, which may make it abstract.", name).at(head)
	case reading.HasProtectedConstructor(projectile):
		return notChecked("%s has a protected constructor, but no pure virtual function. "+
			"Ask your teacher whether that counts as abstract.", name).at(head)
	}
	return notMet("%s is not abstract: it has no pure virtual function.", name).at(projectile.Place)
}

func derivedNames(base *cpp.Class) string {
	var names []string
	for _, class := range base.Descendants()[1:] {
		names = append(names, class.Name)
	}
	return strings.Join(names, ", ")
}

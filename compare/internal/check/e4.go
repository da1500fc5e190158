package check

import (
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/roles"
)

func e4() Check {
	return Check{
		ID:       "E4",
		Group:    BaseGame,
		Text:     "Missile derives from Projectile.",
		Ours:     []string{"Missile"},
		Expected: "Missile has Projectile as a public base.",
		Hint:     "Write class Missile : public Projectile.",
		ByHand:   "Write Projectile* p = &missile; and see that it compiles.",
		Read:     func(code reading.Code) Verdict { return derivesFromProjectile(code, roles.Missile) },
	}
}

func derivesFromProjectile(code reading.Code, role roles.Role) Verdict {
	class, projectile := code.Roles.Of(role), code.Roles.Of(roles.Projectile)
	switch {
	case class == nil && code.HasProjectileWithoutRole():
		return notChecked("%s is the base of %s. If one of them is the %s, say so with -role %[3]s=NAME.",
			projectile.Name, derivedNames(projectile), role).at(code.Head(projectile))
	case class == nil:
		return missing(code, role)
	case class.IsA(projectile):
		if heir, base := reading.HiddenBase(class, projectile); heir != nil {
			return notMet("%s's base is %s, so no other code can use it as a %s.",
				heir.Name, base.Access, projectile.Name).
				withHint("Write public before " + base.Name + ".").at(code.Head(heir))
		}
		return met("%s derives from %s.", class.Name, projectile.Name).at(code.Head(class))
	case code.IsDamaged(class) || reading.HasUnknownBase(class):
		return notChecked("%s or one of its bases could not be read whole.", class.Name).at(code.Head(class))
	case projectile == nil:
		return absent(code, notMet("%s cannot derive from Projectile, because there is no such class.", class.Name).
			at(code.Head(class)))
	}
	return notMet("%s does not derive from %s.", class.Name, projectile.Name).at(code.Head(class))
}

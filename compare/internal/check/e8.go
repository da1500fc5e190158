package check

import (
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/roles"
)

func e8() Check {
	return Check{
		ID:       "E8",
		Group:    BaseGame,
		Text:     "Meteorite derives from Projectile.",
		Ours:     []string{"Meteorite"},
		Expected: "Meteorite has Projectile as a public base.",
		Hint:     "Write class Meteorite : public Projectile.",
		ByHand:   "Write Projectile* p = &meteorite; and see that it compiles.",
		Read:     func(code reading.Code) Verdict { return derivesFromProjectile(code, roles.Meteorite) },
	}
}

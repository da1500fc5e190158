package check

import (
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/roles"
)

// absent marks a "not met" that rests on something which reading did not find.
// If that may be in code that could not be read, the criterion is not checked.
func absent(code reading.Code, found Verdict) Verdict {
	if len(code.Unread) > 0 {
		return notChecked("What it needs was not found, but %s was not read.", code.Unread[0].Path)
	}
	if place, isDamaged := code.FirstDamage(); isDamaged {
		return notChecked("What it needs was not found, but %s could not be read whole.", place.File).at(place)
	}
	found.isAbsence = true
	return found
}

// missing judges a criterion that needs a class which was not found.
func missing(code reading.Code, role roles.Role) Verdict {
	hint := "Write one. If yours has another name, say so with -role " + string(role) + "=NAME."
	return absent(code, notMet("There is no class %s.", role).withHint(hint))
}

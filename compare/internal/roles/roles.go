// Package roles finds which of a student's classes is the assignment's Tower, Missile and so on.
package roles

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/result"
)

// Role is a class that the assignment asks for, or that most solutions have.
type Role string

// The roles.
const (
	Tower       Role = "Tower"
	Projectile  Role = "Projectile"
	Missile     Role = "Missile"
	Meteorite   Role = "Meteorite"
	Explosion   Role = "Explosion"
	SceneObject Role = "SceneObject"
	Scene       Role = "Scene"
	Game        Role = "Game"
	Menu        Role = "Menu"
	Rounds      Role = "Rounds"
	HighScores  Role = "HighScores"
)

// All returns every role.
func All() []Role {
	return []Role{
		Tower, Projectile, Missile, Meteorite, Explosion, SceneObject, Scene, Game, Menu, Rounds, HighScores,
	}
}

// Corrections holds the user's own choices: a class's name, or "none", for each role. It is a flag.Value.
type Corrections map[Role]string

const none = "none"

func (c Corrections) String() string { return "" }

// Set reads "Tower=Cannon", or several such with commas between them.
func (c Corrections) Set(text string) error {
	for pair := range strings.SplitSeq(text, ",") {
		name, class, _ := strings.Cut(pair, "=")
		name = strings.TrimSpace(name)
		index := slices.IndexFunc(All(), func(role Role) bool { return strings.EqualFold(string(role), name) })
		if index < 0 || strings.TrimSpace(class) == "" {
			return fmt.Errorf("write ROLE=CLASS or ROLE=none, where ROLE is one of %v", All())
		}
		c[All()[index]] = strings.TrimSpace(class)
	}
	return nil
}

// Classes says which class was taken for each role.
type Classes struct {
	program *cpp.Program
	classes map[Role]*cpp.Class
	reasons map[Role]string // a role is settled once it has one
}

// Of returns the class that was taken for a role, or nil.
func (c Classes) Of(role Role) *cpp.Class { return c.classes[role] }

// Has reports whether a class was taken for any role.
func (c Classes) Has(class *cpp.Class) bool {
	return slices.ContainsFunc(All(), func(role Role) bool { return c.classes[role] == class })
}

// List returns every role, for the result.
func (c Classes) List() (list []result.Role) {
	for _, role := range All() {
		entry := result.Role{Role: string(role), Why: cmp.Or(c.reasons[role], "no class was found")}
		if class := c.classes[role]; class != nil {
			entry.Class = class.Name
		}
		list = append(list, entry)
	}
	return list
}

// Find takes the corrections first, then names, and then places in the hierarchy.
// It returns an error for a correction that names no class, and goes on without that one.
func Find(program *cpp.Program, corrections Corrections) (found Classes, err error) {
	found = Classes{program, map[Role]*cpp.Class{}, map[Role]string{}}
	for role, name := range corrections {
		if class := program.Find(name, ""); class != nil || name == none {
			found.classes[role], found.reasons[role] = class, "chosen with -role"
		} else {
			err = fmt.Errorf("-role %s=%s: there is no class %[2]s", role, name)
		}
	}
	for _, test := range nameTests() {
		for _, role := range All() {
			found.takeFirst(role, test.why, func(class *cpp.Class) bool { return test.fits(class.Name, role) })
		}
	}
	found.searchHierarchy()
	return found, err
}

// takeFirst gives an open role to the first free class that fits.
func (c Classes) takeFirst(role Role, why string, fits func(*cpp.Class) bool) {
	for _, class := range c.program.Classes {
		if c.reasons[role] == "" && !c.Has(class) && fits(class) && !isOnlyConstants(class) &&
			!c.isOvershadowed(class) {
			c.classes[role], c.reasons[role] = class, why
		}
	}
}

func isOnlyConstants(class *cpp.Class) bool {
	isVariable := func(field cpp.Variable) bool { return !field.Type.Const }
	return len(class.Fields) > 0 && weight(class) == 0 && !slices.ContainsFunc(class.Fields, isVariable)
}

// isOvershadowed reports whether a class in another scope has the same name, and is likelier to be part of the game.
func (c Classes) isOvershadowed(class *cpp.Class) bool {
	return slices.ContainsFunc(c.program.Classes, func(other *cpp.Class) bool {
		return cpp.LastPart(other.Name) == cpp.LastPart(class.Name) && weight(other) > weight(class)
	})
}

// weight counts a place in a hierarchy above any number of methods.
func weight(class *cpp.Class) int {
	const perRelative = 1000
	return perRelative*(len(class.Ancestors())-1+len(class.Derived)) + len(class.Bases) + len(class.Methods)
}

var (
	shoots     = regexp.MustCompile(`(?i)fire($|[^w])|shoot|skjut`)
	randomness = regexp.MustCompile(`(?i)rand|distribution`)
	mouse      = regexp.MustCompile(`(?i)mouse|click`)
)

// Shoots reports whether a class has a method that fires.
func Shoots(class *cpp.Class) bool {
	fires := func(method *cpp.Function) bool { return shoots.MatchString(method.Name) }
	return slices.ContainsFunc(class.Methods, fires)
}

func (c Classes) searchHierarchy() {
	const why = "by its place in the hierarchy"
	isProjectile := func(class *cpp.Class) bool { return class.IsA(c.Of(Projectile)) && len(class.Derived) == 0 }
	if missile, meteorite := c.Of(Missile), c.Of(Meteorite); missile != nil && meteorite != nil {
		c.takeFirst(Projectile, why, func(class *cpp.Class) bool {
			return class == CommonBase(missile, meteorite) && !c.Of(Tower).IsA(class) && !c.Of(Explosion).IsA(class)
		})
	}
	c.takeFirst(Missile, why, func(class *cpp.Class) bool { return isProjectile(class) && c.isFired(class) })
	c.takeFirst(Meteorite, why, func(class *cpp.Class) bool { return isProjectile(class) && c.isMadeAtRandom(class) })
	free := slices.DeleteFunc(slices.Clone(c.program.Classes), func(class *cpp.Class) bool {
		return c.Has(class) || !isProjectile(class)
	})
	if len(free) == 1 && (c.Of(Missile) == nil) != (c.Of(Meteorite) == nil) {
		c.takeFirst(Missile, why, isProjectile)
		c.takeFirst(Meteorite, why, isProjectile)
	}
	c.takeFirst(SceneObject, why, func(class *cpp.Class) bool {
		return c.Of(Projectile).IsA(class) && len(class.Ancestors()) == 1
	})
	c.takeFirst(Tower, why, func(class *cpp.Class) bool { return class.IsA(c.Of(SceneObject)) && Shoots(class) })
	c.takeFirst(Scene, "by the container that it has", func(class *cpp.Class) bool {
		return slices.ContainsFunc(class.Fields, func(field cpp.Variable) bool {
			held := c.program.Holds(field.Type, class.Name)
			return held.InContainer && held.Class != nil && held.Class == c.Of(SceneObject)
		})
	})
}

// CommonBase returns the nearest class that both derive from, or nil.
func CommonBase(a, b *cpp.Class) *cpp.Class {
	if index := slices.IndexFunc(a.Ancestors(), b.IsA); index >= 0 {
		return a.Ancestors()[index]
	}
	return nil
}

// isFired reports whether the class is made in answer to the mouse, or by a function that shoots.
func (c Classes) isFired(class *cpp.Class) bool {
	for function, action := range c.program.Actions(cpp.Call, cpp.New) {
		isMade := c.program.Created(function, action) == class
		if isMade && (shoots.MatchString(function.Name) || action.Under(mouse, cpp.Then)) {
			return true
		}
	}
	return false
}

func (c Classes) isMadeAtRandom(class *cpp.Class) bool {
	isRandom := func(word string) bool { return randomness.MatchString(cpp.WithoutLiterals(word)) }
	for function, action := range c.program.Actions(cpp.Call, cpp.New) {
		if c.program.Created(function, action) == class && slices.ContainsFunc(function.Words, isRandom) {
			return !c.isFired(class)
		}
	}
	return false
}

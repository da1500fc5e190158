package check

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/result"
	"missile-command/compare/internal/roles"
)

// container is a variable that can hold many projectiles.
type container struct {
	cpp.Variable
	cpp.Held
}

var (
	anyContainer = regexp.MustCompile(`vector|list|deque|\*\s*\*`)
	insertion    = regexp.MustCompile(`^(push|emplace|insert)`)
	forOneKind   = regexp.MustCompile(`(?i)missil|met[ei]or|rocket|enem|asteroid|bullet`)
)

// oneContainer is E12.
func oneContainer(s Subject) result.Judgement {
	missile, meteorite := s.Roles.Of(roles.Missile), s.Roles.Of(roles.Meteorite)
	for _, role := range []roles.Role{roles.Missile, roles.Meteorite} {
		if s.Roles.Of(role) == nil {
			return derivesFromProjectile(s, role)
		}
	}
	base := roles.CommonBase(missile, meteorite)
	if base == nil && !missile.IsDrawable() && !hasUnknownBase(missile) {
		return s.absent(anyBase, fmt.Sprintf("%s and %s have no base in common, so they cannot share a container.", missile.Name, meteorite.Name), s.head(missile), s.head(meteorite))
	}
	shared, others := s.containers(missile, meteorite)
	if len(shared) == 0 && len(others) == 0 {
		return s.notChecked("No container of projectiles was found.")
	} else if len(shared) == 0 {
		return s.absent(anyContainer, "No container holds pointers to a base of both "+missile.Name+" and "+meteorite.Name+". "+whatHolds(others), placesOf(others)...)
	}
	return s.judgeSharing(shared, others)
}

// containers returns those of pointers to a base of both kinds, and the other containers of projectiles.
func (s Subject) containers(missile, meteorite *cpp.Class) (shared, others []container) {
	for variable, scope := range s.Variables() {
		held := s.Holds(variable.Type, scope)
		switch {
		case !held.InContainer || variable.Type.Reference:
		case missile.IsA(held.Class) && meteorite.IsA(held.Class) && held.Through != cpp.Value:
			shared = append(shared, container{variable, held})
		case missile.IsA(held.Class) || meteorite.IsA(held.Class):
			others = append(others, container{variable, held})
		}
	}
	slices.SortStableFunc(shared, func(a, b container) int { return int(a.Through - b.Through) }) // an owner first
	return shared, others
}

// judgeSharing judges a program that has a container which could hold both kinds.
func (s Subject) judgeSharing(shared, others []container) result.Judgement {
	missile, meteorite, all := s.Roles.Of(roles.Missile), s.Roles.Of(roles.Meteorite), slices.Concat(shared, others)
	// Beside a lasting container, a local one may be only the answer to a search, or a new wave on its way there.
	lasting := slices.DeleteFunc(slices.Clone(all), func(c container) bool { return s.home(c) != nil })
	if len(lasting) == 0 && !slices.ContainsFunc(shared, func(c container) bool { return s.home(c) != s.home(shared[0]) }) {
		lasting = shared
	}
	missiles, meteorites := s.destinations(missile, lasting), s.destinations(meteorite, lasting)
	both := slices.IndexFunc(shared, func(c container) bool {
		return slices.ContainsFunc(missiles, c.is) && slices.ContainsFunc(meteorites, c.is)
	})
	suspects := slices.DeleteFunc(slices.Clone(all), func(c container) bool {
		isOwnList := c.Access != "" && (forOneKind.MatchString(c.Variable.Name) || !slices.ContainsFunc(shared, c.is))
		return !isOwnList && !slices.ContainsFunc(slices.Concat(missiles, meteorites), c.is)
	})
	switch {
	case both >= 0:
		return s.judgeUse(shared[both])
	case len(missiles) > 0 && len(meteorites) > 0 && !s.flowsTogether(missiles[0], meteorites[0], all):
		return s.notMet(fmt.Sprintf("Missiles are put in %s and meteorites in %s. They must be mixed in one container.", missiles[0].Variable.Name, meteorites[0].Variable.Name),
			missiles[0].Place, meteorites[0].Place)
	case len(suspects) > 1 || len(suspects) == 1 && !slices.ContainsFunc(shared, suspects[0].is) || s.mayBeApart(missile, meteorite, shared):
		return s.notChecked("There are several containers of projectiles, and reading cannot tell which has what. "+whatHolds(all), placesOf(all)...)
	default:
		return s.judgeUse(append(suspects, shared...)[0])
	}
}

// judgeUse judges a program in which holder is the one container.
func (s Subject) judgeUse(holder container) result.Judgement {
	places := []cpp.Place{holder.Place}
	for _, class := range []*cpp.Class{s.Roles.Of(roles.Missile), s.Roles.Of(roles.Meteorite)} {
		made, found := s.firstCreation(class)
		if !found {
			return s.notChecked(fmt.Sprintf("%s could hold both kinds, but no place that makes a %s was found.", holder.Variable.Name, class.Name), holder.Place)
		}
		places = append(places, made)
	}
	use, reason := s.polymorphicUse(s.Roles.Of(roles.Missile))
	if reason == "" {
		return s.notChecked(holder.Variable.Name+" holds both kinds, but no call of a virtual function through their base was found.", places...)
	}
	return s.met(fmt.Sprintf("%s holds pointers to %s, the base of both kinds. %s", holder.Variable.Name, holder.Held.Name, reason), append(places, use[len(use)-1])...)
}

func (c container) is(other container) bool {
	return c.Place == other.Place && c.Variable.Name == other.Variable.Name
}

func (s Subject) firstCreation(class *cpp.Class) (cpp.Place, bool) {
	for function, action := range s.Actions(cpp.Call, cpp.New) {
		if s.Created(function, action).IsA(class) {
			return action.Place, true
		}
	}
	return cpp.Place{}, false
}

// destinations returns the containers that an object known to be of the class is put straight into.
func (s Subject) destinations(class *cpp.Class, all []container) (found []container) {
	for function, action := range s.Actions(cpp.Call, cpp.Assign) {
		isInsertion := insertion.MatchString(action.Name) || action.Name == "=" && strings.HasSuffix(action.Target, "]")
		if !isInsertion {
			continue
		}
		isOfClass := s.Created(function, action).IsA(class) ||
			len(action.Arguments) > 0 && s.TypeOf(function, action.Arguments[len(action.Arguments)-1]).Class.IsA(class)
		for _, candidate := range all {
			if isOfClass && cpp.Mentions(action.Target, candidate.Variable.Name) {
				found = append(found, candidate)
			}
		}
	}
	return found
}

// home returns the function that a container is local to, or nil if it lasts, as a field or one in main does.
func (s Subject) home(c container) *cpp.Function {
	for _, function := range s.Functions {
		if function.Name != "main" && slices.ContainsFunc(function.Locals, func(local cpp.Variable) bool { return c.is(container{Variable: local}) }) {
			return function
		}
	}
	return nil
}

// mayBeApart reports whether both kinds are put in some of the containers, but never in the same.
func (s Subject) mayBeApart(missile, meteorite *cpp.Class, containers []container) bool {
	missiles, meteorites := s.destinations(missile, containers), s.destinations(meteorite, containers)
	return len(missiles) > 0 && len(meteorites) > 0 && !slices.ContainsFunc(missiles, func(c container) bool { return slices.ContainsFunc(meteorites, c.is) })
}

// flowsTogether reports whether either container's elements are passed on to another, as a waiting list's are.
func (s Subject) flowsTogether(a, b container, all []container) bool {
	for function, action := range s.Actions(cpp.Call) {
		if !insertion.MatchString(action.Name) || !slices.ContainsFunc(all, func(c container) bool { return cpp.Mentions(action.Target, c.Variable.Name) }) {
			continue
		}
		for _, word := range cpp.Names(strings.Join(action.Arguments, " ")) {
			variable, _, _ := s.Lookup(function, word)
			for _, source := range []string{a.Variable.Name, b.Variable.Name} {
				if cpp.Mentions(word+" "+variable.Value, source) && !cpp.Mentions(action.Target, source) && s.TypeOf(function, word).Class != nil {
					return true
				}
			}
		}
	}
	return false
}

const mostContainers = 4

func whatHolds(containers []container) string {
	var parts []string
	for _, c := range containers[:min(len(containers), mostContainers)] {
		parts = append(parts, c.Variable.Name+" is a "+c.Type.Short())
	}
	return strings.Join(parts, ", and ") + "."
}

func placesOf(containers []container) (places []cpp.Place) {
	for _, c := range containers[:min(len(containers), mostContainers)] {
		places = append(places, c.Place)
	}
	return places
}

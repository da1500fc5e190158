package check

import (
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/roles"
)

func e12() Check {
	return Check{
		ID:       "E12",
		Group:    BaseGame,
		Text:     "All projectiles are on the heap, mixed in one container, and used polymorphically.",
		Ours:     []string{"Scene"},
		Expected: "One container of pointers to a base class holds both missiles and meteorites.",
		Hint:     "Keep both kinds in one std::vector<std::unique_ptr<Projectile>>, and update them through it.",
		ByHand:   "Find every container of projectiles. There must be one, of pointers to a base class.",
		Read:     readContainer,
	}
}

func readContainer(code reading.Code) Verdict {
	for _, role := range []roles.Role{roles.Missile, roles.Meteorite} {
		if code.Roles.Of(role) == nil {
			return derivesFromProjectile(code, role)
		}
	}
	missile, meteorite := code.Roles.Of(roles.Missile), code.Roles.Of(roles.Meteorite)
	if !reading.MayShareABase(missile, meteorite) {
		return absent(code, notMet("%s and %s have no base in common, so they cannot share a container.",
			missile.Name, meteorite.Name).at(code.Head(missile), code.Head(meteorite)))
	}
	storage := code.Storage()
	types, places := describeContainers(storage.All)
	switch {
	case len(storage.All) == 0:
		return notChecked("No container of projectiles was found.")
	case !storage.CanMix:
		return absent(code, notMet("No container holds pointers to a base of both %s and %s. %s",
			missile.Name, meteorite.Name, types).at(places...))
	case storage.Mixed != nil:
		return useOf(code, storage.Mixed)
	case storage.OfMissiles != nil:
		return notMet("Missiles are put in %s and meteorites in %s.",
			storage.OfMissiles.Name, storage.OfMeteorites.Name).
			at(storage.OfMissiles.Place, storage.OfMeteorites.Place)
	}
	return notChecked("Reading cannot tell which container has which projectiles. %s", types).at(places...)
}

// useOf judges a program that has the one container.
func useOf(code reading.Code, container *reading.Container) Verdict {
	places := []cpp.Place{container.Place}
	for _, class := range []*cpp.Class{code.Roles.Of(roles.Missile), code.Roles.Of(roles.Meteorite)} {
		made, found := code.FirstCreation(class)
		if !found {
			return notChecked("%s could hold both kinds, but no place that makes a %s was found.",
				container.Name, class.Name).at(container.Place)
		}
		places = append(places, made)
	}
	call, found := code.VirtualCall(code.Roles.Of(roles.Missile))
	if !found {
		return notChecked("%s holds both kinds, but no call of a virtual function through their base was found.",
			container.Name).at(places...)
	}
	return met("%s holds pointers to %s, the base of both kinds. %s",
		container.Name, container.Element.Name, describeCall(call)).at(places...).at(call.Place)
}

func describeContainers(containers []*reading.Container) (text string, places []cpp.Place) {
	const mostNamed = 4
	var parts []string
	for _, container := range containers[:min(len(containers), mostNamed)] {
		parts = append(parts, container.Name+" is a "+container.Type.Short())
		places = append(places, container.Place)
	}
	return strings.Join(parts, ", and ") + ".", places
}

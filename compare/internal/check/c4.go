package check

import (
	"fmt"
	"slices"

	"missile-command/compare/internal/reading"
)

func c4() Check {
	return Check{
		ID:       "C4",
		Group:    Code,
		Text:     "The design uses inheritance and polymorphism.",
		Ours:     []string{"SceneObject", "Scene::update"},
		Expected: "A virtual function is called through a pointer or reference to its base.",
		Hint:     "Give your objects a base class with a virtual update, and call it through pointers to the base.",
		ByHand:   "Find a base class with a virtual function that you call through a pointer to the base.",
		Read:     readPolymorphism,
	}
}

func readPolymorphism(code reading.Code) Verdict {
	derived := code.FirstDerived()
	switch {
	case derived == nil:
		return absent(code, notMet("No class derives from another."))
	case !code.MayHaveVirtuals():
		return absent(code, notMet("There is inheritance, but no function is virtual. "+
			"So a call through a base never reaches the derived class.").at(code.Head(derived)))
	case len(code.GameClasses()) == 0:
		return notChecked("There is inheritance, but no tower, missile or meteorite yet. " +
			"So the game's design cannot be judged.")
	}
	call, found := code.VirtualCall(slices.Concat(code.GameClasses(), code.Classes)...)
	if !found {
		return notChecked("There is inheritance, but no call of a virtual function " +
			"through a pointer or reference to its base was found.")
	}
	return met("%s", describeCall(call)).at(code.Head(call.Class), call.Overrider.Place, call.Place)
}

func describeCall(call reading.VirtualCall) string {
	return fmt.Sprintf("%s derives from %s. Its %s is virtual, and %s calls it through the base.",
		call.Class.Name, call.Base.Name, call.Overrider.Name, call.Caller.FullName())
}

package sheets

import (
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/cpp/classes"
)

var (
	accessor = regexp.MustCompile(`^([gG]et|[sS]et|[iI]s|[hH]as)([A-Z_]|$)|^(begin|end|size)$`)
	// What the rules of the assignment are about, and what only draws.
	aboutRules = regexp.MustCompile(`(?i)li[fv]e|score|cool|fire|shoot|target|dest|direction|speed|veloc|` +
		`radius|wave|round|state|update|loop|run`)
	aboutLook = regexp.MustCompile(`(?i)sprite|texture|shape|font|colou?r|sheet|rect`)
)

// choose picks the most important members of each class. Fields that become arrows are always chosen.
func choose(program *cpp.Program, chosen []*cpp.Class, level detail) (choices []classes.Choice) {
	limit, holders := level.members, countHolders(program, chosen)
	getsArrows := func(class *cpp.Class) bool {
		return slices.Contains(chosen, class) && (!level.inlinesHelpers || holders[class] < manyHolders)
	}
	for _, class := range chosen {
		var arrows, inline []string
		var fields, methods []member
		for _, field := range class.Fields {
			held := heldClasses(program, class, field)
			if slices.ContainsFunc(held, getsArrows) {
				arrows = append(arrows, field.Name)
			} else if !field.Static || !field.Type.Const {
				fields = append(fields, member{field.Name, fieldWeight(field, held != nil)})
				inline = append(inline, field.Name)
			}
		}
		for _, method := range class.Methods {
			isSpecial := method.IsConstructor() || method.IsDestructor() || strings.HasPrefix(method.Name, "operator")
			if !isSpecial && class.Method(method.Name) == method {
				methods = append(methods, member{method.Name, methodWeight(method)})
			}
		}
		// Fields get two places in five, and those that the methods leave.
		fieldCount := min(len(fields), max(limit*2/5, limit-len(methods)))
		members := slices.Concat(arrows, heaviest(fields, fieldCount), heaviest(methods, limit-fieldCount))
		choices = append(choices, classes.Choice{Class: class, Members: members, Inline: inline})
	}
	return choices
}

func heldClasses(program *cpp.Program, owner *cpp.Class, field cpp.Variable) (all []*cpp.Class) {
	for _, held := range program.HoldsAll(field.Type, owner.Name) {
		if held.Class != nil {
			all = append(all, held.Class)
		}
	}
	return all
}

// A helper that so many classes hold, such as a button, would gather arrows from all over the page.
const manyHolders = 3

// countHolders counts the classes that hold each class. A base class is never a mere helper, and is left at none.
func countHolders(program *cpp.Program, chosen []*cpp.Class) map[*cpp.Class]int {
	counts := map[*cpp.Class]int{}
	for _, class := range chosen {
		counted := map[*cpp.Class]bool{nil: true}
		for _, field := range class.Fields {
			if held := program.Holds(field.Type, class.Name).Class; !counted[held] && len(held.Derived) == 0 {
				counts[held], counted[held] = counts[held]+1, true
			}
		}
	}
	return counts
}

type member struct {
	name   string
	weight int
}

func heaviest(members []member, count int) (names []string) {
	slices.SortStableFunc(members, func(a, b member) int { return b.weight - a.weight })
	for _, member := range members[:min(count, len(members))] {
		names = append(names, member.name)
	}
	return names
}

func fieldWeight(field cpp.Variable, holdsAClass bool) int {
	return points(3, holdsAClass) + points(2, aboutRules.MatchString(field.Name)) -
		points(2, aboutLook.MatchString(field.Name+field.Type.Name))
}

func methodWeight(method *cpp.Function) int {
	return points(4, method.Pure) + points(1, method.Virtual || method.Override) +
		points(2, method.Access == cpp.Public) +
		points(2, aboutRules.MatchString(method.Name)) - points(3, accessor.MatchString(method.Name))
}

func points(amount int, earned bool) int {
	if earned {
		return amount
	}
	return 0
}

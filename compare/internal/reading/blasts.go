package reading

import (
	"regexp"
	"slices"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/roles"
)

// BlastLoop is a loop over meteorites that destroys those within a distance of a missile or an explosion.
type BlastLoop struct {
	Place        cpp.Place // of its head
	StopsAtFirst bool      // a break or a return leaves it after its first kill
}

var (
	aDistance  = regexp.MustCompile(`(?i)dist|length|hypot|sqrt|radius|magnitude`)
	aBlast     = regexp.MustCompile(`(?i)missil|rocket|explo|blast|deton`)
	aMeteorite = regexp.MustCompile(`(?i)met[ei]or|asteroid|comet`)
	aDeath     = regexp.MustCompile(`(?i)destr|kill|dead|die$|alive|activ|hit$|remov|erase|delet|finish|used|done|gone`)
	aQuestion  = regexp.MustCompile(`^(?i:is|get|has|was)[A-Z_]`)
)

// BlastLoops returns those that reading is sure of, so a game may have others.
func (c Code) BlastLoops() (loops []BlastLoop) {
	for _, function := range c.Functions {
		places := map[*cpp.Block]int{}
		for index, action := range function.Actions {
			loop := c.blastLoopOf(function, index)
			if loop == nil {
				continue
			}
			stops := leavesLoop(function.Actions[index:], action, loop)
			if place, isKnown := places[loop]; isKnown {
				loops[place].StopsAtFirst = loops[place].StopsAtFirst && stops
			} else {
				places[loop], loops = len(loops), append(loops, BlastLoop{loop.Place, stops})
			}
		}
	}
	return loops
}

// blastLoopOf returns the loop whose meteorite is destroyed for being near a blast by an action, or else nil.
func (c Code) blastLoopOf(in *cpp.Function, index int) *cpp.Block {
	kill := in.Actions[index]
	victim := victimOf(kill)
	if victim == "" {
		return nil
	}
	for loop := range kill.Blocks(cpp.Loop, cpp.RangeFor) {
		if loop.Variable == "" || !slices.Contains(sources(in, victim), loop.Variable) {
			continue
		}
		conditions := conditionsOf(in.Actions[:index], kill, loop)
		isNear := func(condition string) bool { return c.measuresFromBlast(in, condition, kill, loop) }
		if c.isMeteorite(in, victim, loop) && slices.ContainsFunc(conditions, isNear) {
			return loop
		}
	}
	return nil
}

// victimOf returns the expression for what an action destroys, or "".
func victimOf(action cpp.Action) string {
	switch {
	case action.Kind == cpp.Delete, action.Kind == cpp.Assign && aDeath.MatchString(lastName(action.Target)):
		return action.Target
	case action.Kind != cpp.Call || !aDeath.MatchString(action.Name) || aQuestion.MatchString(action.Name):
		return ""
	case action.Inside != nil && cpp.Mentions(action.Inside.Text, action.Name): // a question, such as destroyed()
		return ""
	case len(action.Arguments) == 1 && action.Arguments[0] != "true" && action.Arguments[0] != "false":
		return action.Arguments[0]
	}
	return action.Target
}

func lastName(expression string) string {
	names := append([]string{""}, cpp.Names(expression)...)
	return names[len(names)-1]
}

// conditionsOf returns what an action depends on inside a loop: the ifs around it, and earlier ones that continue.
func conditionsOf(earlier []cpp.Action, action cpp.Action, loop *cpp.Block) (conditions []string) {
	for branch := range action.Blocks(cpp.Then) {
		if encloses(loop, branch) {
			conditions = append(conditions, branch.Text)
		}
	}
	for _, jump := range earlier {
		if jump.Kind == cpp.Continue && encloses(loop, jump.Inside) && encloses(jump.Inside.Outer, action.Inside) {
			conditions = append(conditions, jump.Inside.Text)
		}
	}
	return conditions
}

// isMeteorite reports whether a loop's victim is one by its type, or by a test of its kind.
func (c Code) isMeteorite(in *cpp.Function, victim string, loop *cpp.Block) bool {
	meteorite := c.Roles.Of(roles.Meteorite)
	for _, expression := range append(cpp.Names(victim), loop.Text) {
		if class := c.TypeOf(in, expression).Class; class.IsA(meteorite) {
			return true
		} else if class != nil && !meteorite.IsA(class) && expression != loop.Text {
			return false
		}
	}
	return slices.ContainsFunc(in.Actions, func(test cpp.Action) bool {
		isKindTest := (test.Kind == cpp.Call || test.Name == "==" || test.Name == "!=") &&
			aMeteorite.MatchString(test.Text) && cpp.Mentions(test.Text, loop.Variable)
		return isKindTest && encloses(loop, test.Inside)
	})
}

// measuresFromBlast reports whether a condition tests the distance from a loop's element to a missile or an explosion.
func (c Code) measuresFromBlast(in *cpp.Function, condition string, kill cpp.Action, loop *cpp.Block) bool {
	names := sources(in, condition)
	isDistance := func(name string) bool {
		return aDistance.MatchString(name) ||
			slices.ContainsFunc(c.Bodies(name), func(body *cpp.Function) bool { return body.Calls("hypot", "sqrt") })
	}
	if !slices.Contains(names, loop.Variable) || !slices.ContainsFunc(names, isDistance) {
		return false
	}
	missile := c.Roles.Of(roles.Missile)
	for other := range kill.Blocks(cpp.RangeFor) {
		if other != loop && slices.Contains(names, other.Variable) && missile.IsA(c.TypeOf(in, other.Text).Class) {
			return true
		}
	}
	return aBlast.MatchString(in.Name) || in.Class.IsA(missile) || in.Class.IsA(c.Roles.Of(roles.Explosion)) ||
		slices.ContainsFunc(names, aBlast.MatchString)
}

// leavesLoop reports whether a jump out of the loop is sure to follow a kill, because of the same conditions.
func leavesLoop(later []cpp.Action, kill cpp.Action, loop *cpp.Block) bool {
	return slices.ContainsFunc(later, func(jump cpp.Action) bool {
		if jump.Kind != cpp.Break && jump.Kind != cpp.Return || jump.Within(cpp.Lambda) {
			return false
		}
		for innermost := range jump.Blocks(cpp.Loop, cpp.RangeFor) {
			isFollowed := encloses(jump.Inside, kill.Inside) && encloses(loop, jump.Inside)
			return isFollowed && (jump.Kind == cpp.Return || innermost == loop)
		}
		return false
	})
}

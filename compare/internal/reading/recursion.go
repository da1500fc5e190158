package reading

import (
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/slice"
)

// Cycle is a chain of calls that comes back to where it began, and shows a screen on the way.
// Other recursion, as in a tree of objects, ends by itself.
type Cycle struct {
	Calls  []Call
	IsSure bool // the calls can mean no other functions, and one of them opens the menu or starts a game
}

// Call is an edge of the call graph.
type Call struct {
	Place    cpp.Place
	From, To *cpp.Function
}

// String returns "menu calls play, which calls menu".
func (c Cycle) String() string {
	var names []string
	for _, call := range c.Calls {
		names = append(names, call.To.FullName())
	}
	return c.Calls[0].From.FullName() + " calls " + strings.Join(names, ", which calls ")
}

// Places returns where the calls are made.
func (c Cycle) Places() (places []cpp.Place) {
	for _, call := range c.Calls {
		places = append(places, call.Place)
	}
	return places
}

var (
	startsAGame = regexp.MustCompile(`^(main|((re)?start|run|play|new|spela?)( ?(game|again|loop))?|game( ?loop)?)$`)
	sideScreen  = regexp.MustCompile(`pause|help|option|setting|instruction|credit`)
)

// ScreenCycle returns the surest cycle. It has no calls if there is none.
func (c Code) ScreenCycle() Cycle {
	sure, possible := c.callGraphs()
	showing := sure.reaching(slice.Filter(c.Functions, showsAScreen))
	for _, function := range c.Functions {
		if showing[function] && isMenuOrStart(function) {
			if calls := sure.cycleThrough(function); calls != nil {
				return Cycle{calls, isBetweenGames(calls)}
			}
		}
	}
	showing = possible.reaching(slice.Filter(c.Functions, showsAScreen))
	for _, function := range c.Functions {
		if !showing[function] && !isMenu(function) {
			continue
		}
		if calls := possible.cycleThrough(function); len(calls) > 1 || calls != nil && showing[function] {
			return Cycle{Calls: calls}
		}
	}
	return Cycle{}
}

func isMenu(function *cpp.Function) bool {
	name := spaced(function.FullName())
	return menuWord.MatchString(name) && !sideScreen.MatchString(name)
}

func isMenuOrStart(function *cpp.Function) bool {
	return isMenu(function) || startsAGame.MatchString(spaced(function.Name)) &&
		!sideScreen.MatchString(spaced(function.Scope))
}

// isBetweenGames is false of a cycle that only leads to a page such as Help and back, and so starts no game.
func isBetweenGames(calls []Call) bool {
	return len(calls) > 2 || !slices.ContainsFunc(calls, func(call Call) bool {
		return sideScreen.MatchString(spaced(call.To.FullName()))
	})
}

func takesEvents(call cpp.Action) bool { return call.Name == "pollEvent" || call.Name == "waitEvent" }

// showsAScreen reports whether a function itself takes events or shows a frame.
func showsAScreen(function *cpp.Function) bool {
	return function.Does(cpp.Call, func(call cpp.Action) bool {
		return takesEvents(call) || call.Name == "display" && call.Target != "" && len(call.Arguments) == 0
	})
}

type callGraph map[*cpp.Function][]Call

// callGraphs returns the calls that are in no lambda and can mean no other function, and then all calls.
func (c Code) callGraphs() (sure, possible callGraph) {
	sure, possible = callGraph{}, callGraph{}
	for function, action := range c.Actions(cpp.Call, cpp.New) {
		callees, isCertain := c.Callees(function, action)
		for _, callee := range callees {
			call := Call{action.Place, function, callee}
			possible[function] = append(possible[function], call)
			if isCertain && !action.Within(cpp.Lambda) {
				sure[function] = append(sure[function], call)
			}
		}
	}
	return sure, possible
}

// reaching returns the goals, and all functions that call one, directly or through others.
func (g callGraph) reaching(goals []*cpp.Function) map[*cpp.Function]bool {
	callers, found := map[*cpp.Function][]*cpp.Function{}, map[*cpp.Function]bool{}
	for _, calls := range g {
		for _, call := range calls {
			callers[call.To] = append(callers[call.To], call.From)
		}
	}
	for queue := goals; len(queue) > 0; queue = queue[1:] {
		if !found[queue[0]] {
			found[queue[0]], queue = true, append(queue, callers[queue[0]]...)
		}
	}
	return found
}

// cycleThrough returns the shortest chain of calls from a function back to it, or nil.
func (g callGraph) cycleThrough(start *cpp.Function) []Call {
	reachedBy := map[*cpp.Function]Call{}
	for queue := []*cpp.Function{start}; len(queue) > 0; queue = queue[1:] {
		for _, call := range g[queue[0]] {
			if call.To == start {
				chain := []Call{call}
				for chain[0].From != start {
					chain = slices.Insert(chain, 0, reachedBy[chain[0].From])
				}
				return chain
			} else if _, isSeen := reachedBy[call.To]; !isSeen {
				reachedBy[call.To], queue = call, append(queue, call.To)
			}
		}
	}
	return nil
}

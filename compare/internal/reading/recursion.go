package reading

import (
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
)

// call is an edge of the call graph.
type call struct {
	cpp.Place
	from, to *cpp.Function
	certain  bool // it is not in a lambda, and can mean no other function
	repeated bool // it is in a loop
}

type callGraph map[*cpp.Function][]call

func newCallGraph(program *cpp.Program) callGraph {
	graph := callGraph{}
	for function, action := range program.Actions(cpp.Call, cpp.New) {
		callees, certain := program.Callees(function, action)
		for _, callee := range callees {
			graph[function] = append(graph[function], call{action.Place, function, callee, certain && !action.Within(cpp.Lambda), action.Within(cpp.Loop)})
		}
	}
	return graph
}

// path returns the shortest chain of one call or more from start to a function that isGoal accepts, or nil.
func (g callGraph) path(start *cpp.Function, onlyCertain bool, isGoal func(*cpp.Function) bool) (chain []call) {
	reachedBy := map[*cpp.Function]call{}
	for queue := []*cpp.Function{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range g[queue[0]] {
			if _, seen := reachedBy[next.to]; seen || onlyCertain && !next.certain {
				continue
			}
			reachedBy[next.to], queue = next, append(queue, next.to)
			if isGoal(next.to) {
				for chain = []call{next}; chain[0].from != start; {
					chain = slices.Insert(chain, 0, reachedBy[chain[0].from])
				}
				return chain
			}
		}
	}
	return nil
}

// showsAScreen reports whether a function itself takes events or shows a frame.
func showsAScreen(function *cpp.Function) bool {
	return slices.ContainsFunc(function.Actions, func(action cpp.Action) bool {
		return action.Name == "pollEvent" || action.Name == "waitEvent" || action.Name == "display" && action.Target != ""
	})
}

// screenCycle returns a chain of calls that comes back to where it began, and
// shows a screen on the way. Other recursion, as in a tree of objects, ends by itself.
func (g callGraph) screenCycle(functions []*cpp.Function, onlyCertain bool) []call {
	callers := callGraph{}
	for _, function := range functions {
		for _, edge := range g[function] {
			callers[edge.to] = append(callers[edge.to], call{from: edge.to, to: edge.from, certain: edge.certain})
		}
	}
	var cycle []call
	isOnCycle := func(function *cpp.Function) bool {
		cycle = g.path(function, onlyCertain, func(reached *cpp.Function) bool { return reached == function })
		return cycle != nil
	}
	for _, function := range functions {
		if showsAScreen(function) && (isOnCycle(function) || callers.path(function, onlyCertain, isOnCycle) != nil) {
			return cycle
		}
	}
	return nil
}

var goesToPlay = regexp.MustCompile(`(?i)play|game|start|spel|battle`)

// Cycle is a chain of calls that comes back to where it began, and shows a screen on the way.
type Cycle struct {
	Calls  []call
	IsSure bool // the calls can mean no other functions, and lead between a menu and a game
}

// ScreenCycle returns such a chain. It has no calls if there is none.
func (c Code) ScreenCycle() Cycle {
	graph := newCallGraph(c.Program)
	isAScreen := func(call call) bool {
		return goesToPlay.MatchString(call.to.FullName()) || menuWord.MatchString(call.to.FullName())
	}
	if calls := graph.screenCycle(c.Functions, true); slices.ContainsFunc(calls, isAScreen) {
		return Cycle{calls, true}
	}
	return Cycle{Calls: graph.screenCycle(c.Functions, false)}
}

// String returns "menu calls play, which calls menu".
func (c Cycle) String() string {
	var names []string
	for _, call := range c.Calls {
		names = append(names, call.to.FullName())
	}
	return c.Calls[0].from.FullName() + " calls " + strings.Join(names, ", which calls ")
}

// Places returns where the calls are made.
func (c Cycle) Places() (places []cpp.Place) {
	for _, call := range c.Calls {
		places = append(places, call.Place)
	}
	return places
}

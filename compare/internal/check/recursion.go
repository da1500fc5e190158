package check

import (
	"regexp"
	"slices"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/result"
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

var (
	mainMenu   = regexp.MustCompile(`(?i)^(show|run|draw|display|in|state|e|k)?_?(((main|start)_?)?men[uy]|title|start_?screen)_?(loop|screen|state|scene)?$`)
	goesToPlay = regexp.MustCompile(`(?i)play|game|start|spel|battle`)
)

// noRecursion is M2.
func noRecursion(s Subject) result.Judgement {
	graph := newCallGraph(s.Program)
	attempt := menuAttempted(s)
	if attempt.Verdict == result.NotMet {
		return attempt
	}
	if cycle := graph.screenCycle(s.Functions, true); cycle != nil && slices.ContainsFunc(cycle, func(call call) bool {
		return goesToPlay.MatchString(call.to.FullName()) || menuWord.MatchString(call.to.FullName())
	}) {
		text, places := describe(cycle)
		return s.notMet(text+". None of these calls returns before the next begins, so the stack grows with each game.", places...)
	}
	if cycle := graph.screenCycle(s.Functions, false); cycle != nil {
		text, places := describe(cycle)
		return s.notChecked("There may be recursion: "+text+". Reading cannot tell whether these calls are really made.", places...)
	}
	loop := slices.IndexFunc(s.Functions, showsAScreen)
	back, found := s.wayBackToMenu(graph)
	if loop < 0 || !found || len(s.Unread) > 0 {
		return s.notChecked("No recursion was found, but no way back to a main menu was found either.")
	}
	return s.met("The code leads back to the menu, and no function that shows a screen calls itself, directly or through others.", back)
}

func describe(cycle []call) (text string, places []cpp.Place) {
	text = cycle[0].from.FullName()
	for index, call := range cycle {
		text, places = text+strings.Repeat(", which", min(index, 1))+" calls "+call.to.FullName(), append(places, call.Place)
	}
	return text, places
}

// wayBackToMenu finds where the program turns to its main menu after it has started: a
// state that is set in a branch or a callback, or a menu that is run from a loop.
func (s Subject) wayBackToMenu(graph callGraph) (cpp.Place, bool) {
	var menus []string
	for _, enum := range s.Enums {
		menus = append(menus, slices.DeleteFunc(slices.Clone(enum.Values), func(value string) bool { return !mainMenu.MatchString(value) })...)
	}
	for function, action := range s.Actions(cpp.Assign, cpp.Return, cpp.Call, cpp.New) {
		isAtStart := function.IsConstructor() || function.Name == "main" || strings.Contains(strings.ToLower(function.Name), "init")
		if isAtStart && !action.Within(cpp.Lambda, cpp.Loop) {
			continue
		}
		setsState := slices.ContainsFunc(action.Arguments, func(value string) bool {
			return slices.ContainsFunc(menus, func(menu string) bool {
				return cpp.LastPart(value) == menu || strings.Contains(value, "?") && cpp.Mentions(value, menu)
			})
		})
		created := s.Created(function, action)
		setsFlag := action.Kind == cpp.Assign && mainMenu.MatchString(strings.TrimPrefix(action.Target, "m_")) && action.Arguments[0] == "true"
		if setsState || setsFlag || created != nil && mainMenu.MatchString(created.Name) && action.Within(cpp.Then, cpp.Loop) {
			return action.Place, true
		}
	}
	return menuRunInALoop(s.Functions, graph)
}

func menuRunInALoop(functions []*cpp.Function, graph callGraph) (cpp.Place, bool) {
	isMenu := func(function *cpp.Function) bool {
		return slices.ContainsFunc(cpp.Names(function.FullName()), mainMenu.MatchString)
	}
	for _, function := range functions {
		for _, call := range graph[function] {
			if call.repeated && showsAScreen(call.to) && isMenu(call.to) != isMenu(function) {
				return call.Place, true
			}
		}
	}
	return cpp.Place{}, false
}

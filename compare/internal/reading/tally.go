package reading

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"missile-command/compare/cpp"
	"missile-command/compare/internal/slice"
)

// amounts has the numbers that a count can come to, in rising order. It is nil if reading cannot tell.
type amounts []int

const mostAmounts = 20

func (a amounts) isZero() bool { return slices.Equal(a, amounts{0}) }

func (a amounts) withoutZero() amounts {
	return slice.Filter(a, func(number int) bool { return number != 0 })
}

// or is for two sides of a branch.
func (a amounts) or(b amounts) amounts {
	if a == nil || b == nil || len(a)+len(b) > mostAmounts {
		return nil
	}
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

func (a amounts) plus(b amounts) (sums amounts) {
	for _, first := range a {
		for _, second := range b {
			sums = append(sums, first+second)
		}
	}
	return sums.or(amounts{})
}

// times is for a loop. It is known only if every turn does the same.
func (a amounts) times(turns amounts) amounts {
	if len(a) != 1 || len(turns) != 1 {
		return nil
	}
	return amounts{a[0] * turns[0]}
}

func (c Code) amount(in *cpp.Function, expression string) amounts {
	if number, isKnown := c.Number(in, expression); isKnown {
		return amounts{number}
	}
	return nil
}

// tally adds up the worth of a function's actions in one run of it, through its branches and loops.
func (c Code) tally(function *cpp.Function, worth func(cpp.Action) amounts) (total supply) {
	tree := blockTree{own: map[*cpp.Block]amounts{nil: {0}}, inner: map[*cpp.Block][]*cpp.Block{}}
	for _, action := range function.Actions {
		if value := worth(action); !value.isZero() {
			tree.add(action.Inside)
			tree.own[action.Inside] = tree.own[action.Inside].plus(value)
			total.places = append(total.places, action.Place)
		}
	}
	total.amounts = tree.sum(nil, func(loop *cpp.Block) amounts { return c.turns(function, loop) })
	return total
}

// blockTree has those blocks of a function in which something is counted. The nil block is the body.
type blockTree struct {
	own   map[*cpp.Block]amounts
	inner map[*cpp.Block][]*cpp.Block
}

func (t blockTree) add(block *cpp.Block) {
	if _, isKnown := t.own[block]; !isKnown {
		t.own[block], t.inner[block.Outer] = amounts{0}, append(t.inner[block.Outer], block)
		t.add(block.Outer)
	}
}

func (t blockTree) sum(block *cpp.Block, turns func(*cpp.Block) amounts) amounts {
	total, choices, sides := t.own[block], map[*cpp.Block]amounts{}, map[*cpp.Block][]cpp.BlockKind{}
	for _, inner := range t.inner[block] {
		value := t.sum(inner, turns)
		if inner.Kind != cpp.Then && inner.Kind != cpp.Else {
			total = total.plus(value.times(turns(inner)))
			continue
		}
		first := inner
		for first.Rival != nil {
			first = first.Rival
		}
		if sides[first] != nil {
			value = value.or(choices[first])
		}
		choices[first], sides[first] = value, append(sides[first], inner.Kind)
	}
	for first, value := range choices {
		if !slices.Equal(sides[first], []cpp.BlockKind{cpp.Then, cpp.Else}) { // a side that makes none may be taken
			value = value.or(amounts{0})
		}
		total = total.plus(value)
	}
	return total
}

var (
	loopLimit = regexp.MustCompile(`^(\w+) ?(<=?|!=) ?([^&|]+)$`)
	loopStep  = regexp.MustCompile(`^(?:\+\+ ?(\w+)|(\w+) ?(?:\+\+|\+= ?(.+)))$`)
)

// turns returns how many times a loop runs, if it is a plain count or goes through an array.
func (c Code) turns(in *cpp.Function, loop *cpp.Block) amounts {
	if slices.ContainsFunc(in.Actions, func(action cpp.Action) bool { return disturbs(action, loop) }) {
		return nil
	} else if loop.Kind == cpp.RangeFor {
		return c.length(in, loop.Text)
	}
	limit, step := loopLimit.FindStringSubmatch(loop.Text), loopStep.FindStringSubmatch(loop.Step)
	if limit == nil || step == nil || limit[1] != loop.Variable || step[1]+step[2] != loop.Variable {
		return nil
	}
	first, last, stride := c.amount(in, loop.Start), c.amount(in, limit[3]), amounts{1}
	if step[3] != "" {
		stride = c.amount(in, step[3])
	}
	if array, isSize := strings.CutSuffix(limit[3], ".size()"); isSize {
		last = c.length(in, array)
	}
	if first == nil || last == nil || stride == nil || stride[0] < 1 {
		return nil
	} else if limit[2] == "<=" {
		last[0]++
	}
	return amounts{max(last[0]-first[0]+stride[0]-1, 0) / stride[0]}
}

// disturbs reports whether an action may cut a loop's turn short, or changes its variable.
func disturbs(action cpp.Action, loop *cpp.Block) bool {
	isJump := action.Kind == cpp.Break || action.Kind == cpp.Continue || action.Kind == cpp.Return
	isChange := action.Kind == cpp.Assign && action.Target == loop.Variable && action.Line != loop.Place.Line
	return (isJump || isChange) && encloses(loop, action.Inside)
}

// encloses reports whether inner is outer, or inside it.
func encloses(outer, inner *cpp.Block) bool {
	for inner != nil && inner != outer {
		inner = inner.Outer
	}
	return inner == outer
}

// length returns the number of elements in an array, or in a list such as {100, 400, 700}.
func (c Code) length(in *cpp.Function, array string) amounts {
	if variable, scope, found := c.Lookup(in, array); found {
		held := c.Holds(variable.Type, scope)
		if number, err := strconv.Atoi(held.Multiplicity); err == nil && held.InContainer && !held.IsNested {
			return amounts{number}
		} else if variable.Type.Const || variable.Type.Length != "" {
			array = variable.Value
		}
	}
	if !strings.HasPrefix(array, "{") {
		return nil
	}
	return amounts{len(cpp.SplitList(strings.TrimRight(array[1:len(array)-1], ", \n")))}
}

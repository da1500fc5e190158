package diagram

import (
	"fmt"
	"go/types"
	"strings"
)

// stateDiagram is the screens and the ways between them.
type stateDiagram struct {
	states      []state
	transitions []transition
	rows        [][]string
}

// state is a screen, and the type that implements it.
type state struct {
	name, implementation string
}

// transition leads between two states, or from "start" or to "exit".
type transition struct {
	from, to, cause string
}

func (d stateDiagram) draw(code source) (string, error) {
	var g graph
	g.begin("nodesep=0.5")
	g.line(`start [shape=circle label="" width=0.16 style=filled fillcolor=black]`)
	g.line(`exit [shape=doublecircle label="" width=0.13 style=filled fillcolor=black]`)
	screen, err := code.find("scene.Screen")
	if err != nil {
		return "", err
	}
	for _, state := range d.states {
		object, err := code.find(state.implementation)
		if err != nil {
			return "", err
		}
		if !implements(object.Type().(*types.Named), screen.Type().(*types.Named)) {
			return "", fmt.Errorf("a diagram shows %s as a screen, which it is not", state.implementation)
		}
		g.line(`%q [shape=box style="rounded,filled" fillcolor=%q label=<<b>%s</b><br/><font point-size="9">%s</font>>]`,
			state.name, structFill, state.name, state.implementation)
	}
	for _, way := range d.transitions {
		g.edge(way.from, way.to, refersArrow, fmt.Sprintf("label=%q", " "+way.cause+" "))
	}
	for _, row := range d.rows {
		g.line(`{rank=same; "%s"}`, strings.Join(row, `" "`))
	}
	return g.end(), nil
}

package diagram

import (
	"fmt"
	"go/types"
	"strings"

	"missile-command/compare/uml"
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
	var g uml.Graph
	g.Begin("nodesep=0.5")
	g.Line(`start [shape=circle label=" " fixedsize=true width=0.16 style=filled fillcolor=black]`)
	g.Line(`exit [shape=doublecircle label=" " fixedsize=true width=0.13 style=filled fillcolor=black]`)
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
		g.Line(`%q [shape=box style="rounded,filled" fillcolor=%q label=<<b>%s</b><br/><font point-size="9">%s</font>>]`,
			state.name, uml.ConcreteFill, state.name, state.implementation)
	}
	for _, way := range d.transitions {
		g.Arrow(uml.Arrow{From: way.from, To: way.to, Kind: uml.Association, Label: way.cause})
	}
	for _, row := range d.rows {
		g.Line(`{rank=same; "%s"}`, strings.Join(row, `" "`))
	}
	return g.End(), nil
}

// Package sheets draws a student's classes so that each diagram can be read on
// one A4 page. It chooses the members, the layout and, for many classes, the parts.
package sheets

import (
	"fmt"
	"slices"

	"missile-command/compare/cpp"
	"missile-command/compare/cpp/classes"
	"missile-command/compare/uml"
)

const (
	classesOnOnePage = 20
	classesInAPart   = 12
	// Beyond these a picture helps nobody, and Graphviz gets slow. The PlantUML text has every class.
	classesInOverview = 60
	mostParts         = 25
	mostArrows        = 120

	readableFontSize = 7 // points, when printed
)

// detail is how much a diagram shows.
type detail struct {
	members int  // the most in one box
	compact bool // arrows have no names, and those that only say who creates a class are left out

	inlinesHelpers bool // a class that many others hold stands as a member in their boxes
}

// Sheet is one diagram.
type Sheet struct {
	Name    string // of its files, without the ending
	Caption string
	*uml.Picture
}

// Draw returns the diagram of all classes, followed by its parts if there are too many
// for one page. The classes in main, which may hold nil, get an arrow from whatever creates them.
func Draw(graphviz uml.Graphviz, program *cpp.Program, main []*cpp.Class) ([]Sheet, error) {
	all, drawer := byFamily(program, main), drawer{graphviz, program, findUses(program), main}
	levels := []detail{{8, false, false}, {7, true, true}, {5, true, true}}
	if len(all) <= classesOnOnePage {
		picture, err := drawer.fit(all, levels)
		return []Sheet{{"classes", "All classes, with their important members", picture}}, err
	}
	shown := all[:min(len(all), classesInOverview)]
	picture, err := drawer.fit(shown, []detail{{compact: true}})
	caption := fmt.Sprintf("Overview: %d of %d classes, without members", len(shown), len(all))
	sheets := []Sheet{{"classes", caption, picture}}
	parts := divide(all)
	for index := 0; index < min(len(parts), mostParts) && err == nil; index++ {
		picture, err = drawer.fit(parts[index], levels)
		sheets = append(sheets,
			Sheet{fmt.Sprint("classes-part-", index+1), fmt.Sprintf("Part %d of %d", index+1, len(parts)), picture})
	}
	return sheets, err
}

// PlantUML returns every class and relation as text to edit, with whole signatures.
func PlantUML(program *cpp.Program) string {
	diagram := classes.Draw(program, choose(program, program.Classes, detail{members: 16}), false)
	diagram.Arrows = append(diagram.Arrows, findUses(program).allArrows(program.Classes)...)
	return diagram.PlantUML()
}

type drawer struct {
	graphviz uml.Graphviz
	program  *cpp.Program
	uses     uses
	main     []*cpp.Class
}

func (d drawer) diagram(shown []*cpp.Class, level detail) uml.Diagram {
	diagram := classes.Draw(d.program, choose(d.program, shown, level), true)
	if level.compact {
		d.main = nil
	}
	diagram.Arrows = append(diagram.Arrows, d.uses.arrows(diagram, shown, d.main)...)
	diagram.Arrows = diagram.Arrows[:min(len(diagram.Arrows), mostArrows)]
	for index := range diagram.Arrows {
		if level.compact {
			diagram.Arrows[index].Label = ""
		}
	}
	return diagram
}

// fit tries layouts, and then less detail, until the diagram can be read on a page. Failing that, it returns the best.
func (d drawer) fit(shown []*cpp.Class, levels []detail) (best *uml.Picture, err error) {
	for _, level := range levels {
		upright := d.diagram(shown, level)
		sideways := upright
		sideways.Sideways = true
		for _, diagram := range []uml.Diagram{upright, staggered(upright, 6), sideways, staggered(upright, 4)} {
			picture, err := uml.LayOut(d.graphviz, diagram.Dot())
			if err != nil {
				return nil, err
			}
			if picture.PrintedFontSize() >= readableFontSize {
				return picture, nil
			}
			if best == nil || picture.PrintedFontSize() > best.PrintedFontSize() {
				best = picture
			}
		}
	}
	return best, nil
}

// staggered lets a row of derived classes be at most width boxes wide. Those
// that nothing derives from move down to the first row that has room.
func staggered(diagram uml.Diagram, width int) uml.Diagram {
	diagram.Arrows, diagram.Squeezed = slices.Clone(diagram.Arrows), true
	baseOf, isBase := map[string]string{}, map[string]bool{}
	for _, arrow := range diagram.Arrows {
		if arrow.Kind == uml.Derives {
			baseOf[arrow.From], isBase[arrow.To] = arrow.To, true
		}
	}
	rowOf := func(id string) (row int) {
		for ; baseOf[id] != "" && row < len(baseOf); id = baseOf[id] {
			row++
		}
		return row
	}
	boxesInRow := map[int]int{}
	for id := range isBase {
		boxesInRow[rowOf(id)]++
	}
	for index, arrow := range diagram.Arrows {
		if arrow.Kind != uml.Derives || isBase[arrow.From] || baseOf[arrow.From] != arrow.To {
			continue
		}
		row := rowOf(arrow.From)
		for ; boxesInRow[row] >= width; row++ {
			diagram.Arrows[index].ExtraRows++
		}
		boxesInRow[row]++
	}
	return diagram
}

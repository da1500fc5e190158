package uml

import (
	"fmt"
	"html"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fogleman/gg"
)

// Graphviz keeps a multiplicity off the boxes, but may put it on a line or a diamond, or beside the wrong arrow.
// This file moves each to a free place by its own arrow. All points are as in the SVG.

const (
	multiplicityPad = "\u00a0\u00a0" // on each side, which tells a multiplicity from other texts
	letterWidth     = 5.6            // of an arrow's text, in points
	letterHeight    = 8
)

var (
	svgPart    = regexp.MustCompile(`<g id="(node|edge)\d+"`)
	svgPolygon = regexp.MustCompile(`<polygon [^>]*points="([^"]*)"`)
	svgPath    = regexp.MustCompile(`<path [^>]*\bd="([^"]*)"`)
	svgText    = regexp.MustCompile(`<text [^>]*text-anchor="start" x="([^"]*)" y="([^"]*)"[^>]*>([^<]*)</text>`)
	svgOrigin  = regexp.MustCompile(` x="[^"]*" y="[^"]*"`)
	svgNumber  = regexp.MustCompile(`-?[\d.]+`)
)

type rectangle struct{ low, high gg.Point }

func around(points ...gg.Point) rectangle {
	area := rectangle{gg.Point{X: math.Inf(1), Y: math.Inf(1)}, gg.Point{X: math.Inf(-1), Y: math.Inf(-1)}}
	for _, point := range points {
		area.low = gg.Point{X: min(area.low.X, point.X), Y: min(area.low.Y, point.Y)}
		area.high = gg.Point{X: max(area.high.X, point.X), Y: max(area.high.Y, point.Y)}
	}
	return area
}

func (r rectangle) grown(by float64) rectangle {
	return rectangle{gg.Point{X: r.low.X - by, Y: r.low.Y - by}, gg.Point{X: r.high.X + by, Y: r.high.Y + by}}
}

func (r rectangle) overlaps(other rectangle) bool {
	return r.low.X < other.high.X && other.low.X < r.high.X && r.low.Y < other.high.Y && other.low.Y < r.high.Y
}

func (r rectangle) distanceTo(point gg.Point) float64 {
	return math.Hypot(max(r.low.X-point.X, 0, point.X-r.high.X), max(r.low.Y-point.Y, 0, point.Y-r.high.Y))
}

// multiplicity is one in a picture. Its origin is the left end of its baseline, with its padding.
type multiplicity struct {
	element string
	origin  gg.Point
	width   float64 // without its padding
	line    int     // the index of its arrow's
}

// shift is a move of a text's origin.
type shift struct{ from, to gg.Point }

// obstacles is what a picture has in it.
type obstacles struct {
	page   rectangle
	solids []rectangle  // boxes, arrowheads and texts
	lines  [][]gg.Point // each arrow's, in short steps
}

// placeMultiplicities returns the SVG with its multiplicities moved, and the moves.
func placeMultiplicities(svg string) (string, []shift) {
	picture, multiplicities := readObstacles(svg)
	var shifts []shift
	for _, label := range multiplicities {
		area := picture.bestPlace(label)
		picture.solids = append(picture.solids, area)
		to := gg.Point{X: area.low.X, Y: area.high.Y}
		moved := svgOrigin.ReplaceAllString(label.element, fmt.Sprintf(` x="%.2f" y="%.2f"`, to.X, to.Y))
		moved = strings.NewReplacer("&#160;", "", "\u00a0", "").Replace(moved) // viewers differ on leading spaces
		svg, shifts = strings.Replace(svg, label.element, moved, 1), append(shifts, shift{label.origin, to})
	}
	return svg, shifts
}

func readObstacles(svg string) (picture obstacles, multiplicities []multiplicity) {
	for index, part := range svgPart.Split(svg, -1) {
		for _, polygon := range svgPolygon.FindAllStringSubmatch(part, -1) {
			if index == 0 {
				picture.page = around(points(polygon[1])...)
			} else {
				picture.solids = append(picture.solids, around(points(polygon[1])...))
			}
		}
		path := svgPath.FindStringSubmatch(part)
		if path == nil || len(points(path[1])) < 4 {
			continue
		}
		picture.lines = append(picture.lines, trace(points(path[1])))
		for _, element := range svgText.FindAllStringSubmatch(part, -1) {
			text, origin := html.UnescapeString(element[3]), points(element[1] + " " + element[2])[0]
			width := widthOf(strings.TrimSpace(text))
			if strings.HasPrefix(text, multiplicityPad) {
				multiplicities = append(multiplicities, multiplicity{element[0], origin, width, len(picture.lines) - 1})
			} else {
				picture.solids = append(picture.solids,
					around(origin, gg.Point{X: origin.X + width, Y: origin.Y - letterHeight}))
			}
		}
	}
	return picture, multiplicities
}

func widthOf(text string) float64 {
	return letterWidth * (float64(len([]rune(text))) - float64(strings.Count(text, "."))/2)
}

func points(list string) (all []gg.Point) {
	for pair := range slices.Chunk(svgNumber.FindAllString(list, -1), 2) {
		x, _ := strconv.ParseFloat(pair[0], 64)
		y, _ := strconv.ParseFloat(pair[len(pair)-1], 64)
		all = append(all, gg.Point{X: x, Y: y})
	}
	return all
}

// trace returns points along a chain of cubic curves, about one point apart.
func trace(controls []gg.Point) (line []gg.Point) {
	for ; len(controls) >= 4; controls = controls[3:] {
		a, b, c, d := controls[0], controls[1], controls[2], controls[3]
		line = append(line, gg.CubicBezier(a.X, a.Y, b.X, b.Y, c.X, c.Y, d.X, d.Y)...)
	}
	return line
}

// bestPlace tries both sides of the last stretch of a multiplicity's arrow.
func (o obstacles) bestPlace(label multiplicity) (best rectangle) {
	const furthest, step, gap = 60, 3, 2.5
	line := slices.Clone(o.lines[label.line])
	middle := gg.Point{X: label.origin.X + letterWidth + label.width/2, Y: label.origin.Y - letterHeight/2}
	if line[len(line)-1].Distance(middle) < line[0].Distance(middle) {
		slices.Reverse(line)
	}
	others, least := o.otherLinesNear(line[0], 1.5*furthest, label.line), math.Inf(1)
	line = line[:min(len(line), 2*furthest)]
	for index := 0; index <= min(furthest, len(line)*2/3) && float64(index+step) < least; index += step {
		point, next := line[index], line[min(index+step, len(line)-1)]
		across := math.Atan2(next.Y-point.Y, next.X-point.X) + math.Pi/2
		reach := gap + (math.Abs(math.Cos(across))*label.width+math.Abs(math.Sin(across))*letterHeight)/2
		for _, distance := range []float64{reach, -reach, reach + 2*gap, -reach - 2*gap} {
			x, y := point.X+distance*math.Cos(across)-label.width/2, point.Y+distance*math.Sin(across)-letterHeight/2
			area := rectangle{gg.Point{X: x, Y: y}, gg.Point{X: x + label.width, Y: y + letterHeight}}
			if cost := float64(index) + math.Abs(distance) + o.cost(area, line, others); cost < least {
				best, least = area, cost
			}
		}
	}
	return best
}

func (o obstacles) otherLinesNear(point gg.Point, distance float64, own int) (near []gg.Point) {
	for index, line := range o.lines {
		for _, other := range line {
			if index != own && math.Abs(other.X-point.X) < distance && math.Abs(other.Y-point.Y) < distance {
				near = append(near, other)
			}
		}
	}
	return near
}

// cost is in points of distance from the arrow's end. To cover something is worst, and next to be near another line.
func (o obstacles) cost(area rectangle, own, others []gg.Point) (cost float64) {
	const perSolid, perPointNearer, clearOfOthers, margin = 500, 10, 7, 1.5
	padded := area.grown(margin)
	for _, solid := range o.solids {
		if solid.overlaps(padded) {
			cost += perSolid
		}
	}
	if o.page.distanceTo(area.low)+o.page.distanceTo(area.high) > 0 {
		cost += perSolid
	}
	shortfall := func(line []gg.Point, wanted float64) (most float64) {
		reach := area.grown(wanted)
		for _, point := range line {
			if reach.overlaps(rectangle{point, point}) {
				most = max(most, wanted-area.distanceTo(point))
			}
		}
		return most
	}
	return cost + perPointNearer*(shortfall(others, clearOfOthers)+shortfall(own, margin))
}

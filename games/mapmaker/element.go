package mapmaker

import (
	"math/rand/v2"
	"slices"
	"strings"
)

const quarterTurns = 4

// shape is the cells of an element, as steps from the one that it turns around:
// its pivot.
type shape []Cell

// newShape reads rows from the top, such as "111/010". The pivot is the cell
// with the most neighbours, so that the shape turns on the spot.
func newShape(rows string) shape {
	var drawn Board
	var s shape
	for row, digits := range strings.Split(rows, "/") {
		for column, digit := range digits {
			if digit == '1' {
				drawn[row][column] = Mountain // any terrain will do
				s = append(s, Cell{row, column})
			}
		}
	}
	pivot := s[0]
	for _, cell := range s {
		if drawn.filledSides(cell) > drawn.filledSides(pivot) {
			pivot = cell
		}
	}
	for index, cell := range s {
		s[index] = Cell{cell.Row - pivot.Row, cell.Column - pivot.Column}
	}
	return s
}

// posed returns the shape as it lies in the given pose.
func (s shape) posed(pose Pose) shape {
	s = slices.Clone(s)
	for index, step := range s {
		if pose.Mirrored {
			step.Column = -step.Column
		}
		for range pose.Turns {
			step = Cell{Row: step.Column, Column: -step.Row}
		}
		s[index] = step
	}
	return s
}

// bounds returns the steps to the top left and bottom right of the shape.
func (s shape) bounds() (first, last Cell) {
	for _, step := range s {
		first = Cell{min(first.Row, step.Row), min(first.Column, step.Column)}
		last = Cell{max(last.Row, step.Row), max(last.Column, step.Column)}
	}
	return first, last
}

// keptOnMap returns the cell nearest to pivot at which no part of the shape
// hangs over the edge.
func (s shape) keptOnMap(pivot Cell) Cell {
	first, last := s.bounds()
	return Cell{
		Row:    min(max(pivot.Row, -first.Row), Size-1-last.Row),
		Column: min(max(pivot.Column, -first.Column), Size-1-last.Column),
	}
}

// Pose is one of the eight ways in which an element can lie: mirrored from left
// to right or not, and then given from 0 to 3 quarter turns clockwise.
type Pose struct {
	Turns    int
	Mirrored bool
}

// turned returns the pose after some quarter turns, anticlockwise if negative.
func (p Pose) turned(turns int) Pose {
	return Pose{(p.Turns + turns + quarterTurns) % quarterTurns, p.Mirrored}
}

// mirrored returns the pose that swaps left and right as the player sees them.
// In a mirror, the turns made so far run the other way.
func (p Pose) mirrored() Pose {
	return Pose{(quarterTurns - p.Turns) % quarterTurns, !p.Mirrored}
}

// element is one card of the deck.
type element struct {
	terrain Terrain
	time    int
	shape   shape
}

func allElements() []element {
	return []element{
		{Water, 2, newShape("111")},
		{Water, 2, newShape("111/100/100")},
		{Water, 2, newShape("100/111/100")},
		{Water, 2, newShape("11/11")},
		{Town, 2, newShape("111")},
		{Town, 2, newShape("111/010")},
		{Town, 1, newShape("11/10")},
		{Town, 1, newShape("111/110")},
		{Forest, 1, newShape("110/011")},
		{Forest, 2, newShape("111/001")},
		{Forest, 2, newShape("110/011/001")},
		{Forest, 2, newShape("110/011")},
		{Farm, 2, newShape("111/001")},
		{Farm, 2, newShape("111/010")},
		{Farm, 1, newShape("110/011")},
		{Farm, 1, newShape("010/111/010")},
	}
}

// deck deals the elements in a random order, and is reshuffled when it is empty.
type deck struct {
	random *rand.Rand
	left   []element
}

func (d *deck) deal() element {
	if len(d.left) == 0 {
		d.left = shuffled(allElements(), d.random)
	}
	top := d.left[0]
	d.left = d.left[1:]
	return top
}

func shuffled[T any](cards []T, random *rand.Rand) []T {
	random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
	return cards
}

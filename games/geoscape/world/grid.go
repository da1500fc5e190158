package world

import (
	"image"
	"slices"
	"sort"
)

// Grid holds one value for each cell of the map, row by row.
type Grid[T any] struct {
	Size  image.Point
	Cells []T
}

func newGrid[T any](size image.Point) Grid[T] {
	return Grid[T]{Size: size, Cells: make([]T, size.X*size.Y)}
}

// Has reports whether cell is on the map.
func (g Grid[T]) Has(cell image.Point) bool {
	return cell.X >= 0 && cell.Y >= 0 && cell.X < g.Size.X && cell.Y < g.Size.Y
}

// At returns the value of a cell that is on the map.
func (g Grid[T]) At(cell image.Point) T { return g.Cells[g.index(cell)] }

func (g Grid[T]) index(cell image.Point) int { return cell.Y*g.Size.X + cell.X }

func (g Grid[T]) point(index int) image.Point { return image.Pt(index%g.Size.X, index/g.Size.X) }

func (g Grid[T]) clone() Grid[T] { return Grid[T]{Size: g.Size, Cells: slices.Clone(g.Cells)} }

// sides returns the steps to the four cells that share a side with a cell.
func sides() [4]image.Point {
	return [...]image.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}
}

// regions returns every connected area of land, or of water, as indexes.
func regions(heights Grid[int32], land bool) [][]int {
	var found [][]int
	seen := make([]bool, len(heights.Cells))
	for start, height := range heights.Cells {
		if !seen[start] && (height > 0) == land {
			found = append(found, floodFill(heights, start, seen))
		}
	}
	return found
}

func floodFill(heights Grid[int32], start int, seen []bool) []int {
	land := heights.Cells[start] > 0
	region := []int{start}
	seen[start] = true
	for done := 0; done < len(region); done++ {
		cell := heights.point(region[done])
		for _, side := range sides() {
			next := cell.Add(side)
			if index := heights.index(next); heights.Has(next) && !seen[index] && (heights.Cells[index] > 0) == land {
				seen[index] = true
				region = append(region, index)
			}
		}
	}
	return region
}

// quantile returns the level that the given percentage of values do not exceed.
// Bisecting the levels takes linear time, which sorting the values would not.
func quantile(values []int32, percent int) int32 {
	lowest, highest := slices.Min(values), slices.Max(values)
	return lowest + int32(sort.Search(int(highest-lowest), func(rise int) bool {
		level, below := lowest+int32(rise), 0
		for _, value := range values {
			if value <= level {
				below++
			}
		}
		return 100*below >= percent*len(values)
	}))
}

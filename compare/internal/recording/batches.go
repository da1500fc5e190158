package recording

import (
	"slices"

	"missile-command/compare/internal/drawing"
	"missile-command/mathutil"
)

// unbatched returns the calls with each array of loose triangles, quads or lines split into the things that it shows.
func unbatched(calls []drawing.Call) (split []drawing.Call) {
	const mostVertices = 20_000
	for _, call := range calls {
		isLoose := slices.Contains([]drawing.Primitive{drawing.Lines, drawing.Triangles, drawing.Quads}, call.Primitive)
		if call.Kind != drawing.Vertices || !isLoose || len(call.Vertices) > mostVertices {
			split = append(split, call)
			continue
		}
		for _, vertices := range connectedShapes(call.Vertices, call.Primitive.Corners()) {
			piece := *call.Figure
			piece.Vertices, piece.Bounds = vertices, boundsOf(vertices)
			split = append(split, drawing.Call{Figure: &piece, Transform: call.Transform, Owner: call.Owner})
		}
	}
	return split
}

// connectedShapes takes primitives that follow each other, and share a corner, for one shape.
func connectedShapes(vertices []drawing.Vertex, corners int) (all [][]drawing.Vertex) {
	start := 0
	for next := corners; next+corners <= len(vertices); next += corners {
		before := vertices[next-corners : next]
		isShared := func(vertex drawing.Vertex) bool { return slices.Contains(before, vertex) }
		if !slices.ContainsFunc(vertices[next:next+corners], isShared) {
			all, start = append(all, vertices[start:next]), next
		}
	}
	return append(all, vertices[start:])
}

func boundsOf(vertices []drawing.Vertex) mathutil.Rect {
	points := make([]mathutil.Vector, len(vertices))
	for index, vertex := range vertices {
		points[index] = vertex.Position()
	}
	return drawing.Around(points)
}

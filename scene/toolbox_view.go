package scene

import "missile-command/mathutil"

// View moves and magnifies what is drawn, like sf::View.
type View struct {
	Offset mathutil.Vector
	Zoom   float64
}

// Apply returns where point appears through the view.
func (v View) Apply(point mathutil.Vector) mathutil.Vector {
	return point.Scale(v.Zoom).Add(v.Offset)
}

// Undo returns the point that appears at seen. It is the inverse of Apply.
func (v View) Undo(seen mathutil.Vector) mathutil.Vector {
	return seen.Sub(v.Offset).Scale(1 / v.Zoom)
}

// Nest returns the view that applies inner first and then v.
func (v View) Nest(inner View) View {
	return View{Offset: v.Apply(inner.Offset), Zoom: v.Zoom * inner.Zoom}
}

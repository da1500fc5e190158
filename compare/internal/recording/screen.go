package recording

import (
	"math"
	"slices"

	"missile-command/compare/internal/drawing"
	"missile-command/compare/internal/machine"
	"missile-command/mathutil"
)

// Kind is what an object is in the game.
type Kind int

// The kinds.
const (
	Other      Kind = iota
	Projectile      // either of the next two: its motion will tell
	Missile
	Meteorite
	Tower
)

// Screen is one frame, with its texts and the game's objects picked out.
type Screen struct {
	machine.Frame
	Texts   []Text
	Objects []Object
}

// Object is all that one tower or projectile drew.
type Object struct {
	Kind Kind
	machine.Owner
	Source Source
	Parts  []drawing.Call
}

// Shows reports whether any of a box is inside the window.
func (s Screen) Shows(box mathutil.Rect) bool { return Overlap(box, s.Window()) }

// Window returns the whole window.
func (s Screen) Window() mathutil.Rect { return mathutil.Rect{Width: s.Size.X, Height: s.Size.Y} }

// Share returns the point at these shares of a window's width and height.
func (s Screen) Share(across, down float64) mathutil.Vector {
	return mathutil.Vector{X: across * s.Size.X, Y: down * s.Size.Y}
}

// Overlap reports whether two boxes have a point in common.
func Overlap(a, b mathutil.Rect) bool {
	return a.X <= b.X+b.Width && b.X <= a.X+a.Width && a.Y <= b.Y+b.Height && b.Y <= a.Y+a.Height
}

// objectsIn joins the calls of each traced object. A call that the guide only suspects is an object by itself.
func objectsIn(frame machine.Frame, guide Guide) (objects []Object) {
	const mostObjects, mostParts = 400, 64
	for _, call := range frame.Calls {
		owner := frame.Owners[call.Owner]
		source := sourceOf(call, owner)
		kind := guide.kindOf(owner, source)
		if kind == Other || call.Kind == drawing.Clear || !call.Visible() || len(objects) == mostObjects {
			continue
		}
		same := slices.IndexFunc(objects, func(other Object) bool {
			return other.Object == owner.Object && other.Class == owner.Class && guide.Kinds[owner.Class] != Other
		})
		if same < 0 {
			objects = append(objects, Object{kind, owner, source, []drawing.Call{call}})
		} else if len(objects[same].Parts) < mostParts {
			objects[same].Parts = append(objects[same].Parts, call)
		}
	}
	return objects
}

// Sides returns the lengths of a call's own two sides in pixels, the shorter first. Turning it changes neither.
func Sides(call drawing.Call) (short, long float64) {
	t, own := call.Transform, call.Figure.Bounds
	width := own.Width * math.Hypot(float64(t[0]), float64(t[3]))
	height := own.Height * math.Hypot(float64(t[1]), float64(t[4]))
	return min(width, height), max(width, height)
}

// LineEnds returns the two ends of a call that is a line, such as a trail. Its middle is not its object's place.
func LineEnds(call drawing.Call) (ends [2]mathutil.Vector, isLine bool) {
	const thickest, slender = 6, 2.6
	if call.Kind == drawing.Vertices && call.Primitive.Corners() <= 2 {
		first, last := call.Vertices[0].Position(), call.Vertices[len(call.Vertices)-1].Position()
		return [2]mathutil.Vector{call.Transform.Apply(first), call.Transform.Apply(last)}, true
	}
	if short, long := Sides(call); call.Texture != nil || short > thickest || long < slender*short {
		return ends, false
	}
	own := call.Figure.Bounds
	half := mathutil.Vector{X: own.Width / 2}
	if own.Height > own.Width {
		half = mathutil.Vector{Y: own.Height / 2}
	}
	center := own.Center()
	return [2]mathutil.Vector{call.Transform.Apply(center.Sub(half)), call.Transform.Apply(center.Add(half))}, true
}

// Scenery returns all that is drawn in the window, but for the projectiles.
func (s Screen) Scenery() (calls []drawing.Call) {
	for _, call := range s.Calls {
		isProjectile := func(object Object) bool { return object.Kind != Tower && slices.Contains(object.Parts, call) }
		if call.Kind != drawing.Clear && call.Visible() && s.Shows(call.Bounds()) &&
			!slices.ContainsFunc(s.Objects, isProjectile) {
			calls = append(calls, call)
		}
	}
	return calls
}

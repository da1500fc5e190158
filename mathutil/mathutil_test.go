package mathutil_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"missile-command/internal/property"
	"missile-command/mathutil"
)

const tolerance = 1e-6

// point draws from a grid of hundredths, on which equal points are likely too.
func point(t *rapid.T, label string) mathutil.Vector {
	coordinate := rapid.IntRange(-200_000, 200_000)
	return mathutil.Vector{X: float64(coordinate.Draw(t, label+".X")) / 100, Y: float64(coordinate.Draw(t, label+".Y")) / 100}
}

func TestDirectionTimesDistanceLeadsToTheTarget(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		from, to := point(t, "from"), point(t, "to")
		reached := from.Add(mathutil.Direction(from, to).Scale(mathutil.Distance(from, to)))
		if !(mathutil.Distance(reached, to) < tolerance) {
			t.Fatalf("reached %v", reached)
		}
	})
}

func TestDirectionBetweenEqualPointsIsZero(t *testing.T) {
	here := mathutil.Vector{X: 3, Y: 4}
	if got := mathutil.Direction(here, here); got != (mathutil.Vector{}) {
		t.Errorf("got %v", got)
	}
}

func TestDistanceIsSymmetricAndADetourIsNoShorter(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		a, b, c := point(t, "a"), point(t, "b"), point(t, "c")
		direct := mathutil.Distance(a, b)
		if direct != mathutil.Distance(b, a) || direct > mathutil.Distance(a, c)+mathutil.Distance(c, b)+tolerance {
			t.Fatalf("distance %v", direct)
		}
	})
}

func TestHeadingUndoesRotation(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		direction := point(t, "direction").Normalized()
		back := mathutil.Heading(mathutil.Rotation(direction))
		if direction != (mathutil.Vector{}) && mathutil.Distance(back, direction) > tolerance {
			t.Fatalf("%v came back as %v", direction, back)
		}
	})
}

func TestMoveTowardsNeverOvershoots(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		from, to, step := point(t, "from"), point(t, "to"), rapid.Float64Range(0, 6000).Draw(t, "step")
		moved, whole := mathutil.MoveTowards(from, to, step), mathutil.Distance(from, to)
		if math.Abs(mathutil.Distance(moved, to)-max(whole-step, 0)) > tolerance || (step >= whole && moved != to) {
			t.Fatalf("moved to %v", moved)
		}
	})
}

func TestAFasterShotMeetsItsTargetOnTime(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		shooter, target, velocity := point(t, "shooter"), point(t, "target"), point(t, "velocity")
		speed := velocity.Length() + rapid.Float64Range(1, 1000).Draw(t, "advantage")
		meeting, ok := mathutil.Intercept(shooter, speed, target, velocity)
		then := target.Add(velocity.Scale(mathutil.Distance(shooter, meeting) / speed))
		if !ok || mathutil.Distance(then, meeting) > 0.01 {
			t.Fatalf("met at %v (%t), but the target is then at %v", meeting, ok, then)
		}
	})
}

func TestASlowerShotCannotCatchAFleeingTarget(t *testing.T) {
	if meeting, ok := mathutil.Intercept(mathutil.Vector{}, 1, mathutil.Vector{X: 10}, mathutil.Vector{X: 2}); ok {
		t.Errorf("met at %v", meeting)
	}
}

func TestClampStaysInsideAndMovesNothingThatIs(t *testing.T) {
	area := mathutil.Rect{X: -100, Y: 50, Width: 700, Height: 300}
	property.Check(t, func(t *rapid.T) {
		given := point(t, "point")
		inside := given.X >= -100 && given.X <= 600 && given.Y >= 50 && given.Y <= 350
		if clamped := area.Clamp(given); !area.Contains(clamped) || (clamped == given) != inside {
			t.Fatalf("clamped to %v", clamped)
		}
	})
}

package controls

import (
	"strings"

	"missile-command/mathutil"
	"missile-command/scene"
)

// Steering follows the arrows, WASD, the D-pad and the stick, for things that
// move for as long as a direction is held. The zero value is at rest.
type Steering struct {
	up, down, left, right bool
	stick                 mathutil.Vector
}

// HandleEvent notes what is held, and reports whether event was a steering one.
func (s *Steering) HandleEvent(event scene.Event) bool {
	switch event.Kind {
	case scene.FocusLost:
		*s = Steering{}
	case scene.StickMoved:
		s.stick = event.Position
		return true
	case scene.KeyPressed, scene.KeyRepeated, scene.KeyReleased:
		return s.hold(event.Key, event.Kind != scene.KeyReleased)
	}
	return false
}

func (s *Steering) hold(key scene.Key, held bool) bool {
	switch direction := directionOf(key); {
	case strings.HasPrefix(string(key), "stick-"): // StickMoved says the same, more finely
	case direction.Y < 0:
		s.up = held
	case direction.Y > 0:
		s.down = held
	case direction.X < 0:
		s.left = held
	case direction.X > 0:
		s.right = held
	default:
		return false
	}
	return true
}

// Direction returns where the player steers, with a length from 0 to 1.
func (s *Steering) Direction() mathutil.Vector {
	direction := s.stick.Add(mathutil.Vector{X: axis(s.left, s.right), Y: axis(s.up, s.down)})
	if direction.Length() > 1 {
		return direction.Normalized()
	}
	return direction
}

func axis(negative, positive bool) float64 {
	switch {
	case negative == positive:
		return 0
	case negative:
		return -1
	default:
		return 1
	}
}

package observe

import (
	"missile-command/compare/internal/recording"
	"missile-command/compare/internal/slice"
)

// Film is the stretch of frames that shows something.
type Film struct {
	Screens []recording.Screen
	Inputs  []recording.Input
	Moment  float64 // the deciding one
}

// filmOf returns a few seconds around a moment.
func filmOf(seen *recording.Recording, moment float64) *Film {
	const before, after = 2, 1.5
	return filmBetween(seen, moment-before, moment+after, moment)
}

// filmBetween returns nil if nothing was shown then.
func filmBetween(seen *recording.Recording, from, to, moment float64) *Film {
	const longest = 6
	from, to = max(from, moment-longest), min(to, max(from, moment-longest)+longest+1)
	screens := slice.Filter(seen.Between(from, to), func(screen recording.Screen) bool { return screen.Size.X > 0 })
	if len(screens) == 0 {
		return nil
	}
	inputs := slice.Filter(seen.Inputs, func(input recording.Input) bool {
		return from <= input.Time && input.Time < to
	})
	return &Film{screens, inputs, min(max(moment, screens[0].Time), screens[len(screens)-1].Time)}
}

// Still returns the screen of the deciding moment.
func (f *Film) Still() recording.Screen {
	for _, screen := range f.Screens {
		if screen.Time >= f.Moment {
			return screen
		}
	}
	return f.Screens[len(f.Screens)-1]
}

// Package recording sorts a game's frames as they come: into texts, objects, and the tracks of the
// projectiles. Places are in the window's pixels, and times in seconds of the game's own time.
package recording

import (
	"cmp"
	"math"
	"slices"

	"missile-command/compare/internal/machine"
	"missile-command/mathutil"
)

// Recording is a stretch of one run: a game from its first frame on, or a look at a menu.
type Recording struct {
	Screens []Screen
	Inputs  []Input
	End     float64 // when the game was over, or +Inf
	Exited  bool    // the program ended by itself after the last screen, with no crash

	guide   Guide
	texts   textReader
	tracker tracker
}

// Input is something that the player did, just after the screen of that time.
type Input struct {
	Time float64
	Name string          // of a key, a text that was typed, or MovedMeteorite; "" for a click
	At   mathutil.Vector // of a click
}

// MovedMeteorite names the input with which the pilot puts one meteorite beside another.
const MovedMeteorite = "a meteorite is moved"

// New returns an empty recording.
func New(guide Guide) *Recording { return &Recording{guide: guide, End: math.Inf(1)} }

// Add takes the next frame.
func (r *Recording) Add(frame machine.Frame) {
	if r.guide.SuspectsAll || r.guide.Sources != nil {
		frame.Calls = unbatched(frame.Calls)
	}
	screen := Screen{Frame: frame, Texts: r.texts.read(frame), Objects: objectsIn(frame, r.guide)}
	r.Screens = append(r.Screens, screen)
	if !r.HasEnded() && r.guide.showsEnd(screen) {
		r.End = frame.Time
	}
	if !r.HasEnded() {
		r.tracker.add(screen)
	}
}

// Reread returns the same frames and input, as another guide sorts them.
func (r *Recording) Reread(guide Guide) *Recording {
	again := New(guide)
	again.Inputs, again.Exited = r.Inputs, r.Exited
	for _, screen := range r.Screens {
		again.Add(screen.Frame)
	}
	return again
}

// Calm returns for how long no meteorite has moved, at the last screen.
func (r *Recording) Calm() float64 {
	latest := r.First().Time
	for _, track := range r.tracker.all {
		if track.Kind == Meteorite && track.Last().Time > latest && track.isFlight() {
			latest = track.Last().Time
		}
	}
	return r.Last().Time - latest
}

// HasEnded reports whether the game is over.
func (r *Recording) HasEnded() bool { return !math.IsInf(r.End, 1) }

// First returns the first screen, or an empty one.
func (r *Recording) First() Screen { return r.At(math.Inf(-1)) }

// Last returns the last screen, or an empty one.
func (r *Recording) Last() Screen {
	if len(r.Screens) == 0 {
		return Screen{}
	}
	return r.Screens[len(r.Screens)-1]
}

func (r *Recording) indexAt(time float64) int {
	index, _ := slices.BinarySearchFunc(r.Screens, time, func(screen Screen, time float64) int {
		return cmp.Compare(screen.Time, time)
	})
	return index
}

// At returns the first screen at or after a time, or else the last.
func (r *Recording) At(time float64) Screen {
	if index := r.indexAt(time); index < len(r.Screens) {
		return r.Screens[index]
	}
	return r.Last()
}

// Between returns the screens from one time up to another.
func (r *Recording) Between(from, to float64) []Screen {
	first := r.indexAt(from)
	return r.Screens[first:max(first, r.indexAt(to))]
}

// Play returns the screens of the game itself.
func (r *Recording) Play() []Screen { return r.Between(0, r.End) }

// AfterEnd returns the screens that followed the game.
func (r *Recording) AfterEnd() []Screen { return r.Between(r.End, math.Inf(1)) }

// LastOfPlay returns the time of the game's last screen.
func (r *Recording) LastOfPlay() float64 {
	if play := r.Play(); len(play) > 0 {
		return play[len(play)-1].Time
	}
	return r.First().Time
}

// Clicks returns the clicks that were made during the game.
func (r *Recording) Clicks() []Input {
	return slices.DeleteFunc(slices.Clone(r.Inputs), func(input Input) bool {
		return input.Name != "" || input.Time >= r.End
	})
}

// Tracks returns the paths of one kind, in the order in which they began.
func (r *Recording) Tracks(kind Kind) []*Track { return flights(r.tracker.all, kind) }

// Flying returns the projectiles of one kind that are moving now.
func (r *Recording) Flying(kind Kind) []*Track {
	const longestStop = 0.11 // a slow game need not move them in every frame
	return slices.DeleteFunc(flights(r.tracker.open, kind), func(track *Track) bool {
		return r.Last().Time-track.Last().Time > longestStop
	})
}

func flights(tracks []*Track, kind Kind) (found []*Track) {
	for _, track := range tracks {
		if track.Kind == kind && track.isFlight() {
			found = append(found, track)
		}
	}
	return found
}

// Package frames is what the probe saw of a game, as plain data, and the ways to
// read it: the paths of projectiles, the numbers on the screen, the end of a game.
// Places are in the window's pixels, and times in seconds of virtual time.
package frames

import (
	"fmt"
	"math"
	"regexp"
	"slices"

	"missile-command/mathutil"
)

// Kind is the role of the class that drew something.
type Kind int

// The kinds. A later one says more than an earlier.
const (
	Other Kind = iota
	Explosion
	Projectile // drawn by the base class, so either of the next two
	Missile
	Meteorite
	Tower
)

// Form is how a part was drawn.
type Form string

// The forms.
const (
	Shape Form = "shape"
	Image Form = "image"
	Line  Form = "line" // or bare vertices. It may be a trail, whose middle is not its object's place.
)

// Frame is one picture of the game.
type Frame struct {
	Time    float64
	Size    mathutil.Vector
	Depth   int  // of the call stack
	Still   bool // the game is waiting, and this is its last picture again
	Objects []Object
	Texts   []Text
}

// Object is all that one object drew. Each part with no known owner is an object of its own.
type Object struct {
	Kind  Kind
	Parts []Part
}

// Part is one shape or sprite.
type Part struct {
	Box  mathutil.Rect
	Form Form
	Look uint32 // changes with its colour or picture
}

// Text is one line of text.
type Text struct {
	Box    mathutil.Rect
	String string
}

// Click is a press of the left button, just after the frame of that time.
type Click struct {
	Time float64
	At   mathutil.Vector
}

// Recording is a stretch of play.
type Recording struct {
	Frames []Frame
	Clicks []Click
	Exited bool // the program ended by itself after the last frame, with no crash
}

// Body returns the part that best shows where an object is: its thickest that is no line.
func (o Object) Body() Part {
	thickness := func(part Part) float64 {
		if part.Form == Line {
			return -1 / (1 + part.Box.Width + part.Box.Height)
		}
		return min(part.Box.Width, part.Box.Height)
	}
	return slices.MaxFunc(o.Parts, func(a, b Part) int { return int(math.Copysign(1, thickness(a)-thickness(b))) })
}

// Shows reports whether any of a box is inside the window.
func (f Frame) Shows(box mathutil.Rect) bool {
	return box.X < f.Size.X && box.Y < f.Size.Y && box.X+box.Width >= 0 && box.Y+box.Height >= 0
}

// Places returns where the visible objects of a kind are.
func (f Frame) Places(kind Kind) (places []mathutil.Vector) {
	for _, object := range f.Objects {
		if body := object.Body().Box; object.Kind == kind && f.Shows(body) {
			places = append(places, body.Center())
		}
	}
	return places
}

// Towers returns the towers from left to right. One that is drawn in several goes counts once.
func (f Frame) Towers() []mathutil.Vector {
	const narrowest = 60
	towers := f.Places(Tower)
	slices.SortFunc(towers, func(a, b mathutil.Vector) int { return int(a.X - b.X) })
	return slices.CompactFunc(towers, func(a, b mathutil.Vector) bool { return math.Abs(a.X-b.X) < narrowest })
}

// Find returns the first text that matches pattern.
func (f Frame) Find(pattern *regexp.Regexp) (Text, bool) {
	if index := slices.IndexFunc(f.Texts, func(text Text) bool { return pattern.MatchString(text.String) }); index >= 0 {
		return f.Texts[index], true
	}
	return Text{}, false
}

// Says reports whether any text matches pattern.
func (f Frame) Says(pattern *regexp.Regexp) bool {
	_, found := f.Find(pattern)
	return found
}

// Images returns how many sprites with no known owner there are. Any of them may be a picture of a text.
func (f Frame) Images() (count int) {
	for _, object := range f.Objects {
		if object.Kind == Other && object.Parts[0].Form == Image {
			count++
		}
	}
	return count
}

// The words by which screens are known.
var (
	StartWords = regexp.MustCompile(`(?i)\b(start|starta|play|spela|begin|new game|nytt spel)\b`)
	ExitWords  = regexp.MustCompile(`(?i)\b(exit|quit|avsluta|close)\b`)
	AgainWords = regexp.MustCompile(`(?i)again|restart|retry|replay|igen`)
	OverWords  = regexp.MustCompile(`(?i)g ?a ?m ?e[\s_-]*o ?v ?e ?r`)
	lostWords  = regexp.MustCompile(`(?i)you (lost|lose|died|are dead)|spelet.*slut|du förlorade|the end|final score`)
)

// IsOver reports whether the frame says that the game has ended.
func (f Frame) IsOver() bool { return f.Says(OverWords) || f.Says(lostWords) }

// IsMenu reports whether the frame offers to start a game, and is not its end.
func (f Frame) IsMenu() bool { return f.Says(StartWords) && !f.IsOver() }

// IsPlay reports whether the frame shows a tower, and neither a menu nor the end.
func (f Frame) IsPlay() bool { return len(f.Places(Tower)) > 0 && !f.Says(StartWords) && !f.IsOver() }

// Resembles reports whether the frame shows most of the words of a screen. One that has none is known by its shapes.
func (f Frame) Resembles(screen Frame) bool {
	const enough = 0.7
	own, wanted := f.signature(screen.hasWords()), screen.signature(screen.hasWords())
	shared := slices.DeleteFunc(slices.Clone(wanted), func(mark string) bool { return !slices.Contains(own, mark) })
	return float64(len(shared)) >= enough*float64(len(wanted)) && f.IsPlay() == screen.IsPlay() && (len(wanted) > 0 || len(own) == 0)
}

func (f Frame) hasWords() bool { return len(f.signature(true)) > 0 }

func (f Frame) signature(byWords bool) (marks []string) {
	for _, text := range f.Texts {
		if words := Words(text.String); byWords && words != "" {
			marks = append(marks, words)
		}
	}
	for _, object := range f.Objects {
		if !byWords && object.Kind == Other {
			marks = append(marks, fmt.Sprint(object.Body().Box))
		}
	}
	return marks
}

// Last returns the last frame, or an empty one.
func (r Recording) Last() Frame {
	if len(r.Frames) == 0 {
		return Frame{}
	}
	return r.Frames[len(r.Frames)-1]
}

// Between returns the frames from one time up to another.
func (r Recording) Between(from, to float64) []Frame {
	index := func(time float64) int {
		found, _ := slices.BinarySearchFunc(r.Frames, time, func(frame Frame, time float64) int { return int(math.Copysign(1, frame.Time-time)) })
		return found
	}
	return r.Frames[index(from):max(index(from), index(to))]
}

// At returns the first frame at or after a time, or else the last.
func (r Recording) At(time float64) Frame {
	if later := r.Between(time, math.Inf(1)); len(later) > 0 {
		return later[0]
	}
	return r.Last()
}

// LongestInterlude is how long a game may hide its towers, as for a banner, and still be going on.
const LongestInterlude = 6

// End returns the time of the first frame after the game, if it has ended.
func (r Recording) End() (time float64, ended bool) {
	last := len(r.Frames)
	for last > 0 && !r.Frames[last-1].IsPlay() {
		last--
	}
	if first := slices.IndexFunc(r.Frames, func(frame Frame) bool { return frame.IsOver() || frame.IsMenu() }); first >= 0 {
		return r.Frames[min(first, last)].Time, true
	}
	if last == len(r.Frames) {
		return r.Last().Time, r.Exited
	}
	return r.Frames[last].Time, r.Exited || r.Last().Time-r.Frames[last].Time >= LongestInterlude
}

// HasJustEnded is a quick [Recording.End] for a recording that is checked after each frame.
func (r Recording) HasJustEnded() bool {
	last := r.Last()
	return r.Exited || !last.IsPlay() && (last.IsOver() || last.IsMenu() || !slices.ContainsFunc(r.Between(last.Time-LongestInterlude-0.1, last.Time), Frame.IsPlay))
}

// Play returns the frames of the game itself.
func (r Recording) Play() []Frame {
	if end, ended := r.End(); ended {
		return r.Between(0, end)
	}
	return r.Frames
}

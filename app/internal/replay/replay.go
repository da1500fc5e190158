// Package replay holds a game as its seed and its input, and reads and writes
// that as text. The format is described in docs/files.md.
package replay

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"missile-command/internal/storage"
	"missile-command/mathutil"
	"missile-command/play"
	"missile-command/scene"
)

// SizeLimit is the size of the largest file that is read.
const SizeLimit = 64 * storage.MiB

const (
	signature = "missile-command replay"
	// Version 2 adds a difficulty, a level, a start and commands, and version 3 a mode. A replay
	// is written in the lowest version that can hold it, so that older releases read it too.
	version = 3
)

// Replay is everything needed to play a game again.
type Replay struct {
	Game       string
	Mode       string // "" for the classic rules
	Seed       uint64
	Extras     string
	Difficulty *play.Difficulty // nil for a game that has none
	Level      int              // where the game began; 0 is its usual start
	Start      []byte           // the saved state that the game was resumed from, or nil
	Inputs     []Input          // in order of their ticks
	Result     *Result          // nil if none was recorded
}

// Result is how the recorded game stood when the recording stopped.
type Result struct {
	Ticks int
	Facts string // the rest, such as "over=true score=0"
}

func (r Result) String() string {
	return fmt.Sprintf("ticks=%d %s", r.Ticks, r.Facts)
}

// Matches reports whether reached agrees with everything that r states. It may
// state more, as a later program's result may.
func (r Result) Matches(reached Result) bool {
	missing := func(fact string) bool { return !slices.Contains(strings.Fields(reached.Facts), fact) }
	return r.Ticks == reached.Ticks && !slices.ContainsFunc(strings.Fields(r.Facts), missing)
}

// Record adds an input. Of several mouse moves in a row within one tick, only
// the last is kept, so no game may depend on the others.
func (r *Replay) Record(tick int, event scene.Event) {
	if last := len(r.Inputs) - 1; last >= 0 && event.Kind == scene.MouseMoved {
		if previous := r.Inputs[last]; previous.Tick == tick && previous.Event().Kind == scene.MouseMoved {
			r.Inputs = r.Inputs[:last]
		}
	}
	r.Inputs = append(r.Inputs, inputOf(tick, event))
}

// Storable returns event exactly as a replay would give it back, or false if
// a replay cannot hold it. Games get only such events, recorded or not.
func Storable(event scene.Event) (scene.Event, bool) {
	const mouseSteps, stickSteps = 10, 100
	stored := scene.Event{Kind: event.Kind}
	switch event.Kind {
	case scene.MousePressed:
		stored.Key = event.Key
		if !event.Presses(scene.MouseLeft, scene.MouseRight) {
			return stored, false
		}
		fallthrough
	case scene.MouseMoved:
		stored.Position = rounded(reach().Clamp(event.Position), mouseSteps)
	case scene.Commanded:
		stored.Key, stored.Position = event.Key, rounded(reach().Clamp(event.Position), mouseSteps)
		return stored, isKey(event.Key)
	case scene.StickMoved:
		stored.Position = rounded(stickReach().Clamp(event.Position), stickSteps)
	case scene.KeyPressed, scene.KeyRepeated, scene.KeyReleased:
		stored.Key = event.Key
		return stored, isKey(event.Key)
	case scene.FocusLost:
	default:
		return scene.Event{}, false
	}
	return stored, true
}

// reach is where the mouse can be: on the canvas, or in the bars around it.
func reach() mathutil.Rect {
	const margin = 10_000
	return scene.Canvas().Inset(-margin)
}

func stickReach() mathutil.Rect {
	return mathutil.Rect{X: -1, Y: -1, Width: 2, Height: 2}
}

func rounded(point mathutil.Vector, steps float64) mathutil.Vector {
	return mathutil.Vector{X: math.Round(point.X*steps) / steps, Y: math.Round(point.Y*steps) / steps}
}

func (r *Replay) lowestVersion() int {
	isCommand := func(input Input) bool { return input.Event().Kind == scene.Commanded }
	switch {
	case r.Mode != "":
		return 3
	case r.Difficulty != nil || r.Level != 0 || r.Start != nil || slices.ContainsFunc(r.Inputs, isCommand):
		return 2
	default:
		return 1
	}
}

// Format returns the replay as the text of a file.
func (r *Replay) Format() []byte {
	text := fmt.Appendf(nil, "%s %d\ngame %s\nseed %d\nextras %s\n", signature, r.lowestVersion(), r.Game, r.Seed, r.Extras)
	if r.Mode != "" {
		text = fmt.Appendf(text, "mode %s\n", r.Mode)
	}
	if r.Difficulty != nil {
		text = fmt.Appendf(text, "difficulty %s\n", r.Difficulty)
	}
	if r.Level != 0 {
		text = fmt.Appendf(text, "level %d\n", r.Level)
	}
	if r.Start != nil {
		text = fmt.Appendf(text, "start %x\n", r.Start)
	}
	for _, input := range r.Inputs {
		text = fmt.Appendf(text, "%d %s\n", input.Tick, describe(input.Event()))
	}
	if r.Result != nil {
		text = fmt.Appendf(text, "result %s\n", r.Result)
	}
	return text
}

func describe(event scene.Event) string {
	point := fmt.Sprintf("%g %g", event.Position.X, event.Position.Y)
	switch event.Kind {
	case scene.MouseMoved:
		return "move " + point
	case scene.MousePressed:
		if event.Key == scene.MouseRight {
			return "right-click " + point
		}
		return "click " + point
	case scene.StickMoved:
		return "stick " + point
	case scene.Commanded:
		return "command " + string(event.Key) + " " + point
	case scene.KeyPressed:
		return "press " + string(event.Key)
	case scene.KeyRepeated:
		return "repeat " + string(event.Key)
	case scene.KeyReleased:
		return "release " + string(event.Key)
	default:
		return "release-all"
	}
}

package app

import (
	"cmp"
	"math"
	"slices"
	"time"

	"missile-command/app/internal/inspector"
	"missile-command/kit/sound"
	"missile-command/scene"
)

// A game is decided by its start and its input. So to go back in time, a second
// session plays the tape from the start, unseen and unheard, and then takes over.

const (
	// Sparks and scenery are brought up to date only in a seek's last ticks.
	dressedTicks = 3 * scene.TicksPerSecond
	// A seek works for this long in each tick, so that its progress can be drawn.
	seekSlice = 14 * time.Millisecond
	forever   = 24 * time.Hour

	slowest, fastest = -2, 3 // the speed is two to the power of this
)

// timeline is where a session stands in its own time.
type timeline struct {
	furthest int // the latest tick that has been reached
	marks    []inspector.Mark
	seeking  bool
	goal     int      // of the seek
	seeker   *session // on its way there: this one, or a second
	gear     int      // 0 is the normal speed
	owed     float64  // ticks, at a speed below that
	practice bool     // the past has been changed, so nothing is kept
}

func (s *session) isRewound() bool { return s.ticks < s.furthest }

// end returns the last tick that the timeline has.
func (s *session) end() int {
	end := s.furthest
	if last := len(s.tape.Inputs) - 1; s.tape.Result != nil {
		end = max(end, s.tape.Result.Ticks)
	} else if last >= 0 {
		end = max(end, s.tape.Inputs[last].Tick)
	}
	return end
}

// mark notes a happening, unless its tick is being played for the second time.
func (s *session) mark(what string, color scene.Color) {
	next := inspector.Mark{Tick: s.ticks, What: what, Color: color}
	if !s.isRewound() && !slices.Contains(s.marks, next) {
		s.marks = append(s.marks, next)
	}
}

// rebuilt returns the game at its start, ready to play the same tape.
func (s *session) rebuilt() *session {
	again, _ := s.app.newSession(s.game, s.setup, s.tape.Start) // it has started from this before
	again.tape, again.watching = s.tape, true
	return again
}

// aim returns the tick that the session is at, or is on its way to.
func (s *session) aim() int {
	if s.seeking {
		return s.goal
	}
	return s.ticks
}

// seek sets out for a tick. It takes calls of pursue to get there.
func (s *session) seek(tick int) {
	last := s.end()
	if s.watching {
		last-- // or the replay would end
	}
	s.seeking, s.goal = true, max(min(tick, last), 0)
}

// pursue works on the seek, if there is one, for about the given time.
func (s *session) pursue(patience time.Duration) {
	if !s.seeking {
		return
	}
	s.app.silent = true
	defer func() { s.app.silent = false }()
	if s.seeker = cmp.Or(s.seeker, s); s.seeker.ticks > s.goal {
		s.seeker = s.rebuilt()
	}
	for began := time.Now(); s.seeker.ticks < s.goal && !s.seeker.finished(); {
		if time.Since(began) > patience {
			return
		}
		if s.goal-s.seeker.ticks > dressedTicks {
			s.seeker.stepRules()
		} else {
			s.app.inspector.BeforeTick(s.seeker.Game.Scene())
			s.seeker.step()
		}
	}
	s.arrive()
}

func (s *session) arrive() {
	if seeker := s.seeker; seeker != s {
		before := s.subject()
		if seeker.furthest > s.furthest {
			s.furthest, s.marks = seeker.furthest, seeker.marks
		}
		s.Match, s.setup, s.ticks, s.played = seeker.Match, seeker.setup, seeker.ticks, seeker.played
		s.setup.Stage.OnMark = s.mark
		s.app.inspector.Follow(before, s.subject())
	}
	if s.seeking, s.seeker = false, nil; !s.isRewound() && !s.watching {
		s.sendTaped() // what the player did after the last tick
	}
}

// playOn goes on from the tick that is shown. In a person's or a pilot's game,
// what came after that tick is forgotten.
func (s *session) playOn() scene.Screen {
	s.pursue(forever)
	if s.isRewound() && !s.watching {
		s.tape.Inputs, s.furthest = s.tape.Inputs[:s.played], s.ticks
		s.marks = slices.DeleteFunc(s.marks, func(mark inspector.Mark) bool { return mark.Tick >= s.ticks })
		s.send(scene.Event{Kind: scene.FocusLost}) // the keys that were held then are not held now
		s.becomePractice()
	}
	return s
}

func (s *session) becomePractice() {
	if s.byPerson() && !s.practice {
		s.practice, s.slot = true, nil
		s.app.show("This is now a practice game. It keeps no score, and changes no save.")
	}
}

func (s *session) speed() float64 { return math.Pow(2, float64(s.gear)) }

// ticksDue returns how many ticks to run in one of the program's.
func (s *session) ticksDue() int {
	if !s.showsTimeline() {
		s.gear = 0
	} else if s.gear != 0 {
		s.becomePractice()
	}
	due, owed := math.Modf(s.owed + s.speed())
	s.owed = owed
	return int(due)
}

// speaker passes a game's sounds on to the device, except during a seek.
type speaker struct{ app *App }

func (s speaker) Play(effect sound.Effect) { s.PlayPanned(effect, 0) }

func (s speaker) PlayPanned(effect sound.Effect, pan float64) {
	if s.app.device != nil && !s.app.silent {
		s.app.device.PlayPanned(effect, pan)
	}
}

package app

import (
	"fmt"
	"strings"

	"missile-command/app/internal/replay"
)

func (s *session) sendScripted() {
	for s.script != nil && s.played < len(s.script.Inputs) && s.script.Inputs[s.played].Tick <= s.ticks {
		s.send(s.script.Inputs[s.played].Event())
		s.played++
	}
}

// atRecordedEnd is false for a script whose game ended: it plays on to the
// real end, wherever edits have moved that.
func (s *session) atRecordedEnd() bool {
	if s.script == nil || s.script.Result == nil {
		return false
	}
	return s.ticks >= s.script.Result.Ticks && !strings.Contains(s.script.Result.Facts, "over=true")
}

// result returns how the game stands. Call it when the game stops.
func (s *session) result() replay.Result {
	if s.atRecordedEnd() {
		s.sendScripted() // what the player did after the last tick
	}
	facts := fmt.Sprintf("over=%t", s.Game.Over())
	if s.Facts != nil {
		facts += " " + s.Facts()
	} else if s.Outcome != nil {
		facts += fmt.Sprintf(" score=%d", s.Outcome().Score)
	}
	return replay.Result{Ticks: s.ticks, Facts: facts}
}

// checkResult compares a replay that has run its course with what it recorded.
func (s *session) checkResult() error {
	if s.script == nil || s.script.Result == nil || (!s.finished() && s.ticks < s.script.Result.Ticks) {
		return nil
	}
	if reached := s.result(); !s.script.Result.Matches(reached) {
		return fmt.Errorf("%s no longer reaches its recorded result: recorded %s, reached %s", s.app.options.replay, s.script.Result, reached)
	}
	return nil
}

func (s *session) writeRecording() error {
	if s.recording == nil {
		return nil
	}
	s.recording.Result = new(s.result())
	if err := s.app.backUpReplay(); err != nil {
		return err
	}
	return s.app.recordFile().write(s.recording.Format())
}

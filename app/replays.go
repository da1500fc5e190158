package app

import (
	"fmt"
	"strings"

	"missile-command/app/internal/replay"
)

// sendTaped sends what the tape holds for this tick.
func (s *session) sendTaped() {
	for ; s.played < len(s.tape.Inputs) && s.tape.Inputs[s.played].Tick <= s.ticks; s.played++ {
		s.send(s.tape.Inputs[s.played].Event())
	}
}

// atRecordedEnd is false for a replay whose game ended: it plays on to the
// real end, wherever edits have moved that.
func (s *session) atRecordedEnd() bool {
	return s.tape.Result != nil && s.ticks >= s.tape.Result.Ticks && !strings.Contains(s.tape.Result.Facts, "over=true")
}

// result returns how the game stands. Call it when the game stops.
func (s *session) result() replay.Result {
	if s.atRecordedEnd() {
		s.sendTaped() // what the player did after the last tick
	}
	facts := fmt.Sprintf("over=%t", s.Game.Over())
	if s.Facts != nil {
		facts += " " + s.Facts()
	} else if s.Outcome != nil {
		facts += fmt.Sprintf(" score=%d", s.Outcome().Score)
	}
	return replay.Result{Ticks: s.ticks, Facts: facts}
}

// checkResult compares a file that has run its course with what it recorded.
func (s *session) checkResult() error {
	recorded := s.tape.Result
	if recorded == nil || s.after != nil || (!s.finished() && s.ticks < recorded.Ticks) {
		return nil
	}
	if reached := s.result(); !recorded.Matches(reached) {
		return fmt.Errorf("%s no longer reaches its recorded result: recorded %s, reached %s", s.app.options.replay, recorded, reached)
	}
	return nil
}

// recording returns the game so far as a replay.
func (s *session) recording() *replay.Replay {
	recorded := *s.tape
	recorded.Result = new(s.result())
	recorded.Game, recorded.Extras, recorded.Inputs = s.game.Name, formatExtras(s.setup.Extras), s.tape.Inputs[:s.played]
	return &recorded
}

func (s *session) writeRecording() error {
	if !s.records {
		return nil
	}
	if err := s.app.backUpReplay(); err != nil {
		return err
	}
	return s.app.recordFile().write(s.recording().Format())
}

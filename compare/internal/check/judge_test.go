package check

import (
	"strings"
	"testing"

	"missile-command/compare/cpp"
	"missile-command/compare/cpp/cpptest"
	"missile-command/compare/internal/observe"
	"missile-command/compare/internal/reading"
	"missile-command/compare/internal/result"
)

func TestReadingAndPlayingAreWeighed(t *testing.T) {
	code := reading.Code{Program: cpptest.Program(t, "int main() {}")}
	faulty := notMet("read").at(cpp.Place{File: "game.cpp", Line: 1, Last: 1})
	lacking, entered := absent(code, notMet("read")), &observe.Game{Entered: true}
	for name, row := range map[string]struct {
		read, played Verdict
		seen         *observe.Game
		requires     []string
		want         string
	}{
		"a faulty line stands":      {faulty, met("played"), entered, nil, "not met: read"},
		"play outweighs a proof":    {met("read"), notMet("played"), entered, nil, "not met: played"},
		"a proof outweighs a doubt": {met("read"), notChecked("played"), entered, nil, "met: read"},
		"an absence falls in play":  {lacking, notChecked("played"), entered, nil, "not checked: played"},
		"an absence, no way in":     {lacking, met("played"), &observe.Game{}, nil, "not met: read"},
		"an absence, not played":    {lacking, met("played"), nil, nil, "not met: read"},
		"a requirement":             {needsPlaying(), met("played"), entered, []string{"E5"}, "not checked: This can"},
	} {
		check := Check{
			Requires: row.requires,
			Read:     func(reading.Code) Verdict { return row.read },
			Play:     func(played) Verdict { return row.played },
		}
		got := check.judge(code, row.seen, nil)
		namesCode := got.Verdict == result.NotChecked || len(got.Evidence) > 0
		if !strings.HasPrefix(string(got.Verdict)+": "+got.Seen, row.want) || !namesCode {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestAPanicEndsOnlyItsCheck(t *testing.T) {
	check := Check{Read: func(reading.Code) Verdict { panic("oops") }}
	got := check.judge(reading.Code{}, nil, nil)
	if got.Verdict != result.NotChecked || !strings.Contains(got.Seen, "missile-compare itself") {
		t.Errorf("%+v", got)
	}
}

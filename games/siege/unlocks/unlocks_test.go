package unlocks

import (
	"testing"
	"time"

	"missile-command/games/siege"
	"missile-command/kit/medals"
	"missile-command/play"
)

func TestTheGoalIsTheNearestMedalThatIsMissing(t *testing.T) {
	run, record := siege.NewCampaign(1, play.Normal), &medals.Record{}
	opened := New(run)
	if goal, exists := opened.Goal(); exists {
		t.Errorf("a replay has the goal %+v", goal)
	}
	opened.SetRecord(record)
	expect := func(title, words string) {
		t.Helper()
		if goal, _ := opened.Goal(); goal.Title != title || goal.Words != words {
			t.Errorf("the goal is %+v, and not %s", goal, title)
		}
	}
	run.Nights, run.BestChain = 1, 5
	expect("First light", "1 of 4 nights held")
	run.BestChain = 19
	expect("Fireworks", "19 of 25 kills from one shot")
	record.AddMedals([]string{"fireworks"}, time.Now())
	expect("First light", "1 of 4 nights held")
	for _, medal := range siege.Medals {
		record.AddMedals([]string{medal.ID, siege.WinMedal(1)}, time.Now())
	}
	expect("Challenge 2", "")
}

package medals

import (
	"slices"
	"testing"
	"time"
)

func TestTheBestRunsAreInOrderAndEachIsThereOnce(t *testing.T) {
	var record Record
	for day, score := range []int{30, 10, 60, 60, 20, 50, 40} {
		record.AddRun(Run{Score: score}, time.Unix(0, 0).AddDate(0, 0, day))
	}
	var scores []int
	for _, run := range record.Runs {
		scores = append(scores, run.Score)
	}
	if !slices.Equal(scores, []int{60, 50, 40, 30, 20}) {
		t.Errorf("the scores are %v", scores)
	}
}

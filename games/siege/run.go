package siege

import (
	"cmp"
	"encoding/json"
	"slices"

	"missile-command/play"
)

// level is what a difficulty changes. Each is a factor.
type level struct {
	pressure, speed float64 // how many enemies come, and how fast
	points          int
}

var levels = map[play.Difficulty]level{
	play.Easy:   {pressure: 0.85, speed: 0.88, points: 1},
	play.Normal: {pressure: 1, speed: 1, points: 2},
	play.Hard:   {pressure: 1.1, speed: 1.08, points: 3},
}

// Run is all that lasts from one night to the next, and so all that is saved.
type Run struct {
	Seed       uint64          `json:"seed"`
	Difficulty play.Difficulty `json:"difficulty"`
	Nights     int             `json:"nights"` // how many have been survived
	Endless    bool            `json:"endless"`
	Score      int             `json:"score"`
	Multiplier int             `json:"multiplier"`
	Kills      int             `json:"kills"`
	BestChain  int             `json:"bestChain"`
	City       []Condition     `json:"city"`
	Upgrades   []Upgrade       `json:"upgrades"`           // in the order they were chosen, once for each level
	Campaign   *Campaign       `json:"campaign,omitempty"` // nil under the classic rules
}

// NewRun returns a classic siege before its first night.
func NewRun(seed uint64, difficulty play.Difficulty) *Run {
	city := slices.Repeat([]Condition{Lit}, len(Districts))
	return &Run{Seed: seed, Difficulty: difficulty, Multiplier: 1, City: city, Upgrades: []Upgrade{}}
}

// NewCampaign returns a campaign before its first choice.
func NewCampaign(seed uint64, difficulty play.Difficulty) *Run {
	run := NewRun(seed, difficulty)
	run.Campaign = &Campaign{Route: []int{}, Medals: []string{}}
	return run
}

// ReadRun returns the run that [Battle.Save] wrote, or says why no siege can have written data.
func ReadRun(data []byte) (*Run, error) {
	if err := checkDifficulty(data); err != nil {
		return nil, err
	}
	var run Run
	if err := json.Unmarshal(data, &run); err != nil {
		return nil, err
	}
	if err := cmp.Or(checkFields(data), run.check()); err != nil {
		return nil, err
	}
	return &run, nil
}

// snapshot returns a copy that shares nothing with r.
func (r *Run) snapshot() Run {
	copied := *r
	copied.City, copied.Upgrades = slices.Clone(r.City), slices.Clone(r.Upgrades)
	if r.Campaign != nil {
		campaign := *r.Campaign
		campaign.Route, campaign.Medals = slices.Clone(campaign.Route), slices.Clone(campaign.Medals)
		copied.Campaign = &campaign
	}
	return copied
}

// Won reports whether the last boss has been beaten.
func (r *Run) Won() bool { return r.Nights >= LastNight }

// earn adds points, multiplied, to the score, and returns what was added.
func (r *Run) earn(points int) int {
	const challengesToDouble = 5
	points *= r.Multiplier * levels[r.Difficulty].points
	points += points * r.Challenge() / challengesToDouble
	r.Score += points
	return points
}

// holdNight counts a night as survived, and returns the points that its dawn has earned.
func (r *Run) holdNight(reward Reward) int {
	const pointsPerDistrict = 100
	r.Nights++
	bonus := pointsPerDistrict * r.Standing()
	if reward == Bounty {
		bonus *= bountyScale
	}
	return r.earn(bonus)
}
